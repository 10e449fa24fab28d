"""Siege works in the window: the assault's mode, with engines, cards, a muster and a builder."""
