import pytest
from msgspec.structs import replace

from tests.support.actions import AddComputer, ChooseTeam, Configure, Join, TakeOffer, UseWords, Watch
from tests.support.refusals import refused
from tests.support.table import Table


def offered(table):
    return [offer.name for offer in table.view.lobby.offers]


def taken(table):
    return [offer.name for offer in table.view.lobby.offers if offer.taken]


@pytest.mark.parametrize(
    ("people", "game", "names"),
    [
        (1, "field", []),
        (2, "field", ["clover", "against_computers", "together"]),
        (3, "clover", ["clover", "with_computer", "together"]),
        (4, "clover", []),
        (8, "field", []),
        (9, "field", ["big_table", "large"]),
        (12, "clover", []),
        (13, "clover", ["large"]),
    ],
)
def test_every_offer_seats_everyone_with_one_tap_and_a_second_tap_changes_nothing(people, game, names):
    assert offered(Table(people, game=game)) == names
    for name in names:
        table = Table(people, game=game)
        once = table.act("Ann", TakeOffer(name)).room
        assert replace(table.act("Ann", TakeOffer(name)).room, receipts=once.receipts) == once
        assert len(table.start().room.players) == len(table.room.seats)
        assert offered(table) == []


@pytest.mark.parametrize("people", [2, 3])
def test_any_offer_can_follow_any_other(people):
    table = Table(people)
    for first in offered(table):
        for second in offered(table):
            table.act("Ann", TakeOffer(first)).act("Ann", TakeOffer(second))
            assert (taken(table), table.missing) == ([second], ())
            assert len(table.room.seats) == (4 if "computer" in second else people)


def test_two_play_in_one_team_against_computers_on_the_board_that_they_chose():
    table = Table(2, game="field", board="large").act("Ann", AddComputer("sharp"))
    teams = table.act("Ann", TakeOffer("against_computers")).start().game.teams
    assert [table.name(seat) for seat in (teams["A"].captain, *teams["A"].guessers)] == ["Ann", "Bo"]
    assert [seat.computer for seat in table.room.seats if seat.team == "B"] == ["sharp", "steady"]
    assert len(table.game.words) == 25


def test_computers_are_not_offered_for_words_that_they_do_not_know():
    table = Table(2)
    table.lists["own"] = [f"gair{number}" for number in range(50)]
    assert offered(table.act("Ann", UseWords("own", language="cy"))) == ["clover", "together"]


def test_an_offer_is_the_hosts_to_take_between_games_and_while_it_still_suits():
    table = Table(2)
    with refused("not_host"):
        table.act("Bo", TakeOffer("together"))
    with refused("offer_gone"):
        table.act("Cy", Join("Cy")).act("Ann", TakeOffer("against_computers"))
    with refused("game_under_way"):
        table.start().act("Ann", TakeOffer("clover"))


def test_f1_a_ninth_cannot_choose_a_team_on_the_small_field_but_can_on_the_large():
    table = Table(9, game="field").act("Hal", ChooseTeam("s8", "A"))
    with refused("small_field_full"):
        table.act("Ida", ChooseTeam("s9", "B", captain=True))
    table.act("Ann", Configure(board="large")).act("Ida", ChooseTeam("s9", "B", captain=True))
    assert table.view.lobby.teams["B"].captain == "s9"


def test_f1_nor_can_a_watcher_unseat_one_of_the_eight():
    table = Table(9, game="field").act("Bo", Watch("s2", True))
    with refused("small_field_full"):
        table.act("Bo", ChooseTeam("s2", "B"))


def test_a_computer_watches_before_a_person_does():
    table = Table(7, game="field").act("Ann", AddComputer()).act("Hal", Join("Hal"))
    assert not any(table.room.seat(seat).computer for seat in table.start().room.players)
