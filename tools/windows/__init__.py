"""Tries the game on Windows' own Python and wheels, under Wine. That is not Windows itself."""
