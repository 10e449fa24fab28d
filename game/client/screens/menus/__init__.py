"""The main menu, and starting or loading a game."""
