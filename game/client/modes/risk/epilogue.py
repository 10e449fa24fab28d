from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from game.client.modes.base.epilogue import Epilogue, Luck
from game.client.modes.risk.words import FATES, man_name
from game.core.sides import SIDES
from game.core.words import counted, listed, sentence
from game.rules.risk import scoring
from game.rules.risk.events import Broke, FateMet, Lost, Risked
from game.rules.risk.state import FieldBattle

_POINTS = ("ground", "men killed or taken", "stands broken", "men on stands", "heroes shamed")
_KINDS = {
    "distance": "Sixes at zones",
    "move": "Sixes marching",
    "rally": "Men rallied",
    "hero": "Heroes saved",
}


def luck_of(rolls: Iterable[Risked]) -> Iterator[Luck]:
    for roll in rolls:
        expected = Fraction(roll.expected).limit_denominator(1000)
        if roll.roll == "melee":
            yield Luck(roll.side, "Arrows" if roll.shooting else "Melee", roll.sixes, expected)
        else:
            yield Luck(roll.side, _KINDS[roll.roll], roll.sixes, expected, kills=False)


class RiskEpilogue(Epilogue[FieldBattle]):
    def luck(self) -> Iterable[Luck]:
        return luck_of(self.events(Risked))

    def story(self) -> Iterator[str]:
        state = self.game.state
        for side in SIDES:
            points = scoring.points(state, side)
            parts = [f"{n} for {what}" for n, what in zip(points, _POINTS, strict=True) if n]
            yield f"{sentence(state.rules.sides[side].the)} scored {listed(parts) or 'nothing'}."
        moments = sorted(self._moments(), key=lambda it: it[0])
        yield from (f"Round {turn}: {what}." for turn, what in moments)
        if not any(it.roll == "melee" and not it.shooting for it in self.events(Risked)):
            yield "The armies never came to blows."
        losses = Counter[bool]()
        for lost in self.events(Lost):
            losses[lost.how == "killed"] += lost.men
        losses[True] += sum(it.fate == "killed" for it in self.events(FateMet))
        yield f"In all, {counted(losses[False])} ran from the ranks and {losses[True]} fell."

    def _moments(self) -> Iterator[tuple[int, str]]:
        state = self.game.state
        blows = (it for it in self.events(Risked) if it.roll == "melee" and not it.shooting)
        if (first := next(blows, None)) and first.target is not None:
            ours, theirs = state.units[first.unit].title, state.units[first.target].title
            yield first.turn, f"the {ours} were the first to close, with the {theirs}"
        for broke in self.events(Broke):
            yield broke.turn, f"the {state.units[broke.unit].title} broke"
        for met in (it for it in self.events(FateMet) if it.fate != "unharmed" and it.hero):
            fate = FATES[met.fate].replace("is ", "was ").replace("lives, but looks", "looked")
            yield met.turn, f"{man_name(state, met.unit, met.hero)} {fate}"


EPILOGUE = RiskEpilogue
