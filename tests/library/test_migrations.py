from copy import deepcopy
from pathlib import Path

from game import load_game
from game.core.history import events_of
from game.core.saves.envelope import read_plain
from game.library.migrations import OLD_FORMATS
from game.library.migrations.migration import Migration
from game.rules.risk.turn import BATTLE

STORED = Path(__file__).parents[1] / "fixtures" / "format-1" / "saves"


class Reshaping(Migration):
    """It changes in place what the steps of a save share."""

    def setup(self, setup):
        setup["rules"].clear()
        return setup

    def state(self, state):
        state["units"].append("one more")
        return state

    def event(self, event):
        return None if event["event"] == "turn" else event | {"at": self.at["state"]["turn"]}

    def frame(self, frame):
        frame[0] += "!"
        return frame


def test_each_method_of_a_migration_changes_a_copy_of_its_own_everywhere():
    as_it_was = {1: OLD_FORMATS[1]._replace(upgraded=lambda save: save)}
    old = read_plain(STORED / "risk-midway.json", as_it_was)
    untouched, new = deepcopy(old), Reshaping(old).save()
    assert old == untouched
    assert [setup["rules"] for setup in new["setups"].values()] == [{}]
    for was, now in zip([old, *old["history"]], [new, *new["history"]], strict=True):
        assert now["state"]["units"] == [*was["state"]["units"], "one more"]
        assert [frame[0] for frame in now["stack"]] == [f"{it[0]}!" for it in was["stack"]]
    for was, now in zip(old["history"], new["history"], strict=True):
        kept = [it for it in was["events"] if it["event"] != "turn"]
        assert now["events"] == [it | {"at": was["state"]["turn"]} for it in kept]


def test_the_battles_of_an_old_long_siege_are_marked_with_their_rounds():
    events = list(events_of(load_game(STORED / "campaign-finished.json").history))
    assert all((it.subgame == "risk") == (it.phase in BATTLE.phases) for it in events)
    assert {1, 2} <= {it.subturn for it in events if it.subgame}
