"""What the assault's judge must also know of siege works."""

from collections import defaultdict

from game.ai.assault.judge import Judge
from game.ai.assault.judge.position import Features, unit_of
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.rules.works.state import Works


def siegecraft(state: Works) -> Features:
    found: Features = defaultdict(float, {"siege works": 1, "rounds": state.engines.rounds})
    for count in (_engines, _monsters, _masonry):
        count(state, found)
    for side in SIDES:
        found[f"{side} cards"] = len(state.cards.hands[side])
    return found


def _engines(state: Works, found: Features) -> None:
    unit, castle = unit_of(state), state.castle
    for number, engine in enumerate(state.setup.engines):
        if number in state.engines.wrecks:
            continue
        if engine.rules.carries:
            found["siege towers"] += 1
            found["men aboard"] += len(state.riders_of(number)) / unit
            if (at := state.engines.at.get(number)) and state.crew_of(number):
                found[f"siege towers rolling: {castle.places[at].kind}"] += 1
        elif engine.rules.blow and (number not in state.engines.at or state.crew_of(number)):
            found[f"{engine.side} {'bolts' if engine.rules.bolt else 'stones'}"] += 1
    found["bridges down"] = len(state.engines.bridges)


def _monsters(state: Works, found: Features) -> None:
    castle = state.castle
    for man in state.setup.smashers:
        if at := state.place[man]:
            found["monsters' wounds"] += state.setup.troops[man].wounds - state.troops.wounds.get(
                man, 0
            )
            found[f"monsters: {castle.places[at].kind}"] += 1


def _masonry(state: Works, found: Features) -> None:
    unit, castle = unit_of(state), state.castle
    for part, points in state.damage.points.items():
        if not state.damage.is_open(part):
            name = f"worst damage to a {castle.parts[part].kind}"
            found[name] = max(found[name], points)
            found["defenders at stake"] += (
                points * len(state.men_on(castle.parts[part], DEFENDER)) / unit
            )
    for at in castle.gaps:
        for side in (ATTACKER, DEFENDER):
            found[f"{side}s in gaps"] += len(state.men_at[side][at]) / unit
        near = sum(len(state.men_at[ATTACKER][it]) for it in castle.places[at].links)
        found["attackers by gaps"] += near / unit


JUDGE = Judge(siegecraft)
