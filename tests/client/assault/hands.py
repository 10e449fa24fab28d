"""Gives a computer player's orders through the window, as a person would have to."""

from collections import Counter

from game import computer_player, new_game
from game.ai.assault.marching import idle
from game.client.contract.shapes import tile_at
from game.client.screens.play.reminder import Reminder
from game.core.sides import SIDES
from game.rules.assault import moving
from game.rules.assault.actions import Advance, Deploy, Leave, ManRam, Move


def assault(seed, attacker="human", defender="human"):
    game = new_game("assault", seed=seed)
    game.notes["players"] = {"attacker": attacker, "defender": defender}
    return game


class MouseHands:
    def __init__(self, driver, seed=0):
        self.driver = driver
        self.mind = computer_player("recruit", seed)
        self.inputs = Counter()

    @property
    def controls(self):
        return self.driver.play.turns.controls

    def play_to_the_end(self):
        game = self.driver.game
        while not game.result:
            side, inputs, steps = game.side, self.driver.inputs, len(game.history)
            self.give(order := self.mind.choose(game.view()))
            assert len(game.history) > steps, f"{order} was not taken: {self.driver.message}"
            self.inputs[side] += self.driver.inputs - inputs
        return game

    def inputs_a_turn(self, turns):
        return [self.inputs[side] / turns for side in SIDES]

    def give(self, order):
        match order:
            case Move(_, to, crenel):
                self.pick(self._to_pick(order))
                self.click_tile(self._tile_in(to, crenel))
            case Advance():
                self.command("Advance all")
            case Deploy(title=title):
                self.command(title)
            case ManRam(crew):
                self.pick(crew or self.controls.state.crew)
                self.command("Man ram" if crew else "Leave ram")
            case Leave():
                self.command("Leave")
                self.confirm()
            case _:
                self.done()

    def pick(self, men):
        """A click takes the place, and a second takes one man; else the panel narrows them."""
        self.click_man(men[0])
        if len(men) == 1 and len(self.controls.picked) > 1:
            self.click_man(men[0])
        for man in set(self.controls.picked).difference(men):
            self.click_man(man, shift=True)

    def click_man(self, man, shift=False):
        at = self.driver.position_at(self.controls.stands.at[man])
        self.driver.drag(at, at, shift=shift)

    def click_tile(self, tile):
        self.driver.click_tile(tile)

    def command(self, label):
        self.driver.click(label)

    def confirm(self):
        self.driver.click("Leave")

    def done(self):
        label = self.controls.done().label
        self.driver.click(label)
        if isinstance(self.driver.scene, Reminder):
            self.driver.click(label)

    def _to_pick(self, move):
        """Where only these men would find room anyway, nobody troubles to leave the others out."""
        state, side = self.controls.state, self.controls.side
        everyone = idle(state, side, state.place[move.men[0]])
        same = moving.able(state, side, everyone, move.to, move.crenel) == move
        return everyone if same else move.men

    def _tile_in(self, place, crenel):
        controls = self.controls
        if crenel is not None:
            return controls.state.castle.crenels[crenel].tile
        tiles = controls.state.castle.places[place].tiles
        return next(tile for tile in controls.targets() if tile in tiles)


class KeyboardHands(MouseHands):
    def pick(self, men):
        controls = self.controls
        place = controls.state.place[men[0]]
        tiles = {
            tile_at(controls.stands.at[man]) for man in controls.state.men_at[controls.side][place]
        }
        self.click_tile(next(tile for tile in controls.targets() if tile in tiles))

    def click_tile(self, tile):
        self.driver.tab_to(tile)
        self.driver.press("space")

    def command(self, label):
        hotkey = next(it.hotkey for it in self.controls.commands() if it.label == label)
        self.driver.press(hotkey.lower())

    def confirm(self):
        self.driver.press("tab")
        self.driver.press("return")

    def done(self):
        self.driver.press("return")
        if isinstance(self.driver.scene, Reminder):
            self.driver.press("return")
