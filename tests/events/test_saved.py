"""An event that an earlier release saved."""

from pathlib import Path

from tests.support.hall import Hall
from tests.support.refusals import refused
from wordmeadow.events import saved, setup
from wordmeadow.events.plans import plans

FIRST_FORMAT = (Path(__file__).parents[1] / "fixtures/event-1.json").read_bytes()


def test_an_event_in_the_first_format_opens_whole_and_deals_its_tables():
    hall = Hall()
    hall.event = saved.decode(FIRST_FORMAT)
    seen = hall.follow(plans(hall.event)).overview
    assert (seen.title, seen.round, seen.paused, seen.line.text) == ("Year 8", 1, True, "Two minutes")
    assert [(len(table.room.players), table.game.decoys) for table in hall.tables.values()] == [
        (5, 2),
        (4, 2),
    ]
    assert [person.name for person in seen.people if person.requested or not person.table] == ["P0", "Late"]
    assert [person.name for person in seen.people if person.lender] == ["Gus"]


def test_a_damaged_event_is_refused():
    with refused("damaged"):
        saved.decode(FIRST_FORMAT[:-20])


def test_an_event_that_is_opened_on_a_later_day_saves_all_its_rooms_again_with_the_same_games():
    hall = Hall(10).do("start")
    event, rooms = hall.event, [table.room for table in hall.tables.values()]
    assert setup.renewed(event, event.opened_at + 3600) == event
    hall.follow(plans(setup.renewed(event, event.opened_at + 24 * 3600)))
    for before, table in zip(rooms, hall.tables.values(), strict=True):
        assert (table.room != before, table.room.table) == (True, before.table)
