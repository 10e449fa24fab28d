"""What the assault's judge must also know of siege works."""

from collections import defaultdict

from game.ai.assault.judge import Judge
from game.ai.assault.judge.features import Features, unit_of
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.rules.works.state import Works


def siegecraft(state: Works) -> Features:
    found: Features = defaultdict(float, {"siege works": 1, "rounds": state.engines.rounds})
    unit, castle = unit_of(state), state.castle
    for number, engine in enumerate(state.setup.engines):
        if number in state.engines.wrecks:
            continue
        if engine.rules.carries:
            found["siege towers"] += 1
            found["men aboard"] += len(state.riders_of(number)) / unit
        elif engine.rules.blow and (number not in state.engines.at or state.crew_of(number)):
            found[f"{engine.side} {'bolts' if engine.rules.bolt else 'stones'}"] += 1
    found["bridges down"] = len(state.engines.bridges)
    for side in SIDES:
        found[f"{side} cards"] = len(state.cards.hands[side])
        for man in state.living(side):
            if (troop := state.setup.troops[man]).wounds > 1 or troop.blow:
                wounds = troop.wounds - state.troops.wounds.get(man, 0)
                found[f"{side} spare wounds"] += (wounds - 1) / unit
                found[f"{side} smashers"] += bool(troop.blow)
    for part, points in state.damage.points.items():
        if not state.damage.is_open(part):
            name = f"worst damage to a {castle.parts[part].kind}"
            found[name] = max(found[name], points)
    for at in castle.gaps:
        for side in (ATTACKER, DEFENDER):
            found[f"{side}s in gaps"] += len(state.men_at[side][at]) / unit
        near = sum(len(state.men_at[ATTACKER][it]) for it in castle.places[at].links)
        found["attackers by gaps"] += near / unit
    return found


JUDGE = Judge(siegecraft)
