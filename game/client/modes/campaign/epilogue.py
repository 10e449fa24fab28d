from collections.abc import Iterator, Sequence

from game.client.modes.base.epilogue import Epilogue, Luck, Tab
from game.client.modes.campaign import chronicle
from game.client.modes.campaign.story import arguments_won, prologue, turning_points
from game.client.modes.campaign.words import problems_of
from game.client.modes.risk.epilogue import luck_of
from game.client.widgets.layout import Column
from game.core.odds import chances
from game.core.sides import SIDES
from game.core.words import sentence
from game.rules.campaign import cannon
from game.rules.campaign.events import Argued, ProblemsChanged
from game.rules.campaign.state import Siege
from game.rules.campaign.strength import succeeds
from game.rules.risk.events import Risked


class CampaignEpilogue(Epilogue[Siege]):
    def luck(self) -> Iterator[Luck]:
        yield from (luck for luck in luck_of(self.events(Risked)) if luck.kills)
        for roll in self.events(Argued):
            expected = chances(succeeds, roll.needed)[True]
            yield Luck(roll.side, "Arguments won", roll.succeeded, expected, kills=False)

    def story(self) -> Iterator[str]:
        state = self.game.state
        yield prologue(state)
        yield from list(turning_points(state)) or ["No blood was shed in battle."]
        if ruins := cannon.ruins(state):
            parts = len(cannon.parts(state))
            yield f"{len(ruins)} of the castle's {parts} parts lay open at the end."
        for side in SIDES:
            yield from arguments_won(state, side)
        for side in SIDES:
            titles = problems_of(state, side)
            gone = sum(it.deserted for it in self.events(ProblemsChanged) if it.side == side)
            ending = f"{sentence(state.name(side))} ended with {titles or 'no problems'}"
            yield f"{ending}; {gone} deserted." if gone else f"{ending}."

    def pages(self) -> Sequence[Tab]:
        state = self.game.state
        exporter = chronicle.Exporter(state)
        return [Tab("Chronicle", lambda: Column(exporter, chronicle.reader(state)))]


EPILOGUE = CampaignEpilogue
