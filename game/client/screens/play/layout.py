"""How the play scene is laid out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Any

from game.client.draw import theme
from game.client.modes.base.mode import Command, Controls, HandOver, Peek, Sheet
from game.client.screens.play.recap import recap_widget
from game.client.screens.table.readout_widgets import selection_widget
from game.client.screens.table.result_words import headline, verdict
from game.client.screens.table.scene import TABLE
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule
from game.core.sides import Side
from game.library.saved_games import TAKEN_OVER

if TYPE_CHECKING:
    from game.client.screens.play.scene import PlayScene

PICKS_HEIGHT = 190


def lay_out(scene: PlayScene) -> Widget:
    controls = _on_this_board(scene)
    sheet = controls.sheet(scene.respond) if controls else None
    table: Widget
    scene.inspector.has_board = not (sheet and sheet.place == "instead")
    if sheet and sheet.place == "instead":
        table = Panel(sheet.widget)
        scene.tell_of(None)  # The pointer is not on the board.
    elif sheet and sheet.place == "below":
        table = Column(scene.board.sized(grow=1), Rule(), Panel(sheet.widget, pad=8), gap=0)
    else:
        table = scene.with_margin(sheet.widget if sheet and sheet.place == "margin" else None)
    table = Widget(table).keyed(TABLE).sized(grow=1)
    if strip := scene.companion.strip():
        table = Column(table, Rule(), strip, gap=0)
    buttons = (
        _retry_mark(scene),
        scene.companion.top_button(),
        _take_back(scene),
        _hand_over_late(scene),
        Button("Rules", scene.open_rules, hotkey="F1"),
        Button("ODIN!", scene.shout, hotkey="O", hint="A war cry. It changes nothing."),
        Button("Menu", scene.open_menu, hotkey="Esc"),
    )
    return scene.framed(buttons, table, _side_panel(scene, sheet), _prompt_bar(scene))


def _on_this_board(scene: PlayScene) -> Controls[Any] | None:
    """Not those of a battle that has yet to be shown."""
    shown, now = map(scene.mode.battle_of, (scene.playback.state, scene.game.state))
    return scene.controls if shown == now else None


def _retry_mark(scene: PlayScene) -> Widget | None:
    if not scene.game.notes.get(TAKEN_OVER):
        return None
    mark = Label("Retry", theme.CAPTION, theme.GOLD)
    mark.hint = "This is practice. The game that it began from is kept as it was."
    return mark


def _take_back(scene: PlayScene) -> Widget | None:
    if scene.game.result or not (sides := scene.match.stand_ins):
        return None
    name = scene.mode.side_name(scene.playback.state, sides[0])
    hint = f"The computer is standing in for you ({name}). Play on yourself."
    return Button("Take back", partial(scene.change_seat, sides[0]), primary=True, hint=hint)


def _hand_over(scene: PlayScene) -> Command | None:
    if not (_on_this_board(scene) and scene.mode.can_be_settled(scene.game.stack)):
        return None
    if scene.match.stand_in_refusal:
        return None
    hint = "The veteran fights this battle for you, quickly, until it is over."
    return Command("Let the computer fight it", HandOver(), hint=hint)


def _hand_over_late(scene: PlayScene) -> Widget | None:
    """Once the battle has begun, the panel has no room for it."""
    if not (command := _hand_over(scene)) or not scene.mode.turn_of(scene.playback.state):
        return None
    asked = replace(command, label="Settle", confirm=command.hint)
    return Button(asked.label, partial(scene.orders.obey, asked), hint=command.hint)


def _side_panel(scene: PlayScene, sheet: Sheet | None) -> Widget:
    controls, narrowing = _on_this_board(scene), scene.narrowing
    deciding = not scene.director.is_showing
    commands = controls.commands() if controls and deciding else ()
    if scene.turns.can_peek:
        commands = [*commands, _peek(scene.turns.peeking)]
    if deciding and not scene.mode.turn_of(scene.playback.state) and (early := _hand_over(scene)):
        commands = [*commands, early]
    parts: list[Widget] = []
    if deciding and (rows := narrowing.rows):
        picked = selection_widget(
            rows, narrowing.row_in_hand, narrowing.narrow, narrowing.keep_only
        )
        parts.append(picked.keyed("selection"))
    if sheet and sheet.place == "panel" and (scene.turns.decision_in_view or not sheet.waits):
        parts.append(sheet.widget)
    if recap := _recap(scene):
        parts.append(recap)
    picks = scene.panel_scroll.holding(Column(*parts), (sheet and sheet.tallest) or PICKS_HEIGHT)
    above, tracks = Column(Rule(), picks, gap=5), not (sheet and sheet.place == "panel")
    return scene.panel(above if parts else None, *_groups(scene, commands), tracks=tracks)


def _peek(peeking: bool) -> Command:
    if peeking:
        return Command("Lay cards down", Peek(), "Q", chosen=True)
    hint = "Have the other player look away first. Your next order lays them down again."
    return Command("Peek at cards", Peek(), "Q", hint)


def _recap(scene: PlayScene) -> Widget | None:
    steps, viewer = scene.recap, scene.playback.viewer
    told = [line for line in scene.log.lines_of(steps) if line.news or not line.heading]
    if steps and all(it.phase == scene.game.phase for it in scene.game.history[steps[-1]].events):
        # The opening of his own step, such as a roll for orders, is no news of the other side.
        opening = scene.log.lines_of(steps[-1:])
        told = [it for it in told if it.side != viewer or it not in opening]
    if not told or viewer is None or scene.playback.behind:
        return None
    return recap_widget(
        scene.mode, scene.game.history, steps, viewer, told, scene.orders.watch_again
    )


def _groups(scene: PlayScene, commands: Sequence[Command]) -> Iterator[Widget]:
    for caption, group in groupby(commands, lambda it: it.group):
        buttons = Flow(*(_button(scene, it) for it in group), fill=True)
        yield Column(Label(caption, theme.SMALL, "quiet") if caption else None, buttons, gap=2)


def _button(scene: PlayScene, command: Command) -> Button:
    button = Button(
        command.label,
        partial(scene.orders.obey, command),
        chosen=command.chosen,
        hotkey=command.hotkey and command.hotkey.upper(),
        hint=command.hint,
        refusal=command.refusal,
        style=theme.SMALL_BOLD,
    )
    button.enabled = True  # A press says why not.
    return button


def _prompt_bar(scene: PlayScene) -> Widget:
    game, controls, state = scene.game, scene.controls, scene.playback.state
    side: Side | None = scene.playback.step.ordered_by
    main: Button | None = None
    prompt = "Any key hurries this along."
    if scene.director.awaits_throw:
        side, prompt = scene.director.thrower, "all may hang on this die; throw it"
        main = Button("Throw", scene.skip, primary=True, hotkey="Enter")
    elif controls and scene.turns.decision_in_view:
        side, prompt, done = controls.view.side, controls.prompt(), controls.done()
        press = partial(scene.orders.obey, done)
        main = Button(
            done.label, press, primary=True, hotkey="Enter", hint=done.hint, refusal=done.refusal
        )
    elif game.result and not scene.playback.behind:
        side = game.result.winner
        prompt = verdict(scene.mode, state, game.result)
        main = Button("Result", scene.show_result, primary=True, hotkey="Enter")
    elif game.side and not scene.match.human_to_act and not scene.playback.behind:
        side, prompt = game.side, f"The computer ({scene.match.players[game.side]}) is playing."
    name = scene.mode.side_name(state, side) if side else ""
    if game.result and not scene.playback.behind:
        name = headline(scene.mode, state, game.result)
    hint = "What the veteran would do now, for you to take or leave."
    refusal = scene.suggestion.refusal(controls)
    suggest = Button("Suggest", scene.orders.suggest, hotkey="F2", hint=hint, refusal=refusal)
    if main is None:
        # A late click on Skip must not land on the button that ends a step.
        suggest = Button("Skip", scene.skip, hotkey="Space")
        main = Button("Wait", scene.skip, refusal="There is nothing to decide yet.")
    elif advice := scene.suggestion.advice:
        name, prompt = "Veteran", advice.reason
        suggest = Button("Leave it", scene.orders.leave_advice, hotkey="Esc")
        main = Button("Take it", scene.orders.go_on, primary=True, hotkey="Enter")
    elif scene.suggestion.thought:
        prompt = "the veteran is thinking…"
    undo = Button("Undo", scene.orders.undo, hotkey="U", refusal=scene.match.undo_refusal())
    undo.enabled = suggest.enabled = main.enabled = True  # A press says why not.
    redo = None if scene.match.redo_refusal() else Button("Redo", scene.orders.redo, hotkey="Y")
    wide = max(190, main.size(scene.app.canvas, 9999)[0] / scene.app.canvas.scale)
    row = Row(
        Label(name, theme.HEADING),
        Label(prompt, theme.PROMPT).sized(height=46, grow=1),
        Row(
            redo and redo.sized(None, 36),
            None if game.result else undo.sized(None, 36),
            suggest.keyed("Suggest").sized(128, 36),
            main.keyed("main").sized(wide, 36),
        ),
        gap=14,
    )
    return Panel(row, theme.SIDE_FILL[side] if side else "wood", (12, 0)).sized(height=48)
