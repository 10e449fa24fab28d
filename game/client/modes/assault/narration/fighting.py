"""Arrows, rocks and melees, and those who die of them."""

from collections.abc import Iterable
from dataclasses import replace

from game.client.contract.narration import (
    Burst,
    Die,
    Fall,
    Herald,
    Line,
    Litter,
    Lunge,
    Missile,
    Sound,
    Told,
)
from game.client.contract.shapes import bearing, central, centre, tile_at
from game.client.modes.assault import pieces
from game.client.modes.assault.narration import callouts
from game.client.modes.assault.narration.callouts import called_out, tone_of
from game.client.modes.assault.narration.setting import FLIGHT, Setting, lying
from game.client.modes.assault.stands import LADDER_LENGTH
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.core.words import counted, sentence, signed
from game.rules.assault import events as e
from game.rules.assault import rolls

_MOST_HITS_SHOWN = 8
_VERBS: dict[Side | None, tuple[str, str]] = {
    ATTACKER: ("loses to", "lose to"),
    DEFENDER: ("beats", "beat"),
    None: ("fights on with", "fight on with"),
}
"""What one attacker, or two, do in a melee, by its loser."""


def tell_volley(step: Setting, shots: list[e.Shot]) -> Told:
    first, men = shots[0], step.setup.men
    hits = [shot for shot in shots if shot.dice[0] >= men[shot.archer].hits_on]
    kills = [shot.man for shot in shots if shot.killed]
    dice = [Die(shot.dice[0], first.side, shot not in hits) for shot in shots]
    saves = [Die(shot.dice[1], spent=shot.killed) for shot in hits if shot.dice[1:]]
    outcome = step.toll(kills) if kills else "saved" if hits else "no hit"
    text = f"{counted(len(shots), 'arrow')} at the {step.name_of(first.place)} " + "{}" * len(dice)
    text += f"{', saves ' + '{}' * len(saves) if saves else ''}: {outcome}."
    yield Line(text, (*dice, *saves), first.side, step.ground.tile_of(first.place))
    for index, shot in enumerate(shots):
        x, y = step.at[shot.man]
        wide = 0 if shot in hits else 0.55
        end = x + wide * (index % 3 - 1.2), y + wide * (index % 2 * 2 - 1)
        arrow = Missile(step.at[shot.archer], end, delay=index % 4 * 0.03, seconds=FLIGHT)
        yield arrow
        if shot not in hits and (index + shot.dice[0]) % 3 == 0:  # All would be a thicket.
            yield lying("props/arrow", (end[0], end[1] + 0.3), bearing(arrow.start, end), 0.6)
    shown = [die for die in dice if not die.spent] if hits else dice
    words = f"arrows: {outcome}" if kills else "arrows do no harm"
    at = central([step.at[man] for man in kills or [it.man for it in shots]])
    yield called_out(at, [shown[:_MOST_HITS_SHOWN]], words, tone_of(bool(kills), first.side))
    yield Sound("bow")
    yield Sound("arrow_hit", FLIGHT)


def tell_rocks(step: Setting, rocks: list[e.RockDropped]) -> Told:
    yield from (part for it in rocks if it.ladder is not None for part in _rock(step, it))
    if on_the_ground := [it for it in rocks if it.ladder is None]:
        yield from _rocks_on_the_ground(step, on_the_ground)
    yield callouts.of_rocks(step.before.aim_at(rocks[0].place, ATTACKER), rocks)


def _rock(step: Setting, rock: e.RockDropped) -> Told:
    assert rock.ladder is not None
    dice = callouts.dice_of(rock)
    outcome = f"kills {rock.killed} of {rock.men}" if rock.killed else "misses"
    foot, faces = step.ground.up_ladder(rock.ladder, LADDER_LENGTH), "{}" * len(dice)
    yield Line(
        f"{sentence(step.name_of(rock.place))}: a rock down the ladder {faces} {outcome}.",
        dice,
        DEFENDER,
        tile_at(foot),
    )
    yield Missile(step.at[rock.man], foot, "props/rock", 0.8, 0.1, seconds=FLIGHT)
    yield Sound("rock", FLIGHT / 2)


def _rocks_on_the_ground(step: Setting, rocks: list[e.RockDropped]) -> Told:
    foot, kills = rocks[0].place, sum(rock.killed for rock in rocks)
    text = f"{counted(len(rocks), 'rock')} on the {step.name_of(foot)} {'{}' * len(rocks)}: "
    dice = tuple(Die(rock.dice[0], DEFENDER, not rock.killed) for rock in rocks)
    outcome = f"{kills} killed." if kills else "no hit."
    yield Line(text + outcome, dice, DEFENDER, step.ground.tile_of(foot))
    tiles = step.ground.order[foot]
    for index, rock in enumerate(rocks):
        x, y = start = step.at[rock.man]
        end = centre(min(tiles, key=lambda it: abs(it[0] + 0.5 - x) + abs(it[1] + 0.5 - y)))
        yield Missile(start, end, "props/rock", 0.6, 0.3, index % 3 * 0.04, FLIGHT)
        yield Burst(end, delay=FLIGHT)
    yield Sound("rock", FLIGHT / 2)


def tell_fights(step: Setting, fights: list[e.Fought]) -> Told:
    """Each has its line, but those at one place share a callout."""
    for fight in fights:
        yield from _melee(step, fight)
    decided = [it for it in fights if it.loser] or fights
    at = central([step.before.middle(it.who) for it in decided])
    sums = [" v ".join(_sums(step, it)) for it in decided]
    yield callouts.of_fights(at, decided, sums, step.setup)


def _melee(step: Setting, fight: e.Fought) -> Told:
    rules, count = step.setup.rules, len(fight.attackers)
    attackers, defenders = fight.who[:count], fight.who[count:]
    foothold, despair = _modifiers(step, fight)
    attack = rolls.melee_score(fight.dice[0], rules, fight.attackers, foothold)
    defence = rolls.melee_score(fight.dice[1], rules, fight.defenders, despair)
    dice = Die(fight.dice[0], ATTACKER), Die(fight.dice[1], DEFENDER)
    verb = _VERBS[fight.loser][count > 1]
    text = (
        f"{step.named(attackers)} {_sum(step, fight.attackers, foothold)} = {attack} {verb} "
        f"{step.named(defenders)} {_sum(step, fight.defenders, despair)} = {defence}."
    )
    winner: Side | None = ENEMY[fight.loser] if fight.loser else None
    at = step.before.middle(fight.who)
    yield Line(f"{sentence(step.name_of(fight.place))}: {text}", dice, winner, tile_at(at))
    for men, foes, delay in ((attackers, defenders, 0), (defenders, attackers, 0.1)):
        yield from (Lunge(man, step.at[foes[0]], delay) for man in men)
    yield Sound("clash")


def _modifiers(step: Setting, fight: e.Fought) -> tuple[int, int]:
    melee = step.setup.rules.melee
    return (
        melee.foothold * fight.foothold + fight.ground[0],
        melee.despair * fight.despair + fight.ground[1],
    )


def _sums(step: Setting, fight: e.Fought) -> Iterable[str]:
    factors = fight.attackers, fight.defenders
    return (_sum(step, *it) for it in zip(factors, _modifiers(step, fight), strict=True))


def _sum(step: Setting, factors: tuple[int, ...], modifier: int) -> str:
    times = step.setup.rules.melee.pair_multiplies_by
    doubled = f"\N{MULTIPLICATION SIGN}{times}" * (len(factors) > 1)
    return "{}" + doubled + "".join(signed(it) for it in (max(factors), modifier) if it)


def tell_deaths(step: Setting, slain: list[e.Slain]) -> Told:
    fallen: dict[tuple[Side, str], list[int]] = {}
    shot = {step.setup.men[it.man].title for it in slain if it.cause == "arrow"}
    for death in slain:
        # A volley's line may have named him, and a fall has a line of its own.
        if death.cause != "fall" and (death.cause != "arrow" or len(shot) > 1):
            fallen.setdefault((death.side, death.place), []).append(death.man)
    for (side, place), men in fallen.items():
        stands = step.state.castle.places.get(place)  # It may have come down with them.
        within = "in" if stands and stands.kind in ("courtyard", "room", "passage") else "at"
        text = f"{step.named(men)} {'falls' if len(men) == 1 else 'fall'} {within} the "
        yield Line(sentence(f"{text}{step.name_of(place)}."), (), side, tile_at(step.at[men[0]]))
    for death in slain:
        man, delay = death.man, 0.2 if death.cause == "melee" else FLIGHT
        ladder = step.before.ladder_of.get(man)
        x, y = step.at[man] if ladder is None else step.ground.up_ladder(ladder, LADDER_LENGTH)
        lies = x + (man * 7 % 5 - 2) * 0.14, y + (man * 3 % 5 - 2) * 0.1
        angle, size = step.before.angle.get(man, 0), step.size_of(man)
        body = lying(pieces.figure(step.setup, man), lies, angle, size).piece
        yield Fall(man, lies)
        yield Litter(replace(body, layer=1, side=death.side, pose="dead"))
        yield Burst(step.at[man], "bad", delay=delay)
        yield Sound("death", delay)
        if man in step.setup.named:
            where = f"At the {step.state.name_of(death.place)}."
            yield Herald(
                f"{step.setup.men[man].title} falls", where, death.side, lies, sound="despair"
            )
