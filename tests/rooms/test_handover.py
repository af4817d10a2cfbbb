import pytest

from tests.support.actions import (
    AddGuest,
    AnswerClaim,
    Ballot,
    Challenge,
    ClaimSeat,
    GoOn,
    HandOver,
    Join,
    ProposeRemake,
    Remove,
    UseWords,
    Write,
)
from tests.support.refusals import refused
from tests.support.table import CLUES, Table


def claimed(table, name, device="new phone"):
    return table.act(device, ClaimSeat(table.id(name))).room.claims[-1].number


def test_a_seat_moves_to_a_new_phone_with_consent_and_in_view_of_everyone():
    table = Table().writing()
    hand, claim = table.you("Bo").hand, claimed(table, "Bo")
    assert "new phone" not in table.room.devices
    table.act("Cy", AnswerClaim(claim, True))
    assert (table.you("new phone", "Bo").hand, table.notices[-1]) == (hand, "notice.seat_moved")
    with refused("not_joined"):
        table.act("Bo", Write(CLUES))


def test_a_claim_that_is_turned_down_changes_nothing():
    table = Table().writing()
    seats = table.room.seats
    table.act("Cy", AnswerClaim(claimed(table, "Bo"), False))
    assert (table.room.seats, table.room.claims) == (seats, ())


def test_neither_the_claimant_nor_a_watcher_can_consent():
    table = Table().writing().act("Di", Join("Di")).act("Ed", Join("Ed"))
    claim = claimed(table, "Bo", "Di")
    for device in ("Di", "Ed"):
        with refused("another_must_consent"):
            table.act(device, AnswerClaim(claim, True))


def test_hosting_and_guests_follow_a_player_to_the_new_phone():
    table = Table(2).act("Ann", AddGuest("Gran")).writing()
    table.act("Bo", AnswerClaim(claimed(table, "Ann"), True))
    assert (table.room.host, len(table.room.seats_of("new phone"))) == ("new phone", 2)


def test_a_seat_with_a_secret_never_goes_to_someone_still_guessing_at_it():
    with refused("still_guessing"):
        claimed(Table().solving(), "Ann", "Bo")
    with refused("still_guessing"):
        claimed(Table(4).field(), "Bo", "Di")


def test_a_device_that_has_seen_a_secret_cannot_take_a_seat_that_guesses_at_it():
    for table, reason in ((Table(4).field(), "seen_key"), (Table(4).writing(), "seen_layout")):
        table.act("Cy", AnswerClaim(claimed(table, "Bo"), True)).reload()
        with refused(reason):
            claimed(table, "Di", "Bo")


def test_the_host_hands_an_absent_players_seat_to_a_watcher():
    table = Table().writing().act("Di", Join("Di"))
    seat, hand = table.id("Bo"), table.you("Bo").hand
    with refused("still_here"):
        table.act("Ann", HandOver(seat, to=table.id("Di")))
    table.cut_off("Bo").act("Ann", HandOver(seat, to=table.id("Di")))
    assert (table.you("Di").hand, table.you("Bo").hand) == (hand, None)
    assert table.finish_clover().games[0].comparison.standing == "first"


def test_the_host_cannot_hand_a_secret_to_a_player_or_to_their_own_device():
    table = Table().writing().act("Ann", AddGuest("Gran")).cut_off("Bo")
    with refused("already_playing"):
        table.act("Ann", HandOver(table.id("Bo"), to=table.id("Cy")))
    with refused("another_must_consent"):
        table.act("Ann", HandOver(table.id("Bo"), to=table.id("Gran")))


def test_a_player_gets_their_seat_back_from_the_computer():
    table = Table().writing().cut_off("Bo")
    seat = table.id("Bo")
    assert table.act("Ann", HandOver(seat)).room.seat(seat).computer == "steady"
    table.cut_off("Bo", off=False).act("Ann", HandOver(seat, to=table.id("Bo")))
    assert (table.id("Bo"), len(table.room.seats)) == (seat, 3)


CLOVER_PHASES = {
    "writing": lambda table: table.writing(),
    "half written": lambda table: table.writing().act("Ann", Write(CLUES)),
    "solving": lambda table: table.solving(),
    "second attempt": lambda table: table.solving().attempt(1),
    "vote": lambda table: table.solving().act("Bo", ProposeRemake("hint")),
    "reveal": lambda table: table.solving().attempt(4),
    "second puzzle": lambda table: table.solving().attempt(4).act("Ann", GoOn()),
}
FIELD_PHASES = {
    "clue": lambda table: table.field(),
    "guessing": lambda table: table.field().clue(),
    "challenge": lambda table: table.field().clue().act("Bo", Challenge()),
}


@pytest.mark.parametrize("phase", CLOVER_PHASES)
@pytest.mark.parametrize(("people", "leaver"), [(2, "Ann"), (2, "Bo"), (3, "Ann"), (3, "Bo"), (3, "Cy")])
def test_clover_ends_without_a_record_whoever_leaves_and_whenever(phase, people, leaver):
    table = CLOVER_PHASES[phase](Table(people)).reload()
    table.act(leaver, Remove(table.id(leaver)))
    if table.vote:
        table.by(table.room.players[0], Ballot(False))
    (game,) = table.finish_clover().games
    assert (game.comparison, table.room.records) == (None, ())
    assert game.abandoned == game.clover.ended_early == (len(game.clover.lines) < 2)
    assert all(puzzle.maker in game.players for puzzle in game.clover.debrief)


@pytest.mark.parametrize("phase", FIELD_PHASES)
@pytest.mark.parametrize("leaver", ["Ann", "Bo", "Cy", "Di", "Ed"])
def test_field_ends_with_a_winner_whoever_leaves_and_whenever(phase, leaver):
    table = FIELD_PHASES[phase](Table(5)).reload()
    table.act(leaver, Remove(table.id(leaver)))
    assert table.finish_field().games[0].field.winner


@pytest.mark.parametrize(("leaver", "goes_on"), [("Ann", True), ("Bo", False), ("Di", False)])
def test_with_words_that_no_computer_knows_a_team_closes_ranks_or_the_game_ends(leaver, goes_on):
    table = Table(5)
    table.lists["geiriau"] = [f"gair{number}" for number in range(9)]
    table.act("Ann", UseWords("geiriau", language="cy")).field("fresh").act(leaver, Remove(table.id(leaver)))
    assert table.room.playing == goes_on
    assert not any(seat.computer for seat in table.room.seats)
