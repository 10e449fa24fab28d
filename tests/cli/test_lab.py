import json
import os
import signal
import subprocess
import sys
import time

import pygame
import pytest

from game.cli.main import main
from game.client.draw import theme
from game.library import fair_par
from game.library.proportions import Proportion
from game.library.scenarios import find_scenario
from game.library.simulation import Simulation
from game.rules.assault.events import AssaultResult
from tests.library.samples import written

RECRUITS = ("simulate", "assault", "--attacker", "recruit", "--defender", "recruit", "--seed", 3)
LAB = (*RECRUITS, "--jobs", 1, "--games", 4)
AT_ONCE = "relief: {after_turns: 1, arrives_on: 1}"


def test_intervals_are_wilsons_and_newcombes():
    assert Proportion(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Proportion(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)
    assert Proportion(56, 70).lead_over(Proportion(48, 80)) == pytest.approx(
        (0.2, 0.0524, 0.3339), abs=1e-4
    )


@pytest.mark.slow
def test_lengths_and_losses_agree_with_the_events(escalade, tmp_path):
    figures = json.loads(escalade(*LAB, "--json", "--events", tmp_path / "all.jsonl").out)
    events = [json.loads(line) for line in (tmp_path / "all.jsonl").read_text().splitlines()]
    slain = [event["side"] for event in events if event["event"] == "slain"]
    ends = [str(event["turn"]) for event in events if event["event"] == "result"]
    assert figures["mean_losses"] == {side: slain.count(side) / 4 for side in set(slain)}
    assert figures["lengths"] == {turn: ends.count(turn) for turn in ends}
    interval = Proportion(figures["wins"]["attacker"], 4).interval
    assert figures["intervals"]["attacker"] == pytest.approx(interval, abs=1e-4)


@pytest.mark.slow
def test_a_house_rule_is_set_beside_the_stock_rules(escalade, tmp_path):
    rules = written(tmp_path / "at-once.yaml", AT_ONCE)
    both = json.loads(escalade(*LAB, "--json", "--compare", rules).out)
    assert both.pop("compared")["lengths"] == {"1": 4}
    assert both == json.loads(escalade(*LAB, "--json").out)
    table = escalade(*LAB, "--compare", rules).out
    assert "stock rules" in table and "With at-once.yaml the attacker's share moves" in table


@pytest.mark.slow
@pytest.mark.parametrize("compares", [False, True])
def test_the_chart_is_drawn(escalade, tmp_path, compares):
    more = ("--compare", written(tmp_path / "at-once.yaml", AT_ONCE)) * compares
    ran = escalade(*LAB, "--json", "--chart", tmp_path / "lab.png", *more)
    assert (ran.code, ran.err, json.loads(ran.out)["games"]) == (0, "", 4)
    picture = pygame.image.load(tmp_path / "lab.png")
    assert picture.size == (1280, 720)
    wins = json.loads(ran.out)["wins"]
    bar = theme.SIDE_FILL[max(("attacker", "defender"), key=wins.get)]
    assert pygame.mask.from_threshold(picture, bar, (1, 1, 1)).count() > 1000


def test_wrong_files_are_refused_before_any_game(escalade, tmp_path):
    assert escalade(*RECRUITS, "--games", 10**6, "--chart", tmp_path / "lab.svg").code == 2
    assert escalade(*RECRUITS, "--games", 10**6, "--compare", tmp_path / "gone.yaml").code == 1


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="It signals a process group, as a terminal does.")
def test_ctrl_c_gives_the_figures_so_far(tmp_path):
    events = tmp_path / "events.jsonl"
    call = (sys.executable, "-m", "game", *RECRUITS, "--games", 10**5, "--json", "--events", events)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A run in the background inherits deafness to Ctrl-C, which a terminal's would not.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    lab = subprocess.Popen([str(word) for word in call], start_new_session=True, **pipes)
    signal.signal(signal.SIGINT, before)
    try:
        while lab.poll() is None and not (events.exists() and events.stat().st_size):
            time.sleep(0.05)
        os.killpg(lab.pid, signal.SIGINT)
        out, err = lab.communicate(timeout=60)
    finally:
        lab.kill()
    games = json.loads(out)["games"]
    assert (lab.returncode, err) == (130, f"Stopped after {games} of 100000 games.\n")
    assert 0 < games < 10**5


def test_the_search_for_a_fair_par_follows_the_median_score_and_counts_the_keep_as_any_score():
    def play(plan):
        par, scores = plan.opening().state.setup.par, [(0, "taken"), (70, ""), (90, ""), (110, "")]
        return [
            AssaultResult(
                winner="attacker" if reason or score > par else "defender",
                level="minor",
                reason=reason,
                score=score,
                par=par,
            )
            for score, reason in scores
        ]

    plan = Simulation(find_scenario("assault"), ("veteran", "veteran"), 1, 4, par=50)
    tried = list(fair_par.rounds(plan, play))
    assert [(it.par, it.wins.hits) for it in tried] == [(50, 4), (90, 2)]
    assert fair_par.fairest(tried).par == 90


@pytest.mark.slow
def test_the_lab_gives_a_par_to_write_and_refuses_a_game_without_one(capsys):
    assert (
        main(["simulate", "motte", "--fair-par", "--games", "2", "--seed", "1", "--jobs", "1"]) == 0
    )
    assert "victory: {par: " in capsys.readouterr().out
    with pytest.raises(SystemExit):
        main(["simulate", "field-battle", "--fair-par"])
    assert "no par" in capsys.readouterr().err
