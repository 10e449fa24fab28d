"""The siege that the source tells of, and the rules that cannot hold one."""

import pytest

from game import BadFile, computer_player
from game.rules.campaign import cannon
from game.rules.campaign.actions import Answer, GiveBattle
from tests.campaign.sieges import argue, named, pass_until, siege, told, wait
from tests.risk.fields import opening
from tests.set_dice import SetDice


class Favouring(SetDice):
    """Every third die of the besiegers is a six, and of their enemy a one."""

    def __init__(self, game):
        super().__init__()
        self.game = game

    def roll(self, count):
        self.drawn += count
        lucky = self.game.state.field.side == "attacker" and not self.game.state.field.blows
        most = 3 if lucky and self.game.phase == "melee" else 18  # So that men run, and not die.
        return tuple((6 if lucky else 1) if n % 3 == 0 and n < most else 3 for n in range(count))


def fight(game, defender):
    """The besiegers call a battle, and a veteran leads them through it."""
    game.dice, veteran = Favouring(game), computer_player("veteran", 1)
    pass_until(game, "attacker_calls")
    game.apply(GiveBattle())
    while game.stack[-1].subgame:
        player = veteran.choose if game.side == "attacker" else defender
        game.apply(player(game.view()))


@pytest.mark.slow
def test_the_sources_own_siege():
    game = siege()
    state = game.state
    fight(game, computer_player("veteran", 1).choose)
    assert game.turn == 1
    assert [it for it, side in state.field.holders.items() if side == "defender"] == ["castle"]
    argue(game, 6, defender="slip_out")

    for _ in range(7):
        game.dice.faces = []
        pass_until(game, "argue")
        game.dice.faces = [6] + [4] * 99
        day = game.turn
        while game.turn == day:
            ours = (game.phase, game.side) == ("argue", "attacker")
            shots = [it for it in game.view().options() if getattr(it, "argument", "") == "bombard"]
            game.apply(shots[0] if ours and shots else game.view().proposal())
    assert (game.turn, cannon.standing(state)) == (9, [])
    assert state.problems["defender"] == ("battered",)

    argue(game, 6, 6, defender="relief")
    wait(game, 2)
    argue(game, 6, defender="storm")
    argue(game)
    argue(game, 6, defender="raid")
    assert state.problems["attacker"] == ("weather", "followers")

    for _ in range(2):
        if any(state.field.units[number].ranks for number in state.relief):
            fight(game, lambda view: view.proposal())
        argue(game, 6, defender="sickness" if game.turn == 15 else "rotten_food")
    assert not any(state.field.units[number].alive for number in state.relief)
    assert "driven off" in told(game)

    argue(game, 6, attacker="honours")
    game.apply(Answer(accept=False))
    assert "The garrison refused the terms." in told(game)

    events = argue(game, 6, 6, 6, 1, attacker="second_attack", defender="disobey")
    assert named(events, "risk") == []
    assert (game.turn, game.phase) == (19, "defender_calls")
    argue(game, 6, defender="quarrel")
    assert (game.turn, game.result.winner, game.result.reason) == (19, "defender", "broke_camp")


@pytest.mark.parametrize(
    ("house_rule", "words"),
    [
        ("arguments: {hunt: {reasons: [nights]}}", "Did you mean 'knights'"),
        ("reasons: {thirsty: {of: watter}}", "Did you mean 'water'"),
        ("forces: {attacker: {formed_stands: 1}}", "needs 4 such stands"),
        ("arguing: {strong: 1}", "able to fail"),
        ("heroes: {lady: {figure: damsl}}", "Did you mean 'damsel'"),
        ("zones: {flight: 20, aware: 18}", "widest"),
    ],
)
def test_mistaken_house_rules_are_named(tmp_path, house_rule, words):
    (tmp_path / "house.yaml").write_text(house_rule)
    with pytest.raises(BadFile, match=words):
        opening("long-siege", rules=tmp_path / "house.yaml")
