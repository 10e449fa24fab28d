"""Deeds are counted as a raid is fought, and the best on each side earns a name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.core.dice import Dice
from game.core.events import Event
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import ProperName
from game.rules.assault.events import FootholdWon, Fought, MoatTested, RockDropped, Shot
from game.rules.season.model import Feat, SeasonRules
from game.rules.season.state import Deed, NamedMan, Season, Tally
from game.rules.works.events import Charged, Hit
from game.rules.works.model import WorksTroop
from game.rules.works.state import Works

_KEY = "named:"
_LONGEST_TITLE, _MOST_MELEE, _MOST_MORALE = 24, 9, 7


def key_of(man: NamedMan) -> str:
    """In a raid he is a troop of one."""
    return _KEY + man.name


def name_in(troop: str) -> str | None:
    return troop.removeprefix(_KEY) if troop.startswith(_KEY) else None


def troop_of(rules: SeasonRules, side: Side, man: NamedMan) -> WorksTroop:
    troop = rules.forces.of(side)[man.troop]
    gifts = [rules.named.deeds[it].adds_to for it in man.deeds]
    hits_on = max(1, (troop.hits_on or rules.shooting.hits_on) - gifts.count("aim"))
    changes = {
        "title": ProperName(man.name),
        "plural": None,
        "named": True,
        "men": 0,
        "melee": min(_MOST_MELEE, troop.melee + gifts.count("melee")),
        "morale": min(_MOST_MORALE, troop.morale + gifts.count("morale")),
        "hits_on": hits_on if "aim" in gifts else troop.hits_on,
    }
    return troop.model_copy(update=changes)


def count(state: Season, event: Event) -> None:
    tally = state.tally
    match event:
        case Shot(killed=True):
            _credit(tally, "arrows", [event.archer])
        case Fought(loser="attacker"):
            _credit(tally, "melee", event.who[len(event.attackers) :])
        case Fought(loser="defender"):
            _credit(tally, "melee", event.who[: len(event.attackers)])
        case RockDropped():
            _credit(tally, "melee", [event.man] * event.killed)
        case FootholdWon():
            _credit(tally, "first", () if "first" in tally.feats else event.who[:1])
            tally.over_the_wall += len(event.who)
        case Charged():
            tally.over_the_wall += len(event.who)
        case MoatTested():
            tally.turned_back += event.crossed.count(False)
        case Hit(wounds=True, side="attacker", source="bolt" | "stone"):
            tally.shot_by_engines += 1


def _credit(tally: Tally, feat: Feat, men: Iterable[int]) -> None:
    for man in men:
        done = tally.feats.setdefault(feat, {})
        done[man] = done.get(man, 0) + 1


def honour(state: Season, raid: Works, side: Side, dice: Dice) -> tuple[int, Deed] | None:
    """The living man who has done most beyond what a deed needs, and his name from now on."""
    best = max(_claims(state, raid, side), key=lambda it: it[0], default=None)
    if best is None:
        return None
    _, man, deed, done = best
    troop, named = raid.setup.men[man].troop, state.band(side).named
    if known := next((it for it in named if key_of(it) == troop), None):
        return man, Deed(side, known.name, known.troop, deed, done)
    name = _new_name(state, side, deed, dice)
    return (man, Deed(side, name, troop, deed, done)) if name else None


def with_deed(named: tuple[NamedMan, ...], deed: Deed) -> tuple[NamedMan, ...]:
    if all(it.name != deed.name for it in named):
        return (*named, NamedMan(deed.name, deed.troop, (deed.deed,)))
    return tuple(
        replace(it, deeds=(*it.deeds, deed.deed)) if it.name == deed.name else it for it in named
    )


def _claims(state: Season, raid: Works, side: Side) -> Iterator[tuple[int, int, str, int]]:
    rules, named = state.rules.named, {key_of(it): it for it in state.band(side).named}
    for deed in rules.of(side).bynames:
        needs = 1 if rules.deeds[deed].does == "first" else rules.deeds[deed].needs
        for man, done in state.tally.feats.get(rules.deeds[deed].does, {}).items():
            who = raid.setup.men[man]
            known = named.get(who.troop)
            free = deed not in known.deeds if known else len(named) < rules.most
            fit = who.side == side and raid.place[man] and man not in raid.setup.engine_of
            if fit and free and done >= needs:
                yield done - needs, man, deed, done


def _new_name(state: Season, side: Side, deed: str, dice: Dice) -> str | None:
    """No two men of a season share a first name, or while others are left, a byname."""
    naming = state.rules.named.of(side)
    given = [it.name for report in state.reports for it in report.deeds]
    names = [it for it in naming.names if not any(old.startswith(f"{it} ") for old in given)]
    bynames = [it for it in naming.bynames[deed] if not any(old.endswith(it) for old in given)]
    if not names:
        return None
    return f"{dice.lot(names)} {dice.lot(bynames or naming.bynames[deed])}"[:_LONGEST_TITLE]


def forces_with_names(state: Season) -> dict[str, dict[str, WorksTroop]]:
    rules = state.rules
    return {
        side: rules.forces.of(side)
        | {key_of(it): troop_of(rules, side, it) for it in state.band(side).named}
        for side in (ATTACKER, DEFENDER)
    }
