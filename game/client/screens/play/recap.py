"""What the other side has just done, for the player who takes over."""

from collections.abc import Callable, Sequence
from typing import Any

from game.client.contract.narration import Line, literal
from game.client.contract.readouts import Status
from game.client.draw import theme
from game.client.modes.base.mode import Mode
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row
from game.core.history import Step
from game.core.sides import ENEMY, Side
from game.core.words import sentence

_MOST_NEWS = 3
_LONGEST_LINE = 52
_TIE = "\N{NO-BREAK SPACE}"
"""So that no figure stands on a line without its name."""


def last_go(history: Sequence[Step[Any]], viewer: Side, mode: Mode[Any]) -> range:
    """The steps of the other side's last run of orders, and of all that came of them.

    An answer to an order belongs to the go of the side that gave the order.
    """
    start = stop = len(history)
    for index in range(len(history) - 1, 0, -1):
        step = history[index]
        if step.ordered_by == viewer and not _gave(step, viewer):
            continue
        whose = mode.interrupted(history[index - 1].state) or step.ordered_by
        if whose == ENEMY[viewer]:
            start = index
        elif whose == viewer:
            if start < stop:
                break
            start = stop = index
    return range(start, stop)


def recap_widget(
    mode: Mode[Any],
    history: Sequence[Step[Any]],
    steps: range,
    viewer: Side,
    told: Sequence[Line],
    watch_again: Callable[[], None],
) -> Widget | None:
    """It tells only of positions as the viewer saw them, and of the lines that he was `told`.

    It counts from the position of his last decision, as his own order may have run a melee.
    """
    given = next((at for at in reversed(range(steps.start)) if _gave(history[at], viewer)), 1)
    before, after = (history[at].state.seen_by(viewer) for at in (given - 1, steps[-1]))
    # Until a die is thrown, an army that shrinks has only been chosen in place of a stand-in.
    thrown = any(hasattr(it, "dice") for at in steps for it in history[at].events)
    same_battle = mode.battle_of(before) == mode.battle_of(after)
    fought = same_battle and (mode.turn_of(after) or thrown)
    was, now = mode.status(before), mode.status(after)
    # Nor are men lost who only stay out of a part of the game, and so are counted no longer.
    armies = {it.side: it.of for it in now.strengths}
    had = {it.side: it.left for it in was.strengths if fought and it.of <= armies.get(it.side, 0)}
    own_first = sorted(now.strengths, key=lambda it: it.side != viewer)
    lost = {it.side: had.get(it.side, 0) - it.left for it in own_first}
    tolls = _tolls({mode.side_name(after, side): men for side, men in lost.items() if men > 0})
    latest = [it.news for it in told if it.news][-1:]
    grave = list(mode.news(before, after)) if same_battle else []
    always = [*grave[:1], *latest, *tolls]
    news = [*always, *grave[1:], *_tallies_changed(was, now)][:_MOST_NEWS]
    while grave and news[len(always) :] and len(", ".join(news)) > _LONGEST_LINE:
        news.pop()
    if history[steps[-1]].joined and not history[steps[-1]].events:
        # His own step has opened, and been put in order for him: that is no news of the other side.
        told = [it for it in told if it.side != viewer]
    if not (news or told):
        return None
    gist = Line(literal(sentence(", ".join(news)))) if news else _only_line(told)
    words = Column(
        Label("While you waited", theme.SMALL_BOLD, ENEMY[viewer]),
        Label(gist.text, theme.SMALL, dice=gist.dice),
        gap=0,
    )
    hint = "Play the other side's last step on the board again. Its lines are shaded in the log."
    again = Button("Watch", watch_again, hotkey="F3", hint=hint, style=theme.SMALL_BOLD)
    return Row(words.sized(grow=1), again)


def _tolls(lost: dict[str, int]) -> list[str]:
    """One piece of news, so that neither side's dead are told without the other's."""
    each = (f"{name}{' lost' * (not at)}{_TIE}{men}" for at, (name, men) in enumerate(lost.items()))
    return [", ".join(each)] if lost else []


def _gave(step: Step[Any], viewer: Side) -> bool:
    """Not one that was given for him, unasked."""
    return step.ordered_by == viewer and not step.joined


def _tallies_changed(before: Status, after: Status) -> list[str]:
    was = {tally.name: tally.value for tally in before.tallies}
    changed = (it for it in after.tallies if it.news and was.get(it.name, it.value) != it.value)
    news = (f"{it.name}{_TIE}{it.value}{f'/{it.of}' if it.of else ''}" for it in changed)
    return [it for it in news if len(it) <= _LONGEST_LINE // 2]


def _only_line(told: Sequence[Line]) -> Line:
    """For a step that changed no count. One line of many would seldom be the one that matters."""
    short = len(told) == 1 and len(told[0].text) <= _LONGEST_LINE
    return told[0] if short else Line("Shaded in the log")
