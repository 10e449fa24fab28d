"""What tests do with a player's saves."""

import json
import shutil
import subprocess
from functools import partial

from game.core.saves.envelope import read_plain
from game.library import saved_games
from game.library.migrations import OLD_FORMATS

_NODE = "process.stdout.write(JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8'))))"


def latest_autosave():
    """The path of the latest unfinished one that opens."""
    save = saved_games.first_that_opens(saved_games.unfinished_autosaves())
    return save and save.path


def holds(now, stored):
    """Whether all that was stored is still there. A later release may add fields."""
    if now == stored:
        return True
    if isinstance(stored, dict):
        fields = stored.keys() - {"setup"}  # A set-up's key is made from all that it holds.
        return all(key in now and holds(now[key], stored[key]) for key in fields)
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds, now, stored))
    return False


def is_whole(game, path, scratch):
    """Whether today's types drop nothing of the save that the game was loaded from."""
    game.save(scratch / "again.json")
    stored, again = (read_plain(it, OLD_FORMATS) for it in (path, scratch / "again.json"))
    setups = (it.pop("setups")[it["state"]["setup"]] for it in (again, stored))
    return holds(*setups) and holds(again, stored)


def _through(command, content):
    return subprocess.run(command, input=content, capture_output=True, check=True).stdout


def _worst(content):
    """All that a tool may do: every number through a double, and every object's keys reversed."""
    document = json.loads(content, parse_int=float, object_pairs_hook=lambda it: dict(it[::-1]))
    return json.dumps(document, ensure_ascii=False).encode(errors="replace")


_COMMANDS = {"node": ("node", "-e", _NODE), "jq": ("jq", "."), "jq -S": ("jq", "-S", ".")}
JSON_TOOLS = {
    **{name: partial(_through, it) for name, it in _COMMANDS.items() if shutil.which(it[0])},
    "sorted": lambda content: json.dumps(json.loads(content), sort_keys=True).encode(),
    "worst": _worst,
}
"""Each rewrites a file's bytes. The last needs nothing installed, and does all that the rest do."""
