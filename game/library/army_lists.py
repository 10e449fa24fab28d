"""The lists that a player has kept from a muster, one file each in his `armies` folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from game.core.errors import BadFile
from game.core.files import free_path, write_bytes
from game.core.folders import user_data
from game.core.rules_model import Men, RulesModel
from game.core.sides import Side
from game.core.yaml.files import dump_model, load_model
from game.library.folder_listing import files_in
from game.library.yaml_format import FORMAT, read_versioned
from game.rules.works.actions import Muster
from game.rules.works.model import Card, Several


class ArmyList(RulesModel):
    side: Side
    troops: dict[str, Men]
    engines: dict[str, Several] = Field(default_factory=dict)
    cards: Annotated[tuple[Card, ...], Field(max_length=5)] = ()


@dataclass(frozen=True)
class KeptList:
    path: Path
    order: Muster | None
    problem: str = ""
    """Why there is no order."""


def armies_folder() -> Path:
    return user_data() / "armies"


def keep_list(side: Side, order: Muster) -> Path:
    """Over no other file. Raises BadFile."""
    kept = ArmyList(
        side=side, troops=dict(order.troops), engines=dict(order.engines), cards=order.cards
    )
    path = free_path(armies_folder(), f"my-{side}s", ".yaml")
    write_bytes(path, f"format: {FORMAT}\n{dump_model(kept)}".encode())
    return path


def read_list(path: Path) -> tuple[Side, Muster]:
    """Raises BadFile."""
    kept = load_model(ArmyList, read_versioned(path))
    troops, engines = (
        tuple(it for it in counts.items() if it[1]) for counts in (kept.troops, kept.engines)
    )
    return kept.side, Muster(troops, engines, kept.cards)


def kept_lists(side: Side) -> list[KeptList]:
    """That side's, and any that cannot be read."""
    found = []
    for path in files_in(armies_folder()):
        try:
            its_side, order = read_list(path)
        except BadFile as bad:
            found.append(KeptList(path, None, str(bad.problems[0])))
            continue
        if its_side == side:
            found.append(KeptList(path, order))
    return found
