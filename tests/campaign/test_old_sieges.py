"""Sieges that were saved in format 1."""

import json
from pathlib import Path

import pytest

from game import load_game, new_game
from game.client.modes.campaign.sentences import passage, reason_words
from game.core.saves.portable import digest
from game.rules.campaign import reading, reasons

SAVES = Path(__file__).parents[1] / "fixtures" / "format-1" / "saves"


def stored(stage):
    return json.loads((SAVES / f"campaign-{stage}.json").read_bytes())


@pytest.mark.parametrize("stage", ["midway", "finished"])
def test_the_chronicle_reads_word_for_word(stage):
    state = load_game(SAVES / f"campaign-{stage}.json").state
    read = [[passage(state, entry)._asdict() for entry in page] for page in state.chronicle]
    assert read == stored(stage)["game"]["state"]["chronicle"]
    assert sum(map(len, read)) > 10


def test_a_typed_fact_is_still_cited_and_a_problem_keeps_its_day(tmp_path):
    save = stored("midway")
    old = save["game"]["state"]
    fact = {"side": "attacker", "day": old["turn"] - 3, "name": None, "text": "", "cited": False}
    old["facts"] = [fact | {"name": "problem weather"}, fact | {"text": "fact 0", "cited": True}]
    old["problems"]["attacker"] = ["weather"]
    case = {"side": "attacker", "argument": "hunt", "part": None, "text": ""}
    old["cases"] = [case | {"reasons": ["knights", "fact 1"]}]
    save["checksum"] = digest(json.dumps(save["game"]).encode())
    (tmp_path / "old.json").write_text(json.dumps(save))
    state = load_game(tmp_path / "old.json").state
    said = [reason_words(state, reason) for reason in state.cases[0].reasons]
    assert said == ["we have knights", f"“fact 0” (day {fact['day']})"]
    assert reasons.is_true(state, "attacker", "long_rain")


def test_an_old_siege_keeps_its_rules_and_reads_typed_words():
    rules = load_game(SAVES / "campaign-midway.json").state.rules
    assert (rules.zones.flight, rules.arguing.rests, rules.arguments["mine"].days) == (10, 0, 0)
    assert reading.arguments_in(rules, "poison", rules.arguments) == ["foul_water"]


def test_old_house_rules_that_lengthen_bowshot_still_open(tmp_path):
    (tmp_path / "house.yaml").write_text("zones: {flight: 16}")
    assert new_game("long-siege", 1, rules=tmp_path / "house.yaml").state.rules.zones.aware == 21
