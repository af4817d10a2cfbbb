"""Tables by lot, latecomers, guests, and rooms that follow whatever an organiser does."""

from contextlib import suppress
from random import Random

import pytest

from tests.support import actions
from tests.support.hall import KINDS_OF_GAME, ORGANISER, Hall
from tests.support.random_play import random_step
from tests.support.refusals import refused
from wordmeadow.events import results, seating
from wordmeadow.events.plans import plans
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.rules.refusal import Refusal


def test_every_kind_of_game_is_tried_here():
    assert {Hall(**settings).overview.kind for settings in KINDS_OF_GAME} == set(KINDS) - {"slow"}


def test_an_event_is_never_slow():
    with refused("slow.not_at_event"):
        Hall(game="clover", slow=True)


@pytest.mark.parametrize("settings", KINDS_OF_GAME)
@pytest.mark.parametrize("wanted", [None, 2, 12])
def test_any_number_of_people_gets_tables_that_can_play(settings, wanted):
    sizes = seating.sizes(Hall(table_size=wanted, **settings).event)
    for people in range(sizes.fewest, 301):
        count = seating.table_count(people, sizes)
        assert sizes.fewest <= people // count <= -(-people // count) <= sizes.most


def test_lots_are_even_and_differ_from_draw_to_draw():
    hall = Hall(32).do("draw_tables")
    first = [table.names for table in hall.overview.tables]
    assert (hall.sizes, hall.tables) == ([6, 6, 5, 5, 5, 5], {})
    assert [table.names for table in hall.do("draw_tables").overview.tables] != first


def test_a_start_deals_every_table_or_none_and_names_the_one_at_fault():
    with refused("event.nobody"):
        Hall().do("start")
    with refused("needs_players"):
        Hall(3, game="field").do("start")
    hall = Hall(10).do("draw_tables")
    hall.do("move", person=hall.id("P0"))
    with pytest.raises(Refusal) as refusal:
        hall.do("start")
    cause = {"cause": "One more player is needed.", "cause_key": "refusal.needs_players", "count": 1}
    assert (refusal.value.details, hall.tables) == ({"table": 3, **cause}, {})


def test_a_few_latecomers_watch_and_enough_of_them_get_a_game_of_their_own():
    hall = Hall(9).do("start").admit("Late")
    assert hall.event.at(None)
    games = [table.game for table in hall.tables.values()]
    assert hall.do("seat_latecomers").sizes == [5, 5]
    assert [table.game for table in hall.tables.values()] == games
    assert hall.admit("X", "Y", "Z").do("seat_latecomers").sizes == [5, 5, 3]
    assert len(hall.tables[3].room.players) == 3
    assert [len(each.room.players) for each in hall.do("start", round=2).tables.values()] == [5, 5, 3]


def test_every_guest_has_a_phone_at_their_table_even_when_its_owner_goes():
    hall = Hall(4, table_size=4)
    for name in "ABCD":
        hall.do("add_guest", name=name)
    room = hall.do("start").tables[1].room
    lenders = [seat.device for seat in room.seats if seat.holder.guest]
    assert sorted(lenders) == sorted(seat.device for seat in room.seats if not seat.holder.guest)
    room = hall.do("remove", person=hall.id(lenders[0])).tables[1].room
    assert {seat.device for seat in room.seats} == {lenders[1]}


def test_f5_an_event_plays_the_starter_board_once():
    hall = Hall(12, game="field", board="starter").do("start")
    assert [table.game.starter for table in hall.tables.values()] == [True, True]
    assert [table.game.starter for table in hall.do("start", round=2).tables.values()] == [False, False]


def test_a_phone_that_slept_between_rounds_is_dealt_in():
    hall = Hall(3).do("start").do("end_round")
    hall.tables[1].cut_off("P0")
    assert len(hall.do("start").tables[1].room.players) == 3


def test_a_device_that_has_seen_the_key_does_not_get_a_guessers_seat_by_moving_in():
    hall = Hall(4, game="field").do("start")
    table = hall.tables[1]
    captain, guesser = (table.name(seat) for seat in (table.game.active.captain, *table.game.active.guessers))
    hall.do("leave", captain).do("ask_for_seat", captain, name=guesser)
    hall.do("answer_request", person=hall.id(guesser), consent=True)
    assert table.room.own_seat(captain).id not in table.room.players
    with refused("seen_key"):
        table.act(captain, actions.ReplaceStandIn(table.game.active.guessers[0]))


def test_a_locked_event_lets_nobody_new_in_and_a_repeated_join_changes_nothing():
    hall = Hall(2).do("arrange", locked=True)
    before = hall.event
    assert hall.do("join", "P0", name=" p0 ").event == before
    with refused("event.locked"):
        hall.admit("New")
    with refused("event.already_joined"):
        hall.do("join", "P0", name="Other")


def whim(hall, rng):
    """Something that an organiser or a passer-by might do, whether or not it can be done."""
    person = rng.choice(hall.event.people).id if hall.event.people else "nobody"
    table, name = rng.randrange(1, 5), f"N{rng.randrange(30)}"
    deal = next((each.deal for each in hall.overview.tables if each.number == table), 0)
    return rng.choice(
        [
            *[("join", name, {"name": name})] * 3,
            ("leave", name, {}),
            ("ask_for_seat", f"{name} again", {"name": name}),
            *(
                (action, ORGANISER, fields)
                for action, fields in (
                    *(
                        ("answer_request", {"person": each.person, "consent": True})
                        for each in hall.event.requests
                    ),
                    ("move", {"person": person, "table": rng.choice([table, None])}),
                    ("remove", {"person": person}),
                    ("rename", {"person": person, "name": name}),
                    ("add_guest", {"name": name}),
                    ("add_computer", {"table": table}),
                    ("seat_latecomers", {}),
                    ("deal_again", {"table": table, "after": deal}),
                    ("start", {"round": hall.event.round + 1, "new_tables": rng.random() < 0.7}),
                    ("pause", {"paused": rng.random() < 0.3}),
                    rng.choice(
                        [("draw_tables", {}), ("end_round", {}), ("configure", rng.choice(KINDS_OF_GAME))]
                    ),
                )
            ),
        ]
    )


@pytest.mark.parametrize("seed", range(6))
def test_rooms_seat_just_whom_the_event_says_and_no_old_or_repeated_plan_changes_them(seed):
    rng, hall = Random(seed), Hall(12, seed=seed, **KINDS_OF_GAME[seed % 3]).do("start")
    for _ in range(80):
        action, device, fields = whim(hall, rng)
        old = plans(hall.event)
        with suppress(Refusal):
            hall.do(action, device, **fields)
        for number, table in hall.tables.items():
            for _ in range(4 if table.room.playing and any(seat.device for seat in table.room.seats) else 0):
                table.send(*random_step(table, rng))
            room = table.reload().room
            seated = sorted(seat.name for seat in room.seats if not seat.holder.stand_in)
            assert seated == sorted(person.name for person in hall.event.at(number))
            assert (room.host, len(room.event.rounds)) == (None, room.game_number)
            assert len(table.games) == room.game_number - room.playing
            assert table.view.event.paused == hall.event.paused
        rooms = [table.room for table in hall.tables.values()]
        assert [table.room for table in hall.follow(old).follow(plans(hall.event)).tables.values()] == rooms
    assert results.results(hall.played).clues == results.as_csv(hall.played).count(b"\r\n") - 1 > 0
