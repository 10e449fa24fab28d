"""The guided first defence. It takes the first assault's controls as known."""

from collections.abc import Iterator

from game.ai.assault.marching import attackers_inside, idle, send
from game.client.modes.assault.errands import (
    GO_ON,
    Errand,
    Now,
    at_a_fight,
    errand_tip,
    look_at,
)
from game.client.modes.base.lesson import Lesson, LookAt, Press, Tip
from game.core.folders import RULES_DATA
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import faces, one, signed
from game.rules.assault import carrying, moving, plunder, swapping, victory
from game.rules.assault import events as e
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

_MOVING = ("defender_moves",)


def _yard(state: Assault) -> str:
    return next(iter(state.castle.of_kind("courtyard"))).id


def _threatened(state: Assault) -> list[Place]:
    """The walls of the sides that the enemy is on."""
    held = (state.castle.places[at] for at, men in state.men_at[ATTACKER].items() if men)
    sides = {side for place in held for side in place.sides}
    return [walk for walk in state.castle.of_kind("walk") if sides.intersection(walk.sides)]


def _spare(state: Assault) -> Iterator[list[int]]:
    """The men on each quiet wall."""
    quiet = [it.id for it in state.castle.of_kind("walk") if it not in _threatened(state)]
    return filter(None, (idle(state, DEFENDER, at) for at in quiet))


def _strongroom(state: Assault) -> str:
    """A tower, so that the keep's own guard is not picked with the carriers."""
    rooms = carrying.strongrooms(state, _yard(state))
    return next(at for at in rooms if not state.castle.places[at].keep)


def _carry(now: Now) -> Errand | None:
    state, men = now.state, idle(now.state, DEFENDER, _yard(now.state))
    if state.turn > 1 or state.goods.carried or not men:
        return None
    why = "The enemy is far off, so your reserve has time to carry stores behind a tower's door."
    return Errand(why, men, _strongroom(state), carrying=True)


def _man_the_wall(now: Now) -> Errand | None:
    state = now.state
    for walk in sorted(_threatened(state), key=lambda it: -state.room_in(it.id)):
        for men in _spare(state) if not state.men_at[ATTACKER][walk.id] else ():
            if not state.ladders and send(state, DEFENDER, men, walk.id):
                why = f"They are making for the {walk.name}, and nobody comes at these men."
                return Errand(f"{why} Bring them round.", men, walk.id)
    return None


def _face_the_ladder(now: Now) -> Errand | None:
    state = now.state
    for crenel in (it for it in state.ladders if state.at_crenel[it] is None):
        walk = state.castle.crenels[crenel].walk
        for at in (walk, *state.castle.places[walk].links):
            for man in idle(state, DEFENDER, at) if state.castle.places[at].crenels else ():
                free = state.crenel[man] not in state.ladders
                going = moving.plan(state, DEFENDER, [man], walk, crenel).going
                if free and going.get(man) == crenel:
                    why = "Nobody faces this ladder, so its men would step straight on."
                    return Errand(why, [man], walk, crenel)
    return None


def _change_places(now: Now) -> Errand | None:
    """Only for a man in a fight, who has no rock to lose by it."""
    state, men = now.state, now.state.setup.men
    for other in sorted(state.locked().intersection(state.setup.army[DEFENDER])):
        for man in idle(state, DEFENDER, at := state.place_of(other)):
            better = men[man].melee > men[other].melee and state.crenel[man] not in state.ladders
            if better and not swapping.cannot_swap(state, DEFENDER, man, other):
                why = (
                    f"{one(men[man].title).capitalize()} stands idle while {one(men[other].title)} "
                    "fights. Men on one wall can change places."
                )
                return Errand(why, [man], at, state.crenel[other])
    return None


def _deny_the_courtyard(now: Now) -> Errand | None:
    state, yard = now.state, _yard(now.state)
    for why, men in _guards_for(now, yard) if yard not in state.goods.taken else ():
        if send(state, DEFENDER, men, yard):
            worth = plunder.worth_of(state, yard)
            safe = f"The courtyard's {worth} is safe while one of your men lives there."
            return Errand(f"{why} {safe}", men, yard)
    return None


def _guards_for(now: Now, yard: str) -> Iterator[tuple[str, list[int]]]:
    """Those who can best be spared come first."""
    state = now.state
    guards, inside = len(state.men_at[DEFENDER][yard]), attackers_inside(state)
    for load in now.seen(e.GoodsCarried):
        if set(load.who).intersection(men := idle(state, DEFENDER, load.to)):
            yield "The carriers are free again, so bring them back.", men
    for men in _spare(state) if inside else ():
        yield "They are over the wall, and nobody comes at these men.", men
    for walk in _threatened(state) if 2 * inside > guards else ():
        if state.men_at[ATTACKER][walk.id]:
            why = f"Give up this wall, which is worth only {plunder.worth_of(state, walk.id)}."
            yield why, idle(state, DEFENDER, walk.id)
    for at, hoard in plunder.untaken(state).items():
        if hoard.kind == "tower" and len(state.men_at[ATTACKER][yard]) > guards:
            yield (
                "You are outnumbered, and a tower's door guards itself.",
                idle(state, DEFENDER, at),
            )


def _how_to_win(now: Now) -> str:
    return (
        "{Attacker} {take|takes} a place's loot if none of your men is left in it, and each man "
        f"you kill cancels 1. Keep the score to par, {now.state.setup.par}, and hold the keep. "
        "Nobody mans their ram, so the prize within reach is this courtyard."
    )


def _rocks(now: Now) -> str:
    top_man = faces(highest=next(iter(now.state.rules.rocks.ladder_kills_up_to), 0))
    return (
        "A man who neither moves nor shoots drops a rock. Down a ladder it kills the top man on "
        f"{top_man}, and may take the next. So once your men are placed, let them stand."
    )


def _beacon(now: Now) -> str:
    lead = victory.lead(now.state)
    stands = f"You have {-lead} to spare" if lead <= 0 else f"You must kill {lead} more"
    return (
        f"The beacon is lit! Relief comes after turn {now.seen(e.Sighted)[0].arrives_after}, and "
        f"then the score decides. {stands}. In a full game a die says when help comes."
    )


_TO_READ: tuple[Tip[Assault], ...] = (
    Tip(
        "welcome",
        "Now you hold the castle, in blue, against far more men. You cannot kill them all, and "
        "need not: make the raid cost more than it takes.",
        LookAt("status"),
    ),
    Tip("how to win", _how_to_win, lambda now: look_at(now, _yard(now.state))),
    Tip(
        "ready",
        "Your men are spread round all four walls, with a reserve in the courtyard. You could "
        "place them better now, but will do it by moving. Press Ready.",
        Press(),
        ("defender_sets_up",),
    ),
    Tip(
        "stowed",
        lambda now: (
            f"That is {now.seen(e.GoodsCarried)[-1].worth} of the plunder where only a ram can "
            "get at it. The price is time: the carriers lose their next move too."
        ),
        lambda now: look_at(now, now.seen(e.GoodsCarried)[-1].to),
        when=lambda now: now.seen(e.GoodsCarried),
    ),
    Tip(
        "rocks",
        _rocks,
        lambda now: look_at(now, _threatened(now.state)[0].id),
        when=lambda now: now.view.turn >= 3 and _threatened(now.state),
    ),
    Tip(
        "melee",
        lambda now: (
            "The top man of a ladder fights whoever holds its crenel, at "
            f"{signed(now.state.rules.melee.foothold)}. Keep a man at each ladder, and the best "
            "where it is hardest: two men on one wall can change places."
        ),
        at_a_fight,
        when=lambda now: now.state.ladders or now.seen(e.Fought),
    ),
    Tip(
        "plunder",
        "They have their first plunder. The top line says who would win if it ended now. A wall is "
        "worth little: it is the courtyard that they need.",
        LookAt("status"),
        when=lambda now: now.seen(e.Plundered),
    ),
    Tip(
        "despair",
        lambda now: (
            "Your men have failed a test of morale. They have nowhere to run, but they fight at "
            f"{signed(now.state.rules.melee.despair)} until they pass one."
        ),
        LookAt("status"),
        when=lambda now: now.state.despair,
    ),
    Tip("beacon", _beacon, LookAt("status"), when=lambda now: now.seen(e.Sighted)),
)

_EVERY_TURN: tuple[Tip[Assault], ...] = (
    errand_tip("carry", DEFENDER, _carry),
    errand_tip("man the wall", DEFENDER, _man_the_wall),
    errand_tip("deny the courtyard", DEFENDER, _deny_the_courtyard),
    errand_tip("face the ladder", DEFENDER, _face_the_ladder),
    errand_tip("change places", DEFENDER, _change_places),
    Tip(
        "stand",
        "The rest do best to stand still: archers shoot as you end your move, and the others have "
        "rocks for anyone below.",
        Press(),
        _MOVING,
        repeats=True,
    ),
    GO_ON,
)

LESSON: Lesson[Assault] = Lesson(
    "Your first defence",
    "Save the stores, man the walls, and hold the courtyard until help comes.",
    scenario="assault",
    side=DEFENDER,
    tips=_TO_READ + _EVERY_TURN,
    house_rules=RULES_DATA / "lessons" / "assault-defence.yaml",
    phase="defender_sets_up",
)
