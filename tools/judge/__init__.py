"""Trains the judge of the assault and siege works."""
