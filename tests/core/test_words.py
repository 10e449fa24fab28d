import pytest

from game.core.words import counted, one_or_more


@pytest.mark.parametrize(
    ("noun", "many"),
    [("day", "days"), ("spearman", "spearmen"), ("rare die", "rare dice"), ("six", "sixes")],
)
def test_a_count_agrees_with_its_noun(noun, many):
    assert [counted(count, noun) for count in (0, 1, 2)] == [f"0 {many}", f"1 {noun}", f"2 {many}"]


def test_one_of_a_thing_takes_its_article():
    assert [one_or_more(count, "archer") for count in (1, 2)] == ["an archer", "2 archers"]
