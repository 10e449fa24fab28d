"""The raiding season: a summer of raids, each fought by the rules of siege works."""
