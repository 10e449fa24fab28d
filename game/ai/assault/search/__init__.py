"""The search of a step's orders, for the warlord and for the review of a game."""
