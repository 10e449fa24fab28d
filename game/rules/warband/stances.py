"""What a unit may put into a fight, and the ready answer: whatever pays on average."""

from collections import Counter
from collections.abc import Iterator

from game.rules.warband import rolls
from game.rules.warband.engagement import Engagement, Fighter
from game.rules.warband.model import PARTS
from game.rules.warband.rolls import Blows
from game.rules.warband.state import Stance

# What the ready answer takes things to be worth, in slaughter points.
_DIE = 0.06
_FATIGUE = 0.15
GROUND = 0.4
"""Holding it, after a melee."""
WARLORD = 2.0
"""Beyond his slaughter points: his dice, and the level of the result."""


def plain(fighter: Fighter) -> Stance:
    """Nothing spent. A warlord's men still shield him."""
    return Stance(shelter=bool(fighter.shields))


def fault_in(fight: Engagement, fighter: Fighter, stance: Stance) -> str | None:
    if Counter(stance.boxes) - Counter(fight.boxes_for(fighter)):
        return "This unit has no such ability ready for this fight."
    if stance.harden + stance.expose > fight.foe_of(fighter).fatigue:
        return "The enemy has too little fatigue to spend."
    if stance.expose and fight.shooting:
        return "Fatigue lowers the enemy's armour only in a melee."
    if stance.harden and fighter.role == "shooting":
        return "Nobody is striking back, so armour is no use."
    if stance.guard and fighter.role != "charged":
        return "Only a charged unit may give up attack dice for saves."
    if stance.shelter and not fighter.shields:
        return "Only a warlord with hearthguard or warriors beside him can pass hits on."
    return None


def additions(fight: Engagement, fighter: Fighter, stance: Stance) -> Iterator[Stance]:
    """Each legal stance that has one thing more."""
    unused = fight.boxes_for(fighter)
    for name in stance.boxes:
        unused.remove(name)
    for name in dict.fromkeys(unused):
        yield stance._replace(boxes=(*stance.boxes, name))
    if stance.harden + stance.expose < fight.foe_of(fighter).fatigue:
        if not stance.harden and fighter.role != "shooting":
            yield stance._replace(harden=True)
        if not stance.expose and not fight.shooting:
            yield stance._replace(expose=True)
    if fighter.role == "charged" and not stance.guard and fighter.dice > 1:
        yield stance._replace(guard=True)


def has_choice(fight: Engagement, fighter: Fighter) -> bool:
    may_shelter = bool(fighter.shields) and fighter.role != "shooting"
    return may_shelter or any(additions(fight, fighter, Stance()))


def ready(fight: Engagement, fighter: Fighter, against: Stance | None = None) -> Stance:
    """Adds the best thing for as long as anything is worth its price."""
    attacking, other = fighter is fight.attacker, against or plain(fight.foe_of(fighter))

    def worth(stance: Stance) -> float:
        return gain(fight, stance, other) if attacking else -gain(fight, other, stance)

    best = plain(fighter)
    best_worth = worth(best)
    while more := [(worth(it), it) for it in additions(fight, fighter, best)]:
        its_worth, stance = max(more, key=lambda pair: pair[0])
        if its_worth <= best_worth:
            break
        best, best_worth = stance, its_worth
    return best


def best_odds(fight: Engagement, fighter: Fighter, against: Stance | None = None) -> Stance:
    """As `ready`, but a charger drops whatever the best answer would make a loss."""
    best = ready(fight, fighter, against)
    if fighter.role != "charging":
        return best

    def worth(stance: Stance) -> float:
        return gain(fight, stance, ready(fight, fight.defender, stance))

    while (lesser := max((best, *_removals(best)), key=worth)) != best:
        best = lesser
    return best


def _removals(stance: Stance) -> Iterator[Stance]:
    for index in range(len(stance.boxes)):
        yield stance._replace(boxes=stance.boxes[:index] + stance.boxes[index + 1 :])
    yield from [stance._replace(harden=False)] * stance.harden
    yield from [stance._replace(expose=False)] * stance.expose


def gain(fight: Engagement, attack: Stance, defence: Stance) -> float:
    """What the attacker makes by the fight on average, less what the defender does."""
    terms = fight.terms(attack, defence)
    made = (
        _toll(fight, terms.attack, fight.defender) - _price(fight, attack) + _price(fight, defence)
    )
    if terms.answer:
        made += GROUND * terms.win_chance - _toll(fight, terms.answer, fight.attacker)
    return made


def _toll(fight: Engagement, blows: Blows, target: Fighter) -> float:
    worth = target.profile.worth / PARTS
    if not target.profile.leads:
        return rolls.mean_kills(blows) * worth
    falls = rolls.kill_chances(blows)[-1]
    shield = fight.state.profile(target.shields[0]).worth / PARTS if target.shields else 0
    return falls * (worth + WARLORD) + (rolls.mean_kills(blows) - falls) * shield


def _price(fight: Engagement, stance: Stance) -> float:
    price = _FATIGUE * (stance.harden + stance.expose)
    for name in stance.boxes:
        box = fight.state.rules.boxes[name]
        price += _DIE * box.dice + _FATIGUE * (box.fatigue - box.enemy_fatigue)
    return price
