"""The plunder: what should be taken in this turn, what may be in the next, and so who would win."""

from math import exp, log1p, sqrt, tanh

from game.ai.assault.judge.position import Position
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.assault import leaving, victory, walks
from game.rules.assault.state import Assault
from game.rules.castle.places import Place


def look(at: Position) -> None:
    state, counts = at.state, at.counts
    places = state.castle.places
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    chances, left, wards = [], dict.fromkeys(("wall", "ward", "tower", "keep"), 0.0), []
    for where, (kind, worth) in at.hoards.items():
        place, guards, here = places[where], defenders[where], len(attackers[where])
        falls = at.gained.get(where, bool(here)) * at.all_die(guards)
        if kind == "wall":
            near = sum([len(attackers[it]) for it in place.links]) / 2
        else:
            near = _within_a_move(state, ATTACKER, place) + at.descending.get(where, 0)
        left[kind] += worth
        counts[kind] += worth
        counts[f"{kind} held"] += worth * (1 - exp(-len(guards) / 3))
        if here or near or falls:
            counts[f"{at.tense}{kind} falling"] += worth * falls
            counts[f"{kind} entered"] += worth * bool(here)
            counts[f"{kind} in reach"] += (
                worth * (here + near) / (here + near + 2 * len(guards) + 1)
            )
            counts[f"{kind} in reach, unguarded"] += worth * min(1, here + near) * (not guards)
            counts[f"{kind} in reach, weakly held"] += (
                worth * min(1, here + near) * 0.7 ** len(guards)
            )
            chances.append((worth, falls))
        if kind == "ward":
            wards.append((here + near > 0, worth, where))
    if wards:
        _main_ward(at, places[max(wards)[2]])
    _if_it_ends(at, chances, left)


def _main_ward(at: Position, ward: Place) -> None:
    """Most games turn on one courtyard, where a single man more or less tells."""
    state, facts = at.state, at.facts
    attackers, defenders = state.men_at[ATTACKER][ward.id], state.men_at[DEFENDER][ward.id]
    entering, helping = (_within_a_move(state, it, ward) for it in (ATTACKER, DEFENDER))
    descending = at.descending.get(ward.id, 0)
    for name, men in (
        ("attackers", len(attackers)),
        ("defenders", len(defenders)),
        ("entering", entering),
        ("descending", descending),
        ("helping", helping),
        ("attackers' melee", max(0, at.band(attackers).melee)),
        ("defenders' melee", max(0, at.band(defenders).melee)),
    ):
        facts[f"main ward's {name}"] = log1p(men) / 2
    worth = at.hoards[ward.id].worth
    at.counts["main ward"] = worth
    if host := len(attackers) + max(entering, descending):
        stand = len(defenders) + helping
        facts["main ward's odds"] = odds = host / (host + stand + 0.5)
        at.counts["main ward, by the odds"] = worth * odds
        at.counts["main ward, if it is helped"] = worth * min(1, host / (stand + 1)) * 0.75**stand
        facts[at.tense + "main ward falling"] = bool(attackers) * at.all_die(defenders)


def _if_it_ends(at: Position, chances: list[tuple[int, float]], left: dict[str, float]) -> None:
    """After this turn. The greatest doubt is reckoned both ways, and the rest as a bell curve."""
    state, facts, unit = at.state, at.facts, at.unit
    lead = victory.lead(state) - 0.5
    toll = at.toll + at.odds.pursuer * leaving.pursuers(state) * state.leaving
    chances.sort(key=lambda it: it[0] * it[1] * (1 - it[1]))
    worth, falls = chances.pop() if chances else (0, 0.0)
    mean = lead - toll + sum([points * chance for points, chance in chances])
    spread = sqrt(
        0.3 + 0.8 * toll + sum([it * it * chance * (1 - chance) for it, chance in chances])
    )
    wins = (
        0.5
        + (falls * tanh(0.85 * (mean + worth) / spread) + (1 - falls) * tanh(0.85 * mean / spread))
        / 2
    )
    facts["wins if it ends"] = wins
    facts[at.tense + "ends, and is won"] = (1 - at.lasts(1)) * wins
    facts[at.tense + "ends, and is lost"] = (1 - at.lasts(1)) * (1 - wins)
    at.counts["lead"], at.counts["toll"] = lead, toll
    facts["lead, if near"] = tanh(4 * lead / unit)
    facts["lead after this turn"] = tanh(3 * (mean + worth * falls) / unit)
    lead -= toll
    towers = [it.worth for it in at.hoards.values() if it.kind == "tower"]
    for name, more in (
        ("the walls", left["wall"]),
        ("the wards", left["ward"]),
        ("both", left["wall"] + left["ward"]),
        ("the wards and a tower", left["ward"] + max(towers, default=0)),
        ("both and a tower", left["wall"] + left["ward"] + max(towers, default=0)),
    ):
        facts[f"lead with {name}"] = tanh(2 * (lead + more) / unit)


def _within_a_move(state: Assault, side: Side, place: Place) -> int:
    """Those who are in no melee and, on a walk, have no enemy between them and the way off it."""
    friends, places, locked, men = state.men_at[side], state.castle.places, state.locked(), 0
    for origin in place.links:
        if not (there := friends[origin]):
            continue
        most = 0
        for link in places[origin].links.get(place.id, ()):
            shut = link.way and side == ATTACKER and state.is_shut(link.way)
            if shut or (link.through and state.men_at[ENEMY[side]][link.through]):
                continue
            free = [man for man in there if man not in locked] if locked else there
            if link.leaves_by is not None and state.men_at[ENEMY[side]][origin]:
                reach = walks.reach(state, side, link.leaves_by)
                free = [man for man in free if state.crenel[man] in reach]
            most = max(most, min(len(free), state.castle.ways[link.way].width if link.way else 999))
        men += most
    return men
