"""The rule book of the long siege, followed by that of the land rules."""

from game.client.modes.campaign.words import effect_of
from game.client.modes.risk.pages import land_pages
from game.client.teaching.pages import Page, Ruling, Table, faces
from game.core.odds import chances
from game.core.words import counted, sentence
from game.rules.campaign.arguing import succeeds
from game.rules.campaign.model import STRENGTHS, CampaignRules, ProblemRules, Threshold


def pages(rules: CampaignRules) -> list[Page]:
    own = [make(rules) for make in (_siege, _problems, _arguing, _arguments, _castle)]
    return own + land_pages(rules)


def _siege(rules: CampaignRules) -> Page:
    return Page(
        "The long siege",
        [
            "The besiegers win by holding the camp, the bridge, the village and the castle. The "
            "garrison needs only one. Banners show who holds each. A turn is a day:",
            "1. Each side says whether it wants a battle. If either does, the land rules run until "
            "neither will advance.",
            "2. Each side stands its units where it likes, but no nearer the enemy.",
            "3. Each side makes one argument.",
            Ruling(
                "A place is held by the side that is alone in it, or that last was. The garrison "
                f"wins if day {rules.days} ends. A battle ends at dusk, after {rules.rounds} "
                "rounds, or when both sides pass a turn."
            ),
            Ruling(
                "The dead stay dead. Runaways come back overnight, if their unit is on the map or "
                "their side holds its camp or castle. A relieving force that has broken is gone."
            ),
        ],
        "props/banner_defender",
        ("attacker_calls", "defender_calls", "attacker_repositions", "defender_repositions"),
    )


def _toll(cause: ProblemRules | Threshold) -> str:
    parts = [f"{counted(cause.ineffective)} ineffective"] * bool(cause.ineffective)
    if isinstance(cause, Threshold):
        parts += [f"{counted(cause.desert)} desert"] * bool(cause.desert)
    elif cause.move_risk:
        parts.append(f"move rolls riskier by {cause.move_risk}")
    return ", ".join(parts) or "it counts"


def _problems(rules: CampaignRules) -> Page:
    rows = [[sentence(it.title), _toll(it)] for it in rules.problems.values()]
    rows += [[f"{it.problems} at once", _toll(it)] for it in rules.thresholds]
    return Page(
        "Problems",
        [
            "Problems can beat an army without a battle, and weaken it for one.",
            Table(
                ["Problem", "Effect"],
                [*rows, [f"{rules.gives_up_at} at once", "the side gives up"]],
            ),
            Ruling(
                "Men desert each time that the count rises to that number. They, and the "
                "ineffective, come from the largest units. If both sides give up on one day, the "
                "garrison wins."
            ),
        ],
        "props/fallen_attacker",
    )


def _arguing(rules: CampaignRules) -> Page:
    rolls = {it: rules.arguing.needed(it) for it in STRENGTHS}
    rows = [(it.replace("_", " "), faces(n), chances(succeeds, n)[True]) for it, n in rolls.items()]
    return Page(
        "Arguing",
        [
            "An argument can do anything that makes sense. It is an action, one result and up to "
            f"{rules.arguing.most_reasons} reasons. What succeeds is a fact from then on.",
            Table(["Strength", "Succeeds on", "Chance"], rows),
            Ruling(
                "A reason counts only if it is true on the board. Each is a step up, and each that "
                "the opponent brings is a step down. The sides take turns to speak first. Two "
                "arguments that succeed and contradict each other roll again until one is left."
            ),
            Ruling(
                "You may type anything, with one effect from the list or none. A person opposite "
                "rates it; the computer rates it as a built argument. A typed fact with no effect "
                "can be given once, by either side, as a reason for any argument."
            ),
            Ruling("To accept terms is a minor defeat. To refuse them is a fact for the enemy."),
        ],
        "figures/bard",
        ("argue", "counter", "terms"),
    )


def _arguments(rules: CampaignRules) -> Page:
    rows = [
        (it.title, it.strength.replace("_", " "), effect_of(rules, it))
        for it in rules.arguments.values()
    ]
    return Page("The arguments", [Table(["Argument", "Alone", "Result"], rows)], "figures/spy")


def _castle(rules: CampaignRules) -> Page:
    cannon = rules.cannon
    rows = [
        (part, f"{row.at_least}+", effect.replace("_", " "), f"+{row.damage}")
        for part in ("wall", "tower", "gate")
        for effect, row in rules.charts.rows(part)
    ]
    tolls = "; ".join(f"{it.replace('_', ' ')}, {faces(n)}" for it, n in cannon.kills_on.items())
    return Page(
        "The castle and the cannon",
        [
            "The cannon is of no use in battle, but by argument it knocks the castle down part by "
            f"part. Each shot is {cannon.blow.strength}, a {cannon.blow.wounds} and the "
            "part's damage.",
            Table(["Part", "Total", "Effect", "Damage"], rows),
            Ruling(
                f"A bombardment is {cannon.shots} shots. {cannon.battered_at} parts with a way "
                f"through are a problem. On {faces(cannon.topples_on)} a falling tower strikes a "
                "part beside it."
            ),
            Ruling(
                "The gun is slow, and most men stand clear. In place of the charts' hits, each man "
                f"on the part throws a die. These kill him: {tolls or 'none'}."
            ),
            Ruling(
                "A wall is crossed by ladder, gate or breach. Only foot have ladders, and none can "
                "be set against an empty part while the enemy is on the next. The garrison uses "
                "its own gate freely."
            ),
        ],
        "props/cannon",
    )
