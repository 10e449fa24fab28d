"""The end of a battle: the score, the story, and the road to York."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial

from game.client.draw import theme
from game.client.modes.base.epilogue import Epilogue, Luck, Sequel, Tab, turn_by_turn, ways_lost
from game.client.modes.warband import pieces, words
from game.client.widgets.base import Widget
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Row, Rule
from game.core.dice import FACES
from game.core.events import Event, Result
from game.core.history import events_of
from game.core.sides import ENEMY, SIDES, Side
from game.core.words import counted, sentence
from game.library.marching_on import march_on
from game.rules.warband import aftermath, events, victory
from game.rules.warband.state import WarbandBattle

_BY = {"melee": "hand to hand", "shot": "to shots", "bog": "to the marsh", "tide": "to the tide"}


def luck_in(happened: Iterable[Event]) -> Iterator[Luck]:
    for it in happened:
        if isinstance(it, events.Struck):
            expected = Fraction(str(it.expected))
            yield Luck(it.side, "Shooting" if it.shooting else "Melee", it.killed, expected)
        elif isinstance(it, events.Bogged):
            expected = Fraction(len(it.dice) * (it.armour - 1), FACES)
            yield Luck(ENEMY[it.side], "The marsh", it.killed, expected)


class WarbandEpilogue(Epilogue[WarbandBattle]):
    @property
    def _result(self) -> Result:
        assert self.game.result
        return self.game.result

    def luck(self) -> Iterator[Luck]:
        return luck_in(events_of(self.game.history))

    def story(self) -> Iterator[str]:
        state = self.game.state
        deeds = [
            (it.turn, f"{state.name(it.unit)} fell {_BY[it.cause]}")
            for it in self.events(events.Fell)
            if state.profile(it.unit).leads
        ]
        if first := next(self.events(events.Clashed), None):
            charger, charged = (words.name(state, it) for it in (first.charger, first.charged))
            deeds.insert(0, (first.turn, f"{charger} opened the fight against {charged}"))
        yield from turn_by_turn(deeds)
        for side in SIDES:
            ways: Counter[str] = Counter()
            for fell in self.events(events.Fell):
                ways[_BY[fell.cause]] += len(fell.tiles) * (fell.side == side)
            slaughter = victory.slaughter_points(state, side)
            hill = victory.hill_points(state, side)
            yield (
                f"{sentence(state.rules.sides[side].the)} lost {ways_lost(ways)}, and scored "
                f"{slaughter} for kills and {hill} for {state.rules.ground.hill}."
            )
        ending = victory.ending_of(state, self._result.winner, self._result.level)
        yield state.rules.sides.say(ending.follows)

    def banner(self, side: Side) -> str:
        return pieces.banner_of(self.game.state, side)

    def pages(self) -> Sequence[Tab]:
        return [Tab("Road to York", self._york)] if self._returns() else []

    def sequels(self) -> Sequence[Sequel]:
        if not aftermath.has_sequel(self.game.state, self._result):
            return []
        left = "with the army that is left" if self._returns() else "as this one has shaped it"
        return [Sequel("March on", partial(march_on, self.game), f"Fight the next battle, {left}.")]

    def _returns(self) -> list[aftermath.WarbandAftermath]:
        return aftermath.returns(self.game.state, self._result)

    def _york(self) -> Widget:
        state = self.game.state
        ending = victory.ending_of(state, self._result.winner, self._result.level)
        rules = state.rules.aftermath
        return Column(
            Label(self.game.state.rules.sides.say(f"{ending.follows} {rules.story}"), theme.ITALIC),
            Rule(),
            Row(
                *(self._roll_call(it).sized(grow=1) for it in self._returns()), gap=24, stretch=True
            ),
            Label(
                f"Of a unit's casualties, one in {rules.lost_one_in} is lost for good. This "
                "army is kept in the saved game, and can march on from there at any time.",
                theme.SMALL,
                "quiet",
            ),
            gap=6,
        )

    def _roll_call(self, count: aftermath.WarbandAftermath) -> Widget:
        state = self.game.state
        warband, rules = state.rules.warbands[count.warband], state.rules.aftermath
        fewer = words.dice(rules.injured_dice)
        wounds = f"injured: {rules.injured_fatigue} fatigue, {fewer} fewer"

        def line(troop: str, who: str, fate: str) -> Widget:
            picture = Icon(pieces.picture_of(state, troop, warband.side), 28)
            return Row(
                picture, Label(who, theme.BOLD), Label(fate, theme.SMALL, "quiet").sized(grow=1)
            )

        rows = [line(warband.warlord, warband.title, wounds if count.injured else "unhurt")]
        for it in count.remnants:
            changes = [f"{it.lost} lost"] * bool(it.lost)
            changes += [counted(it.recruits, "recruit")] * bool(it.recruits)
            rows.append(
                line(it.troop, f"{it.men} {state.rules.troops[it.troop].title}", ", ".join(changes))
            )
        if count.turned_away:
            away = (
                f"{counted(count.turned_away, 'recruit')} found no unit, and stayed with the ships."
            )
            rows.append(Label(away, theme.SMALL, "quiet"))
        return Column(*rows, gap=1)


EPILOGUE = WarbandEpilogue
