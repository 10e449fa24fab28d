"""The veteran's set-up for a siege: the army stands where the way in is going to be made."""

from dataclasses import replace
from fractions import Fraction

from game.ai.assault.attack.deploying import LADDERS
from game.ai.assault.attack.prizes import shut_doors_inside
from game.ai.player import Advice
from game.core.dice import Dice
from game.core.machine import Done
from game.core.sides import ATTACKER
from game.core.words import counted
from game.rules.assault.actions import Deploy, Post
from game.rules.assault.deployments import deploy_attackers, stands_as
from game.rules.castle.places import Place
from game.rules.works.state import Works

WITH_ENGINES = tuple(LADDERS.model_copy(update={"sides": sides}) for sides in (2, 3))
WITH_MONSTERS = tuple(
    LADDERS.model_copy(update={"sides": sides, "at_gate": share})
    for sides, share in ((2, Fraction(1, 2)), (3, Fraction(2, 5)))
)
WITH_THE_RAM = LADDERS.model_copy(update={"sides": 1, "at_gate": Fraction(4, 5), "baskets": 22})


def set_up(state: Works, dice: Dice) -> Advice | None:
    """None for an army with no engines or monsters, which is set up as in any assault."""
    castle = state.castle
    gate_sides = [foot.sides for foot in castle.of_kind("foot") if foot.gate]
    start = next((it for it in castle.of_kind("start") if it.sides in gate_sides), None)
    if start and state.setup.smashers:
        plan = dice.lot([*WITH_MONSTERS, *[WITH_THE_RAM] * bool(shut_doors_inside(state))])
        deploy = _with_monsters_at(state, deploy_attackers(state, plan), start)
        why = "the monsters break the gate, and the ram follows them to the doors"
        if not plan.baskets:  # The moat is not filled, so the ram could not cross.
            deploy = replace(deploy, crew=())
            why = "the monsters break the gate, while ladders stretch the defence"
    elif any(engine.side == ATTACKER for engine in state.setup.engines):
        deploy = deploy_attackers(state, dice.lot(WITH_ENGINES))
        why = "the men must be at hand when the engines make a way in"
    else:
        return None
    if stands_as(state, deploy):
        return Advice(Done(), "Begin: the army stands as planned, out of bowshot.")
    sides = counted(len({post.place for post in deploy.posts}), "side")
    return Advice(deploy, f"Set up on {sides}: {why}.")


def _with_monsters_at(state: Works, deploy: Deploy, start: Place) -> Deploy:
    """With all who cannot climb."""
    posts, room = [], len(start.tiles) - sum(it.place == start.id for it in deploy.posts)
    for post in deploy.posts:
        moves = (
            room > 0 and post.place != start.id and state.variant.forbids(state, post.man, "climb")
        )
        posts.append(Post(post.man, start.id) if moves else post)
        room -= bool(moves)
    return replace(deploy, posts=tuple(posts))
