from msgspec.structs import replace

from tests.support.actions import AddComputer, ChooseAvatar, GiveClue, Join, Mute, Remove, Start
from tests.support.refusals import refused
from tests.support.table import Table
from wordmeadow.rooms.people.avatars import AVATARS


def avatars(table):
    return {seat.name: seat.avatar for seat in table.view.seats}


def crowd(people):
    table = Table(1)
    for number in range(1, people):
        table.act(f"device {number}", Join(f"Player {number}"))
    return table


def test_everyone_in_a_room_of_sixteen_starts_with_an_avatar_of_their_own():
    table = crowd(14).act("Ann", AddComputer()).act("Ann", AddComputer())
    assert sorted(avatars(table).values()) == sorted(AVATARS)


def test_an_avatar_outlasts_a_restart_and_other_peoples_leaving_which_frees_theirs():
    table = Table(4)
    table.act("Cy", ChooseAvatar(table.id("Cy"), "snail"))
    before = avatars(table)
    table.act("Bo", Remove(table.id("Bo"))).reload().act("Ed", Join("Ed"))
    assert avatars(table) == {"Ann": before["Ann"], "Cy": "snail", "Di": before["Di"], "Ed": before["Bo"]}


def test_another_players_avatar_can_be_had_only_when_none_is_free():
    table = crowd(16)
    wanted = avatars(table)["Player 1"]
    with refused("avatar_taken"):
        table.act("Ann", ChooseAvatar(table.id("Ann"), wanted))
    table.act("late", Join("Late")).act("Ann", ChooseAvatar(table.id("Ann"), wanted))
    assert avatars(table)["Ann"] == wanted


def test_f10_an_avatar_is_no_way_to_signal_and_only_its_owner_or_the_host_chooses_it():
    table = Table(4, game="field")
    table.act("Ann", Mute(table.id("Di"), muted=True)).act("Ann", Start())
    table.by(table.id("Ann"), GiveClue("zeal", 1))
    for device, player, reason in (
        ("Ann", "Ann", "avatar_later"),
        ("Di", "Di", "muted"),
        ("Cy", "Di", "not_host"),
    ):
        with refused(reason):
            table.act(device, ChooseAvatar(table.id(player), "snail"))


def test_people_saved_without_avatars_are_shown_with_different_ones():
    table = Table(6)
    bare = tuple(replace(seat, holder=replace(seat.holder, avatar=None)) for seat in table.room.seats)
    table.room = replace(table.room, seats=bare)
    shown = avatars(table)
    assert len(set(shown.values()) - {None}) == 6
    table.act("Bo", ChooseAvatar(table.id("Bo"), "snail"))
    assert avatars(table) == shown | {"Bo": "snail"}
