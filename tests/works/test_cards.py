import pytest

from game import computer_player, new_game
from game.core.dice import Dice
from game.core.errors import IllegalAction
from game.core.history import events_of
from game.core.machine import Done
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES
from game.rules.assault.actions import Move, Party, RaiseLadders, Shoot, Volley
from game.rules.works.actions import Batter, Brace, KeepCards, PourTar, Reinforce, RushWall, Strike
from tests.assault.positions import (
    GATE_FOOT,
    NORTH,
    NORTH_EDGE,
    NORTH_FOOT,
    WEST,
    dead,
    of,
    play,
    refusal,
)
from tests.works.positions import NORTH_HILL, ROOF, WALL, Siege


def holding(side, *cards):
    siege = Siege()
    siege.hold(side, *cards)
    return siege


def test_tar_gives_four_hits_and_takes_one_courage():
    siege = holding(DEFENDER, "tar")
    men = siege.attackers(NORTH_FOOT, viking=5)
    game = siege.begin("tar")
    events = play(game, PourTar(NORTH_FOOT), 2, 1, 1, 1)
    assert [(it.side, it.card) for it in of(events, "card")] == [(DEFENDER, "tar")]
    assert ([hit.strength for hit in of(events, "hit")], dead(events)) == ([5] * 4, [men[0]])
    [climb] = of(play(game, RaiseLadders((Party(men[1:], NORTH[3]),)), 6, 1, 3), "climb")
    assert (climb.morale, any(climb.climbs)) == ((3,) * 4, False)
    assert not game.state.cards.tarred


def test_tar_reaches_only_unengaged_men_who_touch_the_castle():
    siege = holding(DEFENDER, "tar")
    siege.attackers(NORTH_FOOT, viking=1)
    siege.attackers(NORTH_EDGE, viking=1)
    siege.attacker("viking", WEST[0])
    siege.defender("militia", WEST[1])
    game = siege.begin("tar")
    assert "touch the castle" in refusal(game, PourTar(NORTH_EDGE))
    assert "melee" in refusal(game, PourTar("west_wall"))


def test_reinforcements_go_to_any_piece_and_shoot_as_men_who_ran():
    siege = holding(DEFENDER, "reinforce")
    archers = siege.defenders("gatehouse_roof", archer=2)
    siege.attackers(NORTH_HILL, viking=2)
    game = siege.begin("defender_moves")
    assert "one wall or tower to another" in refusal(game, Reinforce(archers, "courtyard"))
    play(game, Reinforce(archers, WALL))
    assert "already moved" in refusal(game, Move(archers, "courtyard"))
    events = play(game, Shoot((Volley(archers, NORTH_HILL),)), 3, 4, 6)
    assert [(it.archer, it.killed) for it in of(events, "shot")] == [(archers[1], True)]


def test_engaged_men_cannot_reinforce():
    siege = holding(DEFENDER, "reinforce")
    siege.attacker("viking", NORTH[0])
    men = (siege.defender("militia", NORTH[1]),)
    assert "melee" in refusal(siege.begin("defender_moves"), Reinforce(men, ROOF))


def test_brace_takes_one_damage_from_a_wall_that_friends_touch_and_is_then_spent():
    siege = holding(DEFENDER, "brace")
    siege.state.damage.points |= {WALL: 3, "east_wall": 3, "gate": 1}
    siege.defender("militia", NORTH[0])
    game = siege.begin("defender_moves")
    assert "touch the east wall" in refusal(game, Brace("east_wall"))
    assert "standing wall" in refusal(game, Brace("gate"))
    play(game, Brace(WALL))
    assert game.state.damage.points[WALL] == 2
    assert "no Brace card" in refusal(game, Brace(WALL))
    with pytest.raises(IllegalAction, match="reveal"):
        game.undo()


def test_ladders_puts_a_unit_on_the_wall_with_no_roll_and_the_ladder_stays():
    siege = holding(ATTACKER, "ladders")
    men = siege.attackers(NORTH_FOOT, viking=8)
    siege.defender("militia", NORTH[2])
    game = siege.begin("attacker_moves")
    play(game, RushWall(men, NORTH[0]))
    assert game.state.men_at[ATTACKER][WALL] == men[:2]
    assert (game.state.ladders, game.state.variant.pooled_ladders(game.state)) == (
        {NORTH[0]: men[2:6]},
        {},
    )
    assert game.state.moved.isdisjoint(men[6:])


@pytest.mark.parametrize(("troop", "trait"), [("troll", "large"), ("horseman", "cavalry")])
def test_ladders_is_not_for_large_troops_or_cavalry(troop, trait):
    siege = holding(ATTACKER, "ladders")
    men = siege.attackers(NORTH_FOOT, **{troop: 1})
    assert trait in refusal(siege.begin("attacker_moves"), RushWall(men, NORTH[0]))


@pytest.mark.parametrize(("stays", "damage"), [(True, 2), (False, 1)])
def test_battering_ram_does_one_damage_now_and_one_if_the_unit_stays(stays, damage):
    siege = holding(ATTACKER, "battering_ram")
    men = siege.attackers(GATE_FOOT, viking=2)
    game = siege.begin("blows")
    play(game, Batter("gate"))
    assert (game.state.damage.points["gate"], game.phase) == (1, "attacker_moves")
    if not stays:
        play(game, Move(men, "moat_edge_at_the_gate"))
    play(game, Shoot())
    play(game, Shoot())
    assert game.state.damage.points["gate"] == damage


def test_battering_ram_is_not_for_stupid_troops_or_cavalry():
    siege = holding(ATTACKER, "battering_ram")
    siege.attackers(GATE_FOOT, troll=1, horseman=1)
    assert "neither stupid nor cavalry" in refusal(siege.begin("blows"), Batter("gate"))


@pytest.mark.parametrize(
    ("side", "phase", "card", "passing"),
    [(DEFENDER, "tar", "brace", Done()), (ATTACKER, "blows", "ladders", Strike())],
)
def test_a_step_waits_whatever_the_hand_holds(side, phase, card, passing):
    siege = holding(side, card)
    siege.attackers(GATE_FOOT, viking=2)
    game = siege.begin(phase)
    assert (game.phase, game.view().options()) == (phase, [passing])
    siege.hold(side)
    assert siege.begin(phase).phase != phase


@pytest.mark.parametrize("scenario", ["engines", "muster"])
def test_a_hand_is_in_no_view_or_event_of_the_enemy(scenario):
    game, player = new_game(scenario, seed=0), computer_player("recruit", 0)
    while game.phase != "defender_sets_up":
        game.apply(player.choose(game.view()))
    assert game.state.cards.hands[DEFENDER]
    for side in SIDES:
        theirs, seen = game.state.cards.hands[ENEMY[side]], game.view(side).state
        assert seen.cards.hands == game.state.cards.hands | {ENEMY[side]: (None,) * len(theirs)}
        told = [it for it in events_of(game.history) if it.visible_to(side)]
        assert {it.side for it in told if it.event == "hand"} <= {side}


def test_a_guessed_hand_holds_no_card_that_is_played_out():
    siege = holding(DEFENDER, "brace", "reinforce")
    siege.state.cards.played = ("tar",) * 3
    seen = siege.state.seen_by(ATTACKER)
    guesses = {seen.guessed(Dice.seeded(seed)).cards.hands[DEFENDER] for seed in range(30)}
    assert {card for hand in guesses for card in hand} == {"brace", "reinforce"}


def test_a_side_keeps_the_cards_that_it_wants_from_a_larger_deal():
    game = new_game("engines", seed=0)
    dealt = game.state.cards.hands[ATTACKER]
    assert (game.phase, len(dealt)) == ("attacker_keeps", 4)
    assert game.view(DEFENDER).state.cards.hands[ATTACKER] == (None,) * 4
    assert "Keep 2 cards" in refusal(game, KeepCards(dealt[:3]))
    assert "were dealt" in refusal(game, KeepCards(("tar", "tar")))
    game.apply(KeepCards(dealt[-2:]))
    assert (game.phase, game.state.cards.hands[ATTACKER]) == ("attacker_sets_up", dealt[-2:])
    while game.side == ATTACKER:
        game.apply(game.view().proposal())
    assert (game.phase, len(game.state.cards.hands[DEFENDER])) == ("defender_keeps", 5)


def test_with_no_spare_cards_nobody_is_asked(tmp_path):
    (rules := tmp_path / "rules.yaml").write_text("cards: {spare: 0}")
    game = new_game("engines", seed=0, rules=rules)
    assert (game.phase, len(game.state.cards.hands[ATTACKER])) == ("attacker_sets_up", 2)
