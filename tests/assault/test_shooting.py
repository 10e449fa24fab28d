import pytest

from game.rules.assault.actions import Move, Shoot, StandUp, Volley
from tests.assault.positions import NORTH, NORTH_EDGE, NORTH_FOOT, Position, dead, of, play, refusal


def volley(at, *archers):
    return Shoot((Volley(archers, at),))


def garrison_archer(where, target, changes=None):
    position = Position(changes)
    return position, position.defender("archer", where), position.attacker("viking", target)


@pytest.mark.parametrize(("die", "killed"), [(5, False), (6, True)])
def test_a_six_kills_in_the_open(die, killed):
    position, archer, man = garrison_archer(NORTH[3], "north_hill")
    events = play(position.begin("defender_moves"), volley("north_hill", archer), die)
    [shot] = of(events, "shot")
    assert (shot.dice, shot.cover, shot.killed) == ((die,), False, killed)
    assert dead(events) == [man] * killed


@pytest.mark.parametrize(("dice", "killed"), [((5,), False), ((6, 4), False), ((6, 5), True)])
@pytest.mark.parametrize(
    ("origin", "target"),
    [
        ("north_hill", NORTH[3]),
        (NORTH_FOOT, "northeast_tower_roof"),
        ("courtyard", "northeast_tower_roof"),
        (NORTH[3], "keep_roof"),
    ],
)
def test_walls_from_outside_and_roofs_save_on_one_to_four(origin, target, dice, killed):
    position = Position()
    archer, man = position.attacker("archer", origin), position.defender("knight", target)
    game = position.begin("attacker_moves")
    [shot] = of(play(game, volley(game.state.place[man], archer), *dice), "shot")
    assert (shot.dice, shot.cover, shot.killed) == (dice, True, killed)


@pytest.mark.parametrize("origin", ["courtyard", "east_wall"])
def test_walls_give_no_save_from_inside(origin):
    position = Position()
    archer = position.attacker("archer", 0 if origin == "east_wall" else origin)
    man = position.defender("knight", NORTH[3])
    assert dead(play(position.begin("attacker_moves"), volley("north_wall", archer), 6)) == [man]


def test_one_die_an_archer_and_the_shots_end_the_step():
    position = Position()
    archers = position.attackers("north_hill", archer=3)
    position.defender("knight", NORTH[3])
    game = position.begin("attacker_moves")
    assert len(of(play(game, volley("north_wall", *archers), 1, 2, 3), "shot")) == 3
    assert game.phase == "defender_moves"


def test_the_man_hit_is_drawn_by_lot_among_those_not_crouched():
    position = Position()
    archer = position.attacker("archer", "north_hill")
    *active, crouched = [position.defender("militia", crenel) for crenel in NORTH[:3]]
    position.state.crouched.add(crouched)
    game = position.begin("attacker_moves")
    game.dice.below = lambda bound: bound - 1
    assert dead(play(game, volley("north_wall", archer), 6, 6)) == [active[-1]]


def test_a_crouched_man_neither_shoots_nor_is_shot():
    position = Position()
    mine, theirs = position.attacker("archer", "north_hill"), position.defender("archer", NORTH[3])
    position.state.crouched.add(theirs)
    game = position.begin("attacker_moves")
    assert refusal(game, volley("north_wall", mine)) == "No enemy can be hit at the north wall."
    play(game, Shoot())
    assert refusal(game, volley("north_hill", theirs)) == "A crouched man cannot shoot."
    play(game, StandUp((theirs,)))
    assert refusal(game, volley("north_hill", theirs)) == "A man who has moved cannot shoot."


def test_a_man_who_moved_shoots_only_next_turn():
    position = Position()
    archer = position.attacker("archer", "north_start_line")
    position.defender("knight", NORTH[3])
    game = position.begin("attacker_moves")
    play(game, Move((archer,), "north_hill"))
    assert refusal(game, volley("north_wall", archer)) == "A man who has moved cannot shoot."
    play(game, Shoot())
    play(game, Shoot())
    assert of(play(game, volley("north_wall", archer), 1), "shot")


@pytest.mark.parametrize(
    ("where", "target"),
    [
        (NORTH[3], NORTH_FOOT),
        (NORTH[3], NORTH_EDGE),
        (NORTH[3], "courtyard"),
        ("north_wall_slit", "north_hill"),
        ("northeast_tower", "north_hill"),
        ("northeast_tower_roof", "east_hill"),
        ("keep", "courtyard"),
    ],
)
def test_what_can_be_seen(where, target):
    position, archer, man = garrison_archer(where, target)
    assert dead(play(position.begin("defender_moves"), volley(target, archer), 6)) == [man]


@pytest.mark.parametrize(
    ("where", "target", "why"),
    [
        (NORTH[3], "north_start_line", "The start line is out of bowshot."),
        (NORTH[3], "east_hill", "The east hill cannot be seen from the north wall."),
        ("northeast_tower", "west_hill", "cannot be seen"),
        ("northeast_tower", "northeast_tower_roof", "cannot be seen"),
        ("courtyard", "north_hill", "cannot be seen"),
        ("courtyard", "northeast_tower", "Men in a room or behind a slit cannot be hit."),
    ],
)
def test_what_cannot_be_seen(where, target, why):
    position, archer, _ = garrison_archer(where, target)
    assert why in refusal(position.begin("defender_moves"), volley(target, archer))


def test_a_man_behind_a_slit_cannot_be_hit():
    position = Position()
    archer = position.attacker("archer", "north_hill")
    position.defender("archer", "north_wall_slit")
    why = refusal(position.begin("attacker_moves"), volley("north_wall_slit", archer))
    assert "cannot be hit" in why


def test_a_room_shoots_one_arrow_a_slit():
    position, archer, _ = garrison_archer("northeast_tower", "north_hill")
    second = position.defender("archer", "northeast_tower")
    game = position.begin("defender_moves")
    assert "too few slits" in refusal(game, volley("north_hill", archer, second))
    assert game.view().proposal() == volley("north_hill", archer)


def test_nobody_shoots_into_or_out_of_a_melee():
    position, above, _ = garrison_archer(NORTH[3], "courtyard")
    within = position.defender("archer", "courtyard")
    position.attacker("viking", 0)
    game = position.begin("defender_moves")
    assert refusal(game, volley("courtyard", above)) == "Nobody shoots into a melee."
    assert refusal(game, volley("east_wall", within)) == "Nobody shoots out of a melee."


def test_a_fight_at_one_crenel_makes_the_whole_walk_a_melee():
    position, archer, _ = garrison_archer(NORTH[0], "north_hill")
    [climber] = position.ladder(NORTH[9], berserk=1)
    position.melee(climber, position.defender("knight", NORTH[9]))
    assert "out of a melee" in refusal(
        position.begin("defender_moves"), volley("north_hill", archer)
    )


def test_climbers_are_shot_at_the_foot_and_do_not_shoot():
    position = Position()
    [climber] = position.ladder(NORTH[9], archer=1)
    archer = position.defender("archer", NORTH[0])
    game = position.begin("attacker_moves")
    assert refusal(game, volley("north_wall", climber)) == "A man on a ladder cannot shoot."
    play(game, Shoot())
    assert dead(play(game, volley(NORTH_FOOT, archer), 6)) == [climber]


def test_only_a_bowman_with_free_hands_shoots_and_only_once():
    position = Position()
    viking, carrier, archer = position.attackers("north_hill", viking=1, archer=2)
    crew = position.ram("north_hill", archer=4)
    position.state.baskets.add(carrier)
    position.defender("knight", NORTH[3])
    game = position.begin("attacker_moves")
    assert refusal(game, volley("north_wall", viking)) == "That viking has no bow."
    assert "basket" in refusal(game, volley("north_wall", carrier))
    assert "ram" in refusal(game, volley("north_wall", crew[0]))
    assert "twice" in refusal(game, Shoot((Volley((archer,), "north_wall"),) * 2))


@pytest.mark.parametrize(
    ("mantlets", "place", "moved", "cover"),
    [
        (False, "north_hill", False, False),
        (True, "north_hill", False, True),
        (True, NORTH_EDGE, False, True),
        (True, "north_hill", True, False),
        (True, NORTH_FOOT, False, False),
    ],
)
def test_mantlets_cover_men_who_stand_still_short_of_the_moat(mantlets, place, moved, cover):
    position, archer, man = garrison_archer(NORTH[3], place, {"options.mantlets": mantlets})
    position.state.moved.update([man] * moved)
    dice = (6, 4) if cover else (6,)
    [shot] = of(play(position.begin("defender_moves"), volley(place, archer), *dice), "shot")
    assert (shot.cover, shot.killed) == (cover, not cover)
