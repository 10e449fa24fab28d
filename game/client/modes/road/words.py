"""How the campaign stands, in words made from its state."""

from collections.abc import Iterator
from fractions import Fraction

from game.client.modes.warband import words as battle_words
from game.core.events import Result
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.words import counted, listed, sentence
from game.rules.road import battles
from game.rules.road.state import Fought, Road
from game.rules.warband import victory
from game.rules.warband.model import WarbandRules
from game.rules.warband.state import Setup


def outcome(fought: Fought) -> str:
    """Such as "Normans: a minor victory"."""
    if fought.winner is None:
        return "A draw"
    return f"{fought.titles[SIDES.index(fought.winner)]}: a {fought.level} victory"


def won(fought: Fought) -> str:
    return f"{fought.titles[SIDES.index(fought.winner)]} won" if fought.winner else "drawn"


def won_by(fought: Fought) -> str:
    """Such as "Normans won, 24 to 21". A score that did not decide it is left out."""
    ours, theirs = _points(fought)
    return won(fought) + f", {ours} to {theirs}" * (ours >= theirs)


def _points(fought: Fought) -> tuple[int, ...]:
    """The victor's first, though his may be the fewer."""
    return fought.points[:: -1 if fought.winner == DEFENDER else 1]


def toll(fought: Fought) -> str:
    sides = zip(fought.titles, fought.points, fought.dead, strict=True)
    return "; ".join(
        f"{who} {counted(points, 'point')}, {dead} fallen" for who, points, dead in sides
    )


def news_for(state: Road, side: Side) -> str:
    last = state.fought[-1]
    if last.winner is None:
        return "It is a draw."
    how = (
        f"won a {last.level} victory" if last.winner == side else f"suffered a {last.level} defeat"
    )
    return f"You have {how} at {state.rules.title_of(last.place)}."


def chapter(state: Road) -> str:
    """Of the last battle, for the story of the whole."""
    battle, last = state.battle, state.fought[-1]
    ours, theirs = _points(last)
    score = "though behind by " * (ours < theirs) + f"{counted(ours, 'point')} to {theirs}"
    won = f"{battle.rules.sides[last.winner].the} won" if last.winner else "neither side won"
    then = f" {what_followed(state, briefly=True)}" * bool(state.place)
    return f"At {state.rules.title_of(last.place)} {won}, {score}.{fallen_lords(state)}{then}"


def fallen_lords(state: Road) -> str:
    """A sentence to add to another, or nothing."""
    battle, injured = state.battle, {it.warband for it in battles.roll_call(state) if it.injured}
    down = [
        (it.title, index in injured)
        for index, it in enumerate(battle.rules.warbands)
        if battle_words.has_fallen(battle, index)
    ]
    dead, hurt = ([title for title, lives in down if lives == it] for it in (False, True))
    were = "was" if len(hurt) == 1 else "were"
    return (f" {listed(dead)} fell." if dead else "") + (
        f" {listed(hurt)} {were} injured." if hurt else ""
    )


def mending(state: Road) -> str:
    """How the last battle's casualties became the losses on an army's cards."""
    counts = battles.roll_call(state)
    units = [
        state.battle.units[unit] for it in counts for unit in state.battle.members(it.warband)[1:]
    ]
    fell = sum(it.mustered - len(it.men) for it in units)
    dead = sum(unit.lost for it in counts for unit in it.remnants)
    return f"Of {counted(fell)} who fell, {fell - dead} can fight again." if fell else ""


def story(state: Road) -> str:
    return state.rules.sides.say(getattr(state.rules.road.stories, str(state.place)))


def what_followed(state: Road, briefly: bool = False) -> str:
    """Of the last battle."""
    battle, last = state.battle, state.fought[-1]
    ending = victory.ending_of(battle, last.winner, last.level)
    story = f" {battle.rules.aftermath.story}" * (state.place == "bridge" and not briefly)
    return battle.rules.sides.say(ending.follows + story)


def verdict(state: Road, result: Result) -> str:
    sides = state.battle.rules.sides
    if result.winner and result.reason == "resigned":
        return f"{sentence(sides[ENEMY[result.winner]].the)} gave up the campaign."
    return sides.say(getattr(state.rules.road.endings, result.reason))


def chief(rules: WarbandRules, side: Side) -> str:
    return next(it.title for it in rules.warbands if it.side == side)


def purse(rules: WarbandRules, side: Side) -> str:
    return counted(sum(it.points for it in rules.warbands if it.side == side), "point")


def command(state: Road, side: Side) -> str:
    """Whom a player leads in the next battle."""
    rules = battles.ahead(state).rules
    takes_over = state.place == "hastings" and side != state.north
    lead = "Your cause is lost in the north, so you now take" if takes_over else "You lead"
    return f"{lead} {rules.sides[side].the}, under {battle_words.warlords(rules, side)}."


def conditions(state: Road) -> Iterator[str]:
    """What the road so far has done to the next battle."""
    setup = battles.ahead(state)
    rules, king = setup.rules, chief(setup.rules, DEFENDER)
    weary = rules.sides.defender.weary
    tired = f"each unit begins with {weary} fatigue, and cannot rest it off"
    if state.place == "fulford":
        lost = rules.aftermath.lost_one_in
        yield f"{_share(Fraction(1, lost))} of the invader's fallen will miss his next battle."
    elif state.place == "hastings" and state.north == ATTACKER:
        yield f"{king} has had time to take {rules.ground.hill}, and it must be stormed."
        yield from [f"But fever is in his camp: {tired}."] * bool(weary)
    elif state.place == "hastings":
        yield f"{king} is weary from the march: {tired}." if weary else f"{king} is fresh."
        short = "He has those who came through the last battle, and few besides."
        yield short if state.army else "He has lost no men, and musters his whole army."
    yield from _for_the_army(state, setup) if state.marching else ()
    for it in setup.veterans:
        title = next(warband.title for warband in rules.warbands if warband.name == it.name)
        hurts = [f"begins with {it.fatigue} more fatigue"] * bool(it.fatigue)
        hurts += [f"fights with {battle_words.dice(it.dice_lost)} fewer"] * bool(it.dice_lost)
        if hurts:
            yield f"{title} is injured: he {listed(hurts)}."


def _for_the_army(state: Road, setup: Setup) -> Iterator[str]:
    """What its player should know before he reforms it."""
    assert state.marching
    rules, army, enemy = setup.rules, setup.rules.army(state.marching), ENEMY[state.marching]
    yield f"{battle_words.warlords(rules, enemy)} will muster {purse(rules, enemy)}."
    if army.held_back:
        whose = f"the units of {rules.sides[state.marching].the}"
        yield f"{_share(army.held_back)} of {whose} {battle_words.lateness(army)}."
    for troop in dict.fromkeys(troop for it in state.army for troop, _ in it.units):
        had, has = (it.profiles[troop] for it in (state.battle.setup, setup))
        if had.armour != has.armour:
            yield f"The {has.title} will have armour {has.armour}, not {had.armour}."


def _share(share: Fraction) -> str:
    named = {Fraction(1): "All", Fraction(1, 2): "Half"}
    return named.get(share, f"{share.numerator} in {share.denominator}")


def stakes(state: Road) -> list[tuple[str, str]]:
    """Each way that the next battle may end, and where it leads."""
    rules, title = battles.ahead(state).rules, state.rules.title_of
    us, them = (rules.sides[it].title for it in (DEFENDER, ATTACKER))
    king, last = chief(state.setup.later[0].rules, DEFENDER), title("hastings")
    if state.place == "fulford":
        return [
            (f"{us}, major", f"No second battle. {king} comes fresh to {last}."),
            (f"{us}, minor", f"No second battle. {king} comes weary to {last}."),
            ("A draw", f"{title('bridge')}, with the men who are left."),
            (f"{them}, minor", "The same."),
            (f"{them}, major", f"{title('bridge')}, with recruits from the ships."),
        ]
    if state.place == "bridge":
        return [
            (f"{us} win or draw", f"{king} comes to {last} weary, and short of men."),
            (
                f"{them} win",
                f"{chief(rules, ATTACKER)} goes instead, with the men of the north.",
            ),
            ("A major victory", "It also brings the victor recruits."),
        ]
    return [
        (f"{rules.sides[it].title} win", f"The crown is {chief(rules, it)}'s: a {level} victory.")
        for it, level in ((state.north, "major"), (ENEMY[state.north], "minor"))
    ] + [("A draw", "England has no one king.")]
