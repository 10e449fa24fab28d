from fractions import Fraction

import pytest

from game.core.errors import BadFile
from game.core.odds import chances
from game.core.rules_model import RulesModel
from game.core.yaml.files import load_model
from game.core.yaml.layers import dotted_layer
from game.rules.castle.charts import DAMAGE_CHARTS, Blow, Charts, harm_done, look_up


class ChartsFile(RulesModel):
    charts: Charts


CHARTS = load_model(ChartsFile, DAMAGE_CHARTS).charts
MASONRY = [
    (2, 12, "no_effect", 0),
    (13, 14, "shaken", 1),
    (15, 16, "severely_shaken", 1),
    (17, 18, "rampart_destroyed", 1),
    (20, 40, "collapse", 0),
]
ROWS = [
    *[(part, *row) for part in ("wall", "tower") for row in MASONRY],
    ("wall", 19, 19, "breach", 1),
    ("tower", 19, 19, "partial_collapse", 1),
    ("gate", 2, 10, "no_effect", 0),
    ("gate", 11, 12, "crack", 1),
    ("gate", 13, 14, "crunch", 2),
    ("gate", 15, 15, "broken", 3),
    ("gate", 16, 40, "crushed", 0),
]


@pytest.mark.parametrize(("part", "lowest", "highest", "effect", "damage"), ROWS)
def test_each_row_at_both_edges(part, lowest, highest, effect, damage):
    for total in (lowest, highest):
        assert look_up(CHARTS, part, total) == (total, effect, damage)


def test_the_total_is_strength_and_wounds_and_damage_so_far():
    assert harm_done(lambda: 5, CHARTS, "wall", Blow(strength=9), 3).total == 17


@pytest.mark.parametrize(("part", "total"), [("gate", 10), ("wall", 11)])
def test_metal_helps_only_a_gate(part, total):
    assert harm_done(lambda: 5, CHARTS, part, Blow(strength=6), 0, metal=True).total == total


def test_a_d3_is_half_a_die():
    odds = chances(harm_done, CHARTS, "gate", Blow(strength=6, wounds="d3"), 0)
    assert {harm.total: chance for harm, chance in odds.items()} == dict.fromkeys(
        (7, 8, 9), Fraction(1, 3)
    )


def test_rows_out_of_order_are_refused():
    with pytest.raises(BadFile, match="must begin above the row before it, which is at 17"):
        load_model(
            ChartsFile, DAMAGE_CHARTS, dotted_layer("x", {"charts.wall.breach.at_least": 17})
        )
