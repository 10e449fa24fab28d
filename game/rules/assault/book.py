from game.core.folders import RULES_DATA
from game.core.machine import Ruleset
from game.rules.assault.events import EVENT_TYPES
from game.rules.assault.model import AssaultRules
from game.rules.assault.setting_up import begin
from game.rules.assault.state import Assault
from game.rules.assault.turn import ASSAULT
from game.rules.book import RuleBook, Switch
from game.rules.castle.survey import outline

BOOK = RuleBook(
    Ruleset("assault", ASSAULT, Assault, EVENT_TYPES),
    AssaultRules,
    RULES_DATA / "assault.yaml",
    begin,
    (
        Switch("options.relief", "Relief force", "If the castle holds out, help may come."),
        Switch("options.lookouts", "Lookouts", "The relief is seen before it comes."),
        Switch("options.mantlets", "Mantlets", "Attackers who stand still outside have cover."),
    ),
    outline=outline,
)
