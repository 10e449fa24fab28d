"""The terms of a fight: who has how many dice against what armour, given both sides' stances."""

from functools import cached_property
from typing import NamedTuple

from game.core.sides import ATTACKER
from game.rules.warband import rolls
from game.rules.warband.bitboards import Spots, mask_of
from game.rules.warband.model import PARTS, Role
from game.rules.warband.profiles import Profile
from game.rules.warband.rolls import Blows
from game.rules.warband.state import Stance, WarbandBattle

LEAST_ARMOUR, MOST_ARMOUR = 2, 6
SHIELDS = ("hearthguard", "warriors")
"""The classes that may take a warlord's hits."""


class Fighter(NamedTuple):
    unit: int
    role: Role
    profile: Profile
    men: int
    engaged: int
    """Those near enough to strike, or in range and sight."""
    dice: int
    fatigue: int
    exhausted: bool
    shields: tuple[int, ...]
    """For a warlord, the unit of each man who could take a hit for him, the cheapest first."""


class FightTerms(NamedTuple):
    attack: Blows
    answer: Blows | None
    """None for a shot."""
    stands: bool

    @property
    def win_chance(self) -> float:
        """That the charger holds the ground."""
        return rolls.win_chance(self.attack, self.answer, self.stands) if self.answer else 0.0

    @property
    def hold_chance(self) -> float:
        """That the charged unit does. If both are wiped out, neither holds it."""
        neither = rolls.kill_chances(self.attack)[-1]
        neither *= rolls.kill_chances(self.answer)[-1] if self.answer else 1
        return max(0.0, 1 - self.win_chance - neither)


class _Boost(NamedTuple):
    dice: int
    saves: int
    armour: int
    enemy_armour: int
    stand: bool


def shooters(state: WarbandBattle, unit: int, target: int) -> int:
    """How many men have a man of the target in range and in sight."""
    grid, reach = state.grid, state.profile(unit).range
    theirs, in_sight = state.units[target].spots, state.field.in_sight
    in_range = grid.near(theirs, reach) if reach else 0
    return sum(
        any(grid.disc(spot, reach) >> it & 1 and in_sight(spot, it) for it in theirs)
        for spot in state.units[unit].spots
        if in_range >> spot & 1
    )


class Engagement:
    """A shot or a melee. To weigh a charge that is yet to be made, say where it would end."""

    def __init__(
        self,
        state: WarbandBattle,
        unit: int,
        target: int,
        shooting: bool,
        spots: Spots | None = None,
        tired_by: int = 0,
    ) -> None:
        self.state, self.shooting = state, shooting
        ours, theirs = spots or state.units[unit].spots, state.units[target].spots
        if shooting:
            self.attacker = self._fighter(unit, "shooting", ours, shooters(state, unit, target))
            self.defender = self._fighter(target, "shot_at", theirs, 0)
        else:
            reach = state.rules.tiles(state.rules.fighting.reach)
            engaged = (state.grid.near(theirs, reach) & mask_of(ours)).bit_count()
            answering = (state.grid.near(ours, reach) & mask_of(theirs)).bit_count()
            self.attacker = self._fighter(unit, "charging", ours, engaged, tired_by)
            self.defender = self._fighter(target, "charged", theirs, answering)

    def terms(self, attack: Stance, defence: Stance) -> FightTerms:
        ours = self._boost(self.attacker, attack, defence)
        theirs = self._boost(self.defender, defence, attack)
        blows = self._blows(ours, theirs, self.defender, defence)
        if self.shooting:
            return FightTerms(blows, None, False)
        return FightTerms(blows, self._blows(theirs, ours, self.attacker, attack), theirs.stand)

    def boxes_for(self, fighter: Fighter) -> list[str]:
        """The filled boxes that it could use, each as often as it is filled."""
        state = self.state
        board = state.commands[state.units[fighter.unit].warband].board
        boxes, role = state.rules.boxes, fighter.role
        usable = (it.box for it in board if role in boxes[it.box].when)
        return [name for name in usable if fighter.profile.can_use(boxes[name])]

    def foe_of(self, fighter: Fighter) -> Fighter:
        return self.defender if fighter is self.attacker else self.attacker

    @cached_property
    def _weapons(self) -> int:
        """What they take off all armour in this fight."""
        ours, theirs = self.attacker.profile, self.defender.profile
        return ours.piercing if self.shooting else ours.dane_axes + theirs.dane_axes

    def _fighter(
        self, unit: int, role: Role, spots: Spots, engaged: int, tired_by: int = 0
    ) -> Fighter:
        state = self.state
        it, profile = state.units[unit], state.profile(unit)
        dice = engaged * (profile.shooting if self.shooting else profile.melee) // PARTS
        if (
            profile.leads
            and not self.shooting
            and (veterans := state.setup.veterans_of(it.warband))
        ):
            dice -= veterans.dice_lost
        fatigue = min(profile.exhausted_at, it.fatigue + tired_by)
        shields = self._shields(unit, spots) if profile.leads else ()
        exhausted = fatigue == profile.exhausted_at
        return Fighter(
            unit, role, profile, len(spots), engaged, max(1, dice), fatigue, exhausted, shields
        )

    def _shields(self, warlord: int, spots: Spots) -> tuple[int, ...]:
        state = self.state
        beside = state.grid.near(spots, state.rules.bands.very_short)
        shields = [
            unit
            for unit in state.members(state.units[warlord].warband)
            if state.profile(unit).of_class in SHIELDS
            for _ in range((mask_of(state.units[unit].spots) & beside).bit_count())
        ]
        return tuple(sorted(shields, key=lambda unit: state.profile(unit).worth))

    def _boost(self, fighter: Fighter, stance: Stance, against: Stance) -> _Boost:
        boxes, dice, saves, stand = self.state.rules.boxes, fighter.dice, 0, False
        armour, enemy_armour = int(stance.harden), -stance.expose
        if (armour or enemy_armour) and any(boxes[name].shrugs for name in against.boxes):
            armour = enemy_armour = 0
        for name in stance.boxes:
            box = boxes[name]
            rate = box.attack_a_man
            dice += box.attack + fighter.engaged * rate.numerator // rate.denominator
            saves, armour = saves + box.saves, armour + box.armour
            enemy_armour, stand = enemy_armour + box.enemy_armour, stand or box.stand
        if fighter.exhausted:
            dice -= dice // 2
        if stance.guard:
            given_up = dice // 2
            dice, saves = dice - given_up, saves + (given_up + 1) // 2
        return _Boost(dice, saves, armour, enemy_armour, stand)

    def _blows(self, ours: _Boost, theirs: _Boost, target: Fighter, stance: Stance) -> Blows:
        rules, profile = self.state.rules, target.profile
        armour = profile.shot_armour if self.shooting else profile.armour
        armour += theirs.armour + ours.enemy_armour - self._weapons
        saves_on: int = rules.fighting.shot_save if self.shooting else rules.fighting.melee_save
        if not rules.options.attacker_saves and self.state.units[target.unit].side == ATTACKER:
            saves_on = rolls.NO_SAVE
        return Blows(
            ours.dice,
            max(LEAST_ARMOUR, min(MOST_ARMOUR, armour)),
            saves_on,
            theirs.saves,
            rules.fighting.warlord_ignores * profile.leads,
            target.men + len(target.shields) * stance.shelter,
        )
