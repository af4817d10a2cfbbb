import pytest

from tests.support.actions import (
    AddComputer,
    Agree,
    Ballot,
    CloseGame,
    Configure,
    Disagree,
    FinalSay,
    GoOn,
    Join,
    MarkAway,
    Place,
    ProposeRemake,
    Rename,
    Say,
    Write,
)
from tests.support.refusals import refused
from tests.support.table import CLUES, Table
from wordmeadow.rooms import hints, saved
from wordmeadow.rooms.person import COMPUTER
from wordmeadow.rules.clover.cards import pair


def test_c9_a_decoy_is_never_checked():
    table = Table().writing()
    puzzle = table.game.puzzle
    decoy = next(card for at, card in enumerate(puzzle.cards) if at not in dict(puzzle.layout))
    assert hints.ruling(table.room, "Ann", table.id("Ann"), decoy[0], 0).verdict == "ok"


@pytest.mark.parametrize(("mode", "verdict"), [("advise", "illegal"), ("off", "unjudged")])
def test_b3_the_host_can_switch_the_judge_in_mid_game(mode, verdict):
    table = Table().writing()
    clues = (*CLUES[:3], pair(table.game.puzzle.square, 3)[0])
    with refused("judge.keyword"):
        table.act("Ann", Write(clues))
    table.act("Ann", Configure(judge=mode)).act("Ann", Write(clues)).finish_clover()
    assert table.games[0].clover.debrief[0].verdicts[3] == verdict


def test_b3_a_doubtful_clue_may_be_kept_and_the_debrief_marks_it():
    table = Table().writing().act("Ann", Write(("zorblax", *CLUES[1:]))).finish_clover()
    assert table.games[0].clover.debrief[0].verdicts == ("doubtful", "ok", "ok", "ok")


def test_c12_the_maker_cannot_move_point_chat_or_react_until_the_reveal():
    table = Table().solving()
    ann = table.id("Ann")
    for action in (Place(0, 0, 0), Say("warmer")):
        with refused("maker_watches"):
            table.act("Ann", action)
    for hint in (hints.Point(ann, 1, table.game.turn, 0), hints.React(ann, "wow")):
        with refused("maker_watches"):
            hints.require_allowed(table.room, "Ann", hint)
    with refused("rename_later"):
        table.act("Ann", Rename(ann, "Turn the fox"))
    assert table.attempt(4).act("Ann", Say("at last")).entries[-1].text == "at last"


def test_c13_moving_and_turning_cost_nothing():
    table = Table().solving()
    for turns in range(40):
        table.act("Bo", Place(turns % 5, turns % 4, turns % 3))
    assert table.game.puzzle.attempts == ()
    assert table.attempt(4).game.sheet.line.checks == (4,)


def test_a_card_swaps_places_with_the_one_in_its_new_slot():
    table = Table().solving().act("Bo", Place(0, 0, 1)).act("Cy", Place(1, 2, 3))
    assert table.act("Bo", Place(0, 2, 1)).draft.slots == (1, None, 0, None)
    assert table.act("Bo", Place(4, 2, 0)).draft.slots == (1, None, 4, None)
    assert table.act("Bo", Place(1, None, 2)).draft.rotations == (1, 2, 0, 0, 0)


def test_c14_a_full_board_is_not_an_attempt_until_it_is_submitted_as_seen():
    table = Table().solving()
    seen = table.arrange(4)
    table.act("Cy", Place(seen[0].card, 0, (seen[0].rotation + 1) % 4))
    for submit in (Agree, FinalSay):
        with refused("draft_changed"):
            table.act("Bo", submit(seen))
    assert table.game.puzzle.attempts == ()


def test_c15_it_is_submitted_when_all_solvers_agree_and_a_change_clears_agreements():
    table = Table().solving()
    table.act("Bo", Agree(table.arrange(3)))
    assert table.draft.agreed == (table.id("Bo"),)
    table.act("Cy", Agree(arrangement := table.arrange(4)))
    assert table.draft.agreed == (table.id("Cy"),)
    assert table.act("Cy", Disagree()).act("Bo", Agree(arrangement)).game.phase == "solving"
    assert table.act("Cy", Agree(arrangement)).game.phase == "reveal"


def test_c15_only_the_solver_on_the_left_has_the_final_say():
    table = Table(4).solving()
    arrangement = table.arrange(4)
    with refused("not_final_say"):
        table.act("Di", FinalSay(arrangement))
    assert table.act("Bo", FinalSay(arrangement)).game.phase == "reveal"


def test_c15_the_say_passes_left_over_computers_and_people_who_are_away():
    table = Table(1).act("Ann", AddComputer()).act("Bo", Join("Bo")).act("Cy", Join("Cy")).solving()
    assert table.table.final_say == table.id("Bo")
    assert table.cut_off("Bo").table.final_say == table.id("Cy")
    table.act("Ann", MarkAway(table.id("Cy"), True))
    assert table.room.seat(table.table.final_say).device == COMPUTER
    assert table.act("Cy", Place(0, 0, 0)).table.final_say == table.id("Cy")


def test_c15_going_away_never_submits():
    table = Table().solving()
    table.act("Bo", Agree(arrangement := table.arrange(4))).cut_off("Cy")
    assert table.game.phase == "solving"
    assert table.act("Bo", Agree(arrangement)).game.phase == "reveal"


def test_c18_wrong_cards_go_back_and_right_ones_cannot_be_moved_or_covered():
    table = Table().solving().attempt(2)
    layout, draft = table.game.puzzle.layout, table.draft
    assert (draft.slots, draft.locked, draft.agreed) == (
        (layout[0].card, layout[1].card, None, None),
        (0, 1),
        (),
    )
    for move in (Place(layout[0].card, None, 0), Place(layout[2].card, 1, 0)):
        with refused("locked_card"):
            table.act("Bo", move)


def test_c20_the_maker_or_the_host_goes_on():
    table = Table().solving().attempt(4).act("Ann", GoOn()).attempt(4)
    with refused("not_yours_to_go_on"):
        table.act("Cy", GoOn())
    assert table.act("Bo", GoOn()).game.sheet.presented == 2


def test_c20_anyone_goes_on_for_a_maker_who_is_away():
    table = Table().solving().attempt(4).act("Ann", GoOn()).attempt(4).cut_off("Bo")
    assert table.act("Cy", GoOn()).game.sheet.presented == 2


def test_c22_games_with_a_computer_are_kept_apart():
    table = Table(3).writing().finish_clover()
    other = Table(2).act("Ann", AddComputer()).writing().finish_clover()
    assert [tuple(record.terms.values()) for record in (*table.room.records, *other.room.records)] == [
        (3, 1, False),
        (3, 1, True),
    ]


def test_c23_another_game_records_the_total_first_and_starts_afresh():
    table = Table().writing().finish_clover()
    old = table.game
    assert (table.room.records[0].best, table.games[0].clover.total) == (18, 18)
    assert table.view.settings.first is None
    assert not table.start().game.keywords & old.keywords


def test_c24_most_of_the_people_present_must_agree():
    table = Table(4).solving().act("Ann", ProposeRemake("forgotten_layout")).act("Bo", Ballot(True))
    assert table.game.phase == "solving"
    table.act("Cy", Ballot(True))
    assert (table.game.awaited, table.vote, table.draft) == ((table.id("Ann"),), None, None)
    assert table.finish_clover().games[0].clover.remakes[0].reason == "forgotten_layout"


def test_c24_half_against_is_enough_to_keep_the_puzzle():
    table = (
        Table(4).solving().act("Bo", ProposeRemake("hint")).act("Cy", Ballot(False)).act("Di", Ballot(False))
    )
    assert (table.vote, table.game.discards, table.notices[-1]) == (None, (), "notice.not_remade")


def test_c24_those_away_are_not_waited_for_and_watchers_have_no_vote():
    table = Table(4).solving().act("Ed", Join("Ed")).act("Bo", ProposeRemake("hint")).act("Cy", Ballot(True))
    with refused("not_playing"):
        table.act("Ed", Ballot(True))
    assert table.cut_off("Di").game.phase == "writing"


def test_c24_a_puzzle_stays_on_the_table_while_its_remake_is_voted_on():
    table = Table().solving().attempt(4).act("Bo", ProposeRemake("illegal_clue"))
    with refused("vote_open"):
        table.act("Ann", GoOn())


def test_c25_puzzle_night_stores_no_points_total_or_record():
    table = Table(puzzle_night=True).writing().finish_clover()
    (game,) = table.games
    assert (table.room.records, game.comparison, game.clover.total) == ((), None, None)
    assert b'"points":6' not in saved.encode(table.saved_games) + saved.encode(table.room)


def test_an_abandoned_game_shows_every_clue_that_was_written_and_sets_no_record():
    table = Table().solving().attempt(4).act("Ann", GoOn())
    (game,) = table.act("Ann", CloseGame()).games
    assert (game.abandoned, table.room.records, table.game) == (True, (), None)
    assert [(puzzle.clues, puzzle.points) for puzzle in game.clover.debrief] == [
        (CLUES, 6),
        (CLUES, None),
        (CLUES, None),
    ]
