"""The guided first assault. Its numbers, like the rule book's, come from the rules in force."""

from collections.abc import Callable, Sequence
from typing import Any

from game.ai.assault.attack import leaving
from game.ai.assault.doctrine import Attack
from game.board.model import Tile
from game.client.contract.shapes import centre, tile_at
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.base.lesson import ClickOn, HoverOver, Lesson, LookAt, Press, Situation, Tip
from game.core.events import Event
from game.core.folders import RULES_DATA
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import faces
from game.rules.assault import events as e
from game.rules.assault import moat, moving, victory
from game.rules.assault.actions import Advance, RaiseLadders, Shoot
from game.rules.assault.state import Assault

Now = Situation[Assault]

_SETTING_UP, _MOVING = ("attacker_sets_up",), ("attacker_moves",)


def _hands(now: Now) -> AssaultControls:
    assert isinstance(now.controls, AssaultControls)
    return now.controls


def _laggards(now: Now) -> list[int]:
    """Men yet to leave a start line, those with no gear first."""
    state = now.state
    men = (man for it in state.castle.of_kind("start") for man in state.men_at[ATTACKER][it.id])
    laden = {state.place[man] for man in (*state.baskets, *state.crew)}
    return sorted(set(men) - state.moved, key=lambda man: (state.place[man] in laden, man))


def _hill_ahead(now: Now) -> Tile | None:
    """Where the picked men can go, if they stand on a start line."""
    state, hands = now.state, _hands(now)
    for start in (state.castle.places[state.place_of(man)] for man in hands.picked[:1]):
        for hill in state.castle.ring("hill", start.sides[0]) if start.kind == "start" else ():
            if moving.plan(state, ATTACKER, hands.picked, hill.id).going:
                return hands.ground.tile_of(hill.id)
    return None


def _can_advance(now: Now) -> bool:
    return not _hands(now).picked and not now.view.refusal(Advance())


def _will_shoot(now: Now) -> bool:
    order = now.controls.done().does
    return isinstance(order, Shoot) and bool(order.volleys) and not _can_advance(now)


def _at_the_edge(now: Now) -> Tile:
    hands = _hands(now)
    return hands.tile_of((hands.picked or hands.offered)[0])


def _planned_crenels(now: Now) -> list[Tile]:
    order = now.controls.done().does
    parties = order.parties if isinstance(order, RaiseLadders) else ()
    return [now.state.castle.crenels[party.crenel].tile for party in parties]


def _place(now: Now, at: str) -> LookAt:
    return LookAt(_hands(now).ground.tile_of(at))


def _seen_or_overdue(kind: type[Event]) -> Callable[[Now], bool]:
    """What the dice never bring about must still be told before the game ends."""
    return lambda now: bool(now.seen(kind)) or now.view.turn > 5 or now.state.leaving


def _where_last(kind: type[e.RockDropped | e.Fought]) -> Callable[[Now], LookAt]:
    def pointer(now: Now) -> LookAt:
        seen: Sequence[e.RockDropped | e.Fought] = now.seen(kind)
        return _place(now, seen[-1].place) if seen else LookAt("steps")

    return pointer


def _gate(now: Now) -> LookAt:
    return LookAt(next(it for it in now.state.castle.doors if it.barrier == "gate").tiles[1])


def _keep(now: Now) -> LookAt:
    tiles = [tile for place in now.state.castle.inside if place.keep for tile in place.tiles]
    return LookAt(tile_at(centre(*tiles)))


def _is_over_the_moat(now: Now) -> bool:
    return bool(now.seen(e.MoatTested) or now.seen(e.RamStruck))


def _how_to_win(now: Now) -> str:
    return (
        "The numbers on the board are plunder: end a turn alone in a place to take it. Each of "
        f"your dead costs 1. Score over {now.state.setup.par} to win, or take this keep."
    )


def leaves_safely(now: Situation[Any]) -> bool:
    """Whether the veteran would go now, and win by it."""
    return bool(leaving.advice(now.state, Attack(plunder="take"))) and victory.lead(now.state) > 0


def _baskets(now: Now) -> str:
    filled = now.seen(e.BasketEmptied)[-1].filled
    then = "It is: the ram can cross." if filled else "More can be filled at the start line."
    return (
        "Each basket of earth emptied here adds a die to a tally. At "
        f"{now.state.rules.moat.filled_at} the moat is filled. {then}"
    )


def _rocks(now: Now) -> str:
    rocks = now.state.rules.rocks
    top_man = faces(highest=next(iter(rocks.ladder_kills_up_to), 0))
    return (
        f"Defenders who stand idle drop rocks. One kills on {faces(rocks.ground_kills_on)} on the "
        f"ground, but on {top_man} down a ladder, and may take the next man too."
    )


_BEGINNING: tuple[Tip[Assault], ...] = (
    Tip(
        "welcome",
        "You lead the Vikings, in red, against a thin garrison. These bars count both armies. "
        "Press Next when you have read a tip.",
        LookAt("status"),
    ),
    Tip(
        "how to win",
        _how_to_win,
        _keep,
    ),
    Tip(
        "ready",
        "Your men are drawn up out of bowshot: some for the ladders, and some with baskets and "
        "the ram for the gate. Press Ready.",
        Press(),
        _SETTING_UP,
    ),
    Tip(
        "pick",
        "Nothing is measured: men go from place to place, one place a turn. Click these men to "
        "pick them all. Dragging a box picks men too.",
        lambda now: ClickOn(_hands(now).tile_of(_laggards(now)[0])),
        _MOVING,
        when=lambda now: _laggards(now) and not _hands(now).picked,
        until=lambda now: _hands(now).picked,
    ),
    Tip(
        "send",
        "The places that they can reach are lit, and the panel lets you take fewer. Click the "
        "hill to send them there.",
        lambda now: ClickOn(_hill_ahead(now) or (0, 0)),
        _MOVING,
        when=_hill_ahead,
    ),
    Tip(
        "undo",
        "You can take back any order until dice are thrown. Try it: press Undo.",
        Press("Undo"),
        _MOVING,
        when=lambda now: now.state.moved,
    ),
    Tip(
        "advance",
        "There is a quicker way. Advance all brings every man one place nearer the castle.",
        Press("Advance all"),
        _MOVING,
        when=_can_advance,
    ),
    Tip(
        "end move",
        "The main button always ends your step, and so does [Enter]. The steps of the turn are "
        "along the top: the garrison is next.",
        Press(),
        _MOVING,
        when=lambda now: not _can_advance(now),
    ),
)

_WHAT_HAPPENED: tuple[Tip[Assault], ...] = (
    Tip(
        "arrows",
        lambda now: (
            f"You are in bowshot now. An arrow hits on {faces(now.state.rules.shooting.hits_on)}. "
            "The log shows every die, and Watch plays the garrison's step again."
        ),
        LookAt("log"),
        when=lambda now: any(shot.side == DEFENDER for shot in now.seen(e.Shot)),
    ),
    Tip(
        "baskets",
        _baskets,
        lambda now: _place(now, now.seen(e.BasketEmptied)[-1].place),
        when=lambda now: now.seen(e.BasketEmptied),
    ),
    Tip(
        "ram",
        lambda now: (
            f"At the gate, the ram strikes each turn: a die, and {now.state.rules.ram.per_man} "
            f"more for each man over {now.state.rules.ram.least_crew}. The gate falls at "
            f"{now.state.rules.ram.gate}."
        ),
        _gate,
        when=_seen_or_overdue(e.RamStruck),
    ),
    Tip(
        "rocks",
        _rocks,
        _where_last(e.RockDropped),
        when=_seen_or_overdue(e.RockDropped),
    ),
    Tip(
        "melee",
        lambda now: (
            "Men who meet fight: a die each, plus a factor for the troop. A lead of "
            f"{now.state.rules.melee.killing_lead} kills. Two on one multiply their die by "
            f"{now.state.rules.melee.pair_multiplies_by}, so use your numbers."
        ),
        _where_last(e.Fought),
        when=_seen_or_overdue(e.Fought),
    ),
    Tip(
        "morale",
        "When losses pass a notch on a bar, that side tests its morale. If you fail, your men go "
        "home. So they do if relief comes, but the beacon warns you. Either way the score decides.",
        LookAt("status"),
        _MOVING,
        _is_over_the_moat,
    ),
)

LEAVE: Tip[Any] = Tip(
    "leave",
    "You are ahead of par. Press Leave: one more turn is fought, and then the score decides. Or "
    "stay for the towers and the keep, and stake your lead.",
    Press("Leave"),
    _MOVING,
    lambda now: leaves_safely(now) and not now.state.leaving,
    repeats=True,
)

_WHAT_TO_DO: tuple[Tip[Assault], ...] = (
    LEAVE,
    Tip(
        "shooting",
        "Archers who stood still shoot as you end your move. A tag by each target gives the "
        "chance of a kill. Men on the wall have cover, so it is small.",
        Press(),
        _MOVING,
        _will_shoot,
    ),
    Tip(
        "odds",
        "Men who stood still at the moat may try it. Rest the pointer on them: the exact odds "
        "are shown before every roll. Brave men cross more often.",
        lambda now: HoverOver(_at_the_edge(now)),
        ("moat",),
        when=lambda now: moat.waiting(now.state),
    ),
    Tip(
        "moat",
        "Each group throws one die, and every man whose morale is above it crosses. The rest "
        "may try again next turn. Go on.",
        Press(),
        ("moat",),
    ),
    Tip(
        "ladder odds",
        "Your ladders are planned for you, and a click on a crenel adds or removes one. Rest the "
        "pointer on this one: defenders near it push it away.",
        lambda now: HoverOver(_planned_crenels(now)[0]),
        ("ladders",),
        _planned_crenels,
    ),
    Tip(
        "ladders",
        "Raise them. Each party then tests its nerve and climbs. The top man must beat whoever "
        "holds the crenel; if it is empty, they all step on.",
        Press(),
        ("ladders",),
        _planned_crenels,
    ),
    Tip(
        "rules",
        "The rule book has every number and chance, and opens at the step that you are in. "
        "Have a look, then close it.",
        Press("Rules"),
        _MOVING,
        _is_over_the_moat,
    ),
    Tip(
        "suggest",
        "You know all you need. When in doubt, Suggest shows what a veteran would do, and why. "
        "Press it.",
        Press("Suggest"),
        _MOVING,
        _is_over_the_moat,
    ),
    Tip(
        "pairing",
        "In the open, the larger side chooses who fights whom. The tags give your chance of a "
        "kill. Fight as it stands.",
        Press(),
        ("attacker_pairs",),
    ),
)

_EVERY_TURN: tuple[Tip[Assault], ...] = (
    Tip(
        "advance again",
        "Advance again. Those who are already at the moat stand still, ready to cross.",
        Press("Advance all"),
        _MOVING,
        lambda now: _can_advance(now) and not _is_over_the_moat(now),
        repeats=True,
    ),
    Tip(
        "ask again",
        "Get more men inside, and plunder the walls and courtyard. Give your own orders, or ask "
        "the veteran for each.",
        Press("Suggest"),
        _MOVING,
        _is_over_the_moat,
        repeats=True,
    ),
    Tip("go on", "This step is ready as it stands. Press the main button.", Press(), repeats=True),
)

LESSON: Lesson[Assault] = Lesson(
    "Your first assault",
    "Lead the Vikings over the moat and the walls. It teaches the controls that every game uses.",
    scenario="assault",
    side=ATTACKER,
    tips=_BEGINNING + _WHAT_HAPPENED + _WHAT_TO_DO + _EVERY_TURN,
    house_rules=RULES_DATA / "lessons" / "assault.yaml",
)
