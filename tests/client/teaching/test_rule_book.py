"""The rule book: its numbers, its odds, and the way it opens."""

import pygame
import pytest

from game import new_game
from game.client.screens.rule_book.markdown_pages import pages_in
from game.client.screens.rule_book.pages import (
    Gallery,
    Heading,
    Note,
    Page,
    Paragraph,
    Table,
    TableCell,
    page_for,
)
from game.client.screens.rule_book.scene import Reader, Volume, pages_of
from game.core.folders import ASSETS
from game.core.machine import Frame
from game.library.games import rules_in_force, stock_rules
from game.library.rulesets import book_of
from game.rules import RULESETS
from tests.assault.positions import NORTH_FOOT, STOCK, Position, house_rules

BOOK = pages_of("assault", STOCK.rules)


def table(title, number=0):
    [page] = [page for page in BOOK if page.title == title]
    return [block for block in page.blocks if isinstance(block, Table)][number].rows


def test_its_odds_are_those_worked_out_by_hand():
    def texts(cells):
        return " ".join(it.text for it in cells)

    assert texts(row[1] for row in table("Shooting")) == "1/6 1/18"
    assert texts(row[2] for row in table("The moat")) == "5/6 2/3 1/2 1/2"
    assert texts(table("Ladders")[0][1:]) == "11/12 5/6 13/18 7/12"
    assert texts(row[2] for row in table("Rocks")) == "2/3 1/3 1/9 1/54"
    assert table("Rocks")[0][2].stressed == "67%"
    assert table("Melee", 1)[0][3].text == "58% / 8%"
    assert table("The ram")[0][-1].text == "3.6 turns"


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


def test_f1_still_held_when_the_book_opens_does_not_close_it(window):
    driver = window(new_game("assault", 1))
    held = pygame.Event(pygame.KEYDOWN, key=pygame.K_F1, mod=0, unicode="")
    driver.app.step([held, held], 0.0)
    assert isinstance(driver.scene, Reader)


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


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_step_that_a_page_names_exists(ruleset):
    known = set()
    for name in ("campaign", "risk") if ruleset == "campaign" else (ruleset,):
        known.update(book_of(name).ruleset.machine.phases)
    pages = pages_of(ruleset, stock_rules(ruleset))
    assert {step for page in pages for step in page.steps} - known == set()


def test_markdown_becomes_pages():
    boats, oars, mines = pages_in(
        "## Boats\n<!-- picture: props/ram, steps: [row] -->\n\nThey *float*,\n[mostly](#x).\n\n"
        "## Mines\n\n### Deep\n\n![Ram](props/ram)\n\n> **Example:** A `5` digs.\n\n"
        "## Oars\n<!-- picture: props/rock, after: Boats -->\n\n1. Pull.\n\n"
        "## Boats\n\n> **Ruling:**\n> - No sails.\n"
    )
    ruling = Note("Ruling", [Paragraph("No sails.", bullet="•")])
    assert boats == Page("Boats", [Paragraph("They float, mostly."), ruling], "props/ram", ["row"])
    assert oars.blocks == [Paragraph("Pull.", bullet="1.")]
    assert mines.blocks == [
        Heading("Deep"),
        Gallery([TableCell("Ram", "props/ram")]),
        Note("Example", [Paragraph("A {} digs.", (5,))]),
    ]


def test_siege_works_go_among_the_pages_of_the_assault():
    pages = {it.title: it for it in pages_of("works", rules_in_force("engines"))}
    assert list(pages)[list(pages).index("The ram") + 1] == "Siege towers"
    assert Heading("High ground") in pages["Melee"].blocks
    [doors] = [it for it in pages["The ram"].blocks if isinstance(it, Table)]
    assert [row[0].text for row in doors.rows] == ["Keep door", "Tower door"]


def test_several_books_share_the_contents(window):
    driver, other = window(), Volume("A raid", lambda: [Page("Boats", [Paragraph("They float.")])])
    driver.app.push(Reader(driver.app, [Volume("An assault", lambda: BOOK), other], 0))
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
        pictures += [page.picture, *(it.picture for it in cells)]
    pictures = [it.partition("@")[0] for it in pictures if it]
    assert [it for it in pictures if not (ASSETS / f"{it}.svg").is_file()] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scenario", "size"),
    [
        *(("assault", it) for it in [(1280, 720), (1920, 1080), (3840, 2160)]),
        *((it, (1280, 720)) for it in ["giants", "stamford-bridge", "long-siege"]),
    ],
)
def test_no_text_of_the_book_is_cut_off(window, scenario, size):
    driver = window(size=size)
    pages = pages_of(new_game(scenario, 1).ruleset.name, rules_in_force(scenario))
    driver.app.push(Reader(driver.app, [Volume("Rules", lambda: pages)], 0))
    driver.settle()
    for page in pages:
        assert (driver.scene.page.title, driver.text_faults()) == (page.title, [])
        driver.press("right")
