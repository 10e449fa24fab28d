from itertools import product

import pytest

from game.rules.warband import fighting, rolls
from game.rules.warband.actions import Charge, Fight, Shoot
from game.rules.warband.engagement import Engagement
from game.rules.warband.rolls import Blows
from game.rules.warband.state import Stance, SurvivingWarband
from tests.set_dice import SetDice
from tests.warband.positions import EDWIN, HARALD, MORCAR, Position, block, of_kind

PLAIN = Stance()


def face_to_face(ours="bondi", theirs="fyrd", men=(4, 4), fatigue=(0, 0), **changes):
    position = Position(**changes)
    charger = position.add(HARALD, ours, block(10, 31, men[0], 6), fatigue=fatigue[0])
    charged = position.add(MORCAR, theirs, block(10, 30, men[1], 12), fatigue=fatigue[1])
    position.board(HARALD, "hearth", "warriors", "levy")
    return position, charger, charged


def terms(*args, attack=PLAIN, defence=PLAIN, **kwargs):
    position, charger, charged = face_to_face(*args, **kwargs)
    return Engagement(position.state, charger, charged, False).terms(attack, defence)


@pytest.mark.parametrize(
    ("troop", "men", "dice", "armour"),
    [
        ("tostig", 1, 5, 5),
        ("hirdmen", 4, 8, 5),
        ("berserks", 4, 16, 3),
        ("bondi", 8, 8, 4),
        ("gall_gaedhil", 8, 16, 4),
        ("flemings", 8, 8, 5),
        ("bowmen", 12, 4, 3),
        ("bowmen", 2, 1, 3),
    ],
)
def test_each_troops_dice_and_armour(troop, men, dice, armour):
    attack, answer, _ = terms(troop, men=(men, 4))
    assert (attack.dice, answer.armour) == (dice, armour)


def test_dane_axes_lower_both_armours():
    attack, answer, _ = terms("hirdmen", "huscarls")
    assert (attack.armour, answer.armour) == (4, 4)


def test_only_men_within_short_of_the_enemy_fight():
    assert terms(men=(1, 12)).answer.dice == 4


def test_an_exhausted_unit_fights_with_half_its_dice():
    assert terms(theirs="thegns", fatigue=(0, 4)).answer.dice == 4


def test_guarding_gives_up_half_the_dice_for_half_as_many_saves():
    attack, answer, _ = terms(theirs="thegns", defence=Stance(guard=True))
    assert (answer.dice, attack.extra_saves) == (4, 2)


@pytest.mark.parametrize(
    ("attack", "defence", "ours", "theirs"),
    [
        (("attack_die", "attack_die"), ("defence_die",), (6, 4, 1), (4, 4, 0)),
        (("wolfs_leap",), (), (8, 4, 0), (4, 3, 0)),
        (("feed_the_ravens",), (), (6, 4, 0), (4, 4, 0)),
        (("swine_array",), (), (4, 3, 0), (4, 4, 2)),
        (("battle_joy",), (), (6, 4, 0), (4, 4, 0)),
        ((), ("shieldwall",), (4, 4, 3), (4, 4, 0)),
        ((), ("linden_hedge",), (4, 5, 0), (4, 4, 0)),
        ((), ("grinding_press",), (4, 4, 0), (5, 4, 0)),
    ],
)
def test_abilities_change_dice_armour_and_saves(attack, defence, ours, theirs):
    blows = terms(attack=Stance(attack), defence=Stance(defence))[:2]
    assert [(it.dice, it.armour, it.extra_saves) for it in blows] == [ours, theirs]


def test_a_melee_hits_at_armour_saves_on_five_and_drives_the_loser_back():
    position, charger, charged = face_to_face()
    dice = [4, 6, 5, 3, *[5, 4, 1], 4, 1, 1, 1, *[4]]
    events = position.acting("attacker", *dice).apply(Charge(charger, charged))
    (clash,) = of_kind(events, "clash")
    assert (clash.losses, clash.loser) == ((1, 2), "defender")
    assert (position.men(charger), position.men(charged)) == (3, 2)
    assert (position.fatigue(charger), position.fatigue(charged)) == (1, 1)
    assert of_kind(events, "move")[-1].gait == "fall_back"
    assert not position.state.within(charger, charged, 2)
    assert position.state.slaughter == {"attacker": 60, "defender": 30}


def test_on_a_tie_the_charger_falls_back():
    position, charger, charged = face_to_face()
    events = position.acting("attacker", *[1] * 8).apply(Charge(charger, charged))
    assert of_kind(events, "move")[-1].unit == charger


def test_a_loser_with_no_room_stays_and_the_winner_falls_back():
    position = Position()
    position.put(MORCAR, (0, 0))
    cornered = position.add(MORCAR, "fyrd", [(35, 27), (35, 28)])
    position.add(HARALD, "bondi", [(35, 26), (34, 26), (33, 26), (33, 27), (33, 29), (35, 30)])
    position.put(HARALD, (31, 28))
    events = position.acting("attacker", 6, 1, 1, 1, 1, 1, 1, 1).apply(Charge(HARALD, cornered))
    assert of_kind(events, "clash")[0].loser == "defender"
    assert of_kind(events, "move")[-1].unit == HARALD


def test_a_unit_that_stands_keeps_its_ground_though_the_charger_has_no_room():
    position = Position()
    position.put(HARALD, (35, 27))
    position.add(HARALD, "bondi", block(31, 24, 15, across=5))
    standing = position.add(MORCAR, "fyrd", [(35, 28), (34, 28), (34, 27)])
    position.board(MORCAR, "not_one_step")
    game = position.acting("attacker", *[1] * 8, answers="ask")
    game.apply(Charge(HARALD, standing))
    while game.phase == "attack":
        game.apply(Fight(PLAIN))
    moves = of_kind(game.apply(Fight(Stance(("not_one_step",)))), "move")
    assert (moves, position.tiles(standing)) == ([], [(35, 28), (34, 28), (34, 27)])


def fought(attack, defence, dice, fatigue=(0, 0)):
    position, charger, charged = face_to_face(fatigue=fatigue)
    position.board(HARALD, "warriors", "attack_die", *attack.boxes)
    position.board(MORCAR, *defence.boxes)
    game = position.acting("attacker", *dice, answers="ask")
    game.apply(Charge(charger, charged))
    game.apply(Fight(attack))
    return position, charger, charged, game.apply(Fight(defence))


def test_a_unit_that_stands_loses_men_but_not_ground():
    dice = [6, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    position, charger, charged, events = fought(PLAIN, Stance(("not_one_step",)), dice)
    assert (position.men(charged), of_kind(events, "move")[-1].unit) == (3, charger)
    assert position.state.commands[MORCAR].board == ()


@pytest.mark.parametrize(
    ("attack", "defence", "tired"),
    [(("battle_joy",), (), 0), (("feed_the_ravens",), (), 2), ((), ("grinding_press",), 2)],
)
def test_abilities_change_the_fatigue_of_a_melee(attack, defence, tired):
    position, charger, _, _ = fought(Stance(attack), Stance(defence), [1] * 10)
    assert position.fatigue(charger) == tired


def test_spent_fatigue_shifts_armour_and_is_gone():
    stance = Stance(harden=True, expose=True)
    position, _, charged, events = fought(stance, PLAIN, [1] * 8, fatigue=(0, 2))
    assert [it.armour for it in of_kind(events, "attack")] == [3, 5]
    assert position.fatigue(charged) == 1


@pytest.mark.parametrize(
    "stance",
    [
        Stance(("wolfs_leap",)),
        Stance(harden=True, expose=True),
        Stance(guard=True),
        Stance(shelter=True),
    ],
)
def test_a_stance_that_is_not_to_be_had_is_refused(stance):
    position, charger, charged = face_to_face(fatigue=(0, 1))
    game = position.acting(answers="ask")
    game.apply(Charge(charger, charged))
    assert game.view().refusal(Fight(stance))


def test_a_unit_that_shrugs_gives_the_enemy_nothing_for_its_fatigue():
    spending = Stance(harden=True, expose=True)
    attack, answer, _ = terms(attack=Stance(("laugh_at_wounds",)), defence=spending, fatigue=(2, 0))
    assert (attack.armour, answer.armour, answer.extra_saves) == (4, 4, 1)


def test_hired_men_use_no_abilities():
    position, charger, charged = face_to_face("flemings")
    position.board(HARALD, "wolfs_leap")
    fight = Engagement(position.state, charger, charged, False)
    assert fight.boxes_for(fight.attacker) == []


def test_a_unit_wiped_out_in_melee_tires_friends_within_short():
    position, charger, charged = face_to_face(men=(4, 1))
    near, far = (position.add(EDWIN, "fyrd", [(x, 30)]) for x in (6, 5))
    position.acting("attacker", 6, 1, 1, 1, 1, 1).apply(Charge(charger, charged))
    assert (position.fatigue(near), position.fatigue(far)) == (1, 0)


@pytest.mark.parametrize(
    ("hits", "guards", "left"),
    [(1, 0, (1, 0)), (2, 0, (0, 0)), (3, 2, (1, 0)), (2, 2, (1, 1)), (4, 2, (0, 0))],
)
def test_a_warlord_ignores_one_hit_and_passes_others_to_men_beside_him(hits, guards, left):
    position = Position()
    position.put(MORCAR, (10, 30))
    position.put(HARALD, (10, 31))
    men = position.add(MORCAR, "fyrd", block(10, 28, guards, across=1))
    levy = position.add(MORCAR, "slingers", [(9, 29)])
    dice = [6] * hits + [1] * (5 - hits) + [1] * hits + [1] * 5
    position.acting("attacker", *dice).apply(Charge(HARALD, MORCAR))
    assert (position.men(MORCAR), position.men(men), position.men(levy)) == (*left, 1)


@pytest.mark.parametrize(("bard_at", "points"), [((10, 35), 2), ((20, 35), 1)])
def test_the_bard_doubles_the_warlords_own_kills(bard_at, points):
    position = Position()
    position.put(HARALD, (10, 31))
    position.add(HARALD, "bard", [bard_at])
    thegn = position.add(MORCAR, "thegns", [(10, 30)])
    position.acting("attacker", 6, 1, 1, 1, 1, 1, 1, 1).apply(Charge(HARALD, thegn))
    assert position.state.slaughter["attacker"] == points * 60


def test_the_harsh_reading_denies_the_vikings_every_save():
    attack, answer, _ = terms(**{"options.attacker_saves": False})
    assert (attack.save_dice(3), answer.save_dice(3)) == (3, 0)


@pytest.mark.parametrize(("lost", "dice"), [(1, 4), (9, 1)])
def test_an_injured_warlord_fights_with_fewer_dice_but_at_least_one(lost, dice):
    position = Position()
    position.put(MORCAR, (0, 34))
    state = position.state
    state.setup = type(state.setup)(
        state.rules, state.setup.board, (SurvivingWarband("harald", (), 1, lost),)
    )
    assert Engagement(state, HARALD, MORCAR, False).attacker.dice == dice


def shooting(troop, at, target="fyrd", target_at=(10, 30)):
    position = Position()
    shooter, mark = position.add(HARALD, troop, at), position.add(MORCAR, target, [target_at])
    position.board(HARALD, "levy", "levy")
    return position, Shoot(shooter, mark)


def test_a_shot_has_a_die_for_two_men_in_range_and_is_saved_on_four():
    position, shot = shooting("bowmen", block(19, 30, 8, across=8))
    (volley,) = of_kind(position.acting("attacker", 4, 5, 4, 3).apply(shot), "attack")
    assert (volley.dice, volley.saves, volley.killed) == ((4, 5), (4, 3), 1)
    assert position.fatigue(shot.unit) == 0


def test_a_warlord_has_armour_six_against_shots_and_a_second_shot_tires():
    position, shot = shooting("bowmen", block(15, 30, 2), "edwin")
    game = position.acting("attacker", 5, 5)
    assert of_kind(game.apply(shot) + game.apply(shot), "attack")[1].armour == 6
    assert position.fatigue(shot.unit) == 1


@pytest.mark.parametrize(
    ("troop", "at", "target_at", "why"),
    [
        ("bowmen", (22, 30), (10, 30), None),
        ("bowmen", (23, 30), (10, 30), "out of range"),
        ("thralls", (16, 30), (10, 30), None),
        ("thralls", (17, 30), (10, 30), "out of range"),
        ("bowmen", (12, 17), (16, 6), "out of sight"),
        ("bowmen", (12, 17), (16, 8), None),
        ("bowmen", (12, 15), (16, 6), None),
    ],
)
def test_range_and_sight(troop, at, target_at, why):
    position, shot = shooting(troop, [at], target_at=target_at)
    refusal = position.acting().view().refusal(shot)
    assert why in refusal if why else refusal is None
    assert (shot in fighting.shot_options(position.state, shot.unit)) == (why is None)


def test_the_odds_are_those_of_the_roll_itself():
    blows = Blows(dice=2, armour=4, saves_on=5, extra_saves=1, ignored=0, most=2)
    kills = [rolls.strike(SetDice(*faces), blows)[2] for faces in product(range(1, 7), repeat=5)]
    assert rolls.kill_chances(blows) == pytest.approx([kills.count(n) / 6**5 for n in range(3)])
