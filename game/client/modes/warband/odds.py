"""The chances of a fight or a move, before anyone is committed to it."""

from game.client.contract.readouts import Odds
from game.client.modes.warband import words
from game.core.words import counted
from game.rules.warband import rolls, victory
from game.rules.warband.bitboards import Spots, mask_of
from game.rules.warband.engagement import Engagement, Fighter, FightTerms
from game.rules.warband.paths import doomed_ground
from game.rules.warband.rolls import Blows
from game.rules.warband.state import WarbandBattle


def blow_lines(fight: Engagement, terms: FightTerms, ours: Fighter) -> list[str]:
    """Ours first."""
    attacking = ours is fight.attacker
    dealt, taken = (terms.attack, terms.answer) if attacking else (terms.answer, terms.attack)
    return [f"{who} {_blows(it)}" for who, it in (("We", dealt), ("They", taken)) if it]


def outcomes(fight: Engagement, terms: FightTerms, ours: Fighter) -> list[Odds]:
    attacking, found = ours is fight.attacker, []
    if terms.answer:
        holds = terms.win_chance if attacking else 1 - terms.win_chance
        found.append(Odds("We hold the ground", holds, "good"))
    elif not fight.defender.profile.leads:
        some = 1 - rolls.kill_chances(terms.attack)[0]
        found.append(Odds("At least one falls", some, "good" if attacking else "bad"))
    for blows, target in ((terms.attack, fight.defender), (terms.answer, fight.attacker)):
        chance = rolls.kill_chances(blows)[-1] if blows else 0
        if blows and (chance >= 0.005 or target.profile.leads):
            wiped = "We are wiped out" if target is ours else "They are wiped out"
            fate = f"{target.profile.title} falls" if target.profile.leads else wiped
            found.append(Odds(fate, chance, "bad" if target is ours else "good"))
    return found


def tiring(state: WarbandBattle, unit: int, spots: Spots) -> int:
    """The fatigue of a move that ends there."""
    return bool(state.units[unit].exertions) + bool(mask_of(spots) & state.going.marsh)


def move_lines(state: WarbandBattle, unit: int, spots: Spots) -> list[str]:
    it, lines = state.units[unit], []
    if it.exertions:
        lines.append("+1 fatigue: it has moved or shot already.")
    if wet := (mask_of(spots) & state.going.marsh).bit_count():
        lines.append(f"+1 fatigue: {counted(wet)} in marsh.")
    if it.fatigue + tiring(state, unit, spots) >= state.profile(unit).exhausted_at:
        lines.append("It will be exhausted.")
    if victory.on_hill(state, spots) != victory.on_hill(state, it.spots):
        holds = "ends on" if victory.on_hill(state, spots) else "leaves"
        lines.append(f"It {holds} {state.rules.ground.hill}.")
    return lines


def peril(state: WarbandBattle, unit: int, spots: Spots) -> str | None:
    """A warning, if the water would take men who end a move there."""
    if doomed := (mask_of(spots) & doomed_ground(state)).bit_count():
        return f"The next tide will drown {counted(doomed)} there."
    if state.tide.high and mask_of(spots) & state.going.marsh:
        sinks = rolls.successes(rolls.sinks, 1, state.profile(unit).armour)[1]
        return f"At high tide this marsh takes {sinks * len(spots):.1f} men on average."
    return None


def _blows(blows: Blows) -> str:
    extra = blows.extra_saves and blows.saves_on != rolls.NO_SAVE
    saves = f", against {counted(blows.extra_saves, 'extra save')}" if extra else ""
    kills = rolls.mean_kills(blows)
    return f"kill about {kills:.1f}: {words.dice(blows.dice)} at {blows.armour}+{saves}"
