"""Sets a siege position on the stock castle. It is played as those of the assault are."""

from functools import cache

from game.core.game import Game
from game.core.sides import ATTACKER, DEFENDER
from game.core.yaml.layers import dotted_layer
from game.library.games import load_opening, stock_rules
from game.rules.works.book import BOOK
from game.rules.works.setup import Army, Purchases, WorksSetup
from game.rules.works.state import Works
from tests.assault.positions import Position
from tests.set_dice import SetDice

STOCK = load_opening("engines").state.setup
_ENGINES = ("catapult", "great_catapult", "trebuchet", "great_trebuchet", "scorpion")
_MEN = {
    "berserk": 3,
    "huscarl": 6,
    "viking": 30,
    "archer": 6,
    "horseman": 4,
    "troll": 4,
    "giant": 1,
}
_GARRISON = {"knight": 3, "spearman": 4, "militia": 22, "archer": 4, "horseman": 2}
TERMS = Purchases(
    Army(tuple(_MEN.items()), tuple((kind, 1) for kind in (*_ENGINES, "siege_tower"))),
    Army(tuple(_GARRISON.items()), tuple((kind, 1) for kind in _ENGINES)),
)
NORTH_START, NORTH_HILL, WALL = "north_start_line", "north_hill", "north_wall"
BREACH, RUBBLE = "breach_in_the_north_wall", "rubble_of_the_north_wall"
TOWER, ROOF = "northeast_tower", "northeast_tower_roof"


WHOLE_WALLS = {"ruin.section_tiles": 13}
"""So that `WALL` is one part. A test of sections gives `SECTIONS`."""
SECTIONS = {"ruin.section_tiles": STOCK.rules.ruin.section_tiles}


@cache
def _setup(*changes):
    rules = stock_rules("works", dotted_layer("test", WHOLE_WALLS | dict(changes)))
    return WorksSetup(rules, STOCK.board, STOCK.castle, TERMS)


class Siege(Position):
    """Every troop and engine is to be had."""

    def __init__(self, changes=None, turn=1):
        setup = _setup(*(changes or {}).items())
        self.state = Works.bare(setup)
        self.state.turn, self.state.ram = turn, "south_start_line"
        self._unplaced = [man for man in range(len(setup.men)) if man not in setup.engine_of]

    def engine(self, side, kind, where):
        engines = self.state.setup.engines
        index = next(i for i, it in enumerate(engines) if (it.side, it.kind) == (side, kind))
        self.state.engines.at[index] = where
        for man in engines[index].crew:
            self.state.put(man, where)
        return index

    def tower(self, where, **riders):
        index = self.engine(ATTACKER, "siege_tower", where)
        self.state.engines.aboard |= dict.fromkeys(men := self.attackers(where, **riders), index)
        return index, men

    def ruin(self, part, *effects):
        """Before any men are placed."""
        self.state.damage.suffered |= {(part, effect) for effect in effects}
        self.state.men_at = {
            side: dict.fromkeys(self.state.castle.places, ()) for side in self.state.men_at
        }

    def lose(self, *men):
        for man in men:
            self.state.put(man, None)

    def hold(self, side, *cards):
        self.state.cards.hands[side] = cards

    def begin(self, phase, *dice):
        """Those not placed wait on the east start line, or in the keep and a tower."""
        state = self.state.copy()
        spare = {
            ATTACKER: ["east_start_line"],
            DEFENDER: ["keep", "keep_roof", "southwest_tower_roof"],
        }
        for man in self._unplaced:
            places = (state.castle.places[name] for name in spare[state.setup.men[man].side])
            fit = (
                it.id
                for it in places
                if state.room_in(it.id) and not state.variant.bars(state, man, it)
            )
            state.put(man, next(fit, None))
        for engine, (side, _, _, crew) in enumerate(state.setup.engines):
            for man in () if engine in state.engines.at else crew:
                state.put(man, spare[side][-1] if state.room_in(spare[side][-1]) else None)
        game = Game.begin(BOOK.ruleset, state, SetDice(*dice), phase=phase)
        assert not game.dice.faces and game.state.faults() == []
        return game
