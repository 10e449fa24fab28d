"""What is shown around a siege: the briefing, strengths, purses and tooltips."""

from collections.abc import Iterator

from game.board.model import GROUND, Tile
from game.client.contract.narration import Line, literal
from game.client.contract.readouts import Odds, Status, Strength, Tally, Tooltip
from game.client.modes.campaign.sentences import CONDITIONS
from game.client.modes.campaign.words import bombardment, problems_of
from game.client.modes.risk import readouts as battle
from game.client.modes.risk.pieces import unit_at
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.core.words import counted, signed
from game.rules.campaign import cannon, hirelings, storming
from game.rules.campaign.state import Siege
from game.rules.risk.floors import Floor


def briefing(state: Siege) -> Iterator[Line]:
    rules, sides = state.rules, state.rules.sides
    yield Line("How to win", heading=True)
    village, castle = (
        f"{it} ({literal(name)})" if (name := getattr(rules.names, it)) else it
        for it in ("village", "castle")
    )
    aim = f"hold camp, bridge, {village} and {castle}"
    yield Line(f"{sides[ATTACKER].title}: {aim}.", side=ATTACKER)
    yield Line(f"{sides[DEFENDER].title}: keep any one for {rules.days} days.", side=DEFENDER)
    yield Line(f"Or argue the enemy into {counted(rules.gives_up_at, 'problem')} at once.")
    ring = "march one stand to the edge of bowshot, and at dusk the rest may ring the castle"
    yield Line(f"{sides[ATTACKER].title}: {ring}.", side=ATTACKER)
    if bombardment(state):
        yield Line("The cannon fires by argument, and more surely from near the walls.")
    if rules.storm.man_by_man:
        yield Line("A storm needs a breach, and defenders whose heart is worn down by problems.")
    elif below := rules.good_heart_below:
        yield Line(f"To storm the castle is folly until it has {counted(below, 'problem')}.")


def status(state: Siege) -> Status:
    def strength(side: Side) -> Strength:
        places = [place for place, holder in state.field.holders.items() if holder == side]
        held = "all four places" if len(places) > 3 else ", ".join(places) or "nothing"
        titles = problems_of(state, side)
        note = f"Holding {held}. {state.silver[side]} silver"
        if count := len(state.problems[side]):
            note += f". Problems, {count} of {state.rules.gives_up_at}: {titles}"
        if state.called:
            note = f"Holding {held}"
        men, troops = state.field.strength(side), battle.troops(state.field, side)
        return Strength(side, men, state.field.raised(side), (), note, troops)

    return Status([strength(side) for side in SIDES], [] if state.called else list(_tallies(state)))


def _tallies(state: Siege) -> Iterator[Tally]:
    if sides := len(state.setup.ring):
        hint = "The sides of the castle that a besieging stand watches. A closed ring is a reason."
        yield Tally("Ring", f"{sides - len(state.ring_gaps())}/{sides}", hint=hint)
    if state.rules.storm.man_by_man and state.rules.storm.heart:
        hint = "What each defender adds to his melee factor in a storm. Problems wear it down."
        yield Tally("Defenders' heart", signed(storming.heart(state, DEFENDER)), None, hint, False)
    elif below := state.rules.good_heart_below:
        hint = (
            f"Until they have {counted(below, 'problem')}, defenders in the castle strike with a "
            "six more, and are struck with one fewer."
        )
        yield Tally("Defenders' heart", signed(state.field.good_heart), None, hint, False)
    if day := hirelings.next_payday(state):
        hint = "The next payday. Each hired company then wants a piece of silver."
        yield Tally("Pay", f"day {day}", hint=hint, news=False)


def odds_of_a_breach(state: Siege, name: str | None, floor: Floor) -> list[Odds]:
    result = state.rules.arguments[name].result if name else None
    if result not in ("bombard", "mine") or not floor.part or floor.id in cannon.ruins(state):
        return []
    chance = cannon.chance_of_a_way_in(state, floor.part, *cannon.blow_of(state, result))
    return [Odds("a way in, if the argument succeeds", chance, "good")]


def tooltip(state: Siege, tile: Tile) -> Tooltip | None:
    field, found, lines = state.field, battle.tooltip(state.field, tile), []
    floor = field.ground.floor_at.get(tile)
    if floor and floor.part:
        condition = CONDITIONS[cannon.condition(state, floor.id)]
        lines.append(f"The {floor.name} is {condition}; damage {state.damage.of(floor.id)}.")
        if floor.id in field.breached:
            lines.append("There is a way through.")
    number = unit_at(field, tile)
    if number is not None and field.units[number] is cannon.gun_of(state, ATTACKER):
        lines.append("The cannon fires as the day's argument, after any battle: Bombard.")
    places = [place for place, tiles in field.ground.places.items() if tile in tiles]
    lines += [f"The {it} is held by {state.name(field.holders[it])}." for it in places]
    for quarter in (it for it, tiles in state.setup.ring.items() if tile in tiles and not found):
        gap = f"a gap: a besieging stand of {state.rules.rally.breaks_below} or more closes it"
        watch = gap if quarter in state.ring_gaps() else "watched"
        return Tooltip(f"The {quarter} side of the ring", [f"It is {watch}.", *lines])
    if found is None:
        return Tooltip(places[0].capitalize(), lines) if places else None
    bare = (
        state.setup.board.terrain_at(tile) == GROUND and not floor and unit_at(field, tile) is None
    )
    title = places[0].capitalize() if places and bare else found.title
    return Tooltip(title, [*found.lines, *lines])
