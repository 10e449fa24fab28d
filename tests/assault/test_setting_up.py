from collections import Counter
from dataclasses import replace

import pytest

from game.core.dice import Dice
from game.core.game import Game
from game.core.machine import Done
from game.rules.assault.actions import Deploy, FillBaskets, ManRam, Move, Post
from game.rules.assault.book import BOOK
from tests.assault.positions import EAST, NORTH, STOCK, refusal

OPENING = BOOK.begin(STOCK.rules, STOCK.board)


@pytest.fixture
def game():
    return Game.begin(BOOK.ruleset, OPENING.copy(), Dice.seeded(0))


def ready(game):
    return [order for order in game.view().options() if isinstance(order, Deploy)]


def test_the_forces():
    assert Counter((man.side, man.troop, man.melee, man.bow) for man in STOCK.men) == {
        ("defender", "knight", 3, False): 3,
        ("defender", "spearman", 1, False): 6,
        ("defender", "archer", 0, True): 9,
        ("defender", "militia", 0, False): 12,
        ("attacker", "berserk", 3, False): 9,
        ("attacker", "huscarl", 2, False): 18,
        ("attacker", "archer", 0, True): 27,
        ("attacker", "viking", 1, False): 36,
    }
    morale = {man.troop: man.morale for man in STOCK.men if man.side == "attacker"}
    assert morale == {"berserk": 6, "huscarl": 5, "archer": 4, "viking": 4}


def test_the_attacker_sets_up_first_and_setting_up_is_no_move(game):
    man = next(it for it in STOCK.army["attacker"] if it not in {*OPENING.baskets, *OPENING.crew})
    assert game.side == "attacker"
    assert "out of bowshot" in refusal(game, Move((man,), "north_hill"))
    game.apply(FillBaskets((man,)))
    for side in ("south", "north", "south"):
        if game.state.place[man] != f"{side}_start_line":
            game.apply(Move((man,), f"{side}_start_line"))
    game.apply(Done())
    guard = STOCK.army["defender"][0]
    assert "never leaves" in refusal(game, Move((guard,), "north_hill"))
    game.apply(Move((guard,), "southwest_tower_roof"))
    game.apply(Move((guard,), "keep_roof"))
    game.apply(Done())
    assert (game.turn, game.side, game.state.moved) == (1, "attacker", set())


def test_every_ready_deployment_places_everybody(game):
    for side, men in (("attacker", 90), ("defender", 30)):
        assert len(ready(game)) > 1
        for order in ready(game):
            game.apply(order)
            assert (game.state.strength(side), game.state.faults()) == (men, [])
        game.apply(Done())


def test_a_wrong_attacking_deployment(game):
    order = ready(game)[0]
    first, *rest = order.posts
    apart = next(post.man for post in order.posts if post.place != game.state.ram)
    for changes, why in [
        ({"posts": tuple(rest)}, "Every man needs a place."),
        ({"posts": (first._replace(place="north_hill"), *rest)}, "out of bowshot"),
        ({"crew": order.crew[:3]}, "The ram needs 4 to 10 men."),
        ({"crew": (*order.crew[:3], apart)}, "The ram's crew must stand together."),
        ({"baskets": order.crew}, "The ram's crew cannot carry baskets."),
    ]:
        assert why in refusal(game, replace(order, **changes))
    assert "together" in refusal(game, ManRam((*order.crew[:3], apart)))


def test_a_wrong_defending_deployment(game):
    game.apply(Done())
    one, other, *rest = STOCK.army["defender"]
    in_the_yard = tuple(Post(man, "courtyard") for man in rest)
    for place, crenels, why in [
        ("north_wall_slit", (None, None), "The north wall slit holds only one man."),
        ("north_wall", (NORTH[0], NORTH[0]), "a crenel of his own"),
        ("north_wall", (NORTH[0], None), "a crenel of his own"),
        ("north_wall", (NORTH[0], EAST[0]), "a crenel of his own"),
        ("keep", (NORTH[0], None), "a crenel of his own"),
    ]:
        posts = Post(one, place, crenels[0]), Post(other, place, crenels[1])
        assert why in refusal(game, Deploy(posts + in_the_yard))
    assert "no baskets" in refusal(game, replace(ready(game)[0], baskets=(one,)))
