"""A month begins: the shire gathers its taxes, and men come to both sides unpaid."""

from dataclasses import replace

from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.season import fleet, shire, standing
from game.rules.season.events import Joined, Taxed
from game.rules.season.state import Season, Tally, joined


def begin(play: Play[Season]) -> None:
    state = play.state
    state.raid = state.target = state.household_at = None
    state.posted, state.tally = False, Tally()
    play.begin_turn()
    if state.turn > 1:
        _reinforce(play, ATTACKER)
        _reinforce(play, DEFENDER)
        _tax(play)
    state.sent = state.spent = 0


def _tax(play: Play[Season]) -> None:
    state = play.state
    silver = max(0, shire.taxes(state) - state.reports[-1].defender.wergild)
    aid = standing.kings_aid(state)
    state.household = replace(state.household, silver=state.household.silver + silver + aid)
    play.emit(Taxed(silver=silver, aid=aid))


def _reinforce(play: Play[Season], side: Side) -> None:
    state, rules = play.state, play.state.rules
    followers = sum(
        _join(state, side, it.troop, rules.named.followers) for it in state.band(side).named
    )
    volunteers = avengers = from_home = 0
    if side == ATTACKER:
        recruit = rules.fleet.recruit
        volunteers = _join(state, side, recruit, state.sent // rules.fleet.fame)
        if (last := state.reports[-1]).winner == DEFENDER:
            avengers = _join(state, side, recruit, int(last.attacker.dead * rules.fleet.avengers))
        from_home = _join(state, side, recruit, rules.fleet.fewest_men - state.army.men)
    if followers or volunteers or avengers or from_home:
        play.emit(
            Joined(
                side=side,
                volunteers=volunteers,
                followers=followers,
                avengers=avengers,
                from_home=from_home,
            )
        )


def _join(state: Season, side: Side, troop: str, men: int) -> int:
    """Gives how many there was room for."""
    band, rules = state.band(side), state.rules
    room = fleet.berths_free(rules, band) if side == ATTACKER else rules.shire.household - band.men
    men = max(0, min(men, room))
    state.set_band(side, replace(band, troops=joined(band.troops, ((troop, men),))))
    return men
