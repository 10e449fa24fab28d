import json
import shutil

import pytest

from game import BadFile, computer_player, load_game, new_game
from game.cli.main import main
from game.core.folders import RULES_DATA
from game.library import players
from tests.client.driver import Driver
from tests.library.samples import written

MINE = "title: Turtle\ndescription: Hides.\nruleset: assault\ndefender: {keep: 1/2}\n"


def set_up(attacker="all-ladders", defender="veteran"):
    game = new_game("assault", 1)
    seats = {"attacker": computer_player(attacker, 1), "defender": computer_player(defender, 1)}
    while game.turn == 0:
        game.apply(seats[game.side].choose(game.view()))
    return game.state


def held(state, side="defender"):
    return {place: len(men) for place, men in state.men_at[side].items() if men}


@pytest.mark.slow
def test_the_defenders_have_characters_of_their_own():
    walls = held(set_up("feint", "hold-every-wall"))
    assert len(walls) == 5 and min(walls.values()) == 3
    assert "west_wall" not in held(set_up("feint", "veteran"))
    assert held(set_up(defender="guard-the-gate"))["gatehouse_roof"] == 6
    reserve = set_up(defender="strong-reserve")
    in_reserve = [reserve.setup.men[man].troop for man in reserve.men_at["defender"]["courtyard"]]
    assert (len(in_reserve), in_reserve.count("knight")) == (10, 3)
    assert held(set_up(defender="last-stand"))["keep"] == 6


@pytest.mark.slow
def test_the_attackers_have_characters_of_their_own():
    ladders, ram, feint = map(set_up, ("all-ladders", "Fill and ram", "feint"))
    assert (len(held(ladders, "attacker")), ladders.crew) == (4, ())
    assert (len(ram.baskets), len(ram.crew), held(ram, "attacker")["south_start_line"]) == (
        20,
        10,
        70,
    )
    assert len(held(feint, "attacker")) == 2


def test_a_file_plays_as_written(tmp_path):
    path = written(tmp_path / "turtle.yaml", MINE)
    assert held(set_up(defender=path))["keep"] == held(set_up(defender=str(path)))["keep"] == 15


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (MINE.replace("keep:", "kepe:"), "line 4.*keep"),
        (MINE.replace("1/2", "3/2"), "line 4.*from 0 to 1"),
        (MINE.replace("assault", "asault"), "line 3.*Did you mean 'assault'"),
        (MINE.replace("ruleset: assault\n", ""), "needs a 'ruleset'"),
        (MINE.replace("defender: {keep: 1/2}", ""), "needs an 'attacker' or a 'defender'"),
        (f"format: 2\n{MINE}", "newer"),
    ],
)
def test_a_mistake_is_named(text, complaint, tmp_path):
    with pytest.raises(BadFile, match=complaint):
        computer_player(written(tmp_path / "turtle.yaml", text))


def test_a_script_plays_only_its_own_side():
    with pytest.raises(ValueError, match="'last-stand' does not play the attacker"):
        players.character_named("last-stand", "assault", "attacker")
    with pytest.raises(ValueError, match="Did you mean 'last-stand'"):
        computer_player("last-stnad")


def test_own_scripts_hide_no_other_player(home):
    for name in ("veteran", "turtle"):
        written(home / "scripts" / f"{name}.yaml", MINE)
    shutil.copy(RULES_DATA / "scripts" / "last-stand.yaml", home / "scripts")
    names = [it.name for it in players.characters("assault", "defender")]
    assert names[-3:] == ["my-last-stand", "turtle", "my-veteran"]
    assert {"veteran", "last-stand"} < set(names)


def test_a_save_goes_on_with_its_script_gone(tmp_path):
    path, game = written(tmp_path / "turtle.yaml", MINE), new_game("assault", 2)
    players.seat(game, {"attacker": "recruit", "defender": path})
    game.save(tmp_path / "fight.json")
    seated = players.seated(game)
    path.unlink()
    resumed = load_game(tmp_path / "fight.json")
    for its_game, its_players in ((game, seated), (resumed, players.seated(resumed))):
        while its_game.turn < 2:
            its_game.apply(its_players[its_game.side].choose(its_game.view()))
    assert resumed.state == game.state and held(resumed.state)["keep"] == 15
    rematch = new_game("assault", 3)
    players.seat(rematch, {"attacker": "human", "defender": "turtle"}, resumed)
    assert rematch.notes["scripts"] == game.notes["scripts"]


def test_a_damaged_copy_in_a_save_gets_a_message(tmp_path):
    game = new_game("assault", 2)
    players.seat(game, {"defender": "last-stand"})
    game.notes["scripts"]["defender"]["defender"] = 7
    with pytest.raises(ValueError, match="copy of the script 'last-stand'"):
        players.seated(game)


@pytest.mark.slow
def test_the_menu_offers_own_scripts_and_tells_of_broken_ones(home):
    path = written(home / "scripts" / "turtle.yaml", MINE)
    written(home / "scripts" / "broken.yaml", MINE.replace("keep", "kepe"))
    with Driver() as driver:
        driver.press_button("New game")
        driver.press_button("Turtle")
        assert driver.shows("Turtle: Hides.") and driver.shows("Some scripts are missing")
        driver.press_button("Begin")
        path.unlink()
        assert driver.game.notes["players"]["defender"] == "turtle"
        assert driver.game.notes["scripts"]["defender"]["title"] == "Turtle"


def test_the_commands_take_a_script(tmp_path, capsys):
    path = str(written(tmp_path / "turtle.yaml", MINE))
    assert main(["check", path]) == 0
    capsys.readouterr()
    assert main(["simulate", "assault", "--games", "1", "--json", "--defender", path]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 1
    assert main(["simulate", "assault", "--defender", str(tmp_path / "gone.yaml")]) == 1
