"""Slow rooms (B7), and Clover in them (C28)."""

import csv
import io

import pytest

from tests.support import actions as a
from tests.support.arrangements import with_right
from tests.support.refusals import refused
from tests.support.table import CLUES, Table
from wordmeadow.rooms.history.export import as_csv
from wordmeadow.rules.clover.cards import Placement


def dealt(people=3, **settings):
    return Table(people, slow=True, **settings).start()


def solve(table, name, puzzle, *rights):
    table.act(name, a.OpenPuzzle(puzzle))
    for right in rights:
        attempt = len(table.game.solve_of(table.id(name), puzzle).attempts)
        table.act(name, a.TryPuzzle(puzzle, attempt, with_right(table.game.puzzles[puzzle].layout, right)))
    return table


def board(table, name, puzzle):
    return next((each for each in table.you(name).boards if each.puzzle.number == puzzle), None)


def test_b7_nobody_is_away_for_being_offline_so_votes_hosting_and_claims_wait():
    table = Table(4, slow=True).field().clue().act("Bo", a.Challenge()).cut_off("Ann", "Bo", "Cy", "Di")
    table.act("new", a.ClaimSeat("s3"))
    assert (len(table.table.vote.voters), table.room.host, len(table.room.claims)) == (4, "Ann", 1)
    assert table.act("Ann", a.MarkAway("s3", True)).table.vote.voters == ("s1", "s2", "s4")


def test_b7_whoever_was_cut_off_is_waited_for_once_the_room_is_slow():
    table = Table().cut_off("Cy").act("Ann", a.Configure(slow=True))
    assert not any(seat.away for seat in table.view.seats)


def test_c28_a_player_solves_once_they_have_written_and_without_waiting_for_the_rest():
    table = dealt().act("Ann", a.Write(CLUES))
    with refused("slow.write_first"):
        table.act("Bo", a.OpenPuzzle(0))
    table.act("Bo", a.Write(CLUES))
    for puzzle, reason in ((1, "slow.own_puzzle"), (2, "slow.not_finished"), (9, "slow.not_finished")):
        with refused(reason):
            table.act("Bo", a.OpenPuzzle(puzzle))
    assert solve(table, "Bo", 0, 4).game.awaited == ("s1", "s3")


def test_c28_clues_can_be_edited_until_someone_has_opened_the_puzzle():
    table = dealt().write_all().act("Ann", a.Reopen()).act("Ann", a.Write(CLUES))
    assert board(table, "Ann", 0) is None
    with refused("slow.already_opened"):
        table.act("Bo", a.OpenPuzzle(0)).act("Ann", a.Reopen())


@pytest.mark.parametrize(("rights", "points"), [((4,), 6), ((2, 4), 4), ((1, 3), 3), ((0, 0), 0)])
def test_c28_each_solver_has_the_attempts_and_points_of_a_table(rights, points):
    table = solve(dealt().write_all(), "Bo", 0, *rights)
    assert (board(table, "Bo", 0).puzzle.points, table.game.total, table.game.highest_total) == (
        points,
        points,
        6,
    )
    with refused("no_attempt_left"):
        solve(table, "Bo", 0, 4)


def test_c28_right_cards_stay_locked_and_a_repeated_first_attempt_does_not_use_the_second():
    table = solve(dealt().write_all(), "Bo", 0, 2)
    first = table.game.solves[0].attempts[0]
    with refused("late"):
        table.act("Bo", a.TryPuzzle(0, 0, first))
    turned = (Placement(first[0].card, (first[0].rotation + 1) % 4), *first[1:])
    with refused("locked_card"):
        table.act("Bo", a.TryPuzzle(0, 1, turned))


def test_c28_a_solver_sees_the_layout_and_the_others_after_their_reveal_and_the_maker_at_once():
    table = solve(solve(dealt().write_all(), "Bo", 0, 4), "Cy", 0, 1)
    assert (board(table, "Cy", 0).puzzle.layout, board(table, "Cy", 0).others) == (None, ())
    assert [len(each.attempts) for each in board(table, "Ann", 0).others] == [1, 1]
    revealed = board(solve(table, "Cy", 0, 2), "Cy", 0)
    assert (revealed.puzzle.layout, [each.solver for each in revealed.others]) == (
        table.game.puzzles[0].layout,
        ["p2"],
    )


def test_c28_the_total_is_everyones_points_and_its_record_is_kept_apart():
    table = solve(solve(dealt(2).write_all(), "Bo", 0, 4), "Ann", 1, 1, 3).reload()
    (game,), (record,) = table.games, table.view.all_records
    assert (game.slow.total, game.slow.highest_total, record.kind, table.view.records) == (9, 12, "slow", ())
    rows = list(csv.DictReader(io.StringIO(as_csv(table.saved_games).decode("utf-8-sig"))))
    assert [(row["maker"], row["guesser"], row["points"]) for row in rows if row["guesser"]] == [
        ("Ann", "Bo", "6"),
        ("Bo", "Ann", "3"),
    ]


def test_c28_the_host_closes_a_game_and_what_was_solved_counts():
    table = solve(dealt().write_all(), "Bo", 0, 4).act("Ann", a.CloseGame())
    (game,) = table.games
    assert (game.slow.total, game.slow.highest_total, game.comparison, len(game.slow.debrief)) == (
        6,
        6,
        None,
        3,
    )


def test_c28_one_can_begin_alone_and_whoever_comes_is_dealt_in_with_fresh_words():
    table = dealt(1).write_all()
    assert table.room.playing
    table.act("Bo", a.Join("Bo")).act("Cy", a.Join("Cy"))
    assert (table.game.awaited, len(table.game.keywords)) == (("s2", "s3"), 60)


def test_c28_someone_who_has_left_cannot_come_back_to_solve_what_they_have_seen():
    table = solve(dealt().write_all(), "Bo", 0, 4).act("Bo", a.Remove("s2")).act("Bo", a.Join("Bob"))
    assert table.id("Bob") not in table.room.players
    assert solve(table, "Ann", 1, 4).game.total == 12


def test_c27_a_short_list_serves_slow_clover_and_those_who_join_it():
    table = Table(2, slow=True)
    table.lists["own"] = [f"own{number}" for number in range(45)]
    table.act("Ann", a.UseWords("own")).start().act("Cy", a.Join("Cy"))
    assert (len(table.game.puzzles), table.game.keywords <= set(table.lists["own"])) == (3, True)


def test_every_move_of_a_slow_room_is_logged_for_those_who_come_back():
    table = Table(4, slow=True).field().clue("citrus", 2).act("Cy", a.Reveal(3)).act("Cy", a.Reveal(5))
    assert [
        (line.notice, *line.details.values()) for line in table.entries[4:] if hasattr(line, "notice")
    ] == [
        ("news.dealt",),
        ("news.clue", "Ann", "citrus", 2),
        ("news.guessed_A", "Cy", "lemon"),
        ("news.guessed_stop", "Cy", "bridge"),
        ("news.over",),
    ]
    assert not any(notice.startswith("news.") for notice in Table(4).field().finish().notices)


def test_the_host_nudges_whoever_is_awaited_once_an_hour():
    table = Table(4, slow=True).field().clue().act("Ann", a.Nudge("s3"))
    for seat, reason in (("s3", "just_nudged"), ("s4", "not_awaited")):
        with refused(reason):
            table.act("Ann", a.Nudge(seat))
    table.now += 3600
    assert table.act("Ann", a.Nudge("s3")).notices[-1] == "notice.nudged"


def link(table, name):
    return a.UseDeviceLink(table.act(name, a.MakeDeviceLink()).you(name).device_link)


def test_a_second_device_plays_the_same_seat_even_in_a_locked_room_until_it_is_forgotten():
    table = dealt(locked=True)
    table.act("laptop", link(table, "Bo")).reload()
    assert table.sent_to("laptop")["you"] == table.sent_to("Bo")["you"]
    assert table.act("laptop", a.Write(CLUES)).you("Bo").hand.finished
    table.act("Bo", a.ForgetDevices())
    assert table.sent_to("laptop")["door"]
    with refused("knows_secret"):
        table.act("Ann", a.Configure(locked=False)).act("laptop", a.Join("Di")).act("laptop", a.Say("psst"))


def test_a_device_link_works_once_within_an_hour_and_never_for_someone_who_knows_too_much():
    table = Table(4, slow=True).field()
    used, stale = link(table, "Cy"), link(table, "Di")
    with refused("already_a_member"):
        table.act("Ann", used)
    with refused("seen_key"):
        table.act("Bo", a.Remove("s2")).act("Bo", used)
    table.act("laptop", used).now += 3600
    for action in (used, stale):
        with refused("no_such_device_link"):
            table.act("tablet", action)


def test_removal_puts_a_second_device_out_too():
    table = dealt()
    table.act("laptop", link(table, "Bo")).act("Ann", a.Remove("s2"))
    with refused("not_joined"):
        table.act("laptop", a.Say("still here"))
