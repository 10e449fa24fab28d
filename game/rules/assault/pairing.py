"""Step 7 begins: who fights whom. A man fights once a turn, and only so many on one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.assault import checks, walks
from game.rules.assault.actions import Fight, PairOff, men_in
from game.rules.assault.state import Assault
from game.rules.castle.places import Way


def all_fights(state: Assault) -> tuple[Fight, ...]:
    """The fights that there would be if melee came now."""
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    inside = [place for place in state.castle.inside if attackers[place.id]]
    if not inside and not (state.ladders or state.open_doors or state.castle.lies_open):
        return ()
    fights = []
    for place in inside:
        if not place.crenels:
            fights += pair_off(state, _on_the_ground(state, place.id), defenders[place.id])
    busy = men_in(fights)
    for way in state.castle.ways.values():
        if way.crenel is None and not state.is_shut(way.id):
            fights += _across(state, way, busy)
    contacts = list(_contacts_on_walks(state, busy))
    return (*fights, *_match(contacts, state.fights, state.rules.melee.most_on_one))


def pair_off(
    state: Assault,
    attackers: Sequence[int],
    defenders: Sequence[int],
    foothold: bool = False,
    against_best: bool = True,
) -> list[Fight]:
    """The larger side's best men meet the other's best, or his worst; spare men double up."""
    if not attackers or not defenders:
        return []
    outnumber = len(attackers) > len(defenders)
    many, few = (attackers, defenders) if outnumber else (defenders, attackers)
    many, few = state.setup.best_first(many), state.setup.best_first(few)
    if not against_best:
        few.reverse()
    fights = []
    for index, enemy in enumerate(few):
        friends = tuple(many[index :: len(few)][: state.rules.melee.most_on_one])
        fight = Fight(friends, (enemy,)) if outnumber else Fight((enemy,), friends)
        fights.append(fight._replace(foothold=foothold))
    return fights


def arranged_by(state: Assault, side: Side) -> list[str]:
    """The open places where both sides stand and this one has more men. Ties are the defender's."""
    defenders = state.men_at[DEFENDER]
    held = [it.id for it in state.castle.inside if defenders[it.id] and not it.crenels]
    return [
        at
        for at in held
        if (attackers := _on_the_ground(state, at))
        and (len(attackers) > len(defenders[at])) == (side == ATTACKER)
    ]


def has_choice(state: Assault, side: Side) -> bool:
    """Only unlike enemies can be met in ways that matter."""
    enemies = state.men_at[ENEMY[side]]
    men = state.setup.men
    return bool(state.fights) and any(
        len({men[man].melee for man in enemies[at]}) > 1 for at in arranged_by(state, side)
    )


def options(state: Assault, side: Side) -> Iterator[PairOff]:
    for against_best in (True, False):
        fights = []
        for at in arranged_by(state, side):
            fights += pair_off(state, *_fighters(state, at), against_best=against_best)
        yield PairOff(tuple(fights))


def find_fights(play: Play[Assault]) -> None:
    play.state.fights = all_fights(play.state)


def _on_the_ground(state: Assault, at: str) -> Sequence[int]:
    """The attackers in a place, but for those on ladders against an inner wall."""
    men = state.men_at[ATTACKER][at]
    if not men or state.castle.places[at].kind != "inner foot":
        return men
    return [man for man in men if man not in state.climbers()]


def _within(state: Assault, fight: Fight) -> str | None:
    """The one place in which all of a fight's men stand."""
    places = {state.place[man] for man in fight.attackers + fight.defenders}
    return places.pop() if len(places) == 1 else None


def _fighters(state: Assault, at: str) -> tuple[list[int], list[int]]:
    """Each side's men in a place, but for those who fight across one of its ways."""
    busy = men_in(fight for fight in state.fights if _within(state, fight) != at)
    attackers, defenders = _on_the_ground(state, at), state.men_at[DEFENDER][at]
    return [it for it in attackers if it not in busy], [it for it in defenders if it not in busy]


def _spare(state: Assault, side: Side, at: str, busy: set[int]) -> list[int]:
    """Those whose fight is undecided come first, then the best."""
    busy = busy | state.climbers() if state.ladders else busy
    spare = state.setup.best_first(man for man in state.men_at[side][at] if man not in busy)
    locked = state.locked() if spare else ()
    return sorted(spare, key=lambda man: man not in locked)


def _across(state: Assault, way: Way, busy: set[int]) -> Iterator[Fight]:
    """Where one end of a way is full, the enemies at the other fight across it."""
    for theirs, ours in ((way.outer, way.inner), (way.inner, way.outer)):
        if state.men_at[ATTACKER][theirs] and state.men_at[DEFENDER][ours]:
            foothold = not state.room_in(ours)
            if foothold or not (state.room_in(theirs) or state.castle.places[theirs].outside):
                attackers = _spare(state, ATTACKER, theirs, busy)[: way.width]
                defenders = _spare(state, DEFENDER, ours, busy)[: way.width]
                for fight in pair_off(state, attackers, defenders, foothold):
                    busy.update(fight.attackers + fight.defenders)
                    yield fight


def _contacts_on_walks(state: Assault, busy: set[int]) -> Iterator[Fight]:
    """Every two enemies who could fight at a crenel: from a ladder, along the walk, up a stair."""
    attackers = state.setup.army[ATTACKER]
    for crenel, climbers in sorted(state.ladders.items()):
        man = state.at_crenel[crenel]
        if climbers and man is not None and man not in attackers:
            yield Fight(climbers[:1], (man,), foothold=True)
    for crenel, man in enumerate(state.at_crenel):
        if man is not None and man in attackers:
            yield from (
                Fight((man,), (it,)) for it in walks.enemies_next_to(state, ATTACKER, crenel)
            )
    for way in state.castle.ways.values():
        man = None if way.crenel is None or state.is_shut(way.id) else state.at_crenel[way.crenel]
        if man is not None:
            off_walk = way.inner if way.outer == state.place[man] else way.outer
            side: Side = DEFENDER if man in attackers else ATTACKER
            for enemy in _spare(state, side, off_walk, busy)[:1]:
                busy.add(enemy)
                if side == ATTACKER:
                    yield Fight((enemy,), (man,), foothold=off_walk == way.outer)
                else:
                    yield Fight((man,), (enemy,), foothold=not state.room_in(off_walk))


def _match(contacts: list[Fight], undecided: Sequence[Fight], most_on_one: int) -> list[Fight]:
    """Undecided fights go on, men with the fewest enemies in reach get one, the rest double up."""
    reach = Counter(man for it in contacts for man in it.attackers + it.defenders)
    going_on = {foes for it in undecided for foes in product(it.attackers, it.defenders)}
    contacts.sort(key=lambda it: min(reach[it.attackers[0]], reach[it.defenders[0]]))
    contacts.sort(key=lambda it: it.attackers + it.defenders not in going_on)
    fights: list[Fight] = []
    fight_of: dict[int, int] = {}
    for contact in contacts:
        men = contact.attackers + contact.defenders
        if fight_of.keys().isdisjoint(men):
            fight_of |= dict.fromkeys(men, len(fights))
            fights.append(contact)
    for (attacker,), (defender,), foothold in contacts:
        if (attacker in fight_of) != (defender in fight_of):
            index = fight_of[attacker if attacker in fight_of else defender]
            attackers, defenders, was_foothold = fights[index]
            attackers += (attacker,) * (attacker not in fight_of)
            defenders += (defender,) * (defender not in fight_of)
            few, many = sorted((len(attackers), len(defenders)))
            if few == 1 and many <= most_on_one:
                fights[index] = Fight(attackers, defenders, foothold and was_foothold)
                fight_of[attacker] = fight_of[defender] = index
    return fights


def _check(state: Assault, side: Side, order: PairOff) -> None:
    checks.own_men(state, ATTACKER, *(fight.attackers for fight in order.fights))
    checks.own_men(state, DEFENDER, *(fight.defenders for fight in order.fights))
    names, most = arranged_by(state, side), state.rules.melee.most_on_one
    fighting: dict[str | None, set[int]] = {at: set() for at in names}
    for fight in order.fights:
        if _within(state, fight) not in names or fight.foothold:
            raise IllegalAction("You arrange only the fights in places where you have more men.")
        friends, enemies = fight.men_of(side), fight.men_of(ENEMY[side])
        if len(friends) > most or len(enemies) > 1:
            raise IllegalAction(f"A fight is at most {most} of your men against one of theirs.")
        fighting[_within(state, fight)].update(friends + enemies)
    for at in names:
        few, many = sorted(_fighters(state, at), key=len)
        due = len(few) + min(len(many), most * len(few))
        if len(fighting[at]) != due or not set(few) <= fighting[at] <= {*few, *many}:
            raise IllegalAction(
                f"Every enemy at the {state.name_of(at)} must be met, and spare men double up."
            )


def _arrange(play: Play[Assault], side: Side, order: PairOff) -> None:
    state = play.state
    names = arranged_by(state, side)
    kept = tuple(fight for fight in state.fights if _within(state, fight) not in names)
    state.fights = order.fights + kept


PAIR_OFF = Order(PairOff, _check, _arrange, ends_step=True)
