"""What playing and replaying a game share."""
