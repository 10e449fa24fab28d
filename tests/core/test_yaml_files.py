from typing import Literal

import pytest
from pydantic import model_validator

from game.core.errors import BadFile, nearest_hint
from game.core.rules_model import Face, Men, Mistake, Modifier, Name, RulesModel
from game.core.yaml.files import dump_model, load_model
from game.core.yaml.layers import dotted_layer


class Troop(RulesModel):
    title: str
    melee: Modifier
    armour: Literal["none", "light_mail"] = "none"


class Relief(RulesModel):
    comes: bool
    roll: Face
    turns: tuple[Men, ...]
    leader: Name | None = None


class Rules(RulesModel):
    men: Men
    troops: dict[str, Troop]
    relief_force: Relief
    chart: dict[int, Face | Literal["miss"]]
    cover: dict[Literal["open", "arrow_slit"], Modifier]

    @model_validator(mode="after")
    def _leader_is_a_troop(self):
        if (leader := self.relief_force.leader) and leader not in self.troops:
            hint = nearest_hint(leader, self.troops)
            raise Mistake(f"There is no troop '{leader}'. {hint}", "relief_force", "leader")
        return self


STOCK = """\
men: 90
troops:
  huscarl: {title: Huscarl, melee: 2, armour: light_mail}
  bondi: {title: Bondi, melee: 0}
relief_force:
  comes: yes
  roll: 6
  turns: [8, 9, 10]
chart: {-1: miss, 2: 3}
cover: {open: 0}
"""


@pytest.fixture
def load(tmp_path):
    def load(house, *more):
        (tmp_path / "stock.yaml").write_text(STOCK)
        (tmp_path / "house.yaml").write_bytes(house.encode() if isinstance(house, str) else house)
        return load_model(Rules, tmp_path / "stock.yaml", tmp_path / "house.yaml", *more)

    return load


@pytest.fixture
def problems(load):
    def problems(house):
        with pytest.raises(BadFile) as refusal:
            load(house)
        assert all(problem.file.endswith("house.yaml") for problem in refusal.value.problems)
        return [(problem.line, problem.message) for problem in refusal.value.problems]

    return problems


def test_mappings_merge_and_all_else_replaces(load):
    rules = load("troops: {bondi: {melee: 1}}\nrelief_force: {turns: [4]}\nchart: {'+02': 5}")
    assert rules.troops["bondi"] == Troop(title="Bondi", melee=1)
    assert rules.troops["huscarl"].melee == 2
    assert rules.relief_force == Relief(comes=True, roll=6, turns=(4,))
    assert rules.chart == {-1: "miss", 2: 5}


def test_a_later_layer_wins(load):
    switches = dotted_layer("switches", {"relief_force.comes": False})
    rules = load("relief_force: {comes: yes, roll: 2}", switches)
    assert (rules.relief_force.comes, rules.relief_force.roll) == (False, 2)


@pytest.mark.parametrize("nothing", ["", "# Later.\n", "---\n", "troops:\n  # bondi:\n", "{}"])
def test_an_empty_file_or_heading_changes_nothing(load, nothing):
    assert load(nothing) == load("men: 90")


@pytest.mark.parametrize("ten", ["10", "010", '"10"', "10.0", "+10", "' 10 '", "10\n---\n"])
def test_a_number_however_written(load, ten):
    assert load(f"men: {ten}").men == 10


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_however_saved(load, encoding):
    house = "troops:\r\n  bondi:\r\n    title: Bóndi\r\n".encode(encoding)
    assert load(house).troops["bondi"].title == "Bóndi"


def test_keys_choices_and_names_are_folded_but_text_is_kept(load):
    rules = load(
        "Relief Force: {LEADER: Shield-Maiden}\nCover: {Arrow slit: -2}\nchart: {3: MISS}\n"
        "troops: {shield maiden: {title: no, melee: 1, armour: Light-Mail}}"
    )
    assert rules.troops["shield_maiden"] == Troop(title="no", melee=1, armour="light_mail")
    assert (rules.relief_force.leader, rules.cover["arrow_slit"]) == ("shield_maiden", -2)
    assert rules.chart[3] == "miss"


def test_aliases_and_merge_keys_work(load):
    rules = load("troops:\n  a: &a {title: A, melee: 3}\n  b: *a\n  c: {melee: 1, <<: *a}")
    assert [rules.troops[name].melee for name in "abc"] == [3, 3, 1]
    assert rules.troops["c"].title == "A"


@pytest.mark.parametrize(
    ("house", "line", "words"),
    [
        ("men: 1\n\nMen: 2", 3, "'men' is given twice, on lines 1 and 3"),
        ("\nrelief_forse: {}", 2, "'relief_forse' is not a known key. Did you mean 'relief_force'"),
        ("relief_force:\nroll: 3", 2, "indented under 'relief_force:'"),
        ("troops:\n  huscral:\n    melee: 3", 2, "mean 'huscarl'? To add a new one, also give: ti"),
        ("troops:\n  bondi:\n    armour: lite mail", 3, "Did you mean 'light_mail'?"),
        ("cover:\n  opne: 1", 2, "Did you mean 'open'?"),
        ("chart:\n  1-3: 1", 2, "the key must be a whole number"),
        ("chart:\n  2: 9", 2, "a whole number from 1 to 6 or miss, not '9'"),
        ("men: 2:1", 1, "'men' must be a whole number from 0 to 2000, not '2:1'"),
        ("men: yes", 1, "not 'yes'"),
        ("men: 1.000", 1, "not '1.000'"),
        ("men: " + "9" * 99, 1, "999...'"),
        ("men: 2.5", 1, "not '2.5'"),
        ("men: 1000000", 1, "from 0 to 2000"),
        ("men:", 1, "'men' has no value"),
        ("men: [1]", 1, "not a list"),
        ("relief_force:\n  roll: 9", 2, "'relief_force.roll' must be a whole number from 1 to 6"),
        ("relief_force:\n  comes: maybe", 2, "yes or no"),
        ("relief_force:\n  turns:\n  - 1\n  - x", 4, "Item 2 of 'relief_force.turns' must"),
        ("relief_force:\n  leader: bondy", 2, "no troop 'bondy'. Did you mean 'bondi'?"),
        ("relief_force:\n  roll:3", 1, "a space after each colon"),
        ("- men", 1, "The file must be a group"),
        ("relief_force:\n\troll: 3", 2, "never tabs"),
        ("relief_force:\n\xa0\xa0roll: 3", 2, "unusual space"),
        ("relief_force:\n  roll:\xa03\n  comes: no", 2, "unusual space"),
        ("```yaml\nmen: 3\n```", 1, "Remove the lines"),
        ("men: 3\n  roll: 3", 2, "Line this key up"),
        ("men: 'three\n\n\n", 1, "Close the quotes"),
        ("men: [3\n\n\n", 1, "Close each ["),
        ("men: *many", 1, "marked with &"),
        ("men: 3\n---\nmen: 4", 3, "second document"),
        ("[a]: 3", 1, "A key must be a word"),
        ("<<: 3", 1, "After <<"),
        ("men: 3\n# Bóndi".encode("cp1252"), 2, "UTF-8"),
        ("men: !!python/object/apply:os.getcwd []", 1, "not a list"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_fix(problems, house, line, words):
    [(found_line, message)] = problems(house)
    assert found_line == line
    assert words in message


def test_every_problem_is_listed_at_once(problems):
    found = problems("relief_force:\n  roll: 0\n  come: no\nmen: -1")
    assert [line for line, _ in found] == [2, 3, 4]


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n"
    for old, new in zip("abcdefghi", "bcdefghij", strict=True)
)


@pytest.mark.parametrize(
    ("house", "limit"),
    [
        (BOMB, "10,000 values"),
        ("men: [" + "1," * 100_000 + "]", "10,000 values"),
        ("men: &loop [*loop]", "20 levels"),
        ("[" * 200_000, "20 levels"),
        ("#" * 300_000, "256 KiB"),
    ],
    ids=["aliases", "long", "loop", "deep", "large"],
)
def test_a_file_past_a_limit_is_refused(problems, house, limit):
    [(_, message)] = problems(house)
    assert limit in message


def test_dumped_rules_load_as_they_were(load):
    rules = load("troops: {bondi: {title: 'null'}, þræll: {title: 'Þræll: 1', melee: -1}}")
    assert load(dump_model(rules).encode("ascii")) == rules
    assert load(dump_model(rules, unicode=True)) == rules
