"""The examples in the manual are run as written."""

import re
import shlex
from dataclasses import fields
from pathlib import Path

import pytest

from game.library.rulesets import book_of
from game.rules import RULESETS
from tests.library.samples import copied_map, written

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert found
    return found


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("example", blocks("python.md", "python"), ids=lambda text: text[:13])
def test_the_python_examples(example):
    names = {}
    exec(example, names)
    assert names["game"].result


@pytest.mark.slow
def test_the_command_examples(escalade, opened, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)  # `test_simulate` tries several processes.
    copied_map(Path("maps"))
    for file in blocks("house-rules.md", "yaml"):
        written(Path(file.partition("\n")[0].removeprefix("# ")), file)
    for line in "".join(blocks("commands.md", "sh") + blocks("house-rules.md", "sh")).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        ran = escalade(*arguments)
        assert (program, ran.code, ran.err) == ("escalade", 0, ""), line


def test_the_readme_has_a_line_to_play_and_one_to_test_in_each_shell():
    unix, windows = (blocks("../README.md", shell) for shell in ("sh", "powershell"))
    assert [line.rpartition(" run ")[2] for line in unix] == ["escalade\n", "pytest -n auto\n"]
    # Windows PowerShell has no &&.
    changes = {" &&": ";", "python3": "py", ".uv/bin/": ".\\.uv\\Scripts\\"}
    assert windows == [re.sub("|".join(changes), lambda it: changes[it[0]], it) for it in unix]
    checks = (DOCS.parent / ".ci" / "run").read_text(encoding="utf-8").splitlines()
    assert checks[-1] == unix[-1].strip()


def test_every_event_and_field_in_the_manual_is_given():
    text = (DOCS / "commands.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `(\w+)` \| (.*) \|$", text.split("### Events")[1].split("\n## ")[0])
    kinds = [it for name in RULESETS for it in book_of(name).ruleset.event_types]
    assert len(rows) > 25
    for event, said in (it for it in rows if it[0] != "event"):
        named = set(re.findall(r"`(\w+)`", re.sub(r"\(.*?\)|; one for each.*", "", said)))
        given = ({it.name for it in fields(kind)} for kind in kinds if kind.event == event)
        assert any(named <= it for it in given), event


def test_every_flag_is_in_the_manual(escalade):
    manual = (DOCS / "commands.md").read_text(encoding="utf-8")
    commands = re.findall(r"^    (\w+)", escalade("--help").out, re.MULTILINE)
    assert "simulate" in commands
    for command in commands:
        flags = re.findall(r"--[\w-]+", escalade(command, "--help").out)
        assert [word for word in (f"escalade {command}", *flags) if word not in manual] == []
