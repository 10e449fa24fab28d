from game.core.folders import RULES_DATA
from game.core.machine import Ruleset
from game.rules.book import RuleBook
from game.rules.risk.battlefield import Battlefield
from game.rules.risk.events import EVENT_TYPES
from game.rules.risk.map_checks import outline_of
from game.rules.risk.model import RiskRules
from game.rules.risk.setting_up import begin
from game.rules.risk.state import FieldBattle
from game.rules.risk.turn import BATTLE

LAND_RULES = RULES_DATA / "land_rules.yaml"

BOOK = RuleBook(
    Ruleset("risk", BATTLE, FieldBattle, EVENT_TYPES),
    RiskRules,
    (LAND_RULES, RULES_DATA / "risk.yaml"),
    begin,
    outline=lambda board: outline_of(Battlefield(board), objectives=True),
)
