"""An order that a player is weighing: its dice, its words and how it looks on the board."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import dist

from game.board.model import Tile
from game.client.contract.readouts import Odds, Tooltip, percent
from game.client.contract.shapes import Arrow, Overlay, Piece, Region, centre
from game.client.modes.risk import approaches, charges
from game.client.modes.risk.pieces import footprint, unit_pieces
from game.client.modes.risk.readouts import just_outside
from game.client.modes.risk.wagers import Wager, has_saves
from game.client.modes.risk.words import ZONE_NAMES, man_name, sixes_for
from game.core.machine import Action
from game.core.sides import ENEMY
from game.core.words import counted, sentence
from game.rules.risk import fighting, heroes, marching, rallying, stakes
from game.rules.risk.actions import Dare, March, MarchTogether, Rally, SaveHero, Shoot, Strike
from game.rules.risk.facings import facing_towards, turns_between
from game.rules.risk.rolls import RollTerms, prospect, ready_throws
from game.rules.risk.routes import Route, route_march, routes
from game.rules.risk.stakes import Gamble
from game.rules.risk.state import FieldBattle, Unit

WHEEL = "face another way, and must wheel as they go"
FEW_MEN = 0.25
"""A likely loss below this is not written on a group's arrows."""
_FLEE = "men flee the battle"
_POOR_DICE = "with poor dice"


@dataclass
class OrderDraft:
    state: FieldBattle
    unit: int
    title: str
    order: Callable[[int], Action]
    """With so many dice."""
    wager: Wager | None = None
    aim: Tile | None = None
    ways: tuple[Route, ...] = ()
    """For a march: where each count of sixes leads."""
    remark: str = ""
    """What a march will do that it does not seem to."""

    @property
    def action(self) -> Action:
        return self.order(self.wager.dice if self.wager else 0)

    def at_temper(self, bold: bool) -> Action:
        """Takes up the bold throw or the careful one."""
        if self.wager:
            self.wager.choose(self.wager.ready[bold])
        return self.action

    @property
    def way(self) -> Route:
        sixes = self.wager.wanted if self.wager and self.wager.dice else 0
        return self.ways[min(len(self.ways) - 1, sixes)]

    @property
    def goes_nowhere(self) -> bool:
        """With the dice that are in hand."""
        return bool(self.ways) and approaches.stays(self.state.units[self.unit], self.way)

    @property
    def is_idle(self) -> bool:
        return bool(self.ways) and approaches.stays(self.state.units[self.unit], self.ways[-1])

    @property
    def sallies(self) -> bool:
        inside = self.state.floor_of(self.state.units[self.unit])
        return bool(self.ways and inside) and self.ways[-1].tile not in self.state.ground.castle

    @property
    def no_shot(self) -> str:
        """Why archers who are pointed at an enemy would march at him instead."""
        state, unit = self.state, self.state.units[self.unit]
        foes = [it.tile for _, it in state.army(ENEMY[unit.side])]
        if not (self.ways and state.troop(unit).bow and self.aim in foes):
            return ""
        far = f"That is out of bowshot, which is {state.rules.zones.flight}″."
        return fighting.shooting_refusal(state, unit) or far

    @cached_property
    def refusal(self) -> str | None:
        if self.no_shot and self.state.floor_of(self.state.units[self.unit]):
            return f"{self.no_shot} To move them, click the ground."
        if not self.is_idle or not self.aim:
            return None
        if kept_out := approaches.kept_out(self.state, self.unit, self.aim):
            return kept_out
        barred = approaches.in_the_way(self.state, self.unit, self.aim, self.ways)
        return f"They can get no nearer this round{': ' * bool(barred)}{barred}."

    def ghosts(self) -> list[Piece]:
        if not self.ways or self.is_idle or self.refusal:
            return []
        unit = self.state.units[self.unit]
        there = replace(unit, tile=self.way.tile, facing=self.way.facing, stragglers=0, idle=0)
        return list(unit_pieces(self.state, self.unit, there))

    def fallback(self) -> list[Arrow]:
        """Where the unit goes if the dice give it nothing, when that is another way."""
        unit = self.state.units[self.unit]
        if not self.wager or len(self.ways) < 2 or (free := self.ways[0].tile) == unit.tile:
            return []
        astray = facing_towards(unit.tile, free) != facing_towards(unit.tile, self.way.tile)
        return [Arrow(centre(unit.tile), centre(free), "bad", _POOR_DICE, dashed=True)] * astray

    def arrows(self, then: str = "") -> list[Arrow]:
        """`then` is written after the chance."""
        unit = self.state.units[self.unit]
        start, chance = (
            centre(unit.tile),
            percent(round(self.wager.chance, 9)) if self.wager and self.wager.dice else "",
        )
        if not self.ways:
            return [Arrow(start, centre(self.aim), unit.side, chance)] if self.aim else []
        if self.no_shot and self.refusal:
            return []
        how = "by ladder" * approaches.climbs(self.state, self.unit, self.way.tile)
        end, words = centre(self.way.tile), ", ".join(filter(None, (chance, how, then)))
        stops = [start, *map(centre, approaches.bends([it.tile for it in self.way.path])), end]
        arrows = [Arrow(a, b, unit.side, words * (b == end)) for a, b in pairwise(stops) if a != b]
        arrows += self.fallback()
        if self.aim and dist(self.aim, self.way.tile) > 2:
            arrows.append(Arrow(end, centre(self.aim), "quiet", dashed=True))
        return arrows

    def tooltip(self) -> Tooltip:
        unit, lines, odds = self.state.units[self.unit], [], []
        if self.no_shot and self.refusal:
            return Tooltip("No shot", refusal=self.refusal)
        if wager := self.wager:
            hope, ready = wager.stakes()[0], wager.ready._asdict()
            lines.append(f"The chance that {hope.words}:")
            odds = [
                Odds(f"{name}, {counted(dice, 'die')}", round(hope.figures[dice], 9), "good")
                for name, dice in ready.items()
            ]
            if self.ways[1:] and approaches.stays(unit, self.ways[0]):
                lines.insert(0, "With too few sixes they will not move at all.")
        elif self.ways and route_march(self.state, unit):
            lines.append("A route march: any way, and no move roll.")
        if self.ways and (zone := marching.critical_zone(self.state, unit, self.way.tile)):
            at_once = zone == "aware" and route_march(self.state, unit)
            how = ", which they do at once, carefully" * bool(at_once)
            then = charges.outlook(self.state, self.unit, self.way.tile, self.way.facing)
            lines[:0] = filter(None, (f"They must then dare the {ZONE_NAMES[zone]}{how}.", then))
        if self.no_shot:
            lines.insert(0, self.no_shot)
        if self.ways:
            lines[:0] = just_outside(self.state, replace(unit, tile=self.way.tile))
        if self.remark and not self.is_idle and not any(self.remark in it for it in lines):
            lines.insert(0, self.remark)
        return Tooltip(self.title, lines, odds, self.refusal)


def march(state: FieldBattle, number: int, to: Tile, facing: int | None = None) -> OrderDraft:
    unit = state.units[number]
    by = approaches.way_in(state, number, to)
    ways = routes(state, number, by, facing)
    if facing is None and (detour := approaches.way_round(state, number, to, ways)):
        ways, by = routes(state, number, detour), detour
    drawn_up = approaches.facing_onward(state, number, to, ways[0]) if facing is None else facing
    if drawn_up != facing:
        ways = routes(state, number, to, drawn_up)
    gamble = stakes.of_march(state, number, ways)
    foe = approaches.foe_at(state, number, to) if facing is None else None
    title, remark = f"{'March' if facing is None else 'Turn'} the {unit.title}", ""
    if foe is not None:
        remark = approaches.forecast(state, number, foe, ways)
        title = title if remark else f"Charge the {state.units[foe].title}"
    elif facing is None and ways[1:] and not ready_throws(gamble.terms).careful:
        barred = approaches.in_the_way(state, number, to, ways)
        remark = f"{sentence(barred)}." * bool(barred)
    remark = _warning(state, number, to, ways[-1]) or remark
    briefs: dict[str, tuple[int, str]] = {}
    for way in (it for it in ways if it.sixes):
        brief, full = _march_words(unit, way)
        if foe is not None and approaches.reaches(state, way, foe):
            brief, full = "charge", "they reach the enemy"
        briefs.setdefault(brief, (way.sixes, full))
    rungs = {sixes: (brief, full) for brief, (sixes, full) in briefs.items()}
    trouble = "men cut down running" if gamble.terms.zone == "fight" else "men straggle"
    zone = marching.critical_zone(state, unit, ways[-1].tile)
    then = f"At the {ZONE_NAMES[zone]} they halt, and must dare it." if zone else ""
    if facing is None and foe is None and not remark and approaches.faces_away(state, number, to):
        remark = f"They {WHEEL}."
        outlook = f"{remark} {then}".rstrip()
    else:
        outlook = remark or then
    wager = Wager(gamble, rungs, trouble, outlook) if rungs else None
    if wager and "charge" in briefs and not remark:  # Its odds are those of what it is called.
        wager.wanted = briefs["charge"][0]

    def order(dice: int) -> Action:
        if route_march(state, unit):
            return marching.safe_march(state, number, to, drawn_up)
        return March(number, by, dice, facing)

    return OrderDraft(state, number, title, order, wager, to, tuple(ways), remark)


def _warning(state: FieldBattle, number: int, to: Tile, way: Route) -> str:
    unit = state.units[number]
    if state.floor_of(unit) and way.tile not in state.ground.castle:
        return "This takes them out of the castle."
    if state.troop(unit).arm == "artillery" and to in state.ground.castle:
        return "This only moves the gun. It fires at the castle by an argument, after the battle."
    return approaches.kept_out(state, number, to)


def is_idle(state: FieldBattle, number: int, to: Tile) -> bool:
    return approaches.stays(state.units[number], routes(state, number, to)[-1])


def _march_words(unit: Unit, way: Route) -> tuple[str, str]:
    inches, turns = round(dist(unit.tile, way.tile)), turns_between(unit.facing, way.facing)
    angle = f"{45 * turns}°"
    if not inches:
        return angle, f"they turn {angle}"
    return (
        (f"{inches}″ {angle}", f"they go {inches}″ and turn")
        if turns
        else (f"{inches}″", f"they go {inches}″")
    )


def _kill_rungs(state: FieldBattle, terms: RollTerms, foe: Unit) -> dict[int, tuple[str, str]]:
    verb = "hit" if has_saves(state, foe) else "kill"
    counts = range(1, min(len(terms.worth), 1 + max(1, 6 + terms.modifier)))
    kills = {sixes: round(terms.worth[sixes]) for sixes in counts}
    return {n: (f"{it}+", f"you {verb} {it} or more") for n, it in kills.items()}


def shot(state: FieldBattle, number: int, target: int) -> OrderDraft:
    gamble, foe = stakes.of_shot(state, number, target), state.units[target]
    wager = Wager(gamble, _kill_rungs(state, gamble.terms, foe), "archers fall back")
    title = f"Shoot at the {foe.title}"
    return OrderDraft(
        state, number, title, lambda dice: Shoot(number, target, dice), wager, foe.tile
    )


def strike(state: FieldBattle, number: int, target: int) -> OrderDraft:
    gamble, foe = stakes.of_strike(state, number, target), state.units[target]
    mob = state.formation(state.units[number]) == "mob"
    trouble = _FLEE if mob else "men leave the ranks"
    in_vain = approaches.kept_out(state, number, foe.tile)
    wager = Wager(gamble, _kill_rungs(state, gamble.terms, foe), trouble, in_vain)
    title = f"The {state.units[number].title} strike the {foe.title}"
    return OrderDraft(
        state, number, title, lambda dice: Strike(number, target, dice), wager, foe.tile
    )


def rally(state: FieldBattle, order: Rally) -> OrderDraft:
    unit, wager = state.units[order.unit], None
    if order.dice:
        terms = rallying.rally_terms(state, unit, order.stand)
        counts = range(1, min(len(terms.worth), 7))
        rungs = {n: (f"{n}+", f"{n} or more join") for n in counts}
        wager = Wager(Gamble(state, order.unit, terms), rungs, _FLEE)
    title = f"Rally the {unit.title}" + (f" on a {order.stand} stand" if order.stand else "")
    return OrderDraft(state, order.unit, title, lambda dice: replace(order, dice=dice), wager)


def dare(state: FieldBattle) -> OrderDraft:
    check, terms = state.check, marching.pending_terms(state)
    assert check
    zone = ZONE_NAMES[check.zone]
    then = charges.outlook(state, check.unit, check.tile, check.facing)
    rungs = {terms.wanted: ("", "they close" if then else "they go on")}
    wager = Wager(stakes.of_dare(state), rungs, _FLEE, then)
    sixes = sixes_for(terms.wanted, terms.modifier)
    title = f"The {state.units[check.unit].title} need {sixes} to enter the {zone}"
    ways = (Route(0, 0, check.tile, check.facing),)
    return OrderDraft(state, check.unit, title, Dare, wager, ways=ways)


def save(state: FieldBattle) -> OrderDraft:
    blow = state.blows[0]
    who = man_name(state, blow.unit, blow.hero)
    gamble = Gamble(state, blow.unit, heroes.save_terms(state))
    wager = Wager(gamble, {1: ("", "lives")}, "lives, but hurt or shamed")
    more = f" ({len(state.blows) - 1} more to follow)" * (len(state.blows) > 1)
    title = f"Throw for the life of {who}{more}"
    return OrderDraft(state, blow.unit, title, SaveHero, wager)


def arrows_of(state: FieldBattle, advance: MarchTogether) -> list[Arrow]:
    """Each unit finds the ground as those before it will leave it."""
    ahead, arrows = state.copy(), list[Arrow]()
    for number, to in advance.goals:
        draft = march(ahead, number, to)
        draft.at_temper(advance.bold)
        prices = _price_of_marching(draft), _price_of_daring(draft, advance.bold)
        arrows += draft.arrows(", ".join(filter(None, prices)))
        ahead.change(number, tile=draft.way.tile, facing=draft.way.facing)
    return arrows


def _price_of_marching(draft: OrderDraft) -> str:
    if not (wager := draft.wager):
        return ""
    lost = prospect(wager.terms, wager.dice).men_lost
    how = "cut down" if wager.terms.zone == "fight" else "straggle"
    return f"{lost:.1f} {how}" * (lost >= FEW_MEN)


def _price_of_daring(draft: OrderDraft, bold: bool) -> str:
    state, unit = draft.state, draft.state.units[draft.unit]
    if marching.critical_zone(state, unit, draft.way.tile) != "flight":
        return ""
    terms = marching.distance_terms(state, unit, "flight")
    return f"then {prospect(terms, ready_throws(terms)[bold]).men_lost:.1f} flee at bowshot"


def preview(state: FieldBattle, action: Action) -> Overlay | None:
    """Another's order, such as the veteran's advice, as its draft would show it."""
    if isinstance(action, March):
        draft = march(state, action.unit, action.to, action.facing)
    elif isinstance(action, Shoot | Strike):
        draft = (shot if isinstance(action, Shoot) else strike)(state, action.unit, action.target)
    elif isinstance(action, Dare):
        draft = dare(state)
    elif isinstance(action, Rally):
        return Overlay([Region(footprint(state, state.units[action.unit].tile), "selected")])
    else:
        return None
    if draft.wager:
        draft.wager.choose(action.dice)
    return Overlay(arrows=draft.arrows(), ghosts=draft.ghosts())
