"""Computer players of the castle assault."""
