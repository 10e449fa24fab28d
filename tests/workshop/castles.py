"""Castles of many shapes, and a way to play one to its end."""

from dataclasses import replace
from functools import cache

from game.board.model import Area
from game.core.dice import Dice
from game.core.errors import BadFile
from game.core.game import Game
from game.core.yaml.layers import dotted_layer
from game.library.games import stock_rules
from game.library.players import computer_player
from game.rules.assault.audit import faults
from game.rules.assault.book import BOOK
from tests.plans import MARGIN, area, board_of


def over(kind, name, left, right, top, bottom, **properties):
    return area(kind, name, range(left, right + 1), range(top, bottom + 1), **properties)


def at(x, y):
    return x + MARGIN, y + MARGIN


def one_side(plan, *areas, **properties):
    rows = plan.split()
    ring = over("side", "ring", 0, len(rows[0]) - 1, 0, len(rows) - 1)
    return board_of(plan, [ring, *areas], **properties)


SQUARE = """
    ##########
    #=.......#
    #........#
    #........#
    #........#
    ##########
"""
SIDES = [
    over("side", "north", 0, 9, 0, 0),
    over("side", "east", 9, 9, 1, 4),
    over("side", "south", 0, 9, 5, 5),
    over("side", "west", 0, 0, 1, 4),
]
GATED = """
    ~~~~~~~~~~~~~~
    ~RRRR########~
    ~RooD..=....#~
    ~RsoR.......#~
    ~RRRR..RRRR.#~
    ~.#....DooR.#~
    ~.#....RRRR.#~
    ~.#=.......=#~
    ~.####GG#####~
    ~~~~~~~~~~~~~~
"""
GATED_AREAS = [
    over("side", "north", 5, 12, 1, 1),
    over("side", "east", 12, 12, 2, 7),
    over("side", "south", 2, 12, 8, 8),
    over("side", "west", 2, 2, 5, 7),
    over("tower", "tower", 1, 4, 1, 4),
    over("keep", "keep", 7, 10, 4, 6),
    over("gate", "gate", 5, 8, 9, 11),
]
WARDS = """
    ##############
    #=.....#....=#
    #......G.RRR.#
    #......#.DoR.#
    #......#.RRR.#
    #......#.....#
    ##############
"""
WARDS_AREAS = [
    over("side", "north", 0, 13, 0, 0),
    over("side", "east", 13, 13, 1, 5),
    over("side", "south", 0, 13, 6, 6),
    over("side", "west", 0, 0, 1, 5),
    over("keep", "keep", 9, 11, 2, 4),
]
DIAMOND = """
    ....#....
    ...#=#...
    ..#...#..
    .#.....#.
    #.......#
    .#.....#.
    ..#...#..
    ...#.#...
    ....#....
"""
THICK = """
    ##########
    ##########
    ##=.....##
    ##......##
    ##......##
    ##########
    ##########
"""
LAKESIDE = """
    wwwwwwwwwwwwww
    wwwwwwwwwwwwww
    ww##########ww
    ..#=.......#..
    ..#........#..
    ..#........#..
    ..##########..
"""
LAKESIDE_AREAS = [over("side", "lake", 3, 10, 2, 2), over("side", "land", 2, 11, 2, 6)]
TWO_GATES = """
    ###GG#####
    #=......=#
    #........#
    #........#
    ###GG#####
"""
WET_MOAT = """
    wwwwwwwwwwww
    w..........w
    w.########.w
    w.#=.....#.w
    w.#......#.w
    w.###GG###.w
    w..........w
    wwwwwbbwwwww
"""

ISLAND = """
    wwwwwwwwwwwwww
    wwwwwwwwwwwwww
    ww##########ww
    ww#=......=#ww
    ww#........#ww
    ww###RGGR###ww
    wwwwwwbbwwwwww
    wwwwwwbbwwwwww
"""
ISLAND_AREAS = [
    over("side", "north", 2, 11, 2, 3),
    over("side", "south", 2, 11, 4, 5),
    over("tower", "gatehouse", 5, 8, 5, 5),
]
BRIDGE = over("gate", "gate", 5, 8, 6, 9)
BARBICAN = """
    ~~~~~~~~~~~~
    ~##########~
    ~#=......=#~
    ~#........#~
    ~####GG####~
    ~~~~~bb~~~~~
    ...##GG##...
    ...#=...#...
    ...#....#...
    ...##GG##...
"""
BARBICAN_AREAS = [
    over("side", "castle", 1, 10, 1, 4),
    over("side", "barbican", 3, 8, 6, 9),
    over("gate", "main gate", 4, 7, 5, 5),
    over("gate", "outer gate", 4, 7, 10, 13),
]
MERE = """
    wwwwwbbwwwww
    wwwwwbbwwwww
    wwwwwbbwwwww
    www......www
    w####GG####w
    w#=......=#w
    w#........#w
    w###RGGR###w
    wwwwwbbwwwww
    wwwwwbbwwwww
    ...##GG##...
    ...#=...#...
    ...#....#...
    ...##GG##...
"""
MERE_AREAS = [
    over("side", "north", 1, 10, 4, 5),
    over("side", "south", 1, 10, 6, 7),
    over("side", "barbican", 3, 8, 10, 13),
    over("tower", "gatehouse", 4, 7, 7, 7),
    over("gate", "postern", 5, 6, 0, 3),
    over("gate", "outer gate", 4, 7, 14, 17),
]
RINGS = """
    ##############
    #=...........#
    #............#
    #..########..#
    #..#=.....#..#
    #..#......#..#
    #..########..#
    #............#
    #............#
    ##############
"""


def ringed(plan, *letters):
    """With a ring of each letter round it, the innermost first."""
    rows = plan.split()
    for letter in letters:
        edge = letter * (len(rows[0]) + 2)
        rows = [edge, *(letter + row + letter for row in rows), edge]
    return " ".join(rows)


def town_wall(*rows):
    """These rows at the top of a map that has no margin there, nor at its sides."""
    board = board_of(" ".join(rows), [])
    terrain = tuple(row[MARGIN:-MARGIN] for row in board.terrain[MARGIN:])
    tiles = tuple((x, len(rows) - 1) for x in range(len(rows[0])))
    return replace(board, terrain=terrain, areas=(Area("town", "side", tiles, {}),))


SHAPES = {
    "an island with a gatehouse at its bridge": board_of(ISLAND, [*ISLAND_AREAS, BRIDGE]),
    "a gatehouse across the water": board_of(
        ISLAND + " .....RGGR.....",
        [
            *ISLAND_AREAS,
            over("tower", "bridge tower", 5, 8, 8, 8),
            over("gate", "outer gate", 5, 8, 9, 12),
        ],
    ),
    "a wet moat with no bridge": one_side(ringed(SQUARE, "w", "w")),
    "a double ditch": one_side(ringed(SQUARE, ".", "~", ".", "~")),
    "a barbican across the moat": board_of(BARBICAN, BARBICAN_AREAS),
    "a barbican on the bank, and a second bridge": board_of(MERE, MERE_AREAS),
    "a bridge that is not at the gate": one_side(
        WET_MOAT.replace("wwwwwbbwwwww", "wbbwwwwwwwww"), over("gate", "gate", 4, 7, 6, 9)
    ),
    "a ring within a ring, and no way between": one_side(RINGS),
    "a wall across the map": town_wall("." * 12, "..=.........", "#" * 12),
    "two walls across the map": town_wall(
        "." * 12, "..=.........", "#####GG#####", *["." * 12] * 3, "..=.........", "#" * 12
    ),
    "no moat, gate or keep": board_of(SQUARE, SIDES),
    "one side": one_side(SQUARE),
    "seven sides": board_of(
        SQUARE, [*SIDES[1:], *(over("side", f"n{x}", x, min(x + 2, 9), 0, 0) for x in (0, 3, 6, 9))]
    ),
    "moat, gate, tower and keep": board_of(GATED, GATED_AREAS),
    "half a moat": board_of(GATED.replace("~" * 14, "." * 14, 1), GATED_AREAS),
    "a bridge": board_of(GATED.rstrip()[:-14] + "~~~~~~bb~~~~~~", GATED_AREAS),
    "an inner gate and no outer": board_of(WARDS, WARDS_AREAS),
    "slanting walls": one_side(DIAMOND),
    "a thick wall": board_of(
        THICK,
        [over("side", "north", 0, 9, 0, 0), over("side", "south", 0, 9, 6, 6)]
        + [over("side", "flanks", x, x, 1, 5) for x in (0, 9)],
    ),
    "water against a wall": board_of(LAKESIDE, LAKESIDE_AREAS),
    "two gates of one name": one_side(
        TWO_GATES, over("gate", "gate", 2, 5, -4, -1), over("gate", "gate", 2, 5, 5, 8)
    ),
    "a wet moat": one_side(WET_MOAT, over("gate", "gate", 4, 7, 6, 9)),
}


@cache
def small_armies(attackers=6, defenders=2):
    """So many of each troop."""
    stock = stock_rules("assault").forces
    men = {f"forces.attacker.{troop}.men": attackers for troop in stock.attacker}
    men |= {f"forces.defender.{troop}.men": defenders for troop in stock.defender}
    return stock_rules("assault", dotted_layer("test", men | {"victory.last_turn": 12}))


def problems_of(board, rules=None):
    try:
        BOOK.begin(rules or small_armies(), board)
    except BadFile as bad:
        return list(bad.problems)
    return []


def played_out(board, attacker="recruit", defender="recruit", seed=1, rules=None):
    game = Game.begin(BOOK.ruleset, BOOK.begin(rules or small_armies(), board), Dice.seeded(seed))
    game.history.clear()
    players = {"attacker": attacker, "defender": defender}
    for _ in range(20_000):
        assert not list(faults(game.state))
        if game.result:
            return game
        game.apply(computer_player(players[game.side], seed).choose(game.view()))
    raise AssertionError("The game does not end.")
