"""The synthesiser that makes every sound of the game, with the standard library alone."""
