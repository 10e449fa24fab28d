"""Says how better orders differ from those that were given, what they gain, and a turn's news."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from game.ai.assault.judge import Judge
from game.ai.assault.marching import attackers_inside, some
from game.ai.player import Adviser
from game.ai.review.coach import Orders, Tried
from game.core.events import Result
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES
from game.core.words import counted, listed, sentence
from game.rules.assault import plunder, ram, relief
from game.rules.assault.actions import Carry, CrossMoat, Leave, March, RaiseLadders, Shoot
from game.rules.assault.state import Assault

_MOST_CHANGES = 4
_GOOD_PART = 0.2
"""Of an army."""
_WORTH_SAYING = 0.4
"""In men."""
_OFTENER, _MANY_BASKETS = 0.15, 5
_ENDINGS = {
    "taken": "the castle fell",
    "sacked": "the {men} left",
    "withdrew": "the {men} left",
    "relieved": "relief came",
    "nightfall": "night fell",
    "routed": "the {men} failed their morale test and fled",
}


def in_words(
    view: View[Assault], given: Tried, better: Tried, veteran: Adviser, judge: Judge
) -> str:
    why = _what_it_gains(view, given, better) or _what_it_promises(view, given, better, judge)
    if changes := list(_changes(view, given.orders, better.orders)):
        fault = plain_fault(view, given.orders, better.orders)
        told = changes[: 1 if fault else _MOST_CHANGES]
        more = ", with the rest as shown" * (told != changes)
        return " ".join(f"{sentence(it)}." for it in (fault, listed(told) + more, why) if it)
    game = view.sample(0)
    for order in better.orders:
        if order not in given.orders:
            if (advice := veteran.advise(game.view())).action == order:
                return advice.reason
            break
        game.apply(order)
    return f"Give the orders shown. {sentence(why)}."


def plain_fault(view: View[Assault], given: Orders, better: Orders) -> str | None:
    """A blunder that anyone can see, as the words that forbid it."""
    if not view.phase.endswith("moves") or {Leave(), March()} & {*given, *better}:
        return None
    before, ours, theirs = view.state, _after(view, given), _after(view, better)
    if view.side == ATTACKER:
        men = [man for there in before.men_at[ATTACKER].values() for man in there]
        moved, should = (
            sum(it.place[man] != before.place[man] for man in men) for it in (ours, theirs)
        )
        return "do not stand still" if not moved and should > _GOOD_PART * len(men) else None
    for foot, walk in before.castle.walk_above.items():
        held, should_be = (bool(it.men_at[DEFENDER][walk.id]) for it in (ours, theirs))
        if before.men_at[ATTACKER][foot] and should_be and not held:
            return f"do not leave the {walk.name} empty"
    return None


def news(before: Assault, after: Assault, result: Result | None) -> str:
    told = []
    if relief.arrives_after(after) is not None and relief.arrives_after(before) is None:
        told.append("relief was sighted")
    if taken := [after.name_of(at) for at in after.goods.taken if at not in before.goods.taken]:
        places = counted(len(taken), "place") if len(taken) > 2 else f"the {listed(taken)}"
        told.append(f"{places} {'were' if taken[1:] else 'was'} plundered")
    gates = (it for it in after.castle.doors if it.barrier == "gate")
    if any(before.is_shut(it.id) and not after.is_shut(it.id) for it in gates):
        told.append("a gate was opened")
    gaps = [it for at, it in after.castle.gaps.items() if at not in before.castle.gaps]
    if gaps:
        told.append(f"the {listed(list(dict.fromkeys(it.name for it in gaps)))} gave way")
    if attackers_inside(after) and not attackers_inside(before):
        told.append(f"the {after.rules.sides.men(ATTACKER)} got in")
    fallen = [counted(men, it) for it in SIDES if (men := after.dead(it) - before.dead(it))]
    told.append(f"{listed(fallen) if fallen else 'nobody'} fell")
    if result and result.reason in _ENDINGS:
        told.append(_ENDINGS[result.reason].format(men=after.rules.sides.men(ATTACKER)))
    elif after.despair != before.despair:
        told.append(f"the defenders {'despaired' if after.despair else 'took heart'}")
    return sentence(f"{'; '.join(told)}.")


def _changes(view: View[Assault], given: Orders, better: Orders) -> Iterator[str]:
    """The greatest first."""
    if (Leave() in better) != (Leave() in given):
        yield "declare that you leave" if Leave() in better else "do not leave yet"
    ours, theirs = (_after(view, it) for it in (given, better))
    if (doors := ram.doors_in_reach(theirs)[:1]) != ram.doors_in_reach(ours)[:1] and doors:
        yield f"set the ram to the {doors[0].name}"
    if not view.turn and abs(len(theirs.baskets) - len(ours.baskets)) >= _MANY_BASKETS:
        yield f"take {counted(len(theirs.baskets), 'basket')}, not {len(ours.baskets)}"
    yield from _other_places(view, ours, theirs, given, better)
    yield from _other_endings(theirs, given[-1], better[-1])
    for walk in theirs.castle.of_kind("walk"):
        men, down = theirs.men_at[view.side][walk.id], theirs.crouched
        were = ours.men_at[view.side].get(walk.id, ())
        if men and were and down.isdisjoint(men) != ours.crouched.isdisjoint(were):
            yield f"{'stand' if down.isdisjoint(men) else 'crouch'} on the {walk.name}"
        elif len(men) == len(were) and any(theirs.crenel[it] != ours.crenel[it] for it in men):
            yield f"take the crenels shown on the {walk.name}"
    if bool(theirs.crew) != bool(ours.crew):
        yield "man the ram" if theirs.crew else "lay down the ram"


def _other_endings(state: Assault, given: Action, better: Action) -> Iterator[str]:
    match given, better:
        case RaiseLadders(ours), RaiseLadders(theirs):
            for walk in state.castle.walk_above.values():
                were, now = ({it.crenel for it in its} & {*walk.crenels} for its in (ours, theirs))
                if len(now) != len(were):
                    ladders = counted(len(now), "ladder") if now else "no ladder"
                    instead = f", not {len(were)}" * bool(now and were)
                    yield f"man {ladders} at the {walk.name}{instead}"
                elif now != were:
                    yield f"try the crenels shown on the {walk.name}"
        case CrossMoat(ours), CrossMoat(theirs):
            tried, men = (sum(len(it.men) for it in groups) for groups in (ours, theirs))
            if men != tried:
                yield f"try the moat with {counted(men)}" if men else "stay behind the moat"
        case Shoot(ours), Shoot(theirs):
            shot, shooting = ({man for it in its for man in it.archers} for its in (ours, theirs))
            if held := shot - shooting - state.moved - state.crouched:
                yield f"have {counted(len(held), 'archer')} hold fire"
            elif len(shooting) > len(shot):
                yield f"shoot with {counted(len(shooting - shot), 'more archer')}"


def _other_places(
    view: View[Assault], ours: Assault, theirs: Assault, given: Orders, better: Orders
) -> Iterator[str]:
    """By how many more of each troop would be there, since one such man is like another."""
    before, side = view.state, view.side
    were, now = ours.men_at[side], theirs.men_at[side]
    more = {at: _beyond(before, men, were.get(at, ())) for at, men in now.items()}
    carried_to = {it.to for it in better if isinstance(it, Carry) and it not in given}
    for at, men in sorted(more.items(), key=lambda it: -len(it[1])):
        if not men:
            break
        who, where = some(before, men), before.name_of(at)
        origins = {before.place[man] for man in men}
        if not before.turn:
            yield f"move {who} to the {where}"
        elif origins == {at}:
            yield f"keep {who} at the {where}"
        else:
            whence = f" from the {before.name_of(before.place_of(men[0]))}" * (len(origins) == 1)
            yield f"send {who}{whence} to the {where}{' with stores' * (at in carried_to)}"


def _beyond(state: Assault, men: Sequence[int], others: Sequence[int]) -> list[int]:
    """Those for whom the others have no man of the same troop."""
    spare = Counter(state.setup.men[it].title for it in others if it not in men)
    found = []
    for man in (it for it in men if it not in others):
        spare[title := state.setup.men[man].title] -= 1
        if spare[title] < 0:
            found.append(man)
    return found


def _after(view: View[Assault], orders: Orders) -> Assault:
    """All but the last, which throws the dice."""
    game = view.sample(0)
    for order in orders[:-1]:
        if not game.view().refusal(order):
            game.apply(order)
    return game.state


def _what_it_gains(view: View[Assault], given: Tried, better: Tried) -> str | None:
    """The plainest difference that the play-outs showed."""

    def means(measure: Callable[[Assault], float]) -> tuple[float, float]:
        ours, theirs = (fmean(measure(it.state) for it in t.endings) for t in (given, better))
        return ours, theirs

    def more(measure: Callable[[Assault], float]) -> float:
        ours, theirs = means(measure)
        return theirs - ours

    side, attacks, before = view.side, view.side == ATTACKER, view.state
    sign, enemy = 1 if attacks else -1, before.rules.sides.men(ENEMY[side])
    last = max(it.turn - (it.result is None) for it in (*given.endings, *better.endings))
    saved, slain = -more(lambda it: it.dead(side)), more(lambda it: it.dead(ENEMY[side]))
    inside, taken = sign * more(attackers_inside), sign * more(plunder.taken)
    raiders = f"{'more' if attacks else 'fewer'} {before.rules.sides.men(ATTACKER)}"
    gains = {
        f"you lose {saved:.1f} fewer men on average": saved,
        f"you kill {slain:.1f} more {enemy} on average": slain * (2 if attacks else 1),
        f"{inside:.1f} {raiders} are inside on average": inside / 3,
        f"{taken:.0f} {'more' if attacks else 'less'} plunder is taken on average": taken / 3,
    }
    for at in _strengthened(view, given.orders, better.orders) & plunder.untaken(before).keys():
        was, now = means(lambda it, at=at: at in it.goods.taken)  # type: ignore[misc]
        if (oftener := sign * (now - was)) >= _OFTENER:
            falls = f"the {before.name_of(at)} is plundered {now:.0%} of the time, not {was:.0%}"
            gains[falls] = oftener * plunder.worth_of(before, at) / 2
    if (loot := -more(lambda it: it.goods.carried.get(_richest_ward(it), 0))) and side == DEFENDER:
        gains[f"{loot:.0f} more of the stores go behind a door"] = loot / 2
    best = max(sorted(gains), key=gains.__getitem__)
    if gains[best] < _WORTH_SAYING:
        return None
    return f"then, by the end of turn {last}, {best}"


def _what_it_promises(view: View[Assault], given: Tried, better: Tried, judge: Judge) -> str:
    """Where nothing has come of it yet."""
    ours, theirs = (fmean(judge.of_game(it).score for it in t.endings) for t in (given, better))
    if (round(theirs) - round(ours)) * (1 if view.side == ATTACKER else -1) <= 0:
        return "the score is then likelier to end on your side of par"
    par = view.state.setup.par
    return f"a final score of {theirs:.0f} is then to be expected, not {ours:.0f} (par is {par})"


def _strengthened(view: View[Assault], given: Orders, better: Orders) -> set[str]:
    """The places whose fate a player can see to follow from the better orders."""
    ours, theirs = (_after(view, it).men_at[view.side] for it in (given, better))
    places, found = view.state.castle.places, set[str]()
    for at in (at for at, men in theirs.items() if len(men) > len(ours.get(at, ()))):
        above = view.state.castle.walk_above.get(at)
        wards = (it for it in places[at].links if places[it].kind == "courtyard")
        found.update((at, *wards), [above.id] if above else ())
    return found


def _richest_ward(state: Assault) -> str:
    wards = {at: it.worth for at, it in state.setup.hoards.items() if it.kind == "ward"}
    return max(wards, key=wards.__getitem__, default="")
