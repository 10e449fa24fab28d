"""Seeded games: how they end, what they report, and that every number of the rules counts."""

import json
from functools import cache
from itertools import groupby

import pytest

from game import computer_player, new_game
from game.core.dice import Dice
from game.core.game import Game
from game.core.machine import Done
from game.rules.assault.book import BOOK
from game.rules.assault.deployments import ready_deployments
from game.rules.assault.setting_up import deploy
from game.rules.assault.state import Assault, Setup
from tests.assault.positions import CASTLE, STOCK, house_rules, of

SEEDS = range(60)

FIELDS = {
    "result": "winner level reason",
    "shot": "dice cover killed",
    "moat": "dice morale crossed",
    "basket": "dice total",
    "ladder": "dice men defenders up",
    "ram": "dice crew door total needed broken",
    "climb": "dice morale climbs",
    "rock": "dice target men killed",
    "melee": "dice attackers defenders foothold despair loser",
    "morale": "dice side lost of failed",
    "relief": "dice arrives",
}


def opening(seed, changes=None):
    """As a new game, without surveying the castle again."""
    state = Assault.empty(Setup(house_rules(changes), STOCK.board, CASTLE) if changes else STOCK)
    for side in ("attacker", "defender"):
        deploy(state, side, next(ready_deployments(state, side)))
    return Game.begin(BOOK.ruleset, state, Dice.seeded(seed))


def events_of(game, seed, who="recruit"):
    player = computer_player(who, seed)
    game.history.clear()
    while game.result is None:
        yield from game.apply(player.choose(game.view()))


@cache
def stock_game(seed):
    return list(events_of(opening(seed), seed))


def how_it_ended(events):
    result = events[-1]
    if result.winner == "defender":
        return result.reason
    if not any(blow.door == "gate" and blow.broken for blow in of(events, "ram")):
        return "ladder"
    through = any(it.ram and it.to in ("gate_passage", "courtyard") for it in of(events, "move"))
    return "gate" if through else "both"


@pytest.mark.parametrize("way", ["ladder", "gate", "routed", "relieved"])
def test_recruits_win_in_every_way(way):
    assert any(how_it_ended(stock_game(seed)) == way for seed in SEEDS)


@pytest.mark.parametrize("name", FIELDS)
def test_events_carry_the_promised_fields(name):
    event = next(event for seed in SEEDS for event in of(stock_game(seed), name))
    written = json.loads(json.dumps(event.to_json()))
    assert {"turn", "phase", "event", *FIELDS[name].split()} <= written.keys()


def test_the_steps_of_a_turn_come_in_order():
    steps = ["moat", "basket", "ladder", "ram", "climb", "rock", "melee", "morale", "relief"]
    for _, events in groupby(stock_game(0) + stock_game(1), lambda event: event.turn):
        order = [steps.index(event.event) for event in events if event.event in steps]
        assert order == sorted(order)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("forces.attacker.viking.melee", 2),
        ("forces.attacker.viking.morale", 6),
        ("forces.defender.militia.men", 6),
        ("forces.defender.militia.bow", True),
        ("options.mantlets", True),
        ("shooting.hits_on", 4),
        ("shooting.saves_up_to", 0),
        ("moat.group", 3),
        ("moat.filled_at", 10),
        ("ladders.pool", 1),
        ("ladders.per_side", 1),
        ("ladders.party", 2),
        ("ladders.per_man", 0),
        ("ram.per_man", 3),
        ("ram.least_crew", 2),
        ("ram.most_crew", 5),
        ("ram.gate", 5),
        ("ram.keep", 5),
        ("rocks.ground_kills_on", 2),
        ("rocks.ladder_kills_up_to", [0]),
        ("melee.killing_lead", 4),
        ("melee.most_on_one", 1),
        ("melee.most_on_one", 3),
        ("melee.pair_multiplies_by", 1),
        ("melee.foothold", -6),
        ("melee.despair", -6),
        ("morale", [{"losses": "1/30", "fails_up_to": 1}]),
        ("relief.after_turns", 1),
        ("relief.arrives_on", 1),
        ("victory.last_turn", 2),
        ("victory.par", 90),
        ("victory.handicap", 90),
        ("plunder.wall", 1),
        ("plunder.ward", 1),
        ("relief.warning", 5),
    ],
    ids=str,
)
def test_a_changed_number_changes_play(path, value):
    def differs(seed):
        changed = events_of(opening(seed, {path: value}), seed)
        return any(one != other for one, other in zip(stock_game(seed), changed, strict=True))

    assert any(map(differs, range(12)))


def test_house_rules_come_from_a_file(tmp_path):
    (path := tmp_path / "house.yaml").write_text("relief: {after_turns: 1, arrives_on: 1}\n")
    *_, result = events_of(new_game("assault", seed=0, rules=path), 0)
    assert (result.turn, result.reason) == (1, "relieved")


def one_troop(men, bow):
    return {"thane": {"title": "thane", "figure": "viking", "men": men, "melee": 1, "bow": bow}}


@pytest.mark.parametrize("who", ["recruit", "random"])
@pytest.mark.parametrize(
    "changes",
    [
        {"forces.attacker": one_troop(12, False), "forces.defender": one_troop(4, False)},
        {"forces.attacker": one_troop(12, True), "forces.defender": one_troop(4, True)},
        {"forces.attacker": one_troop(1, False), "forces.defender": one_troop(1, True)},
        {"forces.attacker": one_troop(12, False), "ladders.pool": 0, "morale": []},
        {"forces.defender": one_troop(6, False), "melee.most_on_one": 4, "morale": []},
        {
            "forces.attacker": one_troop(12, False),
            "ladders.party": 1,
            "moat.group": 1,
            "ram.least_crew": 1,
            "ram.most_crew": 1,
            "moat.filled_at": 1,
            "rocks.ladder_kills_up_to": [],
        },
    ],
    ids=[
        "no archers",
        "all archers",
        "one a side",
        "no ladders or morale",
        "four on one",
        "one of everything",
    ],
)
def test_odd_house_rules_play_out_and_offer_only_legal_orders(changes, who):
    game = opening(1, {"forces.defender": one_troop(4, False), "victory.last_turn": 7} | changes)
    player = computer_player(who, 1)
    game.apply(Done())
    while game.result is None:
        view = game.view()
        assert [why for why in map(view.refusal, view.options()) if why] == []
        game.apply(player.choose(view))
        assert game.state.faults() == []
