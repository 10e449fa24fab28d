"""A game in the window."""
