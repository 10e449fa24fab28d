"""A month begins: the shire gathers its taxes, and men come to both sides unpaid."""

from dataclasses import replace

from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.season import fleet, shire, standing
from game.rules.season.events import Joined, Taxed
from game.rules.season.state import Season, Tally, Tidings, Unpaid, joined


def begin(play: Play[Season]) -> None:
    state = play.state
    state.raid = state.target = state.household_at = None
    state.posted, state.tally = False, Tally()
    play.begin_turn()
    if state.turn > 1:
        unpaid = _reinforce(play, ATTACKER), _reinforce(play, DEFENDER)
        state.tidings = Tidings(*unpaid, *_tax(play))
    state.sent = state.spent = state.shire_spent = 0


def _tax(play: Play[Season]) -> tuple[int, int]:
    state = play.state
    silver = max(0, shire.taxes(state) - state.reports[-1].defender.wergild)
    aid = max(-silver, standing.kings_aid(state))
    state.household = replace(state.household, silver=state.household.silver + silver + aid)
    play.emit(Taxed(silver=silver, aid=aid))
    return silver, aid


def _reinforce(play: Play[Season], side: Side) -> Unpaid:
    state, rules = play.state, play.state.rules
    followers = sum(
        _join(state, side, it.troop, rules.named.followers) for it in state.band(side).named
    )
    volunteers = avengers = from_home = 0
    recruit, last = rules.recruit(side), state.reports[-1]
    if side == DEFENDER:
        avengers = _join(state, side, recruit, int(last.household_dead * rules.shire.heirs))
    else:
        volunteers = _join(state, side, recruit, state.sent // rules.fleet.fame)
        if last.winner == DEFENDER:
            avengers = _join(state, side, recruit, int(last.attacker.dead * rules.fleet.avengers))
        from_home = _join(state, side, recruit, rules.fleet.fewest_men - state.army.men)
    if (men := Unpaid(volunteers, followers, avengers, from_home)) != Unpaid():
        play.emit(Joined(side=side, men=men))
    return men


def _join(state: Season, side: Side, troop: str, men: int) -> int:
    """Gives how many there was room for."""
    band, rules = state.band(side), state.rules
    room = fleet.berths_free(rules, band) if side == ATTACKER else rules.shire.most_men - band.men
    men = max(0, min(men, room))
    state.set_band(side, replace(band, troops=joined(band.troops, ((troop, men),))))
    return men
