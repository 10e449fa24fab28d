from game.core.folders import RULES_DATA
from game.core.machine import Ruleset
from game.rules.book import RuleBook
from game.rules.road import battles
from game.rules.road.events import EVENT_TYPES
from game.rules.road.model import RoadRules
from game.rules.road.state import Road
from game.rules.road.turn import ROAD
from game.rules.warband.book import BOOK as WARBAND

BOOK = RuleBook(
    Ruleset("road", ROAD, Road, EVENT_TYPES),
    RoadRules,
    (*WARBAND.stock_files, RULES_DATA / "road.yaml"),
    battles.begin,
    WARBAND.switches,
    WARBAND.outline,
    battles.gather,
)
