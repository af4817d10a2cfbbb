import pytest

from tests.support.actions import (
    AddComputer,
    AddGuest,
    Agree,
    ChooseTeam,
    Configure,
    DrawLots,
    GiveClue,
    Join,
    JoinAsScreen,
    MakeHost,
    Mute,
    Place,
    Remove,
    Rename,
    Reorder,
    Reveal,
    Say,
    Start,
    Watch,
    Write,
)
from tests.support.refusals import refused
from tests.support.table import CLUES, NAMES, Table
from wordmeadow.rooms import hints
from wordmeadow.rooms.views.you import you_view


def missing(table):
    return [(each.reason.removeprefix("refusal."), each.details) for each in table.missing]


def test_a_room_holds_forty_people_besides_its_computers():
    table = Table(1).act("Ann", AddComputer())
    for number in range(39):
        table.act(f"phone{number}", Join(f"Player {number}"))
    with refused("room_full"):
        table.act("late", Join("Late"))


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "empty_name"),
        (" \u200b\u3164", "empty_name"),
        ("x" * 25, "long_name"),
        (" a\u202eNN ", "name_taken"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, reason):
    with refused(reason):
        Table().act("new", Join(name))


@pytest.mark.parametrize("name", ["Zoë", "李明", "علی\u200cرضا", "👩\u200d🌾", "<b>&"])
def test_any_real_name_is_kept_as_it_is(name):
    assert Table().act("new", Join(name)).room.seats[-1].name == name


def test_the_lobby_says_what_is_missing():
    assert missing(Table(1)) == [("needs_players", {"count": 1})]
    assert missing(Table(2, game="field")) == [("needs_players", {"count": 2})]
    table = Table(4, game="field")
    assert missing(table) == []
    table.act("Di", ChooseTeam(table.id("Di"), "A"))
    assert missing(table) == [("needs_guesser", {"team": "B"})]
    with refused("needs_guesser"):
        table.start()


def test_the_host_need_not_play():
    table = Table(3)
    table.act("Ann", Watch(table.id("Ann"), True)).start()
    assert (len(table.room.players), table.you("Ann").hand) == (2, None)


def test_those_beyond_the_games_size_watch_and_the_host_can_move_them_up():
    table = Table(14)
    table.act("Ann", Reorder(tuple(seat.id for seat in reversed(table.room.seats)))).start()
    assert list(map(table.name, table.room.players)) == list(reversed(NAMES[2:]))


def test_a_phone_asleep_in_the_lobby_is_dealt_in_with_a_warning_unless_seats_are_short():
    table = Table(3).cut_off("Bo")
    assert [warning.details["names"] for warning in table.view.warnings] == ["Bo"]
    assert len(table.start().room.players) == 3
    crowded = Table(13).cut_off("Bo").start()
    assert crowded.id("Bo") not in crowded.room.players


def test_a_latecomer_watches_and_plays_the_next_game():
    table = Table(2).writing().act("Cy", Join("Cy"))
    with refused("not_writing"):
        table.act("Cy", Write(CLUES))
    assert table.id("Cy") in table.finish_clover().start().room.players


def test_the_host_picks_captains_or_draws_lots():
    table = Table(5, game="field")
    table.act("Ann", ChooseTeam(table.id("Ed"), "B", captain=True))
    assert table.view.lobby.teams["B"].captain == table.id("Ed")
    drawn = [table.act("Ann", DrawLots()).view.lobby.teams for _ in range(40)]
    assert len({teams["A"].captain for teams in drawn}) == 5
    assert {(len(teams["A"].guessers), len(teams["B"].guessers)) for teams in drawn} == {(2, 1)}


@pytest.mark.parametrize(
    "action", [Start(), Configure(decoys=2), Remove("s1"), Rename("s1", "X"), MakeHost("s2")]
)
def test_only_the_host_hosts(action):
    with refused("not_host"):
        Table().act("Bo", action)


def test_a_locked_room_lets_nobody_in():
    table = Table(locked=True)
    for action in (Join("Di"), JoinAsScreen()):
        with refused("room_locked"):
            table.act("new", action)


def test_hosting_is_handed_over_or_passes_on_by_itself():
    table = Table(4)
    assert table.act("Ann", MakeHost(table.id("Cy"))).room.host == "Cy"
    assert table.cut_off("Ann", "Cy").room.host == "Bo"
    assert table.act("Bo", Remove(table.id("Bo"))).room.host == "Di"
    assert table.cut_off("Di").cut_off("Cy", off=False).room.host == "Cy"


def test_the_host_can_turn_chat_and_reactions_off_or_mute_someone():
    table = Table()
    with refused("muted"):
        table.act("Ann", Mute(table.id("Bo"), True)).act("Bo", Say("hello"))
    with refused("chat_off"):
        table.act("Ann", Configure(chat=False, reactions=False)).act("Cy", Say("hello"))
    with refused("reactions_off"):
        hints.require_allowed(table.room, "Cy", hints.React(table.id("Cy"), "wow"))


def test_b1_a_big_screen_makes_any_public_move_for_a_player_and_sees_no_secret():
    table = Table().act("tv", JoinAsScreen()).writing()
    assert table.you("tv", "Ann").hand is None
    with refused("not_your_seat"):
        table.act("tv", Write(CLUES), "Ann")
    arrangement = table.write_all().act("tv", Place(0, 0, 0), "Cy").arrange(4)
    table.act("tv", Agree(arrangement), "Bo").act("tv", Agree(arrangement), "Cy")
    assert table.game.phase == "reveal"


def test_b1_a_big_screen_plays_field_for_both_roles_until_the_host_says_no():
    table = Table(4).act("tv", JoinAsScreen()).field()
    table.act("tv", GiveClue("citrus", 2), "Ann").act("tv", Reveal(3), "Cy")
    with refused("not_your_seat"):
        table.act("Ann", Configure(screen_moves=False)).act("tv", Reveal(0), "Cy")


def test_a_phone_cannot_move_for_another_player():
    table = Table().solving()
    with refused("not_your_seat"):
        table.act("Ann", Place(0, 0, 0), "Bo")
    with refused("seated_screen"):
        table.act("Cy", JoinAsScreen())


def test_a_device_with_several_seats_sees_one_secret_at_a_time():
    table = Table(1).act("Ann", AddGuest("Gran")).writing()
    assert table.you("Ann", "Gran").hand.square == table.game.puzzles[1].square
    assert you_view(table.room, "Ann", None).hand is None


def test_a_captain_and_a_guesser_on_one_phone_are_warned():
    table = Table(3, game="field")
    table.act("Ann", AddGuest("Gran", lender=table.id("Bo")))
    assert [warning.details for warning in table.view.warnings] == [{"captain": "Bo", "guesser": "Gran"}]


def test_b2_no_timer_runs_unless_the_group_turns_one_on():
    assert Table().room.settings.timer == 0
    timed, untimed = Table(timer=30).solving(), Table().solving()
    assert timed.game == untimed.game


def test_one_phone_for_everyone_is_warned_of_once():
    table = Table(1, game="field")
    for name in ("Bo", "Cy", "Di"):
        table.act("Ann", AddGuest(name))
    assert [warning.reason for warning in table.view.warnings] == ["notice.shared_phone"]
