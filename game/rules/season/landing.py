"""The ships land: siege works are handed the castle, the two sides' men and their cards."""

from dataclasses import replace
from typing import Any

from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.rules.assault import setting_up
from game.rules.assault.deployments import ready_deployments
from game.rules.castle.model import Castle
from game.rules.season import castles, named_men, shire
from game.rules.season.events import Landed
from game.rules.season.model import SeasonRules
from game.rules.season.state import Band, Place, Season, Tally
from game.rules.works.actions import Counts
from game.rules.works.model import Train, Trains, WorksRules
from game.rules.works.setup import Army, Purchases, WorksSetup
from game.rules.works.state import Works

SUBGAME = "raid"
_STRONGEST, _STOUTEST = 20, 1000


def par_at(rules: SeasonRules, place: Place) -> int:
    return round(place.silver * rules.season.raid_par)


def sight_land(play: Play[Season]) -> None:
    state = play.state
    assert state.target is not None
    guarded = state.target == state.household_at
    play.emit(Landed(place=state.places[state.target].name, site=state.target, guarded=guarded))


def land(play: Play[Season]) -> None:
    state = play.state
    assert state.target is not None
    state.raid = arrayed(state, state.target, state.target == state.household_at)
    state.tally = Tally()
    state.army, state.household = (replace(it, cards=()) for it in (state.army, state.household))
    play.call(SUBGAME, "attacker_sets_up")


def arrayed(state: Season, site: int, guarded: bool) -> Works:
    """The household's men are the first of the defenders."""
    place, rules = state.places[site], raid_rules(state, state.places[site])
    board, castle = castles.castle_of(state.setup, place)
    held_by = (*(_roll_of(state.household) if guarded else ()), *place.troops)
    armies = Army(_roll_of(state.army), state.army.engines), Army(held_by, place.engines)
    fitted = [_fitted(rules, castle, *it) for it in zip(SIDES, armies, strict=True)]
    raid = Works.bare(WorksSetup(rules, board, castle, Purchases(fitted[0], fitted[1])))
    raid.garrison_unseen = True
    raid.cards.hands = {ATTACKER: state.army.cards, DEFENDER: state.household.cards * guarded}
    for side in SIDES:
        setting_up.deploy(raid, side, next(ready_deployments(raid, side)))
    return raid


def raid_rules(state: Season, place: Place) -> WorksRules:
    rules = state.rules
    ram = rules.siegecraft.ram_strength + rules.coast.timber_gate * place.walls.timber
    doors = 0 if place.walls.timber else rules.coast.stone_doors
    changes: dict[str, dict[str, Any]] = {
        "forces": named_men.forces_with_names(state),
        "options": {"muster": False},
        "ladders": {"pool": state.army.ladders},
        "plunder": {"total": place.silver},
        "ram": {it: min(_STOUTEST, getattr(rules.ram, it) + doors) for it in ("keep", "tower")},
        "siegecraft": {"ram_strength": min(_STRONGEST, ram)},
        "victory": {"par": par_at(rules, place)},
        "relief": {"after_turns": shire.relief_after(rules, state.alarm, place)},
    }
    parts = {name: getattr(rules, name) for name in WorksRules.model_fields}
    parts |= {name: parts[name].model_copy(update=it) for name, it in changes.items()}
    parts["train"] = Trains(attacker=Train(), defender=Train())
    return WorksRules.model_construct(**parts)


def _roll_of(band: Band) -> Counts:
    return (*((named_men.key_of(it), 1) for it in band.named), *band.troops)


def _fitted(rules: WorksRules, castle: Castle, side: Side, army: Army) -> Army:
    """A player's own castle may be small. Those for whom it has no room take no part."""
    places = castle.of_kind("start") if side == ATTACKER else castle.inside
    room = sum(len(it.tiles) for it in places)
    crews = sum(rules.engines[kind].crew * count for kind, count in army.engines)
    engines, room = (army.engines, room - crews) if 2 * crews < room else ((), room)
    troops = []
    for name, count in army.troops:
        troops.append((name, min(count, room)))
        room -= troops[-1][1]
    return Army(tuple(it for it in troops if it[1]), engines)
