import doctest
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from wordmeadow import clover, field, together

ROOT = Path(__file__).parents[2]
GAMES = [clover, field, together]
WORDS = ["river", "moon", "chair", "lemon", "clock", "bridge", "forest", "candle", "snow"]


def played_out(module, game, strength="sharp"):
    moves = []
    while not game.over:
        view = game.view(game.awaited[0])
        moves.append(module.computer(view, strength))
        game = game.play(view.seat, moves[-1])
    return game, moves


def test_the_examples_of_the_manual_run():
    result = doctest.testfile(
        str(ROOT / "docs/library.md"), False, optionflags=doctest.ELLIPSIS, encoding="utf-8"
    )
    assert (result.failed, result.attempted > 30) == (0, True)


def test_importing_it_loads_no_server_and_no_word_sense():
    code = "import sys; from wordmeadow import clover, field, together; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "wordmeadow.rules.clover.play" in loaded
    heavy = ("wordmeadow.server", "wordmeadow.rooms", "wordmeadow.storage", "starlette", "uvicorn", "numpy")
    assert [name for name in loaded if name.startswith(heavy)] == []


def test_the_public_names_are_these():
    shared = {"Game", "IllegalMove", "Move", "Ruling", "View", "computer", "deal"}
    assert set(together.__all__) == shared | {"Clue", "Reveal", "Stop", "Turn"}
    assert set(field.__all__) == {*together.__all__, "action", "judge"}
    assert set(clover.__all__) == shared | {"Attempt", "Check", "Clues", "Puzzle", "judge", "pairs"}


@pytest.mark.parametrize("module", GAMES)
def test_a_seed_repeats_a_whole_game_and_a_move_leaves_the_old_position_as_it_was(module):
    start = module.deal(seed=7)
    assert played_out(module, start, "gentle") == played_out(module, module.deal(seed=7), "gentle")
    assert start == module.deal(seed=7) != module.deal(seed=8)


@pytest.mark.parametrize("module", GAMES)
def test_a_mistake_is_told_by_its_cause(module):
    game = module.deal(seed=1)
    seat = game.awaited[0]
    for mistake, error, cause in [
        (lambda: module.deal(words=["sun", "moon"]), module.IllegalMove, "words"),
        (lambda: module.deal(language="cy"), ValueError, "no built-in deck"),
        (lambda: game.view("nobody"), ValueError, "no seat “nobody”"),
        (lambda: game.play(seat, "citrus"), TypeError, "'citrus' is not a move"),
        (lambda: module.computer(game.view(seat), "brilliant"), ValueError, "'sharp'"),
        (lambda: module.computer(replace(game.view(seat), language="cy")), ValueError, "doesn’t play"),
        (lambda: module.computer(replace(game.view(seat), awaited=())), ValueError, "not the turn"),
    ]:
        with pytest.raises(error, match=cause):
            mistake()


def test_f7_and_c8_an_illegal_clue_is_refused_with_the_judges_reason():
    with pytest.raises(field.IllegalMove) as refused:
        field.deal(words=WORDS).play("captain_A", field.Clue("driver", 1))
    assert refused.value.code == "judge.contains"

    game = clover.deal(seed=1)
    keyword = clover.pairs(game.view("player_0").square)[3][0]
    with pytest.raises(clover.IllegalMove) as refused:
        game.play("player_0", clover.Clues(("101", "102", "103", keyword)))
    assert refused.value.code == "judge.keyword"


def test_a_guesser_who_gives_a_clue_is_told_that_and_not_what_the_judge_thinks():
    with pytest.raises(field.IllegalMove) as refused:
        field.deal(words=WORDS).play("guesser_A", field.Clue("driver", 1))
    assert refused.value.code == "refusal.not_active_captain"


def test_c17_a_maker_who_told_the_solver_would_score_six():
    game = clover.deal(seed=3)
    squares = {seat: game.view(seat).square for seat in game.seats}
    for seat in game.seats:
        game = game.play(seat, clover.Clues(("101", "102", "103", "104")))
    while not game.over:
        puzzle = game.view(game.awaited[0]).puzzle
        lying = {
            card[-turns:] + card[:-turns]: (at, turns)
            for at, card in enumerate(puzzle.cards)
            for turns in range(4)
        }
        game = game.play(
            game.awaited[0], clover.Attempt(tuple(lying[card] for card in squares[puzzle.maker]))
        )
    assert game.total == 12
