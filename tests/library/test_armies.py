"""Any army: sides' names and colours, and a troop's own plural, shooting, armour and picture."""

import gc
from fractions import Fraction
from io import BytesIO

import pygame
import pytest

from game import BadFile, load_game, new_game
from game.core.odds import chances
from game.core.own_pictures import KEPT_PIXELS, png_named
from game.core.side_rules import Sides
from game.core.words import counted, plural
from game.core.yaml.files import dump_model
from game.library.copying import copy_scenario
from game.library.games import rules_in_force
from game.library.scenarios import find_scenario
from game.rules.assault import rolls
from game.rules.risk.fighting import shot_terms
from game.rules.warband.profiles import profile_of
from tests.library.samples import written

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 20">{}</svg>'
BLOCK = '<rect width="10" height="20" fill="#ff00ff"/>'


@pytest.fixture
def house(tmp_path):
    return lambda text: written(tmp_path / "house" / "rules.yaml", text)


def png(size=(30, 60), colour="magenta"):
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(colour)
    pygame.image.save(image, content := BytesIO(), "it.png")
    return content.getvalue()


def knight_drawn_as(house, name, content=None):
    path = house(f"forces:\n  defender:\n    knight: {{figure: '{name}'}}")
    if content is not None:
        (path.parent / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.mark.parametrize(
    "scenario", ["assault", "engines", "fulford", "field-battle", "long-siege"]
)
def test_every_ruleset_names_and_colours_its_sides(house, scenario):
    rules = house("sides: {attacker: {title: Normans, colour: '#F80'}, defender: {colour: Green}}")
    sides = rules_in_force(scenario, rules).sides
    assert (sides.attacker.title, sides.colours) == ("Normans", ((255, 136, 0), (36, 140, 66)))


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("Normans", "The Normans win. The Normans' gate. A Norman, two Normans."),
        ("Garrison", "The garrison wins. The garrison's gate. An attacker, two attackers."),
        ("English", "The English win. The English's gate. An attacker, two attackers."),
        ("Northmen", "The Northmen win. The Northmen's gate. A Northman, two Northmen."),
        ("The Orcs", "The Orcs win. The Orcs' gate. An Orc, two Orcs."),
        ("Wessex", "Wessex wins. Wessex's gate. An attacker, two attackers."),
        ("Odo's men", "Odo's men win. Odo's men's gate. An attacker, two attackers."),
        ("Men of Kent", "The Men of Kent win. The Men of Kent's gate. An attacker, two attackers."),
        (
            {"title": "Fianna", "called": "the Fianna", "plural": True, "one": "Fenian"},
            "The Fianna win. The Fianna's gate. A Fenian, two Fenians.",
        ),
        (
            "{defender}s",
            "The {defender}s win. The {defender}s' gate. A {defender}, two {defender}s.",
        ),
    ],
)
def test_sentences_agree_with_a_sides_name(given, said):
    attacker = (given if isinstance(given, dict) else {"title": given}) | {"colour": "red"}
    sides = Sides(attacker=attacker, defender={"title": "Saxons", "colour": "blue"})
    text = "{Attacker} {win|wins}. {Attacker's} gate. {An attacker man}, two {attacker men}."
    assert sides.say(text) == said


@pytest.mark.parametrize(
    ("colour", "message"),
    [("blue", "too alike"), ("'#2050b0'", "too alike"), ("bleu", "one of red"), ("#f00", "quotes")],
)
def test_a_colour_that_will_not_do_is_refused_at_its_line(house, colour, message):
    with pytest.raises(BadFile, match=message) as bad:
        rules_in_force("assault", house(f"sides:\n  attacker:\n    colour: {colour}\n"))
    assert bad.value.problems[0].line == 3


def test_a_title_kept_with_an_army_by_format_1_names_the_side(house):
    rules = house("format: 1\nforces: {attacker: {title: Rebels, loose_stands: 5}}")
    in_force = rules_in_force("field-battle", rules)
    assert (in_force.sides.attacker.title, in_force.forces.attacker.loose_stands) == ("Rebels", 5)


def test_plurals_are_guessed_well():
    ones = "man-at-arms", "woman of the burh", "Norman", "thief", "mercenary", "Man", "boy"
    many = "men-at-arms", "women of the burh", "Normans", "thieves", "mercenaries", "Men", "boys"
    assert tuple(map(plural, ones)) == many


def test_a_troops_own_plural_is_used_and_saved(house, tmp_path):
    rules = house("forces: {attacker: {berserk: {title: miles, plural: milites}}}")
    new_game("assault", 1, rules=rules).save(tmp_path / "it.json")
    title = load_game(tmp_path / "it.json").state.setup.men[0].title
    assert (counted(1, title), counted(2, title)) == ("1 miles", "2 milites")


@pytest.mark.parametrize("scenario", ["assault", "engines"])
def test_a_troop_shoots_and_saves_by_its_own_numbers(house, scenario):
    rules = house("forces: {attacker: {archer: {hits_on: 4}}, defender: {knight: {armour: 3}}}")
    setup = new_game(scenario, 1, rules=rules).state.setup
    archer, knight = min(setup.archers), setup.army["defender"][0]

    def kills(*terms):
        return chances(rolls.arrow_kills, *setup.arrow(*terms))[True]

    assert kills(archer, knight, False) == Fraction(1, 4)
    assert kills(archer, knight, True) == Fraction(1, 6)
    assert kills(max(setup.archers), 0, False) == Fraction(1, 6)


def test_shooting_and_armour_count_in_the_field(house):
    rules = house("troops: {archer: {shooting: 3}, man_at_arms: {armour: 1}}")
    usual, own = (new_game("field-battle", 1, rules=it).state for it in (None, rules))
    troops = [it.troop for it in own.units]
    shot = troops.index("archer"), troops.index("man_at_arms", 5)
    assert shot_terms(own, *shot).modifier == shot_terms(usual, *shot).modifier + 2


def test_a_warbands_troop_has_its_own_shooting(house):
    rules = rules_in_force("fulford", house("troops: {bowmen: {shooting: 2}}"))
    assert profile_of(rules, "bowmen").shooting == 120


def test_one_warband_or_company_is_changed_alone(house):
    before = rules_in_force("fulford").warbands
    after = rules_in_force("fulford", house("warbands: {Harald: {title: William}}")).warbands
    assert after == (before[0].model_copy(update={"title": "William"}), *before[1:])
    rules = house("forces: {attacker: {companies: {main: {men: 4}}}}")
    companies = rules_in_force("field-battle", rules).forces.attacker.companies
    assert [it.men for it in companies.values()][:2] == [10, 4]


def test_a_misspelt_warband_is_refused_with_the_right_name(house):
    with pytest.raises(BadFile, match="Did you mean 'harald'"):
        rules_in_force("fulford", house("warbands: {harld: {title: William}}"))


@pytest.mark.parametrize(
    ("name", "content"), [("My Knight.PNG", png((600, 1200))), ("k.svg", SVG.format(BLOCK))]
)
def test_an_own_picture_is_carried_in_a_save(house, tmp_path, name, content):
    rules = knight_drawn_as(house, name, content)
    new_game("assault", 1, rules=rules).save(tmp_path / "it.json")
    assert f"figure: {name}" in dump_model(rules_in_force("assault", rules))
    (rules.parent / name).unlink()
    gc.collect(0)
    figure = load_game(tmp_path / "it.json").state.rules.forces.defender["knight"].figure
    image = pygame.image.load(BytesIO(png_named(str(figure))))
    assert image.size == (KEPT_PIXELS // 2, KEPT_PIXELS)
    assert image.get_at((40, 40)).g == 0 < image.get_at((40, 40)).r


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("k.png", None, "no picture 'k.png'"),
        ("k.jpg", b"x", "not a .png or .svg"),
        ("../k.png", png(), "not within this file's folder"),
        ("C:\\k.png", None, "not within this file's folder"),
        ("k.png", b"\xff\xd8\xff" * 20, "not a PNG"),
        ("k.png", png()[:60], "damaged"),
        ("k.png", png((2049, 1)), "2049 by 1 pixels"),
        ("k.png", png(colour=(0, 0, 0, 0)), "nothing in it"),
        ("k.svg", SVG.format(BLOCK + "<text>K</text>"), "has text in it"),
        ("k.svg", "<svg", "not an SVG"),
        ("k.svg", SVG.format(BLOCK * 9000), "limit of 256 KiB"),
    ],
    ids=lambda it: it[:20] if isinstance(it, str) else "",
)
def test_a_picture_that_will_not_do_is_refused_with_its_cause(house, name, content, message):
    with pytest.raises(BadFile, match=message):
        rules_in_force("assault", knight_drawn_as(house, name, content))


@pytest.mark.slow
def test_a_copy_of_a_scenario_takes_its_pictures(tmp_path):
    first = copy_scenario(find_scenario("motte"), tmp_path / "one", "One")
    written(tmp_path / "one" / "art" / "k.svg", SVG.format(BLOCK))
    written(first.house_rules, "forces: {defender: {knight: {figure: art/k.svg}}}")
    second = copy_scenario(first, tmp_path / "two", "Two")
    assert rules_in_force(second).forces.defender["knight"].figure.file_name == "art/k.svg"
