"""The rulesets. Each has a package here, one in `ai` and one in `client/modes`, of one name."""

RULESETS = ("assault", "works", "warband", "road", "campaign", "risk", "season")


def period_of(ruleset: str) -> str:
    """What its `turn` counts. Here, so that the list of saves need import no ruleset."""
    periods = {"campaign": "day", "risk": "round", "season": "raid", "road": "battle"}
    return periods.get(ruleset, "turn")
