"""After a raid: the plunder, the dead, the spoils, the deeds and the alarm."""

from collections import Counter
from dataclasses import replace

from game.core.events import Result
from game.core.play import Play
from game.core.sides import ATTACKER, SIDES, Side
from game.rules.assault import plunder, relief
from game.rules.assault.events import AssaultResult
from game.rules.season import buying, fleet, named_men, victory
from game.rules.season.events import Named, Raided
from game.rules.season.model import Spoils
from game.rules.season.state import Deed, Fighting, Report, Season, Toll, joined, total
from game.rules.works.actions import Counts
from game.rules.works.gates import gates_of
from game.rules.works.state import Works
from game.rules.works.subgame import RESIGNED

RUNNING = ("relieved", "routed")
"""The endings after which the attackers have to run for the ships."""


def in_hand(state: Season) -> Works:
    assert state.raid
    return state.raid


def plunder_of(raid: Works, reason: str) -> int:
    """A place that is taken gives up all that it has."""
    whole = sum(it.worth for it in raid.setup.hoards.values())
    return whole if reason == "taken" else plunder.taken(raid)


def dropped(state: Season, silver: int) -> int:
    return int(silver * state.rules.fleet.dropped)


def shares(state: Season, silver: int) -> int:
    """Of what is carried to the ships. Ask before the army has buried its dead."""
    return int(silver * fleet.shared_out(state.rules, state.army))


def after_raid(play: Play[Season], result: Result) -> None:
    state, raid = play.state, in_hand(play.state)
    assert result.winner and result.level
    if result.reason == RESIGNED:
        victory.end(play, RESIGNED, result.winner)
        return
    assert isinstance(result, AssaultResult)
    assert state.target is not None and state.household_at is not None
    kind, ran = state.kind_of(state.target), result.reason in RUNNING
    won = result.winner == ATTACKER
    spoils = kind.spoils if won else Spoils()
    silver = plunder_of(raid, result.reason) if raid.strength(ATTACKER) else 0
    lost = dropped(state, silver) * ran
    shared = shares(state, silver - lost)
    left = len(raid.variant.pooled_ladders(raid)) * (ran or not won)
    unplayed = buying.price_of(
        state.rules, ATTACKER, (), [it for it in raid.cards.hands[ATTACKER] if it]
    )
    army, household, alarm = state.army, state.household.men, state.alarm
    haul = silver - lost - shared + spoils.ransom
    state.army = replace(army, silver=army.silver + haul + unplayed, ladders=army.ladders - left)
    own = {side: _own_men(state, side) for side in SIDES}
    attackers, defenders = (_bury(state, side, own[side], ran) for side in SIDES)
    household -= state.household.men
    deeds = tuple(filter(None, (_honour(play, side, own[side]) for side in SIDES)))
    _take_spoils(state, spoils)
    state.alarm = max(0, min(state.rules.shire.most_alarm, alarm + kind.alarm - spoils.calm))
    report = Report(
        place=state.target,
        household_at=state.household_at,
        winner=result.winner,
        level=result.level,
        reason=result.reason,
        turns=raid.turn,
        score=silver - raid.dead(ATTACKER),
        par=raid.setup.par,
        plunder=silver,
        dropped=lost,
        shares=shared,
        ransom=spoils.ransom,
        unplayed=unplayed,
        attacker=attackers,
        defender=defenders,
        household_dead=household,
        ladders_lost=left,
        deeds=deeds,
        alarm=state.alarm - alarm,
        fighting=_fighting(state, result.reason),
        sent=state.sent,
        spent=state.spent,
        shire_spent=state.shire_spent,
    )
    state.reports += (report,)
    _tell(play, report)


def _fighting(state: Season, reason: str) -> Fighting:
    raid, tally = in_hand(state), state.tally
    gates = [it.id for it in gates_of(raid)]
    return Fighting(
        turned_back=tally.turned_back,
        over_the_wall=tally.over_the_wall,
        shot_by_engines=tally.shot_by_engines,
        walls_fell=len(raid.castle.gaps),
        gate_broken=any(raid.is_down(it) or raid.damage.has(it, "broken") for it in gates),
        ditch_filled=any(map(raid.is_filled, raid.earth)),
        relief_sighted=reason == "relieved" or relief.arrives_after(raid) is not None,
    )


def _tell(play: Play[Season], report: Report) -> None:
    play.emit(
        Raided(
            place=play.state.places[report.place].name,
            winner=report.winner,
            score=report.score,
            par=report.par,
            reason=report.reason,
            silver=report.haul,
        )
    )
    for deed in report.deeds:
        play.emit(Named(side=deed.side, name=deed.name, deed=deed.deed))


def _own_men(state: Season, side: Side) -> range:
    """Those of the raid who belong to the side's band. Ask before it has buried its dead."""
    raid = in_hand(state)
    men = raid.setup.army[side][: total(raid.setup.purchases.army_of(side).troops)]
    there = side == ATTACKER or state.target == state.household_at
    return men[: state.band(side).men * there]


def _bury(state: Season, side: Side, own: range, ran: bool) -> Toll:
    raid, band = in_hand(state), state.band(side)
    dead = Counter(raid.setup.men[it].troop for it in own if not raid.place[it])
    fallen = tuple(filter(None, map(named_men.name_in, dead)))
    wergild = state.rules.named.wergild * len(fallen)
    wergild = min(band.silver, wergild) if side == ATTACKER else wergild
    wrecks = Counter(
        it.kind
        for number, it in enumerate(raid.setup.engines)
        if it.side == side and (number in raid.engines.wrecks or (ran and side == ATTACKER))
    )
    lost: Counts = tuple(wrecks.items())
    left = replace(
        band,
        troops=joined(band.troops, tuple(dead.items()), by=-1),
        silver=band.silver - wergild * (side == ATTACKER),  # The shire pays out of its taxes.
        named=tuple(it for it in band.named if it.name not in fallen),
        engines=joined(band.engines, lost, by=-1),
    )
    state.set_band(side, left)
    return Toll(len(raid.setup.army[side]), raid.dead(side), fallen, wergild, lost)


def _honour(play: Play[Season], side: Side, own: range) -> Deed | None:
    """A man of the place itself who earns a name joins the household."""
    state, raid = play.state, in_hand(play.state)
    if not (honoured := named_men.honour(state, raid, side, play.dice)):
        return None
    (man, deed), band = honoured, state.band(side)
    from_the_ranks = man in own and raid.setup.men[man].troop == deed.troop
    troops = joined(band.troops, ((deed.troop, int(from_the_ranks)),), by=-1)
    state.set_band(side, replace(band, troops=troops, named=named_men.with_deed(band.named, deed)))
    return deed


def _take_spoils(state: Season, spoils: Spoils) -> None:
    """As far as the ships have room."""
    rules, army = state.rules, state.army
    if spoils.engine and total(army.engines) < rules.fleet.most_engines:
        room = fleet.berths_free(rules, army) >= rules.engines[spoils.engine].crew
        army = replace(army, engines=joined(army.engines, ((spoils.engine, int(room)),)))
    freed = min(spoils.men, fleet.berths_free(rules, army))
    state.army = replace(army, troops=joined(army.troops, ((rules.fleet.recruit, freed),)))
    state.lost_taxes += spoils.taxes
