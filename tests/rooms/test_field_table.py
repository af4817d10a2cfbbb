import pytest

from tests.support.actions import (
    AddComputer,
    Ballot,
    Challenge,
    CloseGame,
    GiveClue,
    HandOver,
    Join,
    JoinTeam,
    OfferToEnd,
    Reveal,
    Say,
    Stop,
)
from tests.support.refusals import refused
from tests.support.table import Table
from wordmeadow.rooms import hints
from wordmeadow.rules.refusal import Refusal


def challenged(people=4):
    return Table(people).field().clue().act("Bo", Challenge())


@pytest.mark.parametrize("word", ["moonlight", "driver", "seven", "top-left"])
def test_f7_an_illegal_clue_is_refused(word):
    with pytest.raises(Refusal, match="judge"):
        Table(4).field().clue(word)


@pytest.mark.parametrize("board", ["starter", "together"])
def test_b2_the_timer_restarts_for_a_clue_and_for_its_guesses_but_not_at_each_reveal(board):
    table = Table(4).field(board)
    good = 0 if board == "starter" else table.game.search.keys["A"].index("target")
    guesser = "Cy" if board == "starter" else "Di"
    restarts = []
    for name, move in (("Ann", GiveClue("whimsy", 3)), (guesser, Reveal(good)), (guesser, Stop())):
        table.now += 10
        restarts.append(table.act(name, move).table.since == table.now)
    assert restarts == [True, False, True]


def test_f7_a_revealed_card_no_longer_bars_a_clue():
    table = Table(4).field().clue().act("Cy", Reveal(1))
    assert table.clue("moonlight").game.phase == "guessing"


def test_f7_digits_are_doubted_only_while_their_cards_are_hidden():
    assert Table(4).field().clue("27").game.race.turn.clue.verdict == "doubtful"
    table = Table(4).field().clue().act("Cy", Reveal(1))
    assert table.clue("27").game.race.turn.clue.verdict == "ok"


def test_f12_a_struck_clue_does_not_come_back_in_another_spelling():
    table = Table(4).field().clue("café").act("Bo", Challenge()).act("Ann", Ballot(True))
    with refused("struck_clue"):
        table.clue("cafe")


def test_f8_of_two_reveals_at_once_the_second_is_late():
    table = Table(6).field().clue()
    first, second = table.envelope(Reveal(0)), table.envelope(Reveal(5))
    assert (table.send("Cy", first).refusal, table.send("Ed", second).refusal) == (None, "refusal.late")


@pytest.mark.parametrize("captain", ["Ann", "Bo"])
def test_f10_captains_cannot_point_chat_or_react_until_the_end(captain):
    table = Table(4).field().clue()
    with refused("captain_watches"):
        table.act(captain, Say("not that one"))
    seat = table.id(captain)
    for hint in (hints.Point(seat, 1, table.game.turn, 0), hints.React(seat, "oops")):
        with refused("captain_watches"):
            hints.require_allowed(table.room, captain, hint)
    assert table.act("Cy", Reveal(5)).act(captain, Say("oh no")).entries[-1].text == "oh no"


def test_f12_the_captain_can_concede():
    table = challenged(8).act("Ann", Ballot(True))
    assert (table.game.phase, table.vote, table.notices[-1]) == (
        "clue",
        None,
        "notice.clue_struck",
    )


def test_f12_most_of_the_people_present_strike_a_clue():
    table = challenged().act("Di", Ballot(True))
    assert table.game.phase == "challenge"
    assert table.act("Cy", Ballot(True)).game.phase == "clue"


@pytest.mark.parametrize("against", [("Ann", "Cy"), ("Bo",)])
def test_f12_a_challenge_that_cannot_win_or_is_withdrawn_lets_play_go_on(against):
    table = challenged()
    for name in against:
        table.act(name, Ballot(False))
    assert table.act("Cy", Stop()).game.race.turns[0].struck == ()


def test_f14_the_host_can_end_a_game_unfinished():
    (game,) = challenged().act("Ann", CloseGame()).games
    assert (game.field.winner, game.field.record[-1].result) == (None, "unfinished")


def test_f14_a_computer_captain_agrees_to_end():
    table = Table(3).act("Ann", AddComputer(team="B", captain=True)).field()
    assert not table.act("Ann", OfferToEnd()).room.playing


def test_a_latecomer_joins_at_once_as_a_guesser():
    table = Table(4).field().clue().act("Ed", Join("Ed")).act("Ed", JoinTeam("A")).act("Ed", Reveal(0))
    assert table.game.race.revealed == {0}


def test_f1_a_latecomer_is_not_a_ninth_on_the_small_field():
    with refused("small_field_full"):
        Table(8).field().act("Ivy", Join("Ivy")).act("Ivy", JoinTeam("A"))


def test_someone_who_has_seen_the_key_can_neither_guess_nor_chat():
    table = Table(4).field().cut_off("Bo")
    table.act("Ann", HandOver(table.id("Bo"))).cut_off("Bo", off=False)
    with refused("seen_key"):
        table.act("Bo", JoinTeam("B"))
    with refused("knows_secret"):
        table.act("Bo", Say("try the moon"))
    assert table.finish_field().act("Bo", Say("well played")).entries[-1].text == "well played"
