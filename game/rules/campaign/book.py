from game.core.folders import RULES_DATA
from game.core.machine import Ruleset
from game.rules.book import RuleBook
from game.rules.campaign.events import EVENT_TYPES
from game.rules.campaign.model import CampaignRules
from game.rules.campaign.setting_up import begin, outline
from game.rules.campaign.state import Siege
from game.rules.campaign.turn import SIEGE
from game.rules.castle.charts import DAMAGE_CHARTS
from game.rules.risk.book import LAND_RULES

WORDS = RULES_DATA / "argument_words.yaml"

BOOK = RuleBook(
    Ruleset("campaign", SIEGE, Siege, EVENT_TYPES),
    CampaignRules,
    (LAND_RULES, DAMAGE_CHARTS, WORDS, RULES_DATA / "campaign.yaml", RULES_DATA / "arguments.yaml"),
    begin,
    outline=outline,
)
