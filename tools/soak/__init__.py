"""Tries to break the game. Each module is run with `python -m`; the tests run a short share."""
