from collections import Counter
from random import Random

import pytest

from tests.support.arrangements import with_right
from tests.support.refusals import refused
from wordmeadow.rules.clover import play, records, scoresheet
from wordmeadow.rules.clover.cards import (
    SIDES,
    Placement,
    keywords_from,
    pair,
    rightly_placed,
    square,
    turned,
)
from wordmeadow.rules.clover.deal import deal, keywords_needed
from wordmeadow.rules.clover.state import Clue
from wordmeadow.rules.clover.view import clover_view, hand_view

SEATS = ("ann", "bo", "cy", "di", "ed", "flo", "gus", *"hijklm")
WORDS = [f"word{number}" for number in range(400)]
CLUES = [Clue(text, "ok") for text in ("north", "east", "south", "west")]

#        sun          egg
#    owl     ant  bee     map
#        cat          dog
#        elk          fox
#    ink     gnu  hen     jam
#        key          log
SQUARE = (
    ("sun", "ant", "cat", "owl"),
    ("egg", "map", "dog", "bee"),
    ("fox", "jam", "log", "hen"),
    ("elk", "gnu", "key", "ink"),
)


def dealt(players=3, seed=0, **options):
    options.setdefault("first", "ann")
    return deal(SEATS[:players], WORDS[:200], Random(seed), **options)


def written(players=3, **options):
    game = dealt(players, **options)
    for seat in game.players:
        game = play.write(game, seat, CLUES)
    return game


def tried(game, *rights):
    for right in rights:
        game = play.attempt(game, game.solvers[0], with_right(game.puzzle.layout, right))
    return game


def remade(game):
    return play.remake(game, "hint", WORDS[200 : 200 + keywords_needed(1, game.decoys)], Random(1))


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_c1_two_to_six_play(players):
    assert len(written(players).solvers) == players - 1


@pytest.mark.parametrize("players", [0, 1, 13])
def test_c1_no_other_number_plays(players):
    with refused("clover_players"):
        dealt(players)


def test_c2_a_card_has_four_keywords_and_none_comes_up_twice():
    game = remade(written(6, decoys=4))
    cards = [card for puzzle in (*game.puzzles, game.discards[0].puzzle) for card in puzzle.cards]
    assert {len(card) for card in cards} == {4}
    assert len({keyword for card in cards for keyword in card}) == 7 * 8 * 4


def test_c2_a_remake_cannot_use_a_keyword_again():
    game = written()
    with refused("keyword_twice"):
        play.remake(game, "hint", [game.puzzles[2].cards[0][0], *WORDS[300:319]], Random(0))


def test_c3_every_card_is_as_likely_in_every_slot_and_rotation():
    layouts = [puzzle.layout for seed in range(500) for puzzle in dealt(6, seed).puzzles]
    counts = Counter((slot, *placement) for layout in layouts for slot, placement in enumerate(layout))
    assert len(counts) == 4 * 5 * 4
    assert all(100 < count < 200 for count in counts.values())


def test_c3_only_its_maker_sees_a_square():
    game = dealt()
    assert hand_view(game, "bo").square == game.puzzles[1].square
    assert hand_view(game, "stranger") is None
    assert not any(keyword in repr(clover_view(game)) for keyword in game.keywords)


def test_c4_a_side_shows_one_outer_keyword_of_each_of_two_cards():
    assert [pair(SQUARE, side) for side in SIDES] == [
        ("sun", "egg"),
        ("map", "jam"),
        ("log", "key"),
        ("ink", "owl"),
    ]


def test_c4_the_inner_words_come_last_for_the_judge():
    keywords = keywords_from(SQUARE, 1)
    assert keywords[:2] == ("map", "jam")
    assert set(keywords[8:]) == {"ant", "bee", "cat", "dog", "elk", "fox", "gnu", "hen"}


def test_c5_the_group_chooses_who_presents_first_and_the_rest_follow_leftwards():
    assert [line.maker for line in dealt(4, first="cy").sheet.lines] == ["cy", "di", "ann", "bo"]


def test_c5_lots_can_fall_on_anyone():
    assert {dealt(3, seed, first=None).puzzle.maker for seed in range(30)} == {"ann", "bo", "cy"}


def test_c6_all_write_at_once_and_in_secret():
    game = dealt()
    assert set(game.awaited) == {"ann", "bo", "cy"}
    game = play.write(game, "cy", CLUES)
    assert set(game.awaited) == {"ann", "bo"}
    assert "north" not in repr(clover_view(game))


@pytest.mark.parametrize("clues", [CLUES[:3], [*CLUES[:3], Clue("")]])
def test_c6_every_side_needs_a_clue(clues):
    with refused("four_clues"):
        play.write(dealt(), "ann", clues)


@pytest.mark.parametrize("decoys", [1, 2, 3, 4])
def test_c10_decoys_join_the_four_cards_unseen_by_the_maker(decoys):
    game = written(decoys=decoys)
    seen = {keyword for card in hand_view(game, "ann").square for keyword in card}
    assert sum(seen.isdisjoint(card) for card in clover_view(game).puzzle.cards) == decoys
    assert len(clover_view(game).puzzle.cards) == 4 + decoys


@pytest.mark.parametrize("decoys", [0, 5])
def test_c10_there_are_one_to_four_decoys(decoys):
    with refused("decoys"):
        dealt(decoys=decoys)


def test_c11_solving_waits_for_everyone_and_clues_can_be_reopened_until_then():
    game = play.write(play.write(dealt(), "ann", CLUES), "bo", CLUES)
    game = play.write(play.reopen(game, "ann"), "cy", CLUES)
    assert (game.phase, game.awaited) == ("writing", ("ann",))
    assert hand_view(game, "ann").clues == ("north", "east", "south", "west")
    with refused("not_solving"):
        play.attempt(game, "bo", game.puzzle.layout)
    game = play.write(game, "ann", CLUES[::-1])
    assert clover_view(game).puzzle.clues == ("west", "south", "east", "north")
    with refused("solving_started"):
        play.reopen(game, "cy")


def test_c11_a_remake_does_not_reopen_the_other_puzzles():
    with refused("solving_started"):
        play.reopen(remade(written()), "bo")


def test_c12_the_maker_only_watches():
    game = written()
    assert game.solvers == ("bo", "cy")
    with refused("maker_watches"):
        play.attempt(game, "ann", game.puzzle.layout)


@pytest.mark.parametrize(
    "arrangement",
    [
        [(0, 0), (1, 0), (2, 0)],
        [(0, 0), (1, 0), (2, 0), (2, 1)],
        [(0, 0), (1, 0), (2, 0), (5, 0)],
        [(0, 0), (1, 0), (2, 0), (-1, 0)],
        [(0, 0), (1, 0), (2, 0), (3, 4)],
    ],
)
def test_c14_an_attempt_fills_four_slots_with_four_cards(arrangement):
    with refused("fill_every_slot"):
        play.attempt(written(), "bo", tuple(Placement(*each) for each in arrangement))


def test_c16_a_card_is_right_only_in_its_slot_and_rotation():
    layout = (Placement(0, 1), Placement(1, 2), Placement(2, 3), Placement(3, 3))
    attempt = (Placement(0, 1), Placement(1, 0), Placement(3, 3), Placement(2, 3))
    assert rightly_placed(attempt, layout) == (True, False, False, False)


@pytest.mark.parametrize("seed", range(20))
def test_c16_a_card_is_marked_right_exactly_when_it_shows_the_makers_words(seed):
    puzzle = dealt(seed=seed).puzzle
    for slot in range(4):
        for placement in (Placement(card, turns) for card in range(5) for turns in range(4)):
            attempt = (*puzzle.layout[:slot], placement, *puzzle.layout[slot + 1 :])
            looks_right = square(puzzle.cards, attempt)[slot] == puzzle.square[slot]
            assert rightly_placed(attempt, puzzle.layout)[slot] == looks_right


@pytest.mark.parametrize("quarters", range(4))
def test_c16_turning_the_whole_board_keeps_each_pair_together(quarters):
    board = [turned(SQUARE[(slot - quarters) % 4], quarters) for slot in range(4)]
    assert [pair(board, (side + quarters) % 4) for side in SIDES] == [pair(SQUARE, side) for side in SIDES]


def test_c17_four_right_at_once_is_six():
    game = tried(written(), 4)
    assert (game.phase, clover_view(game).puzzle.points) == ("reveal", 6)


def test_c18_right_cards_are_locked_and_one_more_attempt_follows():
    game = tried(written(), 2)
    view = clover_view(game).puzzle
    assert (game.phase, view.attempts[0].right, view.points) == ("solving", (True, True, False, False), None)
    with refused("locked_card"):
        tried(game, 1)


@pytest.mark.parametrize(("first", "second"), [(0, 0), (0, 1), (2, 2), (1, 3), (3, 4), (0, 4)])
def test_c19_the_second_attempt_scores_a_point_a_card_and_is_the_last(first, second):
    game = tried(written(), first, second)
    assert clover_view(game).puzzle.points == second
    with refused("not_solving"):
        play.attempt(game, "bo", game.puzzle.layout)


def test_c20_the_layout_is_shown_only_at_the_reveal_and_stays_until_going_on():
    game = tried(written(), 3)
    assert clover_view(game).puzzle.layout is None
    with refused("not_revealed"):
        play.go_on(game)
    game = tried(game, 3)
    assert clover_view(game).puzzle.layout == game.puzzle.layout
    assert not game.is_silenced("ann")
    assert play.go_on(game).puzzle.maker == "bo"


def test_c21_the_game_ends_with_one_total_when_each_has_presented():
    game = written()
    for rights in ((4,), (1, 4), (0, 3)):
        assert game.phase == "solving"
        game = play.go_on(tried(game, *rights))
    view = clover_view(game)
    assert (view.phase, view.total, view.highest_total) == ("over", 13, 18)


def test_c22_a_higher_total_is_a_record_and_an_equal_one_a_tie():
    table, standings = (), []
    for total in (10, 12, 12, 11):
        table, comparison = records.enter(table, total, players=3, decoys=1)
        standings.append((comparison.standing, comparison.previous))
    assert standings == [("first", None), ("record", 10), ("tie", 12), ("below", 12)]
    assert table == (records.Record(3, 1, False, best=12, games=4),)


@pytest.mark.parametrize("difference", [{"players": 2}, {"decoys": 2}, {"computers": True}])
def test_c22_only_like_games_are_compared(difference):
    table, _ = records.enter((), 18, players=3, decoys=1)
    table, comparison = records.enter(table, 5, **{"players": 3, "decoys": 1, **difference})
    assert (comparison.standing, len(table)) == ("first", 2)


@pytest.mark.parametrize("before", [(), (2,), (4,), (1, 3)])
def test_c24_only_the_replacement_scores(before):
    game = remade(tried(written(), *before))
    assert (game.phase, game.awaited, clover_view(game).total) == ("writing", ("ann",), 0)
    assert hand_view(game, "ann").clues == ()
    game = tried(play.write(game, "ann", CLUES), 4)
    view = clover_view(game)
    assert (view.total, view.highest_total, len(view.lines)) == (6, 18, 3)
    assert [(remake.maker, remake.reason) for remake in view.remakes] == [("ann", "hint")]


def test_c24_needs_the_remedy_and_a_puzzle_on_the_table():
    with refused("no_remedy"):
        remade(written(remedy=False))
    with refused("no_puzzle_on_table"):
        remade(dealt())
    with refused("no_puzzle_on_table"):
        remade(play.go_on(tried(play.go_on(tried(written(2), 4)), 4)))


def test_c25_puzzle_night_has_two_attempts_and_the_reveal_but_no_points():
    view = clover_view(tried(written(puzzle_night=True), 1, 4))
    assert view.puzzle.layout is not None
    assert (view.puzzle.points, view.total, view.highest_total, view.lines[0].points) == (None,) * 4


def test_a_real_table_cannot_have_fewer_right_the_second_time():
    with refused("right_cards"):
        scoresheet.check(scoresheet.check(scoresheet.start(SEATS[:3], "ann"), 2), 1)


def test_b4_each_attempt_names_the_rule_that_decided_it():
    assert [each.rule for each in clover_view(tried(written(), 1, 2)).puzzle.attempts] == ["C18", "C19"]
    assert [each.rule for each in clover_view(tried(written(), 4)).puzzle.attempts] == ["C17"]
