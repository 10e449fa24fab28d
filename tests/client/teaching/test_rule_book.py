"""The rule book: its numbers, its odds, and the way it opens."""

from fractions import Fraction

import pytest

from game import new_game
from game.client.teaching.finding import pages_of
from game.client.teaching.pages import Figure, Gallery, Page, Ruling, Table, extended, page_for
from game.client.teaching.reader import Reader, Volume
from game.core.folders import ASSETS
from game.core.machine import Frame
from game.library.games import stock_rules
from game.rules import RULESETS
from tests.assault.positions import NORTH_FOOT, STOCK, Position, house_rules

BOOK = pages_of("assault", STOCK.rules)


def numbers_in(values, path=()):
    for key, value in values.items():
        if isinstance(value, dict):
            yield from numbers_in(value, (*path, key))
        elif isinstance(value, int):
            yield ".".join((*path, key)), value


def table(title, number=0):
    [page] = [page for page in BOOK if page.title == title]
    return [block for block in page.blocks if isinstance(block, Table)][number].rows


def test_every_number_of_the_rules_changes_the_book():
    rules = STOCK.rules.model_dump(exclude={"deployments"})
    changes = {
        path: (not value) if isinstance(value, bool) else value - 1 if value > 1 else value + 1
        for path, value in numbers_in(rules)
        if not (path.startswith("forces.defender") and path.endswith("morale"))  # Never tested.
    }
    changes["rocks.ladder_kills_up_to"] = (4, 3, 2, 2)
    changes["morale"] = [{"losses": "1/4", "fails_up_to": 2}]
    assert len(changes) > 50
    same = [it for it in changes if pages_of("assault", house_rules({it: changes[it]})) == BOOK]
    assert same == []


def test_its_odds_are_those_worked_out_by_hand():
    def chances(*written):
        return [Fraction(it) for it in written]

    assert [row[1] for row in table("Shooting")] == chances("1/6", "1/18")
    assert [row[2] for row in table("The moat")] == chances("5/6", "2/3", "1/2", "1/2")
    assert list(table("Ladders")[0][1:]) == chances("11/12", "5/6", "13/18", "7/12")
    assert [row[2] for row in table("Rocks")] == chances("2/3", "1/3", "1/9", "1/54")
    assert table("Melee", 1)[0][3] == "58% / 8%"
    assert table("The ram")[0][-1] == "3.6 turns"


@pytest.mark.parametrize(
    "changes",
    [
        {"morale": [], "rocks.ladder_kills_up_to": [], "shooting.saves_up_to": 0},
        {"ladders.party": 10, "ladders.pool": 0, "ram.most_crew": 4, "relief.arrives_on": 1},
        {"forces.attacker.viking.morale": 1, "forces.attacker.berserk.morale": 7},
    ],
)
def test_it_can_be_written_for_extreme_house_rules(changes):
    assert [it.title for it in pages_of("assault", house_rules(changes))] == [
        page.title for page in BOOK
    ]


def test_f1_opens_it_at_the_step_with_the_rules_in_force(window):
    position = Position({"ladders.per_side": 3})
    position.attackers(NORTH_FOOT, viking=8)
    driver = window(position.begin("ladders"))
    driver.press("f1")
    assert driver.scene.page.title == "Ladders"
    assert driver.shows("at most 3 may stand")
    assert driver.shows("Ruling")
    driver.press("right")
    assert driver.scene.page.title == "The ram"
    driver.press("f1")
    assert driver.scene is driver.play


def test_a_house_rules_file_reaches_the_page(window, tmp_path):
    (house := tmp_path / "house.yaml").write_text("ram: {gate: 77}")
    driver = window(new_game("assault", 1, rules=house))
    driver.click("Rules")
    driver.click("The ram")
    assert driver.shows("77")


def test_a_long_page_scrolls_by_keyboard(window):
    driver = window(new_game("assault", 1))
    driver.press("f1")

    def top():
        return next(it.rect.top for it in driver.drawn() if it.text == "Setting up")

    before = top()
    driver.press("page down")
    assert top() < before


def test_every_step_of_the_assault_has_its_page():
    phases = new_game("assault", 1).ruleset.machine.phases
    assert [name for name in phases if not page_for(BOOK, [Frame(name)])] == []


def test_another_ruleset_adds_pages_and_paragraphs():
    more = [Page("Rocks", ["And tar."], phases=("tar",)), Page("Mines", [], after="The moat")]
    pages = extended(BOOK, more)
    titles = [page.title for page in pages]
    assert titles[titles.index("The moat") + 1] == "Mines"
    rocks = pages[page_for(pages, [Frame("tar")])]
    assert (rocks.title, rocks.blocks[-1]) == ("Rocks", "And tar.")
    assert any(isinstance(block, Ruling) for block in rocks.blocks)


def test_several_books_share_the_contents(window):
    driver, other = window(), Volume("A raid", [Page("Boats", ["They float."])])
    driver.app.push(Reader(driver.app, [Volume("An assault", BOOK), other], 0))
    driver.settle()
    driver.press_button("A raid")
    assert driver.shows("They float.")
    assert not driver.shows("Ladders")
    assert driver.text_faults() == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_picture_exists(ruleset):
    pictures = []
    for page in pages_of(ruleset, stock_rules(ruleset)):
        cells = [it for b in page.blocks if isinstance(b, Table) for row in b.rows for it in row]
        cells += [it for b in page.blocks if isinstance(b, Gallery) for it in b.figures]
        pictures += [page.picture, *(it.picture for it in cells if isinstance(it, Figure))]
    assert [it for it in pictures if it and not (ASSETS / f"{it}.svg").is_file()] == []


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160)])
def test_no_text_of_the_book_is_cut_off(window, size):
    driver = window(size=size)
    driver.press("f1")
    for page in BOOK:
        assert (driver.scene.page.title, driver.text_faults()) == (page.title, [])
        driver.press("right")
