"""Where engines, monsters, cards and ruins change the assault's own rules."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from game.core.odds import chances
from game.core.play import Play
from game.core.sides import DEFENDER, Side
from game.rules.assault import walks
from game.rules.assault.actions import Fight
from game.rules.assault.variant import Deed, Footing, Variant
from game.rules.castle.places import WALL_LEVEL, Link, Place
from game.rules.works import rolls
from game.rules.works.events import Wounded
from game.rules.works.model import Trait

if TYPE_CHECKING:
    from game.rules.works.state import Works

ALOFT = ("walk", "roof", "room")

_BARRED_FROM: dict[Deed, tuple[tuple[Trait, ...], str]] = {
    "climb": (("large", "colossal", "cavalry"), "use a ladder"),
    "ram": (("stupid", "cavalry"), "use a ram"),
}


class WorksVariant(Variant["Works"]):
    def deployable(self, state: Works, side: Side) -> Sequence[int]:
        return [man for man in state.setup.army[side] if man not in state.setup.engine_of]

    def forbids(self, state: Works, man: int, deed: Deed) -> str | None:
        if man in state.engines.aboard:
            return "Men in a siege tower stay there until they are let out."
        engine = state.engines.stand_ins.get(man, state.setup.engine_of.get(man))
        if engine is not None and man in state.crew_of(engine):
            return f"The crew stay with their {state.setup.engines[engine].rules.title}."
        if deed == "shoot" and man in state.troops.silenced:
            return "They are too shaken to shoot this turn."
        traits, doing = _BARRED_FROM.get(deed, ((), ""))
        if traits and (trait := state.is_(man, *traits)):
            return f"That {state.setup.men[man].title} is {trait}, and cannot {doing}."
        return None

    def bars(self, state: Works, man: int, goal: Place, link: Link | None = None) -> str | None:
        if goal.kind in ALOFT and (trait := state.is_(man, "colossal", "cavalry")):
            return f"That {state.setup.men[man].title} is {trait}, and must stay on the ground."
        if goal.id in state.swept and state.setup.men[man].side == DEFENDER:
            return "The cannon is laid on that gap: no defender can stand in it."
        at = state.crenel[man]
        if link is None or link.leaves_by is None or at is None:
            return None
        if any(it.top == state.place[man] for it in state.castle.gaps.values()):
            reach = walks.reach(state, state.setup.men[man].side, at)
            return None if link.leaves_by in reach else "He cannot get along the broken walk."
        return None

    def running_aim(self, state: Works, man: int) -> Fraction | None:
        if man not in state.cards.running:
            return None
        return chances(rolls.reaches, state.rules.cards.running_hits_on)[True]

    def sheltered(self, state: Works) -> Collection[int]:
        aboard, bridges = state.engines.aboard, state.engines.bridges
        return (
            {*aboard, *(man for it in bridges for man in state.ladders[it])} if bridges else aboard
        )

    def pooled_ladders(self, state: Works) -> Mapping[int, tuple[int, ...]]:
        if not state.engines.bridges and not state.cards.ladders:
            return state.ladders
        others = state.cards.ladders.union(state.engines.bridges)
        return {crenel: men for crenel, men in state.ladders.items() if crenel not in others}

    def cover_of(self, state: Works, man: int) -> bool | None:
        if not state.damage.suffered:
            return None
        place = state.place_of(man)
        if (fallen := state.castle.gaps.get(place)) is not None:
            return place == fallen.rubble
        part = state.castle.part_under(place, state.crenel[man])
        return False if part and state.damage.has(part.id, "rampart_destroyed") else None

    def morale_of(self, state: Works, man: int) -> int:
        tarred = man in state.cards.tarred
        return state.setup.men[man].morale + state.rules.cards.tar_courage * tarred

    def footing(self, state: Works, fight: Fight) -> Footing:
        rules, held = state.rules.ruin, state.place_of(fight.defenders[0])
        attack = max(self._level(state, man) for man in fight.attackers)
        defence = max(self._level(state, man) for man in fight.defenders)
        if attack != defence:
            lead = rules.high_ground * abs(attack - defence)
            return Footing(False, (lead, 0) if attack > defence else (0, lead))
        if (fallen := state.castle.gaps.get(held)) is not None and held == fallen.rubble:
            return Footing(False, (rules.obstacle, 0))
        bridged = not set(fight.attackers).isdisjoint(self.sheltered(state))
        return Footing(fight.foothold and not bridged)

    def survives(self, play: Play[Works], man: int) -> bool:
        state = play.state
        left = state.setup.troops[man].wounds - state.troops.wounds.get(man, 0) - 1
        if left:
            state.troops.wounds[man] = state.troops.wounds.get(man, 0) + 1
            play.emit(Wounded(side=state.setup.men[man].side, man=man, left=left))
        return left > 0

    def _level(self, state: Works, man: int) -> int:
        if state.is_(man, "colossal") or (state.engines.bridges and man in self.sheltered(state)):
            return WALL_LEVEL
        return state.castle.places[state.place_of(man)].level
