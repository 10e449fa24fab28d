"""Men on a walk change places."""

from game.rules.assault.actions import Fight, Move, Swap
from tests.assault.positions import EAST, NORTH, Position, play, refusal


def test_a_knight_takes_over_his_neighbours_melee_and_both_have_moved():
    position = Position()
    berserk = position.attacker("berserk", NORTH[3])
    militiaman, knight = (
        position.defender("militia", NORTH[4]),
        position.defender("knight", NORTH[5]),
    )
    position.melee(berserk, militiaman)
    game = position.begin("defender_moves")
    assert Swap(knight, militiaman) in game.view().options()
    assert "must stay in his melee" in refusal(game, Swap(militiaman, knight))
    play(game, Swap(knight, militiaman))
    assert (game.state.crenel[knight], game.state.crenel[militiaman]) == (NORTH[4], NORTH[5])
    assert game.state.fights == (Fight((berserk,), (knight,)),)
    for man in (knight, militiaman):
        assert "already moved" in refusal(game, Move((man,), "courtyard"))


def test_nobody_changes_places_past_an_enemy_or_with_another_walk():
    position = Position()
    viking = position.attacker("viking", NORTH[5])
    west, east, far = (position.defender("militia", at) for at in (NORTH[0], NORTH[9], EAST[0]))
    game = position.begin("defender_moves")
    assert "enemy bars" in refusal(game, Swap(west, east))
    assert "one wall walk" in refusal(game, Swap(east, far))
    assert "your own men" in refusal(game, Swap(west, viking))
    assert "twice" in refusal(game, Swap(west, west))
