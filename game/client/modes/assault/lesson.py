"""The guided first assault. Its numbers, like the rule book's, come from the rules in force."""

from collections.abc import Callable

from game.board.model import Tile
from game.client.modes.assault import bad_odds
from game.client.modes.assault.controls.move_buttons import ADVANCE_ALL
from game.client.modes.assault.errands import (
    GO_ON,
    Now,
    at_a_fight,
    at_the_keep,
    at_the_last,
    hands_of,
    look_at,
)
from game.client.modes.assault.plunder_tips import LEAVE, PLUNDERED, TO_THE_COURTYARD, TO_THE_WALLS
from game.client.modes.base.lesson import ClickOn, HoverOver, Lesson, LookAt, Press, Tip
from game.core.events import Event
from game.core.folders import RULES_DATA
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import faces
from game.rules.assault import events as e
from game.rules.assault import moat, moving
from game.rules.assault.actions import Advance, RaiseLadders, Shoot
from game.rules.assault.state import Assault

_SETTING_UP, _MOVING = ("attacker_sets_up",), ("attacker_moves",)


def _laggards(now: Now) -> list[int]:
    """Men yet to leave a start line, those with no gear first."""
    state = now.state
    men = (man for it in state.castle.of_kind("start") for man in state.men_at[ATTACKER][it.id])
    laden = {state.place[man] for man in (*state.baskets, *state.crew)}
    return sorted(set(men) - state.moved, key=lambda man: (state.place[man] in laden, man))


def _hill_ahead(now: Now) -> Tile | None:
    """Where the picked men can go, if they stand on a start line."""
    state, hands = now.state, hands_of(now)
    for start in (state.castle.places[state.place_of(man)] for man in hands.picked[:1]):
        for hill in state.castle.ring("hill", start.sides[0]) if start.kind == "start" else ():
            if moving.plan(state, ATTACKER, hands.picked, hill.id).going:
                return hands.ground.tile_of(hill.id)
    return None


def _can_advance(now: Now) -> bool:
    if hands_of(now).picked or now.view.refusal(Advance()):
        return False
    return not bad_odds.warning(now.view, Advance())


def _will_shoot(now: Now) -> bool:
    order = now.controls.done().does
    return isinstance(order, Shoot) and bool(order.volleys) and not _can_advance(now)


def _at_the_edge(now: Now) -> Tile:
    hands = hands_of(now)
    return hands.tile_of((hands.picked or hands.offered)[0])


def _planned_crenels(now: Now) -> list[Tile]:
    order = now.controls.done().does
    parties = order.parties if isinstance(order, RaiseLadders) else ()
    return [now.state.castle.crenels[party.crenel].tile for party in parties]


def _seen_or_overdue(kind: type[Event]) -> Callable[[Now], bool]:
    """What the dice never bring about must still be told before the game ends."""
    return lambda now: bool(now.seen(kind)) or now.view.turn > 5 or now.state.leaving


def _at_the_ram(now: Now) -> LookAt:
    return look_at(now, now.state.ram) if now.state.ram else LookAt("status")


def _is_over_the_moat(now: Now) -> bool:
    return bool(now.seen(e.MoatTested) or now.seen(e.RamStruck))


def _how_to_win(now: Now) -> str:
    return (
        "You came for plunder. To take a place's loot, end a turn there with no defender in it. "
        f"Each of your dead costs 1. Score over par, which is {now.state.setup.par}, and you win. "
        "Taking this keep wins at once."
    )


def _in_a_fight(now: Now) -> list[int]:
    hands = hands_of(now)
    return [] if hands.picked else [fight.attackers[0] for fight in hands.stands.fights]


def _baskets(now: Now) -> str:
    filled = now.seen(e.BasketEmptied)[-1].filled
    then = "It is, so the ram can cross." if filled else "The start line has more baskets."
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
        "You lead {attacker}, in red, against a thinly held castle. These bars count both armies. "
        "Press Next when you have read a tip.",
        LookAt("status"),
    ),
    Tip("how to win", _how_to_win, at_the_keep),
    Tip(
        "ready",
        "Your men are drawn up out of bowshot: some for the ladders, and some with baskets and "
        "the ram for the gate. Press Ready.",
        Press(),
        _SETTING_UP,
    ),
    Tip(
        "pick",
        "Men go one place a turn, and nothing is measured: ODIN! is for shouting at anyone who "
        "tries. Click these men to pick them all. Dragging a box picks men too.",
        lambda now: ClickOn(hands_of(now).tile_of(_laggards(now)[0])),
        _MOVING,
        when=lambda now: _laggards(now) and not hands_of(now).picked,
        until=lambda now: hands_of(now).picked,
    ),
    Tip(
        "send",
        "The places that they can reach are lit. Click the hill to send them there. The minus "
        "buttons in the panel would leave some behind.",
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
        "redo",
        "Redo gives the order again, if you think better of it.",
        Press("Redo"),
        _MOVING,
        when=lambda now: now.can_redo,
    ),
    Tip(
        "advance",
        "There is a quicker way. Advance all brings every man one place nearer the castle. Press "
        "it. (March to the moat would do that turn after turn.)",
        Press(ADVANCE_ALL),
        _MOVING,
        when=_can_advance,
    ),
    Tip(
        "end move",
        "The main button always ends your step, and so does [Enter]. The steps of the turn are "
        "along the top: {defender} {are|is} next.",
        Press(),
        _MOVING,
        when=lambda now: not _can_advance(now),
    ),
)

_WHAT_HAPPENED: tuple[Tip[Assault], ...] = (
    PLUNDERED,
    Tip(
        "arrows",
        lambda now: (
            f"Arrows are flying. An arrow hits on {faces(now.state.rules.shooting.hits_on)}. "
            "The log shows every die, and Watch plays {defender's} step again."
        ),
        LookAt("log"),
        when=lambda now: any(shot.side == DEFENDER for shot in now.seen(e.Shot)),
    ),
    Tip(
        "baskets",
        _baskets,
        lambda now: look_at(now, now.seen(e.BasketEmptied)[-1].place),
        when=lambda now: now.seen(e.BasketEmptied),
    ),
    Tip(
        "ram",
        lambda now: (
            f"At the gate, the ram strikes each turn: a die, and {now.state.rules.ram.per_man} "
            f"more for each man over {now.state.rules.ram.least_crew}. The gate falls at "
            f"{now.state.rules.ram.gate}."
        ),
        _at_the_ram,
        when=_seen_or_overdue(e.RamStruck),
    ),
    Tip(
        "melee",
        lambda now: (
            "Men who meet fight: a die each, plus a factor for the troop. A lead of "
            f"{now.state.rules.melee.killing_lead} kills. Two on one multiply their die by "
            f"{now.state.rules.melee.pair_multiplies_by}, so use your numbers."
        ),
        at_a_fight,
        when=lambda now: hands_of(now).stands.fights or _seen_or_overdue(e.Fought)(now),
    ),
    TO_THE_COURTYARD,  # The move that wins must not wait behind what can be read later.
    Tip(
        "fight odds",
        "A fight's tag gives each side's chance to kill this turn, in its colour. If neither does, "
        "they stay locked. Rest the pointer on this man, to see all that goes into his odds.",
        lambda now: HoverOver(hands_of(now).tile_of(_in_a_fight(now)[0])),
        _MOVING,
        _in_a_fight,
        after="melee",
    ),
    Tip("rocks", _rocks, at_the_last(e.RockDropped), when=_seen_or_overdue(e.RockDropped)),
    Tip(
        "beacon",
        lambda now: (
            f"The beacon is lit: relief comes after turn {now.seen(e.Sighted)[0].arrives_after}, "
            "and then the score decides. Take what you can reach by then."
        ),
        LookAt("status"),
        when=lambda now: now.seen(e.Sighted),
    ),
    Tip(
        "morale",
        "When losses pass a notch on a bar, that side tests its morale. If you fail, your men go "
        "home. So they do if relief comes, but the beacon warns you. Either way the score decides.",
        LookAt("status"),
        _MOVING,
        lambda now: now.view.turn >= 3,
    ),
)

_WHAT_TO_DO: tuple[Tip[Assault], ...] = (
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
        "Men who stood still at the moat may try it: one die to a group, and each man whose morale "
        "is above it crosses. Rest the pointer on them: exact odds come before every roll.",
        lambda now: HoverOver(_at_the_edge(now)),
        ("moat",),
        when=lambda now: moat.waiting(now.state),
    ),
    Tip(
        "moat",
        "Those who fail may try again next turn. Cross the moat.",
        Press(),
        ("moat",),
        lambda now: not now.seen(e.MoatTested),
    ),
    Tip(
        "ladder odds",
        "A click on a crenel adds or removes a ladder. Climbers must beat whoever holds it, or "
        "step straight on if it is empty. Rest the pointer on this one: men near it push it away.",
        lambda now: HoverOver(_planned_crenels(now)[0]),
        ("ladders",),
        _planned_crenels,
    ),
    Tip(
        "ladders",
        "Each party tests its nerve, and climbs. Where a tag warns of a rock, an idle "
        "defender is waiting to drop one on the top man. Raise them.",
        Press(),
        ("ladders",),
        lambda now: _planned_crenels(now) and not now.seen(e.LadderSet),
    ),
    Tip(
        "rules",
        "The rule book has every number and chance, and opens at the step that you are in. "
        "Have a look, then close it.",
        Press("Rules"),
        _MOVING,
        lambda now: now.view.turn >= 2,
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
        "suggest",
        "When in doubt, Suggest shows what a veteran would do, and why. Press it, and then take "
        "his advice or leave it.",
        Press("Suggest"),
        _MOVING,
        _is_over_the_moat,
    ),
    LEAVE,
    *TO_THE_WALLS,
    Tip(
        "advance again",
        lambda now: (
            "Advance all brings up the rest, and sends them through the gate once it is open."
            if _is_over_the_moat(now)
            else "Advance again. Men at the moat wait to cross, or make way for the ram."
        ),
        Press(ADVANCE_ALL),
        _MOVING,
        _can_advance,
        repeats=True,
    ),
    Tip(
        "last turn",
        "This turn is the last, and each death in it still counts. End your move. In a full game "
        "par is higher, and the courtyard alone will seldom do.",
        Press(),
        _MOVING,
        lambda now: now.state.leaving,
        repeats=True,
    ),
    GO_ON,
)

LESSON: Lesson[Assault] = Lesson(
    "Your first assault",
    "Cross the moat, climb the walls, plunder, and leave in time. It teaches the controls, too.",
    scenario="assault",
    side=ATTACKER,
    opponent="strong-reserve",  # He fights for the courtyard, so the gate matters too.
    tips=_BEGINNING + _WHAT_HAPPENED + _WHAT_TO_DO + _EVERY_TURN,
    house_rules=RULES_DATA / "lessons" / "assault.yaml",
)
