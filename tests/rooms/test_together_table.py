"""Sides alternate: Ann and Cy are on A, Bo and Di on B."""

import csv

import pytest
from msgspec.structs import replace

from tests.support import actions as a
from tests.support.refusals import refused
from tests.support.table import Table
from wordmeadow.rooms import hints
from wordmeadow.rooms.history.export import as_csv
from wordmeadow.rules.teams import other


def started(people=2, **settings):
    return Table(people, game="field", board="together", **settings).start()


def cards(table, name, role):
    """Those that a player may still guess, and that have this role on the other side's key."""
    side, search = table.game.side_of(table.id(name)), table.game.search
    closed = search.closed_to(side)
    return [card for card, each in enumerate(search.keys[other(side)]) if each == role and card not in closed]


def turn(table, giver, guesser, role="neutral", count=1):
    table.by(table.id(giver), a.GiveClue("whimsy", 2))
    for card in cards(table, guesser, role)[:count]:
        table.by(table.id(guesser), a.Reveal(card))
    return table.by(table.id(guesser), a.Stop()) if table.game.phase == "guessing" else table


def win(table, wasted=0):
    for _ in range(wasted // 2):
        turn(turn(table, "Ann", "Bo"), "Bo", "Ann")
    return turn(turn(table, "Ann", "Bo", "target", 9), "Bo", "Ann", "target", 6)


def test_f20_two_people_can_start_once_each_side_has_one():
    table = Table(1, game="field", board="together")
    assert (table.view.lobby.kind, table.view.lobby.words_needed) == ("together", 25)
    assert [each.reason for each in table.missing] == ["refusal.needs_players"]
    table.act("Bo", a.Join("Bo")).act("Bo", a.ChooseTeam(table.id("Bo"), "A"))
    with refused("together.needs_player"):
        table.start()
    table.act("Ann", a.DrawLots()).start()
    assert [len(seats) for seats in table.game.sides.values()] == [1, 1]


def test_f22_the_difficulty_is_a_setting_and_another_board_goes_back_to_field():
    table = started(4, difficulty="easy").act("Ann", a.Configure(difficulty="hard", board="large"))
    assert table.reload().game.search.turns_left == 11
    assert table.act("Ann", a.EndGame()).start().room.table.kind == "field"


def test_f20_each_seat_is_sent_its_own_sides_key_and_a_watcher_and_a_screen_none():
    table = started(3).act("Wat", a.Join("Wat")).act("tv", a.JoinAsScreen())
    keys = table.game.search.keys
    assert [table.you(name).side_key.roles for name in ("Ann", "Bo", "Cy")] == [keys[side] for side in "ABA"]
    assert [table.you(*each).side_key for each in (("Wat",), ("tv", "Ann"), ("Ann", "Bo"))] == [None] * 3


def test_f21_the_judge_sees_a_card_that_one_side_has_tried_and_not_one_that_is_found():
    table = started()
    [found, *_], [tried, *_] = cards(table, "Bo", "target"), cards(table, "Bo", "neutral")
    table.act("Ann", a.GiveClue("whimsy", 1)).act("Bo", a.Reveal(found)).act("Bo", a.Reveal(tried))
    with refused("judge.card"):
        table.act("Bo", a.GiveClue(table.game.words[tried], 1))
    with refused("together.not_your_clue"):
        table.act("Ann", a.GiveClue(table.game.words[tried], 1))
    assert hints.ruling(table.room, "Bo", table.id("Bo"), "25", 0).verdict == "illegal"
    assert table.act("Bo", a.GiveClue(table.game.words[found], 1)).game.phase == "guessing"


def test_f10_the_side_that_gave_the_clue_cannot_chat_or_point_until_the_turn_ends():
    table = started(3).act("Cy", a.GiveClue("whimsy", 1))

    def point(name):
        hints.require_allowed(table.room, name, hints.Point(table.id(name), 1, table.game.turn, 0))

    point("Bo")
    with refused("together.not_your_guess"):
        point("Ann")
    with refused("together.giver_watches"):
        table.act("Ann", a.Say("not that one"))
    table.act("Bo", a.Say("hmm")).act("Bo", a.Reveal(cards(table, "Bo", "neutral")[0])).act(
        "Ann", a.Say("oh")
    )


def test_f12_there_is_no_challenge():
    with refused("other_game"):
        started().act("Ann", a.GiveClue("whimsy", 1)).act("Bo", a.Challenge())


def test_f20_whoever_has_seen_one_key_can_come_back_to_that_side_and_never_to_the_other():
    table = started(4)
    table.act("Cy", a.Remove(table.id("Cy"))).act("Cy", a.Join("Cy"))
    assert table.you("Cy").seen_sides == ("A",)
    with refused("together.seen_other_key"):
        table.act("Cy", a.JoinTeam("B"))
    with refused("together.seen_other_key"):
        table.cut_off("Di").act("Ann", a.HandOver(table.id("Di"), table.id("Cy")))
    with refused("knows_secret"):
        table.act("Cy", a.Say("psst"))
    assert table.act("Cy", a.JoinTeam("A")).you("Cy").side_key.side == "A"


def test_f20_a_player_cannot_claim_a_seat_on_the_other_side():
    table = started().cut_off("Bo")
    with refused("still_guessing"):
        table.act("Ann", a.ClaimSeat(table.id("Bo")))


@pytest.mark.parametrize("phase", ["clue", "guessing", "last_chance"])
@pytest.mark.parametrize("leaver", ["Ann", "Bo"])
def test_in_every_phase_a_side_goes_on_without_one_of_two_and_a_computer_stands_in_for_its_last(
    phase, leaver
):
    table = started(3, difficulty="hard")
    for _ in range(4 * (phase == "last_chance")):
        turn(turn(table, "Ann", "Bo"), "Bo", "Ann")
    if phase == "guessing":
        table.act("Ann", a.GiveClue("whimsy", 1))
    table.act(leaver, a.Remove(table.id(leaver)))
    computers = [
        [bool(table.room.seat(seat).computer) for seat in side] for side in table.game.sides.values()
    ]
    assert computers == ([[False], [False]] if leaver == "Ann" else [[False, False], [True]])
    assert table.game.phase == phase


def test_with_words_that_no_computer_knows_a_sides_last_player_is_told_that_leaving_ends_the_game():
    table = started(3)
    table.room = table.room.with_table(replace(table.room.table, language="cy"))
    assert {table.name(seat): why.reason for seat, why in table.table.leaving.items()} == {
        "Bo": "leaving.ends"
    }
    assert table.act("Bo", a.Remove(table.id("Bo"))).games[0].together.outcome == "unfinished"


def test_f14_a_side_of_computers_agrees_to_end_but_a_person_beside_one_must_be_asked():
    table = Table(1, game="field", board="together").act("Ann", a.AddComputer("steady", "B")).start()
    table.act("Bo", a.Join("Bo")).act("Bo", a.JoinTeam("B")).act("Ann", a.OfferToEnd())
    assert table.game.offers_to_end == ("A",)
    assert table.act("Bo", a.Remove(table.id("Bo"))).act("Ann", a.OfferToEnd()).game.phase == "over"


def test_records_are_kept_by_difficulty_with_computers_apart_and_an_early_end_left_out():
    table = turn(started(), "Ann", "Bo", "stop")
    win(win(win(table.start(), 2).start(), 4).start(), 2).start().act("Ann", a.EndGame())
    win(table.act("Ann", a.Configure(difficulty="hard")).start())
    win(table.act("Ann", a.AddComputer("steady", "B")).start())
    standings = [game.comparison and game.comparison.standing for game in table.games]
    assert standings == ["first", "record", "below", "tie", None, "first", "first"]
    assert [(*each.terms.values(), each.best, each.games) for each in table.view.all_records] == [
        ("hard", False, 21, 1),
        ("hard", True, 21, 1),
        ("standard", False, 20, 4),
    ]


def test_b6_the_history_and_the_export_credit_whoever_made_each_move_after_a_seat_changes_hands():
    table = (
        turn(started(), "Ann", "Bo", "target").act("Bo", a.GiveClue("zeal", 1, (3,))).act("Cy", a.Join("Cy"))
    )
    table.cut_off("Bo").act("Ann", a.HandOver(table.id("Bo"), table.id("Cy")))
    table.act("Ann", a.Reveal(cards(table, "Ann", "neutral")[0]))
    turn(table, "Ann", "Cy", "stop")
    rows = list(csv.DictReader(as_csv(table.saved_games).decode("utf-8-sig").splitlines()))
    assert [(row["maker"], row["clue"], row["guesser"], row["result"]) for row in rows] == [
        ("Ann", "whimsy", "Bo", "target"),
        ("Ann", "whimsy", "Bo", "stopped"),
        ("Bo", "zeal", "Ann", "neutral"),
        ("Ann", "whimsy", "Cy", "stop"),
    ]
    assert (rows[0]["kind"], rows[0]["outcome"], rows[0]["total"]) == ("together", "lost (standard)", "1")
    [game] = table.games
    clue = game.together.turns[1].clue
    assert (game.players[clue.by].name, clue.meant, game.together.keys) == (
        "Bo",
        (3,),
        table.game.search.keys,
    )
