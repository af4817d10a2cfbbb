import pytest

from tests.support.actions import (
    AddComputer,
    Agree,
    CloseGame,
    Configure,
    GoOn,
    HandOver,
    Join,
    MarkAway,
    Remove,
    Reopen,
    Reorder,
    Write,
)
from tests.support.refusals import refused
from tests.support.table import CLUES, NAMES, Table


def makers(table):
    return {table.name(puzzle.maker) for puzzle in table.game.puzzles}


def makers_of_a_game(table):
    named = makers(table.start())
    table.finish().reload()
    return named


@pytest.mark.parametrize("people", [7, 9, 12])
def test_c26_everyone_plays_and_six_make_with_no_setting(people):
    table = Table(people)
    announced = {table.name(seat) for seat in table.view.lobby.picked}
    assert len(table.start().game.players) == people
    assert len(announced) == 6
    assert makers(table) == announced
    assert len(table.write_all().game.solvers) == people - 1
    result = table.finish().games[0].clover
    assert (result.total, result.highest_total, result.big_table) == (36, 36, True)


def test_c26_a_thirteenth_watches():
    assert len(Table(13).start().game.players) == 12


def test_c26_whoever_makes_no_puzzle_has_no_secret_and_is_not_waited_for():
    table = Table(7).start()
    assert (table.you("Gus").hand, table.id("Gus") in table.game.awaited) == (None, False)
    for move in (Write(CLUES), Reopen()):
        with refused("not_writing"):
            table.act("Gus", move)


def test_c26_an_arrangement_waits_for_the_agreement_of_those_who_make_no_puzzle():
    table = Table(8).solving()
    arrangement = table.arrange()
    for name in NAMES[1:7]:
        table.act(name, Agree(arrangement))
    assert table.game.phase == "solving"
    assert table.act("Hal", Agree(arrangement)).game.phase == "reveal"


def test_c26_the_next_maker_on_the_left_presents_and_any_solver_on_the_left_has_the_say():
    table = Table(8).act("Ann", Configure(first="s6")).start().write_all()
    assert (table.name(table.game.puzzle.maker), table.name(table.table.final_say)) == ("Flo", "Gus")
    assert table.name(table.attempt(4).act("Flo", GoOn()).game.puzzle.maker) == "Ann"


@pytest.mark.parametrize(("people", "chosen", "dealt"), [(9, 3, 3), (9, 12, 9), (12, 12, 12), (6, 3, 6)])
def test_c26_the_group_may_choose_another_number_of_makers_at_a_big_table_alone(people, chosen, dealt):
    table = Table(people, makers=chosen)
    assert table.view.lobby.words_needed == 20 * dealt
    assert table.start().finish().games[0].clover.highest_total == 6 * dealt


@pytest.mark.parametrize("people", range(7, 13))
def test_c26_any_two_games_give_everyone_a_turn_and_the_turns_stay_even(people):
    table = Table(people)
    games = [makers_of_a_game(table) for _ in range(4)]
    assert all(games[at] | games[at + 1] == set(NAMES[:people]) for at in range(3))
    turns = [sum(name in game for game in games) for name in NAMES[:people]]
    assert max(turns) - min(turns) <= 1


def test_c26_the_wait_outlasts_new_seats_another_game_and_a_deal_that_is_given_up():
    table = Table(12)
    waiting = set(NAMES[:12]) - makers_of_a_game(table)
    table.act("Ann", Reorder(tuple(seat.id for seat in table.room.seats[1:] + table.room.seats[:1])))
    table.field("large").finish().act("Ann", Configure(game="clover"))
    assert makers(table.start()) == waiting
    assert makers(table.act("Ann", CloseGame()).start()) == waiting


def test_c26_a_latecomer_makes_after_those_passed_over_and_before_those_who_have_made():
    table = Table(8)
    makers_of_a_game(table)
    table.act("Ida", Join("Ida"))
    assert [table.name(seat) for seat in table.view.lobby.picked[:4]] == ["Gus", "Hal", "Ida", "Ann"]


def test_c26_the_seventh_to_come_makes_at_once():
    table = Table(6)
    makers_of_a_game(table)
    assert "Gus" in makers(table.act("Gus", Join("Gus")).start())


def test_c26_the_turn_is_that_of_whoever_wrote_the_clues_not_of_the_seat():
    table = Table(8, makers=2).start().act("Ida", Join("Ida")).act("Bo", MarkAway("s2", True))
    table.act("Ann", HandOver("s2", table.id("Ida"))).finish().act("Bo", MarkAway(table.id("Bo"), False))
    table.act("Ann", Configure(makers=7))
    assert makers(table.start()) == set(NAMES[1:8])


def test_c26_someone_who_leaves_and_comes_back_has_kept_their_place():
    table = Table(8, makers=1)
    makers_of_a_game(table)
    assert makers_of_a_game(table) == {"Bo"}
    table.act("Cy", Remove(table.id("Cy"))).act("Cy", Join("Cy")).act("Ann", Configure(makers=6))
    assert makers(table.start()) == set(NAMES[2:8])


def test_c26_people_make_before_computers_that_have_waited_no_longer():
    table = Table(1)
    for _ in range(3):
        table.act("Ann", AddComputer())
    for name in NAMES[1:6]:
        table.act(name, Join(name))
    assert makers(table.start()) == set(NAMES[:6])


def test_c5_whoever_is_chosen_to_present_first_is_a_maker():
    table = Table(9).act("Ann", Configure(first="s9")).start()
    assert (table.name(table.game.puzzle.maker), len(makers(table))) == ("Ida", 6)


def test_c26_records_are_kept_apart_by_makers_and_out_of_the_released_list():
    table = Table(7)
    for count in (6, 7, 6):
        table.act("Ann", Configure(makers=count)).start().finish()
    assert [game.comparison.standing for game in table.games] == ["first", "first", "tie"]
    assert (table.view.records, [each.terms["makers"] for each in table.view.all_records]) == ((), [6, 7])


def test_c26_a_solver_who_leaves_takes_no_puzzle_away_and_a_maker_only_an_unwritten_one():
    table = Table(9).start()
    assert len(table.act("Ida", Remove(table.id("Ida"))).game.puzzles) == 6
    assert len(table.act("Bo", Remove(table.id("Bo"))).game.puzzles) == 5
    assert table.finish().games[0].clover.highest_total == 30
