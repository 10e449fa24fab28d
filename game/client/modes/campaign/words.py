"""How the siege's arguments are put to a player."""

from game.client.contract.readouts import percent
from game.core.sides import ATTACKER, ENEMY, Side
from game.core.words import counted, listed, sentence
from game.rules.campaign import arguing, argument_results, cannon, reading, reasons
from game.rules.campaign.model import Argument, ArgumentResult, ArgumentStrength, CampaignRules
from game.rules.campaign.state import Scheme, Siege
from game.rules.campaign.strength import chance_of, reasons_for

_KINDS: dict[str, tuple[ArgumentResult, ...]] = {
    "Mend and foil": ("cure", "foil", "repair", "shut_gate", "pay"),
    "Give them a problem": ("inflict",),
    "Walls, men and silver": (
        "bombard", "mine", "open_gate", "reinforce", "relief", "desert", "capture", "ransom",
        "silver", "lure", "hire",
    ),
    "Lay the ground": ("nothing", "spy"),
    "Battle and parley": ("attack", "night_attack", "disobey", "truce", "terms"),
}  # fmt: skip
_WEIGHTY = ("inflict", "bombard", "mine", "relief")
GROUPS = {result: title for title, results in _KINDS.items() for result in results}


def bombardment(state: Siege) -> str | None:
    """The argument by which the besiegers' cannon fires, if they have one."""
    names = (name for name, it in state.rules.arguments.items() if it.result == "bombard")
    return next(names, None) if cannon.gun_of(state, ATTACKER) else None


def problems_of(state: Siege, side: Side) -> str:
    return listed([state.rules.problems[name].title for name in state.problems[side]])


def strength_words(state: Siege, strength: ArgumentStrength) -> str:
    needed, chance = state.rules.arguing.needed(strength), chance_of(state, strength)
    roll = "a 6" if needed == 6 else f"{needed} or more"
    return f"{strength.replace('_', ' ')}: it succeeds on {roll}, {percent(chance)}"


def scheme_words(state: Siege, scheme: Scheme) -> str:
    left, title = scheme.ripe_on - state.turn, state.rules.arguments[scheme.argument].title
    if scheme.part:
        part = f"the {state.field.ground.floors[scheme.part].name}"
        title = title.replace("a part", part) if "a part" in title else f"{title} ({part})"
    when = counted(left, "day") if left > 0 else "tonight"
    return f"{title}: {when}, {'found out' if scheme.found_out else 'hidden'}"


def in_force(state: Siege, side: Side) -> list[str]:
    """What a side's groundwork has won it, with the days that each will last."""
    laid = {name for name, it in state.rules.arguments.items() if it.result == "nothing"}
    spies = {it.of for it in state.rules.arguments.values() if it.result == "spy"}
    told = []
    for name, it in state.rules.reasons.items():
        won = (it.test == "fact" and it.of in laid) or (it.test == "hero" and it.of in spies)
        if won and it.about == "us" and not it.denied and reasons.is_true(state, side, name):
            days = (fact.day for fact in state.facts if (fact.side, fact.name) == (side, it.of))
            left = it.within and max(days, default=0) + it.within - state.turn + 1
            told.append(f"{it.says} ({counted(left, 'day')})" if left else it.says)
    return told


def gist_of(rules: CampaignRules, argument: Argument) -> str:
    """For a list in which a heading has said that it gives them a problem."""
    if argument.result != "inflict":
        return effect_of(rules, argument)
    return _when_and_price(argument, rules.problems[argument.of or ""].title)


def effect_of(rules: CampaignRules, argument: Argument | None, theirs: bool = False) -> str:
    """From the side that argues it or, with `theirs`, from the other."""
    if argument is None:
        return "The words would go in the chronicle, and change nothing."
    who = ("they", "you") if theirs else ("you", "they")
    return _when_and_price(argument, _result(rules, argument, *who))


def _when_and_price(argument: Argument, effect: str) -> str:
    if argument.days:
        effect = f"in {counted(argument.days, 'day')}, {effect}"
    if argument.silver and argument.result != "silver":
        effect += f", for {argument.silver} silver"
    return f"{sentence(effect)}."


def _result(rules: CampaignRules, argument: Argument, we: str, they: str) -> str:
    subject, men = argument.of or "", counted(argument.men)
    problem = rules.problems[subject].title if subject in rules.problems else ""
    troop = rules.troops[subject].title if subject in rules.troops else ""
    foiled = [f"“{rules.arguments[it].title}”" for it in argument.foils]
    if argument.result == "nothing":
        return _use_of_the_fact(rules, argument)
    effects: dict[ArgumentResult, str] = {
        "inflict": f"{they} get a problem: {problem}",
        "cure": f"{we} lose a problem: {problem}",
        "attack": f"a battle of {rules.extra_rounds} rounds follows today",
        "night_attack": f"{rules.extra_rounds} rounds of battle, too dark for archers",
        "disobey": f"{they} cannot give battle tomorrow",
        "truce": "nobody can give battle tomorrow",
        "bombard": f"{rules.cannon.shots} shots at a part of the castle",
        "mine": "one great blow at a part",
        "repair": "a way through is shut",
        "open_gate": "the gate stands open",
        "shut_gate": "the gate is shut",
        "reinforce": f"{we} gain {men}",
        "relief": "a relieving force arrives",
        "desert": f"{they} lose {men}",
        "capture": f"{they} lose {men} as prisoners",
        "ransom": f"{we} get all prisoners back",
        "spy": f"{we} have a spy, to find schemes and to lay them",
        "terms": f"{they} may take a minor defeat",
        "foil": f"it ends {' or '.join(foiled)}, if found out",
        "silver": f"{we} gain {argument.silver} silver",
        "pay": f"{we} owe no wages",
        "lure": f"{they} lose the {troop}",
        "hire": f"{we} have {troop} again",
    }
    return effects[argument.result]


def _use_of_the_fact(rules: CampaignRules, argument: Argument) -> str:
    facts = {key: it for key, it in rules.reasons.items() if it.test == "fact"}
    cites = {key: it for key, it in facts.items() if rules.arguments.get(it.of or "") is argument}
    needs = [
        (cites[key], it) for it in rules.arguments.values() for key in it.needs if key in cites
    ]
    for reason, other in needs:
        if other is not argument:
            days = f" for {counted(reason.within, 'day')}" if reason.within else ""
            return f"{'stops' if reason.denied else 'allows'} “{other.title}”{days}"
    if cites.keys() & set(rules.searching.alert):
        return f"finds schemes on {rules.searching.alert_finds_on}+, and is a reason"
    said = [it.says for it in cites.values() if it.about == "us" and not it.denied]
    return f"a new reason: “{said[0]}”" if said else "it becomes a fact"


def is_the_enemys(state: Siege, side: Side, name: str) -> bool:
    """A reason that only the other side would give: the castle's shelter, or the ring round it."""
    reason = state.rules.reasons[name]
    besiegers = (side == ATTACKER) == (reason.about == "us")
    if reason.test == "ring":
        return not besiegers
    return (reason.test, reason.of) == ("holds", "castle") and besiegers != reason.denied


def other_uses(state: Siege, side: Side, reason: str, besides: str | None) -> str:
    """What else a side might have wanted a reason for, while it rests."""
    rules = state.rules
    weighty = [(name, it) for name, it in rules.arguments.items() if it.result in _WEIGHTY]
    uses = [
        f"{'for' if ours else 'against'} “{it.title}”"
        for name, it in weighty
        for ours, who in ((True, side), (False, ENEMY[side]))
        if reason in (it.reasons if ours else it.counters) and it.side in (None, who)
        if name != besides and not argument_results.refusal(state, who, it)
    ]
    if silver := rules.reasons[reason].silver:
        return f"Costs {silver} of your {state.silver[side]} silver."
    return f"Or save it {' or '.join(uses[:2])}." if uses and rules.arguing.rests else ""


def reasons_in_vain(state: Siege, side: Side, name: str, text: str) -> list[str]:
    """Why the reasons that typed words speak of earn nothing for an argument."""
    rules, hand = state.rules, reasons_for(state, side, name)
    bearing = rules.arguments[name].reasons
    counting = [it for it in hand if isinstance(it, str)]
    grounds = reading.grounds_of(rules, text, name)
    rest, found = reading.without(rules, grounds, [name], counting), list[str]()
    true = [it for it in rules.reasons if it not in bearing and reasons.is_true(state, side, it)]
    for among in ([it for it in bearing if it not in hand], true):
        while spoken := reading.reasons_in(rules, rest, among)[:1]:
            found, rest = found + spoken, reading.without(rules, rest, [], spoken)
    return [
        f"“{sentence(rules.reasons[it].says)}” {_why_in_vain(state, side, it, it in bearing)}."
        for it in found[: rules.arguing.most_reasons]
    ]


def _why_in_vain(state: Siege, side: Side, reason: str, bears: bool) -> str:
    if not bears:
        own = (state.rules.arguments[it] for it in arguing.open_to(state, side))
        uses = [f"“{it.title}”" for it in own if reason in it.reasons][:2]
        return "is true, but no reason for this" + f". It is one for {listed(uses)}" * bool(uses)
    if days := reasons.rest_left(state, side, reason):
        return f"is spent for {counted(days, 'day')}"
    return (
        "is more than you can pay for"
        if reasons.is_true(state, side, reason)
        else "is not so today"
    )
