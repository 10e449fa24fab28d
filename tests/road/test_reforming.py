import pytest

from game import IllegalAction
from game.core.machine import Done
from game.rules.road import reforming
from game.rules.road.reforming import Reform
from tests.road.campaigns import after, army_of, to_the_first_turn

HARALD = (("hirdmen", 3), ("hirdmen", 3), ("berserks", 3), ("bondi", 7), ("bondi", 7), ("bard", 1))
REST = (("berserks", 3), ("bard", 1))


def test_the_army_fights_its_next_battle_as_it_was_reformed():
    game, units = after("draw"), (("hirdmen", 6), ("bondi", 10), ("bondi", 4), *REST)
    assert game.state.army[0].units == HARALD
    game.apply(Reform(0, units))
    assert army_of(to_the_first_turn(game), "attacker")[1:6] == list(units)


@pytest.mark.parametrize(
    ("units", "why"),
    [
        ((("hirdmen", 7), ("bondi", 7), ("bondi", 7), *REST), "keep the men"),
        ((("hirdmen", 7), ("hirdmen", -1), ("bondi", 7), ("bondi", 7), *REST), "keep the men"),
        ((("hirdmen", 6), ("bondi", 14), *REST), "at most 12"),
        ((("hirdmen", 6), *HARALD[3:], ("berserks", 2), ("berserks", 1)), "stay as they are"),
        ((*HARALD[:2], ("bondi", 11), ("bondi", 3), *REST), "fewer than 4"),
        ((*HARALD[:2], ("bondi", 5), ("bondi", 5), ("bondi", 4), *REST), "at most 6 units"),
    ],
)
def test_what_a_reform_may_not_do(units, why):
    with pytest.raises(IllegalAction, match=why):
        after("draw").apply(Reform(0, units))


def test_only_the_army_that_marches_is_reformed_and_by_its_own_player():
    game = after("draw")
    game.apply(Done())
    assert game.view().options() == [Done()]
    assert "not a warband of yours" in game.view().refusal(Reform(0, HARALD))


def test_closing_up_and_massing():
    state = after("draw").state
    assert reforming.closed_up(state, 0) == (("hirdmen", 6), *HARALD[2:])
    massed = reforming.in_mass(state, 0)
    assert [reforming.sizes_of(massed, it) for it in ("hirdmen", "bondi")] == [[6], [10, 4]]
