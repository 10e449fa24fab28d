"""The rulesets. Each has a package here, one in `ai` and one in `client/modes`, of one name."""

RULESETS = ("assault", "works", "warband", "campaign", "risk")
