"""How the play scene is laid out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from game.client.draw import theme
from game.client.modes.base.mode import Command, Sheet
from game.client.screens.play.recap import recap_widget
from game.client.screens.table.playback import headline, verdict
from game.client.screens.table.readout_widgets import Steps, selection_widget, status_widget
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule
from game.core.sides import Side

if TYPE_CHECKING:
    from game.client.screens.play.scene import PlayScene

PANEL_WIDTH = 330
MARGIN_WIDTH = 322
PICKS_HEIGHT = 190
TABLE = "table"
"""The key of the room that the board or a sheet takes."""
PANEL = "side panel"


def lay_out(scene: PlayScene) -> Widget:
    controls = scene.controls
    sheet = controls.sheet(scene.respond) if controls else None
    table: Widget = scene.board
    if sheet and sheet.place == "instead":
        table = Panel(sheet.widget)
    elif sheet and sheet.place == "below":
        table = Column(scene.board.sized(grow=1), Rule(), Panel(sheet.widget, pad=8), gap=0)
    elif sheet and sheet.place == "margin":
        table = with_margin(sheet.widget, scene.board)
    else:
        table = with_margin(scene.mode.margin(scene.playback.state), scene.board)
    table = Widget(table).keyed(TABLE).sized(grow=1)
    if strip := scene.companion.strip():
        table = Column(table, Rule(), strip, gap=0).sized(grow=1)
    middle = Row(table, _side_panel(scene, sheet), gap=0, stretch=True)
    return Column(_top_bar(scene), Rule(), middle.sized(grow=1), Rule(), _prompt_bar(scene), gap=0)


def with_margin(margin: Widget | None, board: Widget) -> Widget:
    if margin is None:
        return board
    column = Panel(margin, pad=(10, 8)).sized(MARGIN_WIDTH)
    return Row(column, board.sized(grow=1), gap=0, stretch=True)


def _top_bar(scene: PlayScene) -> Widget:
    strip = scene.mode.strip(scene.playback.state, scene.playback.step.stack)
    row = Row(
        Label(strip.heading, theme.HEADING, theme.GOLD),
        Widget().sized(6),
        Steps(strip).keyed("steps").sized(grow=1),
        scene.companion.top_button(),
        Button("Rules", scene.open_rules, hotkey="F1").sized(None, 28),
        Button("ODIN!", scene.shout, hotkey="O", hint="Someone reached for a ruler.").sized(
            None, 28
        ),
        Button("Menu", scene.open_menu, hotkey="Esc").sized(None, 28),
    )
    return Panel(row, pad=(12, 0)).sized(height=38)


def _side_panel(scene: PlayScene, sheet: Sheet | None) -> Widget:
    state, controls = scene.playback.state, scene.controls
    narrowing = scene.narrowing
    commands = controls.commands() if controls else ()
    parts: list[Widget] = []
    if rows := narrowing.rows:
        picked = selection_widget(
            rows, narrowing.row_in_hand, narrowing.narrow, narrowing.keep_only
        )
        parts.append(picked.keyed("selection"))
    if sheet and sheet.place == "panel":
        parts.append(sheet.widget)
    if recap := _recap(scene):
        parts.append(recap)
    picks = scene.panel_scroll.holding(Column(*parts), (sheet and sheet.tallest) or PICKS_HEIGHT)
    column = Column(
        status_widget(scene.mode.status(state), partial(scene.mode.side_name, state)).keyed(
            "status"
        ),
        Column(Rule(), picks, gap=5) if parts else None,
        Panel(scene.log, "parchment", (8, 7), framed=True).keyed("log").sized(grow=1),
        *_groups(scene, commands),
    )
    return Panel(column, pad=(12, 10)).keyed(PANEL).sized(PANEL_WIDTH)


def _recap(scene: PlayScene) -> Widget | None:
    steps, viewer = scene.recap, scene.playback.viewer
    told = [line for line in scene.log.lines_of(steps) if not line.heading]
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
    side: Side | None = scene.playback.step.ordered_by or scene.playback.viewer
    main: Button | None = None
    prompt = "The fight goes on."
    if controls and scene.director.decision_in_view:
        side, prompt, done = controls.view.side, controls.prompt(), controls.done()
        press = partial(scene.orders.obey, done)
        main = Button(
            done.label, press, primary=True, hotkey="Enter", hint=done.hint, refusal=done.refusal
        )
    elif game.result and not scene.playback.behind:
        side = game.result.winner
        prompt = verdict(scene.mode, state, game.result)
        main = Button("Result", scene.show_result, primary=True, hotkey="Enter")
    elif game.side and not scene.match.human_to_act:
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
    wide = max(190, main.size(scene.app.canvas, 9999)[0] / scene.app.canvas.scale)
    row = Row(
        Label(name, theme.HEADING),
        Label(prompt, theme.PROMPT).sized(height=50, grow=1),
        Row(
            undo.sized(None, 38),
            suggest.keyed("Suggest").sized(128, 38),
            main.keyed("main").sized(wide, 38),
        ),
        gap=14,
    )
    return Panel(row, theme.SIDE_FILL[side] if side else "wood", (12, 0)).sized(height=56)
