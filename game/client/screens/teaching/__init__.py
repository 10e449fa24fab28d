"""What teaches the game: guided games and drills."""
