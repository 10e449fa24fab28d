"""The orders of a commander who defends by a doctrine."""
