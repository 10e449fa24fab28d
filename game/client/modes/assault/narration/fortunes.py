"""What decides the assault: plunder, morale, the relief and the retreat."""

from game.client.contract.narration import (
    Burst,
    Callout,
    Die,
    Herald,
    Line,
    Missile,
    Sound,
    Stakes,
    Told,
    literal,
)
from game.client.contract.shapes import tile_at, worn_by
from game.client.modes.assault.narration.setting import FLIGHT, Setting
from game.core.dice import FACES
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted, faces, sentence, signed
from game.rules.assault import events as e
from game.rules.assault import relief as relief_rules


def tell_carrying(step: Setting, goods: e.GoodsCarried) -> Told:
    start, end = step.ground.hoard_spot(goods.origin), step.ground.hoard_spot(goods.to)
    text = f"Stores worth {goods.worth} go behind the door."
    yield Line(text, (), DEFENDER, tile_at(end))
    yield Missile(start, end, "props/sack", 0.7, 0.2)
    yield Callout(end, f"+{goods.worth} stowed", tone=DEFENDER, delay=FLIGHT)


def tell_plunder(step: Setting, hauls: list[e.Plundered]) -> Told:
    for haul in hauls:
        at = step.ground.hoard_spot(haul.place)
        text = f"The {step.name_of(haul.place)} is plundered: +{haul.worth}."
        yield Line(text, (), ATTACKER, tile_at(at))
        yield Burst(at, "good", 1 if haul.kind == "wall" else 2)
    best, words = max(hauls, key=lambda it: it.worth), f"+{sum(it.worth for it in hauls)}"
    at = step.ground.hoard_spot(best.place)
    if best.kind == "wall":
        yield Callout(at, f"plundered: {words}", tone=ATTACKER)
        yield Sound("plunder")
    else:
        news, hoard = (
            f"The {step.name_of(best.place)} is plundered",
            f"props/plunder_{best.kind}",
        )
        yield Herald(news, f"{words} to the score", ATTACKER, at, hoard, "plunder")


def tell_morale(step: Setting, test: e.MoraleTested) -> Told:
    outcome = "they hold" if not test.failed else "they flee"
    if test.failed and test.side == DEFENDER:
        outcome = "they despair"
    army, limit = step.setup.rules.sides[test.side], test.fails_up_to
    name, dice = literal(sentence(army.possessive)), (Die(test.dice[0], test.side),)
    text = f"{name} morale, {test.lost} of {test.of} dead, {{}} ({faces(1, limit)} fails)"
    yield Line(f"{text}: {outcome}.", dice, test.side)
    penalty = signed(step.setup.rules.melee.despair)
    worst = f"{army.does('despair', 'despairs')}: {penalty} in melee"
    if test.side == ATTACKER:
        worst = f"{army.does('break', 'breaks')}, and the attack ends"
    yield Stakes(
        "A test of morale",
        f"{sentence(army.does('have', 'has'))} lost {test.lost} of {counted(test.of)}.",
        dice[0],
        _meanings(limit + 1, sentence(worst), sentence(army.does("stand", "stands")) + " firm"),
        ends_game=test.side == ATTACKER,
        sound="despair" if test.failed else "horn",
    )


def tell_leaving(step: Setting, declared: e.LeavingDeclared) -> Told:
    yield Line("The horn sounds the retreat: this is the last turn.", (), ATTACKER)
    yield Herald("The last turn", "When it has been fought, the score decides.", ATTACKER)


def tell_pursuit(step: Setting, chase: e.Pursued) -> Told:
    kills_up_to = step.setup.rules.victory.pursuit_kills_up_to
    dice = tuple(Die(face, DEFENDER, face > kills_up_to) for face in chase.dice)
    outcome = f"{counted(chase.killed, 'straggler')} cut down" if chase.killed else "all get away"
    yield Line(f"The pursuit {'{}' * len(dice)}: {outcome}.", dice, DEFENDER)
    yield Herald("The pursuit", sentence(f"{outcome}."), DEFENDER, sound="clash")


def tell_sighting(step: Setting, sighted: e.Sighted) -> Told:
    at, last = step.ground.lookout, sighted.arrives_after
    text = f"The beacon is lit! A relief force will be here after turn {last}."
    yield Line(text, (), DEFENDER, tile_at(at))
    yield Burst(at, "good", 2)
    rider = worn_by("figures/relief_rider", DEFENDER)
    yield Herald(
        "Relief is sighted!", f"Turn {last} will be the last.", DEFENDER, at, rider, "sighted"
    )


def tell_relief(step: Setting, relief: e.ReliefRolled) -> Told:
    dice = (Die(relief.dice[0], DEFENDER),)
    if relief.arrives or not relief_rules.arrives_after(step.state):  # Or the beacon has said all.
        yield Line(
            "Relief {}: " + ("it is here!" if relief.arrives else "none yet."), dice, DEFENDER
        )
    if not relief_rules.warning(step.state):  # Or else lookouts saw this die fall long ago.
        least = step.setup.rules.relief.arrives_on
        meanings = _meanings(least, "Nobody comes", "It is here, and the attack ends")
        sound = "relief" if relief.arrives else "dice"
        yield Stakes("The relief force", "Is it on the road?", dice[0], meanings, True, sound)
    elif relief.arrives:
        yield Sound("relief")


def _meanings(least_high: int, low: str, high: str) -> tuple[tuple[range, str], ...]:
    both = (range(1, least_high), low), (range(least_high, FACES + 1), high)
    return tuple(it for it in both if it[0])
