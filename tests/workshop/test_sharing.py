"""`escalade pack`, and zips as friends send them."""

import json
import shlex
import shutil
import struct
import subprocess
import sys
import unicodedata
import zlib
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from PIL import ExifTags, Image

from game.board.picture_notes import without_notes
from game.cli.main import main
from game.core.errors import BadFile
from game.core.folders import MAPS
from game.library import zips
from game.library.games import load_board, rules_in_force
from game.library.scenarios import find_scenario, own_scenarios, scenarios_folder, take_in
from game.library.tiled_project import TILED_PROJECT, adopt_project
from tests.library.samples import written

pytestmark = pytest.mark.slow

SCENARIO = "title: Fort\nruleset: assault\nmap: {map}\n"
SMALL = {"scenario.yaml": SCENARIO.format(map="fort.tmx"), "fort.tmx": "<map/>"}
"""Enough to be listed."""
SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"
 xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
 inkscape:export-filename="/home/alice/knight.png"><rect width="5" height="9"/></svg>"""


def zipped(path, files, under="", method=ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            entry = ZipInfo()
            entry.filename = under + name  # As it is, backslashes and all.
            archive.writestr(entry, content, method)
    return path


def files_below(folder):
    return {it.relative_to(folder).as_posix() for it in folder.rglob("*") if it.is_file()}


def commands_in(folder):
    return json.loads((folder / TILED_PROJECT).read_text())["commands"]


@pytest.fixture
def scattered(tmp_path):
    """A scenario whose files lie all over its maker's computer, and say so."""
    home, sheet = tmp_path / "alice", (MAPS / "escalade.png").read_bytes()
    note = b"tEXtSource\0/home/alice/sheet.xcf"
    chunk = struct.pack(">I", len(note) - 4) + note + struct.pack(">I", zlib.crc32(note))
    shutil.copy(MAPS / "escalade.tsx", written(home / "tiles" / "mine.tsx", ""))
    (home / "tiles" / "escalade.png").write_bytes(sheet[:33] + chunk + sheet[33:])
    export = '<editorsettings><export target="../../alice/out.json"/></editorsettings>'
    notes = '<property name="sketch" type="file" value="../../alice/plan.txt"/>'
    text = (MAPS / "starter.tmx").read_text()
    text = text.replace("escalade.tsx", (home / "tiles" / "mine.tsx").as_posix())
    written(
        home / "maps" / "ring.tmx", text.replace("<properties>", f"{export}<properties>{notes}", 1)
    )
    written(home / "rules" / "art" / "knight.svg", SVG)
    rules = "ram: {gate: 7}\nforces: {defender: {knight: {figure: art/knight.svg}}}"
    written(home / "rules" / "mine.yaml", rules)
    text = SCENARIO.format(map=(home / "maps" / "ring.tmx").as_posix())
    return written(home / "fort.yaml", f"{text}house_rules: rules/mine.yaml")


def test_a_pack_is_the_same_game_with_no_trace_of_its_maker(scattered, tmp_path):
    rules, board = rules_in_force(scattered), load_board(find_scenario(scattered).map)
    out = tmp_path / "fort.zip"
    assert main(["pack", str(scattered), str(out)]) == 0
    shutil.rmtree(scattered.parent)
    with ZipFile(out) as archive:
        everything = b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    for trace in ("alice", sys.executable, str(MAPS), tmp_path.name):
        assert trace.encode() not in everything
    theirs = find_scenario(str(out))
    assert (theirs.name, rules_in_force(theirs)) == ("fort", rules)
    assert load_board(theirs.map).terrain == board.terrain
    for command in commands_in(theirs.path.parent):
        call = [command["command"], *shlex.split(command["arguments"])[:-1], "--help"]
        assert subprocess.run(call, capture_output=True, cwd=theirs.path.parent).returncode == 0


def test_every_command_takes_a_zip(tmp_path):
    out, again = str(tmp_path / "motte.ZIP"), tmp_path / "again" / "motte.zip"
    assert main(["pack", "motte", out]) == 0
    assert main(["check", out]) == main(["rules", out]) == 0
    assert main(["simulate", out, "--games", "1"]) == 0
    assert main(["new", str(tmp_path / "mine"), "--from", out]) == 0
    assert main(["pack", out, str(again)]) == 0
    assert rules_in_force(again) == rules_in_force("motte")
    for wrong in (out, str(tmp_path / "mine" / "scenario.yaml")):
        with pytest.raises(SystemExit, match="2"):
            main(["pack", out, wrong])


@pytest.mark.parametrize("under", ["", "fort/", "fort/fort/", "fort\\", "./"])
def test_a_zip_among_the_players_own_is_listed(under):
    litter = {"__MACOSX/fort/._scenario.yaml": "?", ".DS_Store": "?", "Thumbs.db": "?"}
    zipped(scenarios_folder() / "gift.zip", {under + k: v for k, v in SMALL.items()} | litter)
    listed, problems = own_scenarios()
    assert ([(it.name, it.title) for it in listed], problems) == ([("gift", "Fort")], [])
    assert find_scenario("gift").map.read_text() == "<map/>"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_scenario_under_its_own_name_is_found_zipped_or_unzipped(encoding):
    text = "ruleset: assault\ntitle: Fort\nmap: fort.tmx".encode(encoding)
    files = {"fort.yaml": text, "rules.yaml": b"ram: {gate: 7}", "fort.tmx": b"<map/>"}
    with ZipFile(zipped(scenarios_folder() / "gift.zip", files, "fort/")) as archive:
        archive.extractall(scenarios_folder() / "unzipped")
    written(scenarios_folder() / "other.rar", "?")
    listed, (problem,) = own_scenarios()
    assert [(it.name, it.title) for it in listed] == [("gift", "Fort"), ("unzipped", "Fort")]
    assert "only zips" in problem.message


def test_a_name_as_macos_zips_it_is_found(tmp_path):
    apart = unicodedata.normalize("NFD", "é").encode()
    files = {"scenario.yaml": SCENARIO.format(map="é.tmx"), "QQQ.tmx": "<map/>"}
    path = zipped(tmp_path / "mac.zip", files)
    path.write_bytes(path.read_bytes().replace(b"QQQ", apart))
    assert find_scenario(path).map.name == "é.tmx"


def test_a_doubled_folder_plays_and_its_project_comes_to_work():
    inner = scenarios_folder() / "gift" / "fort"
    for name, text in SMALL.items():
        written(inner / name, text)
    written(inner.parent / "__MACOSX" / "scenario.yaml", "?")
    theirs = [{"name": "Play in Escalade", "command": "C:/bob/python.exe"}]
    theirs.append({"name": "Tidy up", "command": "tidy", "shortcut": "Ctrl+S", "enabled": True})
    written(inner / TILED_PROJECT, json.dumps({"commands": theirs, "extensionsPath": "."}))
    assert find_scenario(inner.parent).title == "Fort"
    assert [it.name for it in own_scenarios()[0]] == ["gift"]
    commands = [(it["command"], it["shortcut"], it["enabled"]) for it in commands_in(inner)]
    ours = [(sys.executable, key, True) for key in ("F5", "F6")]
    assert commands == [*ours, ("tidy", "Ctrl+S", False)]
    assert json.loads((inner / TILED_PROJECT).read_text())["extensionsPath"] == ""


def test_a_project_of_this_computer_is_left_as_its_owner_made_it(tmp_path):
    text = json.dumps({"commands": [{"command": sys.executable}, {"command": "git"}]})
    written(tmp_path / TILED_PROJECT, text)
    assert adopt_project(tmp_path)
    assert (tmp_path / TILED_PROJECT).read_text() == text


@pytest.mark.skipif(sys.platform == "win32", reason="Few accounts on Windows may make a link")
def test_a_project_that_is_a_link_leaves_the_file_it_leads_to_alone(tmp_path):
    other = written(tmp_path / "settings.json", "{}")
    (gift := tmp_path / "gift").mkdir()
    (gift / TILED_PROJECT).symlink_to(other)
    assert adopt_project(gift)
    assert other.read_text() == "{}"
    assert [it["shortcut"] for it in commands_in(gift)] == ["F5", "F6"]


def test_nothing_that_could_run_is_unzipped(tmp_path):
    project = json.dumps({"commands": [{"command": sys.executable, "arguments": "game.py"}]})
    code = ("extensions/a.js", "game.py", "run.bat", "b.tiled-project", ".vscode/tasks.json")
    files = SMALL | dict.fromkeys(code, "?") | {TILED_PROJECT: project}
    folder = find_scenario(zipped(tmp_path / "a.zip", files)).path.parent
    assert files_below(folder).isdisjoint(code)
    assert [it["arguments"].split()[3] for it in commands_in(folder)] == ["play", "preview"]


def test_a_link_is_unzipped_as_a_plain_file(tmp_path):
    path, link = zipped(tmp_path / "a.zip", SMALL), ZipInfo("link.txt")
    link.external_attr = 0o120777 << 16
    with ZipFile(path, "a") as archive:
        archive.writestr(link, str(tmp_path))
    assert (find_scenario(path).path.parent / "link.txt").read_text() == str(tmp_path)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"../out.txt": "?"}, "outside its own folder"),
        ({"a\\..\\..\\out.txt": "?"}, "outside its own folder"),
        ({"/out.txt": "?"}, "outside its own folder"),
        ({"C:out.txt": "?"}, "outside its own folder"),
        ({".. /out.txt": "?", "aux.png": "?"}, "Windows does not allow"),
        ({"fort.tmx:out.txt": "?"}, "Windows does not allow"),
        ({"FORT.tmx": "?"}, "two files called"),
        ({"fort.tmx/out.txt": "?"}, "cannot be written"),
        ({"scenario.yaml": SCENARIO.format(map="../../fort.tmx")}, "from outside the zip"),
        ({"scenario.yaml": SCENARIO.format(map=MAPS / "motte.tmx")}, "from outside the zip"),
        ({"scenario.yaml": SMALL["scenario.yaml"] + "house_rules: ../a.yaml"}, "outside the zip"),
        ({"fort.tmx": (MAPS / "starter.tmx").read_text().replace('"esc', '"../esc')}, "outside"),
        ({"scenario.yaml": "title: ["}, r"a\.zip.scenario\.yaml, line"),
    ],
)
def test_a_bad_zip_is_refused_and_leaves_nothing(tmp_path, files, words):
    path = zipped(tmp_path / "a.zip", SMALL | files)
    for opening in (find_scenario, take_in):
        with pytest.raises(BadFile, match=words):
            opening(path)
    assert files_below(tmp_path) == {"a.zip"}


def test_a_zip_that_cannot_be_read_says_why_in_the_list(monkeypatch):
    folder = scenarios_folder()
    whole = zipped(folder / "a.zip", SMALL).read_bytes()
    (folder / "a.zip").write_bytes(whole[:-30])
    zipped(folder / "b.zip", {"photo.png": "?"})
    zipped(folder / "c.zip", {"one/scenario.yaml": "", "two/scenario.yaml": ""})
    zipped(folder / "d.zip", SMALL, method=ZIP_BZIP2)
    zipped(folder / "e.zip", SMALL | {"big.txt": " " * zips.MIB})
    zipped(folder / "f.zip", SMALL | {f"{number}.txt": "" for number in range(20)})
    monkeypatch.setattr(zips, "MOST_UNZIPPED", zips.MIB)
    monkeypatch.setattr(zips, "MOST_ENTRIES", 20)
    listed, problems = own_scenarios()
    causes = "damaged", "no scenario.yaml", "several", "unusual", "of 1 MiB", "of 20 files"
    assert not listed
    assert all(cause in it.message for cause, it in zip(causes, problems, strict=True))


def test_a_file_that_hides_its_size_is_not_inflated(tmp_path):
    path = zipped(tmp_path / "a.zip", SMALL | {"big.txt": " " * 0x0F0F0F})
    path.write_bytes(path.read_bytes().replace(b"\x0f\x0f\x0f\0", b"\x09\0\0\0"))
    with pytest.raises(BadFile, match="damaged"):
        find_scenario(path)


def test_taking_a_zip_in_again_replaces_no_edit(tmp_path):
    path = zipped(tmp_path / "gift.zip", SMALL)
    first = take_in(path)
    assert take_in(path) == first
    first.map.write_text("<map>mine</map>")
    assert take_in(path).map.read_text() == "<map/>"
    path.unlink()
    assert [it.name for it in own_scenarios()[0]] == ["gift", "gift-2"]
    assert first.map.read_text() == "<map>mine</map>"


def test_names_with_their_accents_apart_are_found_again(tmp_path):
    fort, tiles, man = (unicodedata.normalize("NFD", it) for it in ("â.tmx", "é.tsx", "ö.svg"))
    shutil.copy(MAPS / "escalade.png", tmp_path)
    shutil.copy(MAPS / "escalade.tsx", tmp_path / tiles)
    written(tmp_path / fort, (MAPS / "starter.tmx").read_text().replace("escalade.tsx", tiles))
    written(tmp_path / man, SVG)
    rules = f"rules: {{forces: {{defender: {{knight: {{figure: {man}}}}}}}}}"
    scenario = written(tmp_path / "fort.yaml", SCENARIO.format(map=fort) + rules)
    assert main(["pack", str(scenario), out := str(tmp_path / "fort.zip")]) == 0
    assert main(["check", out]) == 0


def test_a_photograph_is_packed_without_its_notes():
    photo, exif = Image.linear_gradient("L"), Image.Exif()
    exif[ExifTags.Base.Artist] = "alice"
    photo.save(noted := BytesIO(), "JPEG", exif=exif, comment="/home/alice/hill.xcf")
    photo.save(plain := BytesIO(), "JPEG")
    assert noted.getvalue().count(b"alice") == 2
    assert without_notes("hill.jpg", noted.getvalue()) == plain.getvalue()
