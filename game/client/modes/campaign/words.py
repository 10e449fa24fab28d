"""How the siege's arguments are put to a player."""

from game.client.contract.readouts import percent
from game.core.words import counted
from game.rules.campaign import arguing
from game.rules.campaign.model import Argument, ArgumentResult, ArgumentStrength, CampaignRules
from game.rules.campaign.state import Siege

_KINDS: dict[str, tuple[ArgumentResult, ...]] = {
    "Give them a problem": ("inflict",),
    "Cure one of ours": ("cure",),
    "Walls and gate": ("bombard", "mine", "repair", "open_gate", "shut_gate"),
    "Battle and parley": ("attack", "night_attack", "disobey", "truce", "terms"),
    "Men": ("reinforce", "relief", "desert", "capture", "ransom", "spy"),
    "Facts, for reasons later": ("nothing",),
}
GROUPS = {result: title for title, results in _KINDS.items() for result in results}


def strength_words(state: Siege, strength: ArgumentStrength) -> str:
    needed, chance = state.rules.arguing.needed(strength), arguing.chance_of(state, strength)
    roll = "a 6" if needed == 6 else f"{needed} or more"
    return f"{strength.replace('_', ' ')}: it succeeds on {roll}, {percent(chance)}"


def effect_of(rules: CampaignRules, argument: Argument | None, theirs: bool = False) -> str:
    """From the side that argues it or, with `theirs`, from the other."""
    if argument is None or argument.result == "nothing":
        return "It becomes a fact, which later arguments can give as a reason."
    we, they = ("They", "You") if theirs else ("You", "They")
    problem = (
        rules.problems[argument.of].title if argument.of in rules.problems and argument.of else ""
    )
    effects: dict[ArgumentResult, str] = {
        "inflict": f"{they} gain a problem: {problem}.",
        "cure": f"{we} lose a problem: {problem}.",
        "attack": f"A battle of {rules.extra_rounds} rounds follows today.",
        "night_attack": f"A battle of {rules.extra_rounds} rounds follows, too dark for archers.",
        "disobey": f"{they} cannot give battle tomorrow.",
        "truce": "Neither side can give battle tomorrow.",
        "bombard": f"The cannon fires {rules.cannon.shots} shots on the damage charts.",
        "mine": f"The part takes one blow of strength {rules.cannon.mine.strength}.",
        "repair": "The way through the part is shut.",
        "open_gate": "The gate stands open.",
        "shut_gate": "The gate is shut.",
        "reinforce": f"{we} gain {counted(argument.men)}.",
        "relief": "A relieving force arrives on the map, and can fight.",
        "desert": f"{they} lose {counted(argument.men)}.",
        "capture": f"{they} lose {counted(argument.men)} as prisoners.",
        "ransom": f"{we} get all prisoners back.",
        "spy": f"{we} gain a spy, who is a reason in other arguments.",
        "terms": f"{they} must accept a minor defeat, or refuse.",
    }
    return effects[argument.result]
