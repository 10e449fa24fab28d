import json
from dataclasses import replace

import pytest

from game import BadFile
from game.library import record
from game.library.record import Entry, add, copy_path, load_record, record_path

WON = Entry("2026-05-01", "motte", "Ælfric's <fort>", "attacker", "recruit", "attacker", 90, 70)
LOST = replace(WON, winner="defender", score=60)


def test_games_are_kept_in_order_with_what_a_later_release_added():
    add(WON)
    written = json.loads(record_path().read_text())
    written["medals"], written["games"][0]["weather"] = 3, "rain"
    written["games"].append({"side": "referee"})
    record_path().write_text(json.dumps(written, indent=4), encoding="utf-16")
    assert add(LOST) is None
    entries, notice = load_record()
    assert entries == [WON, LOST] and "Game 2 lacks" in notice
    written = json.loads(record_path().read_text())
    assert (written["medals"], written["games"][0]["weather"], len(written["games"])) == (
        3,
        "rain",
        3,
    )


@pytest.mark.parametrize("damage", [b"", b'{"escalade_record": 1, "gam', b"[]", b"\xff\x00\x01"])
def test_a_damaged_record_is_kept_and_goes_on_from_its_copy(damage, home):
    add(WON)
    record_path().write_bytes(damage)
    entries, notice = load_record()
    assert entries == [WON] and "from its copy" in notice
    assert record_path().read_bytes() == damage
    notice, [kept] = add(LOST), home.glob("record-damaged-*")
    assert kept.name in notice
    assert (kept.read_bytes(), load_record()) == (damage, ([WON, LOST], None))


def test_a_missing_record_comes_back_and_says_so():
    add(WON)
    record_path().unlink()
    assert "missing" in add(LOST)
    assert load_record() == ([WON, LOST], None)


def test_with_both_damaged_it_begins_again_but_not_quietly(home):
    add(WON)
    for path in (record_path(), copy_path()):
        path.write_text("{")
    assert "begins again" in add(LOST)
    assert len(list(home.glob("*-damaged-*"))) == 2


def test_a_newer_record_is_left_alone():
    add(WON)
    record_path().write_text(newer := '{"escalade_record": 2}')
    with pytest.raises(BadFile, match="newer"):
        add(LOST)
    assert record_path().read_text() == newer and "newer" in load_record().notice


def test_the_best_score_is_the_furthest_on_ones_own_side_of_par():
    held = [replace(it, side="defender") for it in (WON, LOST)]
    assert (record.best_of([WON, LOST]).lead, record.best_of(held).lead) == (20, 10)
    assert record.Record([replace(WON, altered=True), replace(WON, side=None), LOST]).solo() == [
        LOST
    ]


def test_the_level_rises_with_a_win_and_falls_with_two_defeats():
    games = [WON, replace(LOST, opponent="veteran"), replace(LOST, opponent="veteran")]
    assert [record.level_for(games[:it]) for it in range(4)] == [
        "recruit",
        "veteran",
        "veteran",
        "recruit",
    ]
