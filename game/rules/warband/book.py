from game.core.folders import RULES_DATA
from game.core.machine import Ruleset
from game.rules.book import RuleBook, Switch
from game.rules.warband.aftermath import has_sequel
from game.rules.warband.events import EVENT_TYPES
from game.rules.warband.model import WarbandRules
from game.rules.warband.mustering import begin
from game.rules.warband.outline import outline
from game.rules.warband.state import WarbandBattle
from game.rules.warband.turn import BATTLE

BOOK = RuleBook(
    Ruleset("warband", BATTLE, WarbandBattle, EVENT_TYPES, has_sequel),
    WarbandRules,
    RULES_DATA / "warband.yaml",
    begin,
    (Switch("options.attacker_saves", "Attackers save", "Without this they never save a hit."),),
    outline,
)
