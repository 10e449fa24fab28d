import pytest

from game.client.contract.shapes import tile_at
from game.core.history import events_of
from game.rules.assault.state import Goods
from tests.assault.positions import (
    CASTLE,
    EAST,
    GATE_EDGE,
    NORTH,
    NORTH_EDGE,
    NORTH_FOOT,
    Position,
    stair_head,
)
from tests.client.assault.hands import MouseHands, assault


def happened(hands, kind):
    return [event for event in events_of(hands.driver.game.history) if event.event == kind]


def crenel_tile(crenel):
    return CASTLE.crenels[crenel].tile


def test_a_click_takes_everyone_in_a_place_and_a_second_sends_them(table):
    position = Position()
    men = position.attackers("north_hill", viking=5, huscarl=2)
    hands = table(position, "attacker_moves")
    hands.click_man(men[0])
    assert hands.driver.shows("send 7 men")
    hands.click_tile(CASTLE.places[NORTH_EDGE].tiles[3])
    assert set(hands.driver.game.state.men_at["attacker"][NORTH_EDGE]) == set(men)


def test_one_man_can_be_sent_alone(table):
    position = Position()
    men = position.attackers("north_hill", viking=5)
    hands = table(position, "attacker_moves")
    hands.pick(men[2:3])
    hands.click_tile(CASTLE.places[NORTH_EDGE].tiles[3])
    assert hands.driver.game.state.men_at["attacker"][NORTH_EDGE] == men[2:3]


def test_as_many_go_as_there_is_room_for_and_baskets_first(table):
    position = Position()
    position.attackers("south_hill", berserk=5)
    carriers = position.attackers("south_hill", archer=15)
    position.state.baskets = set(carriers)
    hands = table(position, "attacker_moves")
    hands.click_man(carriers[0])
    hands.driver.hover(CASTLE.places[GATE_EDGE].tiles[0])
    assert hands.driver.shows("Send 15 men")
    hands.click_tile(CASTLE.places[GATE_EDGE].tiles[0])
    assert set(hands.driver.game.state.men_at["attacker"][GATE_EDGE]) == set(carriers)


@pytest.mark.parametrize("goal", [NORTH_EDGE, "north_wall"])
def test_a_click_too_far_off_sends_men_on_the_way(table, goal):
    position = Position()
    men = position.attackers("north_start_line", viking=3)
    hands = table(position, "attacker_moves")
    hands.click_man(men[0])
    hands.driver.hover(CASTLE.places[goal].tiles[3])
    assert hands.driver.shows("on the way to")
    hands.click_tile(CASTLE.places[goal].tiles[3])
    assert set(hands.driver.game.state.men_at["attacker"]["north_hill"]) == set(men)


def test_a_move_with_no_way_there_says_why_and_changes_nothing(table):
    position = Position()
    men = position.attackers("north_start_line", viking=3)
    hands = table(position, "attacker_moves")
    hands.click_man(men[0])
    hands.click_tile(CASTLE.places["courtyard"].tiles[3])
    assert "Send them to a wall or a gate" in hands.driver.message
    assert not happened(hands, "move")


@pytest.mark.parametrize("on_a_man", [True, False])
def test_a_far_click_among_friends_picks_them_only_if_it_is_on_one(table, on_a_man):
    position = Position()
    men = position.attackers("north_start_line", viking=3)
    friends = position.attackers(NORTH_EDGE, viking=2)
    hands = table(position, "attacker_moves")
    hands.click_man(men[0])
    if on_a_man:
        hands.click_man(friends[0])
        assert hands.controls.picked == list(friends)
    else:
        hands.click_tile(CASTLE.places[NORTH_EDGE].tiles[0])
    assert hands.driver.game.state.place[men[0]] == (
        "north_start_line" if on_a_man else "north_hill"
    )


def test_a_turn_is_not_wasted_on_the_start_line_without_a_question(table):
    position = Position()
    position.attackers("north_start_line", viking=3)
    hands = table(position, "attacker_moves")
    hands.driver.press("return")
    assert hands.driver.shows("Nobody has left") and hands.driver.game.phase == "attacker_moves"


def test_a_counter_says_what_it_counts(window):
    driver = window(assault(1))
    *_, ladders = (it for it in driver.drawn() if it.text == "Ladders")
    driver.move(ladders.rect.center)
    driver.wait(1)
    assert driver.shows("Ladders that the Vikings")


def test_archers_shoot_where_they_are_told_or_hold_their_fire(table):
    position = Position()
    told = position.attackers(NORTH_EDGE, archer=2)
    quiet = position.attackers("north_hill", archer=3)
    position.defender("militia", NORTH[3])
    lookout = position.defender("militia", "northwest_tower_roof")
    hands = table(position, "attacker_moves")
    hands.click_man(told[0])
    hands.click_man(lookout)
    hands.click_man(quiet[0])
    hands.command("Hold fire")
    hands.done()
    assert {(shot.archer, shot.man) for shot in happened(hands, "shot")} == {
        (archer, lookout) for archer in told
    }


def test_a_man_can_be_kept_out_of_the_moat_and_groups_made_smaller(table):
    position = Position()
    shy, *bold = position.attackers(NORTH_EDGE, viking=8)
    hands = table(position, "moat")
    hands.click_man(shy)
    hands.command("Groups of 10")
    hands.done()
    assert [test.who for test in happened(hands, "moat")] == [tuple(bold[:5]), tuple(bold[5:])]


def test_a_party_is_picked_in_its_climbing_order(table):
    position = Position()
    berserk, viking, *_ = position.attackers(NORTH_FOOT, berserk=1, viking=6)
    hands = table(position, "ladders")
    hands.command("Clear")
    hands.click_man(viking)
    hands.click_man(berserk)
    hands.click_tile(crenel_tile(NORTH[7]))
    assert hands.controls.done().does.parties == (((viking, berserk), NORTH[7]),)


def test_a_fifth_ladder_is_refused_in_the_rules_own_words(table):
    position = Position()
    position.attackers(NORTH_FOOT, viking=20)
    hands = table(position, "ladders")
    hands.click_tile(crenel_tile(NORTH[-1]))
    assert "no room for another ladder" in hands.driver.message


def test_a_click_turns_a_rock_from_the_ladder_to_the_ground(table):
    position = Position()
    position.ladder(NORTH[4], viking=2)
    position.attackers(NORTH_FOOT, viking=2)
    guard = position.defender("knight", NORTH[4])
    hands = table(position, "rocks")
    hands.click_man(guard)
    hands.done()
    assert [rock.target for rock in happened(hands, "rock")] == ["ground"]


@pytest.mark.parametrize(("ground_kills_on", "asked"), [(6, False), (3, True)])
def test_the_rocks_step_stops_only_for_a_real_choice(table, ground_kills_on, asked):
    position = Position({"rocks.ground_kills_on": ground_kills_on, "ladders.pool": 1})
    position.ladder(NORTH[4], viking=2)
    position.attackers(NORTH_FOOT, viking=8)
    position.defender("knight", NORTH[4])
    hands = table(position, "ladders")
    hands.done()
    assert (hands.driver.game.phase == "rocks") == asked
    assert [rock.target for rock in happened(hands, "rock")] == ["ladder"] * (not asked)


def test_a_ram_with_no_crew_says_what_it_would_open(table):
    position = Position(turn=0)
    position.attackers("south_start_line", viking=4)
    tags = table(position, "attacker_moves").driver.play.controls.overlay(None).tags
    assert "the ram has no crew: loot 210 is behind doors" in [it.text for it in tags]


def test_a_click_on_a_well_sends_men_to_the_courtyard_round_it(table):
    position = Position()
    guard = position.defender("knight", stair_head("north_wall"))
    hands = table(position, "defender_moves")
    hands.click_man(guard)
    hands.click_tile(CASTLE.places["courtyard"].clutter[0])
    assert hands.driver.game.state.place[guard] == "courtyard"


def test_two_clicks_swap_men_between_fights(table):
    position = Position()
    berserk, viking, _ = position.attackers("courtyard", berserk=1, viking=2)
    knight, _ = position.defenders("courtyard", knight=1, militia=1)
    hands = table(position, "contact")
    hands.click_man(berserk)
    hands.click_man(viking)
    hands.done()
    [fight] = [it for it in happened(hands, "melee") if knight in it.who]
    assert viking in fight.who
    assert berserk not in fight.who


@pytest.mark.slow
def test_every_man_has_a_spot_of_his_own_where_a_click_finds_him(window):
    hands = MouseHands(driver := window(assault(3)), 3)
    while not driver.game.result:
        stands, stage = hands.controls.stands, driver.play.board.stage
        state = hands.controls.state
        garrison = () if state.garrison_unseen else state.living("defender")
        assert set(stands.at) == {*state.living("attacker"), *garrison}
        assert [man for man, at in stands.at.items() if stage.piece_at(at) != man] == []
        assert all(tile_at(at) in hands.controls.ground.place_at for at in stands.at.values())
        hands.give(hands.mind.choose(driver.game.view()))


def test_the_log_opens_with_how_to_win_and_no_recap_tells_of_nothing(window):
    driver = window(assault(1, attacker="recruit"))
    assert driver.shows(f"score more than {driver.game.state.setup.par}") and driver.shows(
        "from turn 6"
    )
    assert not driver.shows("While you waited")
    assert driver.text_faults() == []


def test_the_panel_says_who_would_win_and_how_near_the_tests_of_morale_are(table):
    position = Position({"plunder.ward": 60, "victory.par": 50}, turn=4)
    position.state.goods = Goods(("courtyard",))
    position.attackers("courtyard", viking=4)
    position.lose("attacker", 7)
    position.state.relief_dice = ((6, 6),)
    driver = table(position, "attacker_moves").driver
    assert driver.shows("Vikings would win by 3") and driver.shows("7 dead = 53, par 50")
    assert driver.shows("morale test in 23 more deaths") and driver.shows("comes after turn 6")
    assert driver.text_faults() == []
    driver.click("Leave")
    assert driver.shows("You lead by 3") and not driver.game.state.leaving


def test_stores_are_carried_with_one_key_and_a_click(table):
    position = Position()
    men = position.defenders("courtyard", militia=3)
    hands = table(position, "defender_moves")
    hands.pick(men)
    hands.driver.press("k")
    hands.click_tile(CASTLE.places["northwest_tower"].tiles[0])
    [carried] = happened(hands, "carry")
    assert (carried.to, carried.worth) == ("northwest_tower", 4 + 3 + 3)


def test_a_knight_clicked_onto_his_neighbour_takes_his_place_and_his_fight(table):
    position = Position()
    berserk = position.attacker("berserk", NORTH[0])
    men = [position.defender("militia", at) for at in NORTH[1:] if at != NORTH[2]]
    knight = position.defender("knight", NORTH[2])
    position.melee(berserk, men[0])
    hands = table(position, "defender_moves")
    hands.click_man(knight)
    hands.click_man(knight)
    assert "knight" in " ".join(hands.controls.tooltip(crenel_tile(NORTH[1])).lines)
    hands.click_man(men[0])
    assert hands.driver.game.state.fights[0].defenders == (knight,)


@pytest.mark.parametrize("bidden", [False, True])
def test_the_moat_step_asks_about_archers_with_no_mark_only_if_they_were_told_to_try(table, bidden):
    position = Position()
    archers = position.attackers(NORTH_EDGE, archer=3)
    position.attackers(NORTH_FOOT, viking=1)
    hands = table(position, "attacker_moves")
    if bidden:
        hands.pick(archers)
        hands.command("Try the moat")
    hands.done()
    hands.done()
    assert hands.driver.game.phase == ("moat" if bidden else "ladders")


def test_no_garrison_is_shown_until_it_has_set_up(window):
    driver = window(assault(1))
    garrison = driver.game.state.setup.army["defender"]

    def shown():
        return sum(it.key in garrison for it in driver.play.mode.pieces(driver.game.state.copy()))

    assert shown() == 0
    driver.click("Ready")
    assert shown() == 30


def test_the_keyboard_takes_one_man_of_a_troop(table):
    position = Position()
    position.attackers("north_hill", viking=5)
    huscarls = position.attackers("north_hill", huscarl=2)
    hands = table(position, "attacker_moves")
    driver = hands.driver
    driver.press("tab")
    driver.press("space")
    driver.tab_to(hands.controls.tile_of(huscarls[0]))
    assert driver.shows("take this huscarl alone")
    driver.press("space")
    assert hands.controls.picked == [huscarls[0]]


def test_the_key_that_advances_does_not_call_off_the_moat(table):
    position = Position()
    men = position.attackers(NORTH_EDGE, viking=5)
    hands = table(position, "moat")
    hands.driver.press("a")
    assert sorted(hands.controls.picked) == sorted(men)
    hands.driver.press("n")
    assert hands.controls.picked == []


def test_all_who_shoot_at_one_place_share_a_tag_and_aim_at_a_man(table):
    position = Position()
    position.attackers(NORTH_EDGE, viking=20)
    towers = [it.id for it in CASTLE.inside if it.slits and it.id.startswith("north")]
    archers = [man for place in towers for man in position.defenders(place, archer=1)]
    controls = table(position, "defender_moves").controls
    overlay = controls.overlay(None)
    [tag] = overlay.tags
    assert len(overlay.arrows) == len(archers) > 1
    assert tag.text == f"kill {1 - (5 / 6) ** len(archers):.0%}"
    aimed_at = {tag.at, *(arrow.end for arrow in overlay.arrows)}
    assert aimed_at <= {
        controls.stands.at[man] for man in controls.state.men_at["attacker"][NORTH_EDGE]
    }


def test_the_garrison_reads_a_fight_from_its_own_side(table):
    position = Position()
    [berserk] = position.attackers("courtyard", berserk=1)
    position.defenders("courtyard", militia=1)
    position.defender("militia", NORTH[0])
    hands = table(position, "defender_moves")
    hands.driver.hover(hands.controls.tile_of(berserk))
    assert hands.driver.shows("A militiaman against a berserk")


def test_the_ram_is_drawn_over_the_crowd(window):
    play = window(assault(1)).play
    layers = {piece.key: piece.layer for piece in play.mode.pieces(play.game.state)}
    assert all(layers["ram"] > layers[man] for man in play.game.state.living("attacker"))


@pytest.mark.parametrize(("men", "told"), [(3, True), (4, False)])
def test_a_ram_at_the_gate_says_when_it_has_too_few_men(table, men, told):
    position = Position()
    position.attackers("foot_of_the_gate", viking=men)
    position.state.ram = "foot_of_the_gate"
    assert table(position, "attacker_moves").driver.shows("the ram needs 4 men") == told


def test_men_who_are_boxed_in_are_told_so_and_not_sent_to_a_lit_place(table):
    position = Position()
    for at in (NORTH[5], NORTH[8]):
        position.attacker("viking", at)
    men = [position.defender("knight", NORTH[6]), position.defender("militia", NORTH[7])]
    hands = table(position, "defender_moves")
    hands.click_man(men[0])
    assert hands.driver.shows("nowhere to go; pick others, or take one alone")
    hands.click_man(men[0])
    assert hands.driver.shows("click a lit neighbour to change places")


def test_the_ladders_step_does_not_stop_where_no_ladder_can_be_raised_or_climbed(table):
    position = Position({"ladders.per_side": 1, "ladders.party": 1})
    position.state.ladders = {NORTH[0]: position.attackers(NORTH_FOOT, viking=1), EAST[0]: ()}
    position.attackers(NORTH_FOOT, viking=3)
    position.defender("knight", NORTH[0])
    assert position.begin("ladders").phase == "ladders"
    hands = table(position, "defender_moves")
    hands.done()
    assert hands.driver.game.phase not in ("defender_moves", "ladders")


def test_men_who_wait_at_the_moat_are_told_when_they_will_cross(table):
    position = Position()
    position.attackers(NORTH_EDGE, viking=3)
    driver = table(position, "attacker_moves").driver
    assert driver.shows("advance all")
    driver.press("a")
    assert driver.shows("try it later this turn") and driver.text_faults() == []


def test_a_battle_cannot_be_settled_where_no_stand_in_is_allowed(table):
    driver = table(Position(), "attacker_moves").driver
    driver.play.mode.can_be_settled = lambda stack: True
    for refusal in (None, "A drill is yours to play."):
        driver.play.match.stand_in_refusal = refusal
        driver.play.refresh()
        assert bool(driver.shows("Settle")) == (refusal is None)


def test_leaving_says_what_the_pursuit_does_to_the_lead_and_how_to_avoid_it(table):
    position = Position({"plunder.ward": 60, "victory.par": 50}, turn=4)
    position.state.goods = Goods(("courtyard",))
    position.attackers("courtyard", viking=4)
    position.lose("attacker", 7)
    hands = table(position, "attacker_moves")
    [leave] = [it for it in hands.controls.commands() if it.label == "Leave"]
    assert "would cost the lead" in leave.confirm and "nobody pursues" in leave.confirm
    assert leave.unwise
    hands.command("Leave")
    hands.confirm()
    assert hands.driver.shows("will kill about") and hands.driver.text_faults() == []
