"""Short fights from set positions, each with a goal, a turn limit and a score."""
