"""What to try next, from what the record shows."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from game.client.screens.menus.new_game import NewGame
from game.client.screens.teaching.course import all_lessons, is_done
from game.client.screens.teaching.drills.files import Drill
from game.client.screens.teaching.drills.menu import open_drills
from game.client.screens.teaching.lessons_menu import play_lesson
from game.client.shell.app import App
from game.core.sides import ATTACKER, ENEMY, Side
from game.library.players import HUMAN
from game.library.record import LEVELS, Entry, Record, highest_beaten, level_for
from game.library.scenario_file import Scenario


class NextStep(NamedTuple):
    title: str
    why: str
    take: Callable[[App], object]


def next_steps(
    record: Record, scenarios: Sequence[Scenario], drills: Sequence[Drill], won: Collection[str]
) -> Iterator[NextStep]:
    """The most pressing first. `won` are the names of drills."""
    solo, by_name = record.solo(), {it.name: it for it in scenarios}
    undone = [it for it in all_lessons() if not is_done(it)]
    if not solo and undone and undone[0] is all_lessons()[0]:
        why = "A coach takes you through your first game."
        yield NextStep(undone[0].title, why, lambda app: play_lesson(app, undone[0]))
    unwon = [it for it in drills if it.name not in won]
    if solo[1:] and not (solo[-1].won or solo[-2].won):
        for drill in [it for it in unwon if it.written.side == solo[-1].side][:1]:
            yield _drill(
                drill, "You lost the last two. This drill sets one problem of that side's."
            )
            unwon = []
    if last := next((it for it in reversed(solo) if it.scenario in by_name), None):
        yield from _after(record, last, by_name[last.scenario])
    played = {it.scenario for it in record.entries}
    if fresh := next((it for it in scenarios if it.name not in played), None):
        taught = (it for it in undone if solo and it.scenario == fresh.name)
        if lesson := next(taught, None):
            why = f"It teaches {fresh.title}, which you have not played."
            yield NextStep(lesson.title, why, lambda app: play_lesson(app, lesson))
        else:
            level = min(level_for(solo), highest_beaten(solo) or LEVELS[0], key=LEVELS.index)
            yield _game(fresh, ATTACKER, level, "You have not played it yet.")
    yield from (_drill(it, "A drill that you have yet to win.") for it in unwon[:1])


def _after(record: Record, last: Entry, scenario: Scenario) -> Iterator[NextStep]:
    side = last.side or ATTACKER
    games, other = record.solo(scenario.name, side), record.solo(scenario.name, ENEMY[side])
    beaten = highest_beaten(games)
    if not last.won:
        yield _game(scenario, side, level_for(games), f"The {last.opponent} beat you last time.")
    elif beaten and beaten != LEVELS[-1]:
        harder = LEVELS[LEVELS.index(beaten) + 1]
        yield _game(scenario, side, harder, f"You have beaten the {beaten} there.")
    if beaten and not highest_beaten(other):
        yield _game(scenario, ENEMY[side], beaten, "You have not won it from the other side.")


def _game(scenario: Scenario, side: Side, opponent: str, why: str) -> NextStep:
    seats = {side: HUMAN, ENEMY[side]: opponent}
    does = "Attack" if side == ATTACKER else "Defend"
    return NextStep(
        f"{does}: {scenario.title}",
        f"{why} Against the {opponent}.",
        lambda app: app.push(NewGame(app, scenario, seats)),
    )


def _drill(drill: Drill, why: str) -> NextStep:
    return NextStep(drill.written.title, why, lambda app: open_drills(app, drill.name))
