"""How the play scene is laid out."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.client import theme
from game.client.mode import Command, Sheet
from game.client.play.playback import headline
from game.client.play.readout_widgets import Steps, selection_widget, status_widget
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule
from game.core.sides import Side

if TYPE_CHECKING:
    from game.client.play.scene import PlayScene

PANEL_WIDTH = 330
TABLE = "table"
"""The key of the room that the board or a sheet takes."""


def lay_out(scene: PlayScene) -> Widget:
    controls = scene.controls
    sheet = controls.sheet(scene.respond) if controls else None
    table: Widget = scene.board
    if sheet and sheet.place == "instead":
        table = Panel(sheet.widget)
    elif sheet and sheet.place == "below":
        table = Column(scene.board.sized(grow=1), Rule(), Panel(sheet.widget, pad=8), gap=0)
    middle = Row(
        Widget(table).keyed(TABLE).sized(grow=1), _side_panel(scene, sheet), gap=0, stretch=True
    )
    return Column(_top_bar(scene), Rule(), middle.sized(grow=1), Rule(), _prompt_bar(scene), gap=0)


def _top_bar(scene: PlayScene) -> Widget:
    strip = scene.mode.strip(scene.playback.state, scene.playback.step.stack)
    row = Row(
        Label(strip.heading, theme.HEADING, theme.GOLD),
        Widget().sized(6),
        Steps(strip).sized(grow=1),
        Button("ODIN!", scene.shout, hotkey="O", hint="Someone reached for a ruler.").sized(
            None, 28
        ),
        Button("Menu", scene.open_menu, hotkey="Esc").sized(None, 28),
    )
    return Panel(row, pad=(12, 0)).sized(height=38)


def _side_panel(scene: PlayScene, sheet: Sheet | None) -> Widget:
    state, controls = scene.playback.state, scene.controls
    rows = controls.selection() if controls else ()
    commands = controls.commands() if controls else ()
    parts: list[Widget] = []
    if rows:
        parts.append(selection_widget(rows, scene.row_in_hand, scene.narrow, scene.keep_only))
    if sheet and sheet.place == "panel":
        parts.append(sheet.widget)
    column = Column(
        status_widget(scene.mode.status(state), partial(scene.mode.side_name, state)),
        Column(Rule(), scene.panel_scroll.holding(Column(*parts)), gap=5) if parts else None,
        Panel(scene.log, "parchment", (8, 7), framed=True).sized(grow=1),
        Flow(*(_button(scene, it) for it in commands), fill=True) if commands else None,
    )
    return Panel(column, pad=(12, 10)).sized(PANEL_WIDTH)


def _button(scene: PlayScene, command: Command) -> Button:
    button = Button(
        command.label,
        partial(scene.obey, command),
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
    side: Side | None = scene.playback.step.ordered_by or scene.playback.viewer
    main = Button("Skip", scene.skip, hotkey="Space")
    prompt = "The fight goes on."
    if controls:
        side, prompt, done = controls.view.side, controls.prompt(), controls.done()
        press = partial(scene.obey, done)
        main = Button(
            done.label, press, primary=True, hotkey="Enter", hint=done.hint, refusal=done.refusal
        )
    elif game.result and not scene.playback.behind:
        side = game.result.winner
        prompt = scene.mode.verdict(state, game.result)
        main = Button("Result", scene.show_result, primary=True, hotkey="Enter")
    elif game.side and not scene.match.human_to_act:
        side, prompt = game.side, f"The computer ({scene.match.players[game.side]}) is playing."
    name = scene.mode.side_name(state, side) if side else ""
    if game.result and not scene.playback.behind:
        name = headline(scene.mode, state, game.result)
    undo = Button("Undo", scene.undo, hotkey="U", refusal=scene.match.undo_refusal())
    undo.enabled = main.enabled = True  # A press says why not.
    wide = max(190, main.size(scene.app.canvas, 9999)[0] / scene.app.canvas.scale)
    row = Row(
        Label(name, theme.HEADING),
        Label(prompt, theme.PROMPT).sized(height=50, grow=1),
        undo.sized(None, 38),
        main.keyed("main").sized(wide, 38),
        gap=14,
    )
    return Panel(row, theme.SIDE_FILL[side] if side else "wood", (12, 0)).sized(height=56)
