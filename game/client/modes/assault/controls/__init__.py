"""What clicks and keys mean in each step of the assault."""
