"""What men and engines suffer: hits, wounds, wrecks and tests of courage."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from game.client.contract.narration import (
    Burst,
    Die,
    Line,
    Sound,
    Told,
    literal,
)
from game.client.contract.shapes import tile_at
from game.client.modes.works.narration.setting import SiegeSetting
from game.core.events import Event
from game.core.sides import DEFENDER, ENEMY
from game.core.words import counted, sentence
from game.rules.assault.events import Slain
from game.rules.works import events as e
from game.rules.works import rolls


@dataclass(slots=True, kw_only=True)
class Several(Event):
    """Like rolls in a row, which are told in one line."""

    events: list[Event]


def tell_several(step: SiegeSetting, several: Several) -> Told:
    if dodges := [it for it in several.events if isinstance(it, e.DodgeRolled)]:
        dice = tuple(Die(it.dice[0], spent=not it.dodged) for it in dodges)
        where, clear = step.where(dodges[0].man), sum(it.dodged for it in dodges)
        text = f"Dodging at the {where} {'{}' * len(dice)}: {clear} get clear."
        yield Line(text, dice, tile=tile_at(step.at[dodges[0].man]))
    if runs := [it for it in several.events if isinstance(it, e.RunningShot)]:
        dice = tuple(Die(it.dice[0], DEFENDER, not it.stands) for it in runs)
        text = f"Shooting on the run {'{}' * len(dice)}: {sum(it.stands for it in runs)} aim true."
        yield Line(text, dice, DEFENDER)
    if hits := [it for it in several.events if isinstance(it, e.Hit)]:
        yield from _hits(step, hits)


def _hits(step: SiegeSetting, hits: list[e.Hit]) -> Told:
    first, struck = hits[0], [hit.man for hit in hits if hit.wounds]
    dice = [
        Die(it.dice[0], spent=it.dice[0] < rolls.wounds_on(it.strength, it.toughness))
        for it in hits
    ]
    saves = [Die(it.dice[1], it.side, it.wounds) for it in hits if len(it.dice) > 1]
    what = "The bolt," if first.source == "bolt" else counted(len(hits), "hit")
    what = "Falling stone: " * (first.source == "masonry") + what
    text = f"{what} of strength {first.strength}{',' * (first.source == 'bolt')} at the "
    text += f"{step.where(first.man)} {'{}' * len(dice)}"
    text += f", saves {'{}' * len(saves)}" * bool(saves)
    outcome, at = step.toll(struck) or "no harm", step.at[first.man]
    yield Line(f"{text}: {outcome}.", (*dice, *saves), ENEMY[first.side], tile_at(at))
    yield step.say(at, outcome, (), ENEMY[first.side], bool(struck))


def tell_falls(step: SiegeSetting, slain: Sequence[Slain]) -> Told:
    """No die is thrown for these deaths, so only words can give their cause."""
    falls = (it for it in slain if it.cause == "fall")
    for (side, place), deaths in groupby(falls, lambda it: (it.side, it.place)):
        men, where = [it.man for it in deaths], step.name_of(place)
        how = f"as the {where} comes down: men in a melee or with nowhere to run cannot get clear"
        how = f"in the jump to the {where}" if men[0] in step.moved else how
        text = f"{step.named(men)} {'dies' if len(men) == 1 else 'die'} {how}."
        yield Line(sentence(text), (), side, tile_at(step.at[men[0]]))


def tell_wound(step: SiegeSetting, wounded: e.Wounded) -> Told:
    if wounded.man not in step.lethal:
        title, at = literal(step.setup.men[wounded.man].title), step.at[wounded.man]
        text = f"The {title} is only wounded, and has {wounded.left} left."
        yield Line(text, (), wounded.side, tile_at(at))
        yield Burst(at, "bad", delay=0.4)


def tell_engine_hit(step: SiegeSetting, hit: e.EngineHit) -> Told:
    at, side = step.engine_at(hit.engine), ENEMY[step.works.setup.engines[hit.engine].side]
    left = f"{counted(hit.left, 'wound')} left"
    outcome = "no harm" if not hit.wounds else left if hit.left else "its last wound"
    dice = (Die(hit.dice[0], side, not hit.wounds),)
    text = f"Strength {hit.strength} against the {step.title_of(hit.engine)}'s toughness "
    text += f"{hit.toughness} {{}}: {outcome}."
    yield Line(text, dice, side, tile_at(at))
    yield step.say(at, f"{{}} {outcome}", dice, side, hit.wounds)


def tell_wreck(step: SiegeSetting, wreck: e.Wrecked) -> Told:
    at = step.engine_at(wreck.engine)
    yield Line(
        f"The {step.title_of(wreck.engine)} is destroyed!", (), ENEMY[wreck.side], tile_at(at)
    )
    yield Burst(at, size=3, delay=step.lands)
    yield Sound("door_break", step.lands)


def tell_shaking(step: SiegeSetting, unit: e.UnitShaken) -> Told:
    outcome = "cannot shoot next turn" if unit.silenced else "stand firm"
    text = f"The men on the {step.name_of(unit.place)} {{}} {outcome}."
    yield Line(text, unit.dice, tile=tile_at(step.at[unit.who[0]]))


def tell_scramble(step: SiegeSetting, unit: e.Scrambled) -> Told:
    text = f"Clear of the masonry, at the {step.name_of(unit.to)}: {step.named(unit.who)}."
    yield Line(text, (), unit.side, tile_at(step.at[unit.who[0]]))


def tell_courage(step: SiegeSetting, test: e.CourageTested) -> Told:
    good, bad = (
        ("they jump", "they hold") if test.before_jump else ("they rally", "they are stunned")
    )
    outcome, dice = good if test.passed else bad, (Die(test.dice[0], test.side),)
    at, where = step.at[test.who[0]], step.where(test.who[0])
    yield Line(
        f"Courage at the {where} {{}}, under {test.courage} passes: {outcome}.",
        dice,
        test.side,
        tile_at(at),
    )
    yield step.say(at, f"{{}} {outcome}", dice, test.side, test.passed)
    yield Sound("dice")


def gathered(events: Sequence[Event]) -> Iterator[Event]:
    """A run of hits goes on past the deaths and wounds that it causes."""
    run: Several | None = None
    for event in events:
        if not isinstance(event, e.Hit | e.DodgeRolled | e.RunningShot):
            run = run if isinstance(event, Slain | e.Wounded) else None
            yield event
        elif run and not _differs(run.events[-1], event):
            run.events.append(event)
        else:
            yield (run := Several(events=[event]))


def _differs(last: Event, event: Event) -> bool:
    """A line tells of one side's men in one place. A bolt is told once, though it weakens."""
    if not (isinstance(last, e.Hit) and isinstance(event, e.Hit)):
        return False
    weaker = last.strength != event.strength and event.source != "bolt"
    return weaker or (last.side, last.place) != (event.side, event.place)
