"""The rulesets. Each has a package here, one in `ai` and one in `client/modes`, of one name."""

RULESETS = ("assault", "works", "warband", "campaign", "risk", "season")


def period_of(ruleset: str) -> str:
    """What its `turn` counts. Here, so that the list of saves need import no ruleset."""
    return {"campaign": "day", "risk": "round", "season": "raid"}.get(ruleset, "turn")
