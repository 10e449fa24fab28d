"""Exact odds in a player's words, from the functions that resolve the rolls."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache

from game.client.contract.readouts import Odds, Tooltip
from game.client.modes.assault.ground_words import told
from game.client.modes.assault.words import lets_through, named
from game.core.odds import Chances, chances, mean, total
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.words import counted, faces, plural, sentence, signed
from game.rules.assault import ground, ladders, melee, ram, rocks, rolls, shooting
from game.rules.assault.actions import Drop, Fight, Party, Volley
from game.rules.assault.state import Assault
from game.rules.castle.places import Way

NEVER = Fraction()


def volley_kills(state: Assault, side: Side, volley: Volley) -> Fraction:
    """The chance of at least one death. Until then the men who may be hit do not change."""
    men = shooting.exposed(state, ENEMY[side], volley.at)
    kills = cache(lambda *terms: chances(rolls.arrow_kills, state.rules, *terms).get(True, NEVER))
    all_live, who = Fraction(1), state.setup.men
    for archer in volley.archers:
        origin, hits_on = state.place_of(archer), who[archer].hits_on
        each = (kills(shooting.has_cover(state, it, origin), hits_on, who[it].armour) for it in men)
        dies = sum(each, NEVER) / len(men)
        all_live *= 1 - dies * (state.variant.running_aim(state, archer) or 1)
    return 1 - all_live


def kills_by_place(state: Assault, side: Side, volleys: Sequence[Volley]) -> dict[str, Fraction]:
    """The chance of at least one death in each place that is shot at."""
    all_live: dict[str, Fraction] = {}
    for volley in volleys:
        spared = 1 - volley_kills(state, side, volley)
        all_live[volley.at] = all_live.get(volley.at, Fraction(1)) * spared
    return {at: 1 - chance for at, chance in all_live.items()}


def of_volley(state: Assault, side: Side, volley: Volley) -> Tooltip:
    rules, first = state.rules.shooting, volley.archers[0]
    men = shooting.exposed(state, ENEMY[side], volley.at)
    aims = Counter(state.setup.men[archer].hits_on for archer in volley.archers)
    lines = [f"{counted(n, 'arrow')}; each hits on {on}{'+' * (on < 6)}." for on, n in aims.items()]
    if any(shooting.has_cover(state, man, state.place_of(first)) for man in men):
        lines.append(f"Cover saves on {faces(1, rules.saves_up_to)}.")
    armoured = {it.title: it.armour for man in men if (it := state.setup.men[man]).armour}
    lines += [f"{sentence(plural(it))} save on {faces(1, on)}." for it, on in armoured.items()]
    each = volley_kills(state, side, Volley((first,), volley.at))
    odds = [Odds("Each arrow kills", each), Odds("Someone dies", volley_kills(state, side, volley))]
    return Tooltip(f"Shoot at the {state.name_of(volley.at)}", lines, odds)


def crossing(state: Assault, men: Sequence[int], foot: str) -> list[Odds]:
    troops = {state.setup.men[man].title: ground.nerve_to_cross(state, man, foot) for man in men}
    return [
        Odds(
            f"{sentence(plural(title))} cross (under\N{NO-BREAK SPACE}{morale})",
            chances(rolls.who_crosses, (morale,)).get((True,), NEVER),
        )
        for title, morale in troops.items()
    ]


def mean_crossing(state: Assault, men: Sequence[int], foot: str) -> Fraction:
    nerves = [ground.nerve_to_cross(state, man, foot) for man in men]
    return how_many(chances(rolls.who_crosses, nerves))


def how_many(who: Chances[tuple[bool, ...]]) -> Fraction:
    """Of some men pass a test, on average."""
    return sum((sum(men) * chance for men, chance in who.items()), NEVER)


def ladder_stands(state: Assault, party: Party) -> Fraction:
    if party.crenel in state.ladders:
        return Fraction(1)
    terms = ladders.pushers(state, party.crenel), ground.below(state, party.crenel).ladder
    return chances(rolls.ladder_goes_up, state.rules, len(party.men), *terms).get(True, NEVER)


def rock_awaits(state: Assault, crenel: int) -> Fraction:
    """The chance that the defender at a crenel will kill the top man on a ladder there."""
    guard = state.at_crenel[crenel]
    if guard is None or guard in state.setup.army[ATTACKER] or rocks.cannot_drop(state, guard):
        return NEVER
    return 1 - chances(rolls.rock_kills_on_ladder, state.rules, 1).get(0, NEVER)


def of_party(state: Assault, party: Party) -> Tooltip:
    men, setup = party.men, state.setup
    climbs = chances(
        rolls.who_climbs, state.rules, [ground.nerve_to_climb(state, man) for man in men]
    )
    titles = [setup.men[man].title for man in men]
    first = f"; the {titles[0]} goes first" * (len({*titles}) > 1)
    lines = [f"{sentence(named(setup, men))}{first}."]
    kinds = ground.kinds_at(state, state.place_of(men[0]))
    lines += told(state.rules, kinds, "ladder", "climb", "low")
    odds = [Odds("Someone dares climb", sum(chance for who, chance in climbs.items() if any(who)))]
    if party.crenel in state.ladders:
        title = "Fill the standing ladder"
    else:
        title = f"{counted(len(men))} against {ladders.pushers(state, party.crenel)} at the wall"
        odds.insert(0, Odds("The ladder goes up", ladder_stands(state, party), "good"))
    guard = state.at_crenel[party.crenel]
    if guard is None or guard in setup.army[ATTACKER]:
        lines.append("No defender holds this crenel.")
        return Tooltip(title, lines, odds)
    if rock := rock_awaits(state, party.crenel):
        odds.append(Odds("His rock kills the top man", rock, "bad"))
    top = (state.ladders.get(party.crenel, ()) + men)[0]
    fight = of_fight(state, ATTACKER, Fight((top,), (guard,), foothold=True))
    return Tooltip(title, [*lines, f"{fight.title}.", *fight.lines[:2]], [*odds, *fight.odds[:2]])


def losers(state: Assault, fight: Fight) -> Chances[Side | None]:
    factors = melee.factors(state, fight.attackers), melee.factors(state, fight.defenders)
    foothold, heights = ground.footing(state, fight)
    return chances(rolls.melee_loser, state.rules, *factors, foothold, state.despair, heights)


def spans_two_walks(state: Assault, fight: Fight) -> bool:
    places = {state.place_of(man) for man in fight.attackers + fight.defenders}
    return len(places) > 1 and all(state.castle.places[at].crenels for at in places)


def of_fight(state: Assault, side: Side, fight: Fight) -> Tooltip:
    setup, rules, loser = state.setup, state.rules.melee, losers(state, fight)
    ours, theirs = fight.men_of(side), fight.men_of(ENEMY[side])
    foothold, heights = ground.footing(state, fight)

    def throw(of: Side) -> str:
        best, *others = setup.best_first(fight.men_of(of))
        factor, height = max(melee.factors(state, fight.men_of(of))), heights[SIDES.index(of)]
        modifiers = {
            setup.men[best].title: factor,
            "foothold": rules.foothold * (foothold and of == ATTACKER),
            "despair": rules.despair * (state.despair and of == DEFENDER),
            "high ground" if height > 0 else "obstacle": height,
        }
        times = f" \N{MULTIPLICATION SIGN}{rules.pair_multiplies_by} for two on one" * bool(others)
        added = "".join(
            f", {signed(by)}\N{NO-BREAK SPACE}{it}" for it, by in modifiers.items() if by
        )
        return f"{state.rules.sides[of].title}: a die{times}{added}."

    lines = [throw(side), throw(ENEMY[side]), f"A lead of {rules.killing_lead} kills."]
    if spans_two_walks(state, fight):
        lines.append("Men at the ends of two walls are neighbours, even across a tower or a gate.")
    return Tooltip(
        sentence(f"{named(setup, ours)} against {named(setup, theirs)}"),
        lines,
        [
            Odds("Kills in melee", loser.get(ENEMY[side], NEVER), "good"),
            Odds("Loses a man in melee", loser.get(side, NEVER), "bad"),
            Odds("Undecided", loser.get(None, NEVER), "quiet"),
        ],
    )


def of_fight_watched(state: Assault, fight: Fight) -> Tooltip:
    """It takes neither side."""
    loser, sides = losers(state, fight), state.rules.sides
    kills = [
        Odds(sentence(sides[it].does("kill", "kills")), loser.get(ENEMY[it], NEVER), it)
        for it in SIDES
    ]
    told = of_fight(state, ATTACKER, fight)
    key = "The number at a man's feet is his melee factor."
    return replace(told, lines=[*told.lines, key], odds=[*kills, told.odds[-1]])


def tolls(state: Assault, side: Side, fights: Sequence[Fight]) -> tuple[float, float]:
    """The enemies that a side kills in one turn, on average, and the men that it loses."""
    outcomes = [losers(state, fight) for fight in fights]
    kills, losses = (float(sum(it.get(of, 0) for it in outcomes)) for of in (ENEMY[side], side))
    return kills, losses


def kills_and_losses(state: Assault, side: Side, fights: Sequence[Fight]) -> str:
    return "kill {:.1f}, lose {:.1f}".format(*tolls(state, side, fights))


def of_fights(state: Assault, side: Side, fights: Sequence[Fight]) -> list[Odds]:
    """For each side, the chance of its likeliest number of dead, or more."""
    outcomes = [losers(state, fight) for fight in fights]
    odds = []
    for loser in (ENEMY[side], side):
        dead = total({1: (dies := it.get(loser, NEVER)), 0: 1 - dies} for it in outcomes)
        least = max(1, round(mean(dead)))
        chance = sum(chance for count, chance in dead.items() if count >= least)
        verb = "Lose" if loser == side else "Kill"
        odds.append(Odds(f"{verb} {least} or more", chance, "bad" if loser == side else "good"))
    return odds


def rock_kills(state: Assault, drop: Drop) -> Chances[int]:
    if drop.ladder is None:
        return chances(rolls.rock_kills_on_ground, state.rules)
    return chances(rolls.rock_kills_on_ladder, state.rules, len(state.ladders[drop.ladder]))


def of_rock(state: Assault, drop: Drop) -> Tooltip:
    kills = sorted(rock_kills(state, drop).items())
    odds = [Odds(f"Kills {n}" if n else "Misses", p, "good" if n else "quiet") for n, p in kills]
    return Tooltip(
        "A rock on the ground" if drop.ladder is None else "A rock down the ladder", (), odds
    )


def of_door(state: Assault, door: Way) -> Tooltip:
    if not state.is_shut(door.id):
        return Tooltip(sentence(door.name), [f"Open. {lets_through(door.width)}"])
    tally, needed = state.battering.get(door.id, 0), ram.needed(state, door)
    lines, odds = [f"Shut. The ram's tally is {tally} of {needed}."], []
    lines += told(state.rules, ground.kinds_before(state, door), "door")
    if door.outer == state.ram and (crew := len(ram.strikers(state))):
        blows = chances(rolls.ram_adds, state.rules, crew)
        lines.append(f"{counted(crew)} add d6 {rolls.ram_bonus(state.rules, crew):+} a turn.")
        falls = sum(chance for blow, chance in blows.items() if tally + blow >= needed)
        odds.append(Odds("Falls at the next blow", falls))
    return Tooltip(sentence(door.name), lines, odds)
