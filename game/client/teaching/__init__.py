"""What teaches the game: the rule book, guided games and drills."""
