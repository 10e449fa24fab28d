"""A fight before its dice: the points that it should win and lose, and all that bears on them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import prod
from typing import Self

from game.client.contract.readouts import Odds, percent
from game.client.contract.shapes import Tone
from game.client.modes.warband import words
from game.core.sides import ATTACKER
from game.core.words import counted, sentence
from game.rules.warband import fighting, rolls, stances, victory
from game.rules.warband.engagement import Engagement, Fighter, FightTerms
from game.rules.warband.model import PARTS
from game.rules.warband.rolls import Blows
from game.rules.warband.state import Stance

MINUS = "\N{MINUS SIGN}"
_TURNED = {"our": "their", "their": "our"}
_EVEN = 0.25
"""Points, within which a fight is neither good nor bad."""
_GRAVE = 0.1
_GIVING_WAY = "The loser is pushed away, even sideways."
_WINS = "We win the clash"
"""It promises no ground, since a loser who has no room to fall back stays where he is."""


@dataclass(frozen=True)
class Prospect:
    """As it is seen by `ours`, who is one of the fight's two."""

    fight: Engagement
    attack: Stance
    defence: Stance
    ours: Fighter

    @classmethod
    def at_best(cls, fight: Engagement) -> Self:
        """For the attacker, if each side spends what pays."""
        attack = stances.best_odds(fight, fight.attacker)
        return cls(fight, attack, stances.ready(fight, fight.defender, attack), fight.attacker)

    @cached_property
    def terms(self) -> FightTerms:
        return self.fight.terms(self.attack, self.defence)

    @property
    def theirs(self) -> Fighter:
        return self.fight.foe_of(self.ours)

    @property
    def won(self) -> float:
        return self._points_off(self.theirs)

    @property
    def lost(self) -> float:
        return self._points_off(self.ours)

    @property
    def badge(self) -> str:
        won = [f"+{self.won:.1f}"] * bool(self._blows_at(self.theirs))
        points = " / ".join(won + [f"{MINUS}{self.lost:.1f}"] * bool(self._blows_at(self.ours)))
        lord = words.short_name(self.fight.state, self.ours.unit)
        return points + f", {percent(self._risk)} {lord} falls" * (self._risk >= _GRAVE)

    @property
    def tone(self) -> Tone:
        gain = self.won - self.lost - stances.WARLORD * self._risk
        return "good" if gain > _EVEN else "bad" if gain < -_EVEN else "plain"

    @property
    def _risk(self) -> float:
        """To our warlord, who is worth more than his points."""
        blows = self._blows_at(self.ours)
        return rolls.kill_chances(blows)[-1] if blows and self.ours.profile.leads else 0

    def blow_lines(self) -> list[str]:
        """The points, and then the men behind them."""
        strikers = (("We", "win", self.theirs, self.won), ("They", "lose", self.ours, self.lost))
        points, kills = [], []
        for who, verb, target, worth in strikers:
            if blows := self._blows_at(target):
                points.append(f"{verb} {worth:.1f}")
                kills.append(f"{who} kill {rolls.mean_kills(blows):.1f}: {_throw(blows)}")
        return [f"Points, on average: {', '.join(points)}", *kills]

    def spending(self, fighter: Fighter) -> list[str]:
        """Each ability that it uses, by name, with what that does."""
        stance, boxes = self._stance_of(fighter), self.fight.state.rules.boxes

        def worded(effect: str) -> str:
            """Effects are written for the side that has them."""
            turned = re.sub(r"\b(our|their)\b", lambda it: _TURNED[it[0]], effect)
            return effect if fighter is self.ours else turned

        spent = [
            f"{boxes[name].title}" + f" \N{MULTIPLICATION SIGN}{times}" * (times > 1)
            if boxes[name].repeats
            else f"{boxes[name].title} ({worded(words.effect_line(boxes[name]))})"
            for name, times in Counter(stance.boxes).items()
        ]
        armour = ["our armour +1"] * stance.harden + [f"their armour {MINUS}1"] * stance.expose
        spent += [worded(f"their fatigue ({', '.join(armour)})")] * bool(armour)
        spent += ["a guard (half the dice, for saves)"] * stance.guard
        # The defender has yet to choose.
        they = "They may" if fighter is self.fight.defender else "They"
        return [f"{'We' if fighter is self.ours else they} use {', '.join(spent)}."] * bool(spent)

    def modifiers(self) -> list[str]:
        """What counts although nobody chooses it."""
        found = [it for fighter in (self.ours, self.theirs) for it in self._modifiers_of(fighter)]
        found += [_GIVING_WAY] * (not self.fight.shooting)
        return [" ".join(dict.fromkeys(found))] * bool(found)

    def outcomes(self) -> list[Odds]:
        fight, terms, found = self.fight, self.terms, []
        attacking = self.ours is fight.attacker
        if terms.answer:
            found.append(self._winning(terms.answer))
        elif not fight.defender.profile.leads:
            some = 1 - rolls.kill_chances(terms.attack)[0]
            found.append(Odds("At least one falls", some, "good" if attacking else "bad"))
        for target in (self.theirs, self.ours):
            blows = self._blows_at(target)
            chance = rolls.kill_chances(blows)[-1] if blows else 0
            if blows and (chance >= 0.005 or target.profile.leads):
                found.append(Odds(self._end_of(target), chance, self._tone_of_losing(target)))
        return found

    def _winning(self, answer: Blows) -> Odds:
        """Who will have the better of it."""
        terms, boxes = self.terms, self.fight.state.rules.boxes
        stand = next((boxes[it].title for it in self.defence.boxes if boxes[it].stand), None)
        if self.ours is self.fight.defender:
            held = f"We hold, with {stand}" if stand else _WINS
            return Odds(held, terms.hold_chance, "good")
        if not stand:
            return Odds(_WINS, terms.win_chance, "good")
        both_live = prod(1 - rolls.kill_chances(it)[-1] for it in (terms.attack, answer))
        return Odds(f"They hold with {stand}: we fall back", both_live, "bad")

    def _tone_of_losing(self, target: Fighter) -> Tone:
        return "bad" if target is self.ours else "good"

    def _end_of(self, target: Fighter) -> str:
        state = self.fight.state
        if not target.profile.leads:
            return "We are wiped out" if target is self.ours else "They are wiped out"
        ends = victory.fall_would_end_it(state, target.unit)
        return f"{target.profile.title} falls{', ending the battle' * ends}"

    def _stance_of(self, fighter: Fighter) -> Stance:
        return self.attack if fighter is self.fight.attacker else self.defence

    def _blows_at(self, target: Fighter) -> Blows | None:
        return self.terms.answer if target is self.fight.attacker else self.terms.attack

    def _points_off(self, target: Fighter) -> float:
        """Slaughter points, on average. Those who shield a warlord fall before he does."""
        if not (blows := self._blows_at(target)):
            return 0
        state, shields = self.fight.state, target.shields * self._stance_of(target).shelter
        worths = [state.profile(it).worth for it in (*shields, *[target.unit] * target.men)]
        totals = zip(rolls.kill_chances(blows), accumulate(worths, initial=0), strict=True)
        sung = fighting.is_sung(state, self.fight.foe_of(target).unit)
        return sum(chance * total for chance, total in totals) * (1 + sung) / PARTS

    def _modifiers_of(self, fighter: Fighter) -> Iterator[str]:
        state, profile, melee = self.fight.state, fighter.profile, not self.fight.shooting
        it, title = state.units[fighter.unit], sentence(words.short_name(state, fighter.unit))
        if self._blows_at(self.fight.foe_of(fighter)):
            if fighter.engaged < fighter.men:
                can = "are near enough" if melee else "have a shot"
                yield f"Only {fighter.engaged} of {fighter.men} {profile.title} {can}."
            if fighter.exhausted:
                yield f"{title}: exhausted, so half the dice."
            veterans = state.setup.veterans_of(it.warband)
            if melee and profile.leads and veterans and veterans.dice_lost:
                yield f"{title}: injured, so {words.dice(veterans.dice_lost)} fewer."
            if melee and profile.dane_axes:
                yield f"Dane axes: all armour {MINUS}1."
            if not melee and profile.piercing:
                yield f"Bolts: armour {MINUS}1."
            if fighting.is_sung(state, fighter.unit):
                yield f"The bard doubles {title}'s points."
        if blows := self._blows_at(fighter):
            if blows.ignored:
                shields = len(fighter.shields) * self._stance_of(fighter).shelter
                more = f", and {counted(shields)} may die for him" * bool(shields)
                yield f"{title} ignores {counted(blows.ignored, 'hit')}{more}."
            if not melee and profile.mounted:
                yield f"Horses: armour {MINUS}1."
            if blows.saves_on == rolls.NO_SAVE:
                yield f"No saves for {state.rules.sides[ATTACKER].the}."


def _throw(blows: Blows) -> str:
    return f"{words.dice(blows.dice)} at {blows.armour}+"
