"""Builds a copy of the game that needs no Python."""
