from tests.support.actions import CloseGame, Join, Place, Reveal, Say, Start, Stop
from tests.support.table import Table
from wordmeadow.rooms.apply import RECEIPTS_KEPT


def test_a_repeat_gets_the_first_answer_and_changes_nothing():
    table = Table().solving()
    act = table.envelope(Place(0, 0, 0))
    table.send("Bo", act)
    room = table.act("Cy", Place(0, 1, 0)).reload().room
    assert table.send("Bo", act).refusal is None
    assert table.room == room


def test_a_refusal_is_repeated_even_when_the_action_would_now_be_allowed():
    table = Table(1)
    act = table.envelope(Start())
    first = table.send("Ann", act)
    assert table.act("Bo", Join("Bo")).reload().send("Ann", act) == first
    assert first.details == {"count": 1}


def test_two_devices_may_use_the_same_id():
    table = Table()
    act = table.envelope(Say("hello"))
    table.send("Bo", act)
    table.send("Cy", act)
    assert [entry.name for entry in table.entries[-2:]] == ["Bo", "Cy"]


def test_a_late_action_cannot_land_in_the_teams_next_turn_or_the_next_game():
    table = Table(4).field().clue()
    late, later = table.envelope(Reveal(5)), table.envelope(Reveal(5))
    table.act("Cy", Stop()).clue().act("Di", Stop()).clue()
    assert table.send("Cy", late).refusal == "refusal.late"
    closing = table.envelope(CloseGame())
    table.act("Ann", CloseGame()).start().clue()
    assert table.send("Cy", later).refusal == table.send("Ann", closing).refusal == "refusal.late"


def test_receipts_are_bounded_and_strangers_leave_none():
    table = Table()
    for _ in range(3 * RECEIPTS_KEPT):
        table.act("Bo", Say("again"))
    room = table.room
    assert table.send("stranger", table.envelope(Say("hello"))).refusal == "refusal.not_joined"
    assert table.room == room
    assert len(room.receipts["Bo"]) == RECEIPTS_KEPT
