"""A tiny ruleset on the stock map, with a mode that uses every part of the shell."""

import sys
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from types import SimpleNamespace
from typing import Annotated

from game.ai.player import Character, RandomPlayer
from game.board.model import Board
from game.board.tiled import read_board
from game.client.contract import narration, readouts, shapes
from game.client.contract.shapes import centre
from game.client.modes.base.mode import Command, Controls, Mode, Refusal, Sheet
from game.client.widgets.buttons import Button
from game.core.dice import Dice
from game.core.errors import IllegalAction
from game.core.events import Event, Result
from game.core.folders import MAPS
from game.core.game import Game
from game.core.machine import Action, Done, Machine, Order, Phase, Resign, Ruleset
from game.core.play import Play
from game.core.rules_model import RulesModel
from game.core.saves.codec import Shared
from game.core.side_rules import Sides
from game.core.sides import ENEMY, SIDES, Side
from game.core.state import State
from game.library import players, rulesets, scenarios
from game.library.scenario_file import Scenario
from game.rules.book import RuleBook, Switch

CAMP = frozenset((x, y) for x in range(1, 7) for y in range(8, 23))
FIELD = frozenset((x, y) for x in range(8, 12) for y in range(8, 23))
YARD = frozenset((x, y) for x in range(19, 26) for y in range(13, 19))
TROOPS = {"attacker": ("viking", "berserk", "huscarl"), "defender": ("knight", "militia")}


class Rules(RulesModel):
    secret: bool = False
    attackers: int = 6
    defenders: int = 3
    sides: Sides = Sides(
        attacker={"title": "Vikings", "colour": "red"},
        defender={"title": "Garrison", "colour": "blue"},
    )


@dataclass(frozen=True)
class Setup:
    rules: Rules
    board: Board


@dataclass(frozen=True)
class Man:
    side: Side
    troop: str
    tile: tuple[int, int]


@dataclass
class Skirmish(State):
    setup: Annotated[Setup, Shared()]
    men: dict[int, Man]
    turn: int = 0

    def copy(self):
        return replace(self, men=self.men.copy())

    def of(self, side):
        return [number for number, man in self.men.items() if man.side == side]

    def strength(self, side):
        return len(self.of(side))

    def faults(self):
        return []


@dataclass(frozen=True)
class March(Action):
    men: tuple[int, ...]


@dataclass(frozen=True)
class Shoot(Action): ...


@dataclass(frozen=True)
class Whisper(Action): ...


@dataclass(slots=True, kw_only=True)
class Shot(Event):
    event = "shot"
    side: Side
    face: int
    man: int


@dataclass(slots=True, kw_only=True)
class Whispered(Event):
    event = "whisper"


def check_march(state, side, march):
    if side == "defender":
        raise IllegalAction("The garrison never leaves the castle.")


def march(play, side, action):
    men = play.state.men
    free = sorted(FIELD - {man.tile for man in men.values()})
    for number, tile in zip(action.men, free, strict=False):
        men[number] = replace(men[number], tile=tile)


def shoot(play, side, action):
    face, man = play.dice.d6(), play.state.of(ENEMY[side])[-1]
    play.emit(Shot(side=side, face=face, man=man))
    if face >= 4:
        del play.state.men[man]
    if not play.state.of(ENEMY[side]):
        play.finish(Result(winner=side, level="major", reason="slain"))


def resign(play, side, action):
    play.finish(Result(winner=ENEMY[side], level="major", reason="resigned"))


def whisper(play, side, action):
    play.emit(Whispered(only_for=side))


ORDERS = (
    Order(March, check_march, march),
    Order(Shoot, None, shoot, ends_step=True),
    Order(Done, ends_step=True),
    Order(Whisper, None, whisper),
)
MACHINE = Machine(
    Phase("dawn", "Dawn", "attack", enter=Play.begin_turn),
    Phase("attack", "Attack", "defend", "attacker", "Pick men.", ORDERS, lambda *_: [Shoot()]),
    Phase("defend", "Defend", "dawn", "defender", "Hold on.", ORDERS, lambda *_: [Shoot()]),
    any_time=(Order(Resign, None, resign),),
)
RULESET = Ruleset("skirmish", MACHINE, Skirmish, (Shot, Whispered))


def begin(rules, board):
    men = [
        Man(side, TROOPS[side][number % len(TROOPS[side])], tile)
        for side, place, count in zip(
            SIDES, (CAMP, YARD), (rules.attackers, rules.defenders), strict=True
        )
        for number, tile in enumerate(sorted(place)[:count])
    ]
    return Skirmish(Setup(rules, board), dict(enumerate(men)))


class SkirmishControls(Controls):
    def __init__(self, view):
        super().__init__(view)
        self.men, self.own = view.state.men, view.state.of(view.side)
        self.pick([])

    def pick(self, men):
        self.picked, self.kept = sorted(set(men) & set(self.own)), {}

    def of_troop(self, troop):
        return [number for number in self.picked if self.men[number].troop == troop]

    def chosen(self):
        troops = TROOPS[self.view.side]
        return tuple(n for troop in troops for n in self.of_troop(troop)[: self.kept.get(troop)])

    def done(self):
        return Command("Shoot", Shoot())

    def commands(self):
        return [
            Command("Everyone", lambda: self.pick(self.own), "e", hint="Pick all your men."),
            Command("Pass", Done(), "p", confirm="Nobody will shoot."),
            Command("March all", tuple(March((number,)) for number in self.own), "a"),
            Command("Fly", None, "f", refusal="Nobody can fly."),
        ]

    def overlay(self, hover):
        own = {self.men[number].tile for number in self.own}
        regions = [shapes.Region(own)]
        marks = dict.fromkeys(self.own, "ready") | dict.fromkeys(self.chosen(), "selected")
        if not self.picked:
            return shapes.Overlay(regions, marks=marks)
        regions += [shapes.Region(FIELD, "destination"), shapes.Region(YARD, "target")]
        regions += [shapes.Region(FIELD, "hovered")] if hover in FIELD else []
        arrow = shapes.Arrow(centre(*own), centre(*YARD), "attacker", "50%", dashed=True)
        return shapes.Overlay(regions, [arrow], marks=marks)

    def tooltip(self, tile):
        if tile in FIELD:
            odds = [readouts.Odds("they arrive", Fraction(13, 18), "good")]
            return readouts.Tooltip(
                "The field", ["March here."], odds, None if self.picked else "Pick men first."
            )
        return None

    def targets(self):
        return [*(self.men[number].tile for number in self.own), min(FIELD)]

    def click(self, click):
        if click.piece in self.own:
            return self.pick([click.piece, *(self.picked if click.shift else [])])
        if click.tile in FIELD and self.picked:
            return March(self.chosen())
        return Refusal("There is nothing to do there.")

    def box(self, box):
        self.pick(box.pieces)

    def cancel(self):
        had = bool(self.picked)
        self.pick([])
        return had

    def selection(self):
        return [
            readouts.Picked(troop, troop.title(), f"figures/{troop}", self.kept.get(troop, of), of)
            for troop in TROOPS[self.view.side]
            if (of := len(self.of_troop(troop)))
        ]

    def narrow(self, key, count):
        self.kept[key] = count

    def sheet(self, respond):
        if self.view.state.setup.rules.secret:
            return Sheet(Button("Whisper", lambda: respond(Whisper())), "below")
        return None


class SkirmishMode(Mode):
    def pieces(self, state):
        for number, man in state.men.items():
            at = centre(man.tile)
            yield shapes.Piece(number, f"figures/{man.troop}", at, shapes.bearing(at, (15, 15)))

    def tags(self, state):
        return [shapes.Tag((22.5, 25), "Gate 12/30")]

    def status(self, state):
        rules = state.setup.rules
        return readouts.Status(
            [
                readouts.Strength(side, state.strength(side), of, (of // 3, of // 2))
                for side, of in zip(SIDES, (rules.attackers, rules.defenders), strict=True)
            ],
            [
                readouts.Tally("Moat", 35, 50),
                readouts.Tally("Gate", 12, 30),
                readouts.Tally("Ladders", 7),
            ],
        )

    def strip(self, state, stack):
        steps = ["Attack", "Defend", "Moat", "Ladders", "Climb", "Rocks", "Melee", "Morale"]
        return readouts.Strip(f"Turn {state.turn}", steps, int(stack[-1].phase == "defend"))

    def narrate(self, events, before, after):
        for event in events:
            if isinstance(event, Whispered):
                yield narration.Line(f"The {event.only_for} whispers.")
            elif isinstance(event, Shot):
                tile, dice = before.men[event.man].tile, (narration.Die(event.face, event.side),)
                text = "A shot of {} " + ("kills." if event.face >= 4 else "misses.")
                yield narration.Line(text, dice, event.side, tile)
                yield narration.Missile(
                    centre(before.men[before.of(event.side)[0]].tile), centre(tile)
                )
                yield narration.Burst(centre(tile), "bad", delay=0.5)
                yield narration.Callout(centre(tile), text, dice, delay=0.4)
                yield narration.Sound("dice")

    def verdict(self, state, result):
        return f"The other side has been {result.reason}."

    def controls(self, view, previous):
        return SkirmishControls(view)

    def needs_curtain(self, view):
        return view.state.setup.rules.secret


@cache
def stock_board():
    return read_board(MAPS / "castle.tmx")


def skirmish(attacker="human", defender="human", seed=1, **rules):
    game = Game.begin(RULESET, begin(Rules(**rules), stock_board()), Dice.seeded(seed))
    seats = {"attacker": attacker, "defender": defender}
    game.notes = {"scenario": "skirmish", "title": "A skirmish", "seed": seed, "players": seats}
    return game


def install(monkeypatch, folder, seeded=RandomPlayer):
    """Make it the only ruleset and the only scenario. `seeded` makes its computer player."""
    stock = folder / "skirmish.yaml"
    stock.write_text("secret: false\nattackers: 6\ndefenders: 3\n")
    switch = Switch("secret", "Secrets", "Each side has something to hide.")
    sentry = Character("sentry", "Sentry", "Shoots whenever he can, and does nothing else.", seeded)
    for name, module in {
        "game.rules.skirmish.book": {"BOOK": RuleBook(RULESET, Rules, stock, begin, (switch,))},
        "game.ai.skirmish.players": {"PLAYERS": (sentry,)},
        "game.client.modes.skirmish.mode": {"MODE": SkirmishMode},
    }.items():
        monkeypatch.setitem(sys.modules, name, SimpleNamespace(**module))
    for module in (players, rulesets):
        monkeypatch.setattr(module, "RULESETS", ("skirmish",))
    about = "Six Vikings trade shots with three men in the yard."
    scenario = Scenario("skirmish", "A skirmish", about, "skirmish", MAPS / "castle.tmx", stock)
    monkeypatch.setattr(scenarios, "all_scenarios", lambda: [scenario])
