"""People outlast seats: no change of seats loses a room, or credits the wrong person."""

import csv
import io

import pytest

from tests.support import actions as a
from tests.support.refusals import refused
from tests.support.table import CLUES, Table
from wordmeadow.rooms.history.export import as_csv
from wordmeadow.rooms.people import hosting
from wordmeadow.rooms.views.people import door_view

DAY = 24 * 3600


def rows(table):
    return list(csv.DictReader(io.StringIO(as_csv(table.saved_games).decode("utf-8-sig"))))


def names(table, seats):
    return [table.name(seat) for seat in seats]


def taken_over(table, name, heir="Wes"):
    """`name` goes, and a newcomer gets their seat."""
    table.act(heir, a.Join(heir)).cut_off(name)
    return table.act(table.room.host, a.HandOver(table.id(name), to=table.id(heir)))


def test_b6_a_captains_clue_and_a_guess_stay_theirs_after_their_seats_are_handed_over():
    table = Table(4).field().clue("citrus").act("Cy", a.Reveal(3)).act("Cy", a.Stop())
    taken_over(taken_over(table, "Cy", "Val"), "Ann").clue().act("Di", a.Stop()).clue("idyll")
    (game,) = table.act("Val", a.Reveal(5)).games
    assert [(row["clue"], row["maker"], row["guesser"]) for row in rows(table)] == [
        ("citrus", "Ann", "Cy"),
        ("citrus", "Ann", "Cy"),
        ("whimsy", "Bo", "Di"),
        ("idyll", "Wes", "Val"),
    ]
    assert [game.players[turn.clue.by].name for turn in game.field.turns] == ["Ann", "Bo", "Wes"]
    assert sorted(rows(table)[0]["players"].split(", ")) == ["Ann", "Bo", "Cy", "Di", "Val", "Wes"]


def test_b6_a_captain_who_leaves_keeps_their_clue_from_the_computer_that_stands_in():
    table = Table(4).field().clue("citrus").act("Ann", a.Remove("s1")).finish()
    assert (rows(table)[0]["maker"], table.games[0].players["s1"].name) == ("Ann", "Bramble")


def test_b6_a_puzzle_stays_its_writers_and_a_clue_that_the_heir_changes_is_the_heirs():
    table = taken_over(Table().writing().act("Bo", a.Write(CLUES)), "Bo")
    table.act("Wes", a.Reopen()).act("Wes", a.Write(("serenity", *CLUES[1:]))).finish()
    (game,) = table.games
    assert [game.players[puzzle.maker].name for puzzle in game.clover.debrief] == ["Ann", "Bo", "Cy"]
    assert [row["maker"] for row in rows(table)[4:8]] == ["Wes", "Bo", "Bo", "Bo"]


def test_b6_a_line_of_chat_names_its_person_whoever_has_the_seat_later():
    table = Table().writing().act("Bo", a.Say("back in a tick"))
    line = table.entries[-1]
    people = {seat.person: seat.name for seat in taken_over(table, "Bo").view.seats}
    assert (people[line.person], table.name(line.seat)) == ("Bo", "Wes")


def test_c22_a_game_whose_seat_went_to_a_computer_for_a_while_sets_no_record_for_people():
    table = Table().writing().cut_off("Bo")
    seat = table.id("Bo")
    table.act("Ann", a.HandOver(seat)).cut_off("Bo", off=False).act(
        "Ann", a.HandOver(seat, to=table.id("Bo"))
    )
    assert [record.computers for record in table.finish().view.records] == [True]


def one_phone():
    return Table(1).act("Ann", a.AddGuest("Gran")).act("Ann", a.AddGuest("Kid")).writing()


def test_a_claim_that_nobody_is_there_to_answer_is_granted_with_the_guests():
    table = one_phone()
    hand = table.you("Ann").hand
    assert table.act("new", a.ClaimSeat("s1")).room.claims
    table.cut_off("Ann")
    assert (table.you("new", "Ann").hand, table.you("new", "Ann").host) == (hand, True)
    assert (len(table.room.seats_of("new")), table.notices[-1]) == (3, "notice.seat_granted")


def test_a_guest_who_is_claimed_first_does_not_keep_the_phones_owner_out():
    table = one_phone().cut_off("Ann").act("new", a.ClaimSeat("s2")).act("new", a.ClaimSeat("s1"))
    assert len(table.room.seats_of("new")) == 3


def test_guests_who_shared_a_screen_move_to_the_new_device_together():
    table = Table(0).act("tv", a.JoinAsScreen()).act("tv", a.AddGuest("Gran")).act("tv", a.AddGuest("Kid"))
    table.start().cut_off("tv").act("new", a.ClaimSeat(table.id("Kid")))
    assert (len(table.room.seats_of("new")), table.room.host) == (2, "new")


def test_the_old_device_takes_a_granted_seat_back_and_the_other_cannot_do_the_same():
    table = one_phone().cut_off("Ann").act("new", a.ClaimSeat("s1")).act("new", a.Configure(locked=True))
    assert door_view(table.reload().room, "Ann").lost == "s1"
    table.act("Ann", a.ClaimSeat("s1"))
    assert (len(table.room.seats_of("Ann")), table.room.host, table.room.owner) == (3, "Ann", "Ann")
    assert not table.act("new", a.ClaimSeat("s1")).room.seats_of("new")


def test_a_claim_waits_while_anyone_could_answer_it_or_the_room_is_locked():
    assert Table().writing().cut_off("Ann", "Bo").act("new", a.ClaimSeat("s1")).room.claims
    assert Table(1, locked=True).cut_off("Ann").act("new", a.ClaimSeat("s1")).room.claims


def test_a_host_cannot_take_the_seat_of_a_watcher_who_is_there_without_their_consent():
    table = Table(1).act("Ann", a.Watch("s1", True)).act("Ann", a.AddComputer()).act("Ann", a.AddComputer())
    table.start().act("Wes", a.Join("Wes")).act("Ann", a.ClaimSeat(table.id("Wes")))
    assert table.room.seat(table.id("Wes")).device == "Wes"


@pytest.mark.parametrize("action", [a.WithdrawClaim(), a.Join("Di"), a.JoinAsScreen()])
def test_a_claim_can_be_withdrawn_and_joining_withdraws_it(action):
    table = Table().act("new", a.ClaimSeat("s2"))
    claim = table.room.claims[0].number
    with refused("no_such_claim"):
        table.act("new", action).act("Ann", a.AnswerClaim(claim, True))


def test_the_lock_ends_with_the_last_member():
    table = Table(2).act("tv", a.JoinAsScreen()).act("Ann", a.Configure(locked=True)).cut_off("tv")
    assert table.act("Bo", a.Remove("s2")).room.settings.locked
    table.act("Ann", a.Remove("s1")).act("Cy", a.Join("Cy"))
    assert (table.room.host, table.room.owner) == ("Cy", "Cy")


def test_after_an_unlock_a_newcomer_can_own_a_room_whose_cookies_are_all_lost():
    table = Table(2, locked=True)
    table.amend(hosting.unlock(table.room)).act("new", a.Join("Cy")).cut_off("Ann", "Bo")
    assert table.room.host == "new"
    hosting.require_may_delete(table.room, table.now)


def test_hosting_is_only_lent_and_comes_back():
    table = Table().cut_off("Ann")
    assert (table.room.host, table.view.host_lent) == ("Bo", True)
    with refused("hosting_is_lent"):
        hosting.require_may_delete(table.room, table.now + DAY - 1)
    hosting.require_may_delete(table.room, table.now + DAY)
    table.act("Bo", a.MakeHost("s3")).reload().cut_off("Ann", off=False)
    assert (table.room.host, table.view.host_lent, table.notices[-1]) == ("Ann", False, "notice.host_back")


def test_whoever_takes_the_hosts_seat_unasked_cannot_delete_the_room_before_it_can_be_taken_back():
    table = Table(2).cut_off("Ann").act("Bo", a.ClaimSeat("s1"))
    assert (table.room.owner, table.notices[-1]) == ("Bo", "notice.seat_granted")
    with refused("hosting_is_lent"):
        hosting.require_may_delete(table.room, table.now + DAY - 1)
    hosting.require_may_delete(table.room, table.now + DAY)
    hosting.require_may_delete(table.act("Ann", a.ClaimSeat("s1")).room, table.now)


def test_hosting_that_was_given_away_does_not_come_back():
    table = Table().act("Ann", a.MakeHost("s2")).cut_off("Ann").cut_off("Ann", off=False)
    assert table.room.host == "Bo"


def test_a_borrower_cannot_take_the_room_by_removing_its_owner():
    table = Table().cut_off("Ann").act("Bo", a.Remove("s1")).act("Bo", a.Configure(locked=True))
    assert table.view.host_lent
    assert table.act("Ann", a.Join("Ann")).room.host == "Ann"


def test_someone_who_has_gone_sits_the_next_game_out_with_a_notice():
    table = Table().writing().finish().cut_off("Cy")
    assert [(each.reason, each.details["names"]) for each in table.view.warnings] == [
        ("notice.will_sit_out", "Cy")
    ]
    assert (names(table, table.start().room.players), table.notices[-1]) == (["Ann", "Bo"], "notice.sits_out")
    assert "Cy" in names(table, table.finish().cut_off("Cy", off=False).start().room.players)


def test_someone_who_was_handed_over_is_not_dealt_in_beside_their_replacement():
    table = taken_over(Table().writing(), "Bo").finish().start()
    assert names(table, table.room.players) == ["Ann", "Wes", "Cy"]
    table = one_phone().act("Ann", a.HandOver("s2")).finish().start()
    assert names(table, table.room.players) == ["Ann", "Bramble", "Kid"]


@pytest.mark.parametrize("who", ["Bo", "Wes"])
def test_a_stand_in_gives_its_place_to_a_person_and_an_invited_computer_does_not(who):
    table = Table(4).act("Ann", a.AddComputer()).field().cut_off("Bo").act("Ann", a.HandOver("s2")).finish()
    assert table.name(table.view.lobby.teams["B"].captain) == "Thistle"
    table.cut_off("Bo", off=False) if who == "Bo" else table.act("Wes", a.Join("Wes"))
    assert table.name(table.start().game.teams["B"].captain) == who
    assert [seat.name for seat in table.room.seats if seat.computer] == ["Bramble"]


def test_removing_a_lender_puts_their_device_out_and_the_guest_keeps_their_seat():
    table = Table().act("Ann", a.AddGuest("Gran", "s2")).writing().act("Ann", a.Configure(locked=True))
    gran = table.id("Gran")
    table.act("Ann", a.Remove("s2"))
    with refused("not_joined"):
        table.act("Bo", a.Write(CLUES), "Gran")
    (seat,) = (seat for seat in table.view.seats if seat.id == gran)
    assert (seat.needs_phone, seat.away, gran in table.room.players) == (True, True, True)
    assert table.act("Ann", a.CloseGame()).room.seat(gran).device == "Ann"


def test_screens_are_listed_and_can_be_put_out():
    table = Table().act("tv", a.JoinAsScreen()).act("Ann", a.Remove("s2")).act("Bo", a.JoinAsScreen())
    television, returned = table.view.all_screens
    assert (television.name, returned.name) == (None, "Bo")
    table.act("Ann", a.Configure(locked=True)).act("Ann", a.RemoveScreen(returned.number))
    assert (table.view.all_screens, "Bo" in table.room.devices) == ((television,), False)
    with refused("room_locked"):
        table.act("Bo", a.JoinAsScreen())


@pytest.mark.parametrize(("people", "effect"), [(3, "leaving.ends"), (5, "leaving.promotes")])
def test_the_table_foretells_what_removing_a_computer_captain_does(people, effect):
    table = Table(people).act("Ann", a.AddComputer(team="B", captain=True)).field()
    computer = table.id("Bramble")
    foretold = table.table.leaving[computer]
    table.act("Ann", a.Remove(computer))
    assert (foretold.reason, table.room.playing) == (effect, effect == "leaving.promotes")
    assert not table.room.playing or table.you(foretold.details["name"]).key


def test_tallies_count_only_those_who_are_present():
    table = Table(5).solving()
    table.act("Bo", a.Agree(table.arrange(4))).act("Bo", a.ProposeRemake("hint")).cut_off("Bo")
    assert (table.sent["draft"]["agreed"], table.table.vote.yes) == ([], ())
    assert table.cut_off("Bo", off=False).sent["draft"]["agreed"] == ["s2"]


def test_c24_the_puzzle_of_a_maker_who_has_left_is_set_aside_and_not_said_to_be_remade():
    table = Table(4).solving().act("Ann", a.Remove("s1")).act("Bo", a.ProposeRemake("hint"))
    assert table.act("Cy", a.Ballot(True)).notices[-1] == "notice.dropped"
    assert len(table.game.puzzles) == 3


def test_when_one_of_two_leaves_while_writing_the_game_ends_early_with_the_clues_shown():
    table = Table(2).writing().act("Ann", a.Write(CLUES)).act("Bo", a.Remove("s2"))
    (game,) = table.games
    assert (game.abandoned, game.clover.ended_early, game.comparison) == (True, True, None)
    assert [(puzzle.clues, puzzle.points) for puzzle in game.clover.debrief] == [(CLUES, None)]


def test_a_game_that_the_host_ends_stays_on_the_table_with_its_debrief():
    table = Table().solving().attempt(4).act("Ann", a.GoOn()).attempt(1).act("Ann", a.EndGame())
    shown = table.sent["clover"]
    assert (shown["ended_early"], [len(puzzle["attempts"]) for puzzle in shown["debrief"]]) == (
        True,
        [1, 1, 0],
    )
    assert (table.room.records, len(table.games)) == ((), 1)


@pytest.mark.parametrize(("device", "name"), [("Bo", "Bo"), ("Bo", "Bob"), ("another", "bo")])
def test_a_muted_player_who_leaves_and_comes_back_is_still_muted(device, name):
    table = Table().act("Ann", a.Mute("s2", True)).act("Bo", a.Remove("s2"))
    for number in range(50):
        table.act("passer-by", a.Join(f"Guest {number}")).act("Ann", a.Remove(table.room.seats[-1].id))
    with refused("muted"):
        table.act(device, a.Join(name)).act(device, a.Say("me again"))
    assert len(table.room.departed) <= 40


@pytest.mark.parametrize("name", ["Bo", "Bob"])
def test_a_player_who_was_unmuted_under_a_new_name_comes_back_with_their_voice(name):
    table = Table().act("Ann", a.Mute("s2", True)).act("Bo", a.Remove("s2")).act("Bo", a.Join("Bob"))
    table.act("Ann", a.Mute(table.id("Bob"), False)).act("Bo", a.Remove(table.id("Bob")))
    assert table.act("Bo", a.Join(name)).act("Bo", a.Say("thank you")).entries[-1].text == "thank you"


def test_b5_a_device_that_has_been_shared_stays_covered_for_the_whole_game():
    table = Table(3, game="field").act("Ann", a.AddGuest("Gran", "s2")).act("Ann", a.JoinAsScreen()).start()
    table.act("Ann", a.Remove(table.id("Gran"))).cut_off("Ann").cut_off("Ann", off=False)
    table.act("Ann", a.JoinAsScreen(on=False)).reload()
    assert [table.sent_to(device)["you"]["key"] for device in ("Ann", "Bo")] == [None, None]
    assert table.sent_to("Bo", look="s2")["you"]["key"]
    assert table.finish().start().sent_to("Bo")["you"]["key"]


def test_f5_the_game_after_the_starter_board_has_fresh_words():
    table = Table(4).field("starter")
    starter = table.game
    assert starter.starter
    assert table.finish().start().game.words != starter.words


def test_a_maker_who_leaves_and_comes_back_can_neither_hint_at_their_puzzle_nor_solve_it():
    table = Table(4).solving().act("Ann", a.Remove("s1")).act("Ann", a.Join("Anna")).cut_off("Cy")
    with refused("knows_secret"):
        table.act("Ann", a.Say("try the fox"))
    with refused("seen_layout"):
        table.act("Bo", a.HandOver("s3", to=table.id("Anna")))
