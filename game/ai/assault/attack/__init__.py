"""The orders of a commander who attacks by a doctrine."""
