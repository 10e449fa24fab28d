"""What a ruleset's mode implements: the mode itself, its end screen, lesson and drills."""
