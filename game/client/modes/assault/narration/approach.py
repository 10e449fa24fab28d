"""The way in: marches, the moat, ladders and the ram."""

from collections.abc import Sequence

from game.client.contract.narration import (
    Burst,
    Callout,
    Die,
    Herald,
    Line,
    Lunge,
    Missile,
    Shake,
    Sound,
    Told,
    literal,
)
from game.client.contract.shapes import Point, bearing, centre, tile_at, worn_by
from game.client.modes.assault import pieces
from game.client.modes.assault.narration import callouts
from game.client.modes.assault.narration.callouts import called_out, tone_of
from game.client.modes.assault.narration.setting import FLIGHT, Setting, by_place, lying
from game.client.modes.assault.stands import LADDER_LENGTH
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted, sentence, signed
from game.rules.assault import events as e
from game.rules.assault import rolls

RINGS = {
    "start": ("start lines",),
    "hill": ("hill", "field"),
    "edge": ("moat edge", "approach"),
    "foot": ("foot of the walls",),
}
"""What each is called, by the ground."""


def tell_march(step: Setting, moves: list[e.Moved]) -> Told:
    men, first = [man for move in moves for man in move.who], moves[0]
    who = step.named(men) if len(men) <= 2 else counted(len(men))
    ram, to = " and the ram" * any(move.ram for move in moves), step.name_of(first.to)
    if any(move.to != first.to for move in moves):
        kind = step.state.castle.places[first.to].kind
        to = next((it for it in RINGS[kind] if it in to), RINGS[kind][0])
    way = "along" if all(step.before.place_of(man) == first.to for man in men) else "to"
    text = sentence(f"{who}{ram} {way} the {to}.")
    yield Line(text, (), first.side, step.ground.tile_of(first.to))
    yield Sound("march")


def tell_moat(step: Setting, groups: list[e.MoatTested]) -> Told:
    def tally(some: list[e.MoatTested]) -> tuple[tuple[Die, ...], int, str]:
        over, men = sum(sum(it.crossed) for it in some), sum(len(it.who) for it in some)
        dice = tuple(Die(it.dice[0], ATTACKER, not any(it.crossed)) for it in some)
        return dice, over, f"{over} of {men} cross"

    for foot, here in by_place(groups).items():
        dice, _, outcome = tally(here)
        text = f"Moat {'{}' * len(dice)}: {outcome} to the {step.name_of(foot)}."
        yield Line(text, dice, ATTACKER, tile_at(step.at[here[0].who[0]]))
    dice, over, outcome = tally(groups)
    at = step.before.middle(max(groups, key=lambda it: sum(it.crossed)).who)
    words = f"{outcome} the moat" if over else "nobody crosses the moat"
    yield called_out(at, [dice], words, tone_of(over > 0, ATTACKER))
    yield Sound("dice")


def tell_baskets(step: Setting, baskets: list[e.BasketEmptied]) -> Told:
    last, needed = baskets[-1], step.setup.rules.moat.filled_at
    stretch = step.setup.castle.stretches[last.place]
    outcome = "the moat is filled" if last.filled else f"{last.total} of {needed}"
    text = f"{counted(len(baskets), 'basket')} at the {step.name_of(last.place)} "
    text += f"{'{}' * len(baskets)}: {outcome}."
    dice = tuple(Die(basket.dice[0], ATTACKER) for basket in baskets)
    yield Line(text, dice, ATTACKER, stretch.tiles[0])
    for index, basket in enumerate(baskets):
        into = centre(stretch.tiles[index % len(stretch.tiles)])
        yield Missile(step.at[basket.man], into, "props/basket", 0.7, 0.3, index % 4 * 0.03, FLIGHT)
        yield Burst(into, delay=FLIGHT)
    words = outcome if last.filled else f"earth in the moat: {outcome}"
    yield called_out(centre(*stretch.tiles), [dice], words, ATTACKER)
    yield Sound("basket", FLIGHT / 2)


def _ladder(step: Setting, ladder: e.LadderSet) -> Told:
    dice = Die(ladder.dice[0], ATTACKER), Die(ladder.dice[1], DEFENDER)
    each = step.setup.rules.ladders.per_man
    lift, push = ladder.men * each, ladder.defenders * each
    party = counted(ladder.men) if each == 1 else f"{lift} for {counted(ladder.men)}"
    party += f" {signed(ladder.ground)} for the ground" * bool(ladder.ground)
    sums = f"{{}} + {party} {'beats' if ladder.up else 'fails against'} "
    outcome = "the ladder is up" if ladder.up else "the ladder is tipped"
    top, foot = (step.ground.up_ladder(ladder.crenel, out) for out in (0, LADDER_LENGTH))
    where = sentence(step.name_of(ladder.place))
    yield Line(f"{where}: {sums}{{}} + {push}: {outcome}.", dice, ATTACKER, tile_at(top))
    if not ladder.up:
        yield Missile(top, foot, "props/ladder", LADDER_LENGTH, 0.2, seconds=FLIGHT)
        askew = bearing(foot, top) + (55 + 12 * ladder.dice[0]) * (-1) ** ladder.dice[1]
        yield lying("props/ladder", step.ground.up_ladder(ladder.crenel, 2), askew, 2)
        yield Burst(foot, size=1.5, delay=FLIGHT)
    yield Sound("ladder_up" if ladder.up else "ladder_fall")


def tell_ladders(step: Setting, ladders: list[e.LadderSet]) -> Told:
    """Each has its line, but those at one wall share a callout."""
    for ladder in ladders:
        yield from _ladder(step, ladder)
    each = step.setup.rules.ladders.per_man
    yield callouts.of_ladders(step.below(it.crenel for it in ladders), ladders, each)


def tell_climbs(step: Setting, parties: list[e.ClimbTested]) -> Told:
    def tally(some: list[e.ClimbTested]) -> tuple[tuple[Die, ...], int, str]:
        up, men = sum(sum(it.climbs) for it in some), sum(len(it.who) for it in some)
        dice = tuple(Die(it.dice[0], ATTACKER, not any(it.climbs)) for it in some)
        return dice, up, f"{up} of {men} climb" if up else "nobody dares climb"

    for walk, here in by_place(parties).items():
        dice, _, outcome = tally(here)
        text = f"Escalade of the {step.name_of(walk)} {'{}' * len(dice)}: {outcome}."
        yield Line(text, dice, ATTACKER, tile_at(step.below(it.crenel for it in here)))
    dice, up, outcome = tally(parties)
    at = step.below([max(parties, key=lambda it: sum(it.climbs)).crenel])
    yield called_out(at, [dice], outcome, tone_of(up > 0, ATTACKER))
    yield Sound("climb" if up else "dice")


def tell_footholds(step: Setting, won: list[e.FootholdWon]) -> Told:
    for walk, here in by_place(won).items():
        men = step.named([man for it in here for man in it.who])
        top = tile_at(step.ground.up_ladder(here[0].crenel, 0))
        yield Line(f"Over the top of the {step.name_of(walk)}: {men}.", (), ATTACKER, top)
    at = step.ground.up_ladder(won[0].crenel, 0)
    yield from over_the_wall(step, [man for it in won for man in it.who], won[0].place, at)


def over_the_wall(step: Setting, men: Sequence[int], walk: str, at: Point) -> Told:
    if step.wall_is_passed:
        yield Callout(at, f"{counted(len(men))} over the top", tone=ATTACKER)
        yield Sound("climb")
        return
    step.wall_is_passed = True
    first = f"{step.named(men[:1])} is first onto the {step.name_of(walk)}"
    picture = worn_by(pieces.figure(step.setup, men[0]), ATTACKER)
    yield Herald("Over the wall!", sentence(first), ATTACKER, at, picture, "over_the_wall")


def tell_ram(step: Setting, blow: e.RamStruck) -> Told:
    at, dice = step.door(blow.way), (Die(blow.dice[0], ATTACKER),)
    bonus = rolls.ram_bonus(step.setup.rules, blow.crew)
    outcome = "it falls" if blow.broken else f"{blow.total} of {blow.needed}"
    text = (
        f"The ram strikes the {literal(blow.door)}, {{}}{f' + {bonus}' * bool(bonus)}: {outcome}."
    )
    yield Line(text, dice, ATTACKER, tile_at(at))
    yield Callout(at, f"{{}} the ram strikes: {outcome}", dice, ATTACKER)
    if blow.broken:
        yield _gives_way(step, blow.way, "The ram has broken it in.")
    yield from (Lunge(key, at) for key in (pieces.RAM, *step.state.crew))
    yield Burst(at, size=2.5 if blow.broken else 1.2, delay=0.15)
    yield Shake(1.0 if blow.broken else 0.4, 0.15)
    yield Sound("door_break" if blow.broken else "ram", 0.1)


def tell_door_opened(step: Setting, opened: e.DoorOpened) -> Told:
    at = step.door(opened.door)
    yield Line(f"The {step.name_of(opened.door)} is opened from within.", (), ATTACKER, tile_at(at))
    if step.setup.castle.ways[opened.door].barrier == "gate":
        yield _gives_way(step, opened.door, "It is opened from within.")
    else:
        yield Callout(at, f"the {step.name_of(opened.door)} is opened", tone=ATTACKER)
    yield Sound("ladder_up")


def _gives_way(step: Setting, door: str, how: str) -> Herald:
    return Herald(f"The {step.name_of(door)} gives!", how, ATTACKER, step.door(door), "props/ram")


def tell_swap(step: Setting, swap: e.Swapped) -> Told:
    text = f"{step.named(swap.who)} change places on the {step.name_of(swap.place)}."
    yield Line(sentence(text), (), swap.side, tile_at(step.at[swap.who[0]]))
    yield Sound("march")
