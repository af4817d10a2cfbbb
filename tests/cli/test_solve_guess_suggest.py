import json
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from tests.bots.test_clover import CARDS, GOOD_CLUES, LAYOUT
from wordmeadow.cli import guess, suggest
from wordmeadow.cli.clover import solve

PUZZLE = [*map(",".join, CARDS), "--clues", ",".join(GOOD_CLUES)]
QUESTION = {"cards": CARDS, "clues": GOOD_CLUES}


def run(module, *arguments, given=None):
    """In this process, so that the word data loads once."""
    app = typer.Typer()
    app.command()(module.command)
    return CliRunner().invoke(app, list(arguments), input=given, catch_exceptions=False)


def ask(module, question):
    return json.loads(run(module, "--jsonl", "-", given=json.dumps(question)).stdout)


def test_the_installed_command_answers_a_line_with_a_line():
    lines = [{"words": ["river", "Lemon", "zqbjxv"], "clue": clue} for clue in ("citrus", "stream")]
    command = [sys.executable, "-m", "wordmeadow", "guess", "--jsonl", "-"]
    output = subprocess.check_output(command, input="\n".join(map(json.dumps, lines)), text=True)
    answers = list(map(json.loads, output.splitlines()))
    assert [answer["ranked"][0] for answer in answers] == ["Lemon", "river"]
    assert answers[0]["unknown"] == ["zqbjxv"]


def test_guess_grades_each_word_and_owns_up_to_what_it_does_not_know():
    result = run(guess, "blizard", "chair,snow", "zq\x1bbjxv")
    assert result.stdout.splitlines()[0].split()[::2] == ["snow", "clear"]
    assert "“blizard” as “blizzard”" in result.stderr
    assert "doesn’t know: zq\ufffdbjxv" in result.stderr
    assert "\x1b" not in result.output


def test_suggest_gives_clues_with_reasons():
    lines = run(suggest, "horse", "stripe", "--avoid", "lemon,chair", "--count", "2").stdout.splitlines()
    assert len(lines) == 2
    assert lines[0].startswith("zebra")
    assert "horse and stripe" in lines[0]


def test_suggest_keeps_clear_of_the_words_to_avoid():
    assert ask(suggest, {"target": ["horse", "stripe"]})["clues"][0] == "zebra"
    assert "zebra" not in ask(suggest, {"target": ["horse", "stripe"], "avoid": ["zebra"]})["clues"]


def test_suggest_offers_nothing_for_words_that_it_does_not_know():
    assert ask(suggest, {"target": ["zqbjxv"], "avoid": []}) == {"clues": [], "unknown": ["zqbjxv"]}


def test_solve_shows_each_side_and_an_attempt_that_it_can_read_back():
    lines = run(solve, *PUZZLE).stdout.splitlines()
    assert lines[0].split() == ["North", "breakfast", "bread", "+", "morning"]
    first = lines[-1].split()[-1]
    second = run(solve, *PUZZLE, "--tried", first, "--right", "NW,ne").stdout.split()[-1]
    kept = [now == before for now, before in zip(second.split(","), first.split(","), strict=True)]
    assert kept == [True, True, False, False]


def test_solve_answers_json_with_an_arrangement():
    layout = list(map(list, LAYOUT))
    assert ask(solve, QUESTION)["answer"] == layout
    second = ask(solve, QUESTION | {"tried": layout, "correct": [True, True, True, False]})["answer"]
    assert second[:3] == layout[:3]
    assert second[3] != layout[3]


@pytest.mark.parametrize(
    ("module", "arguments", "cause"),
    [
        (guess, ["citrus"], "Give a clue and the words"),
        (guess, ["zqbjxv", "lemon"], "doesn’t know: zqbjxv"),
        (guess, ["citrus", ",".join(["lemon"] * 401)], "At most 400"),
        (guess, ["citrus", "--jsonl", "-"], "give none on the command line"),
        (suggest, [], "Give the words to link"),
        (suggest, ["bread", "zqbjxv"], "doesn’t know: zqbjxv"),
        (solve, PUZZLE[:5], "Give the cards and --clues"),
        (solve, PUZZLE[2:], "4 to 8 cards, not 3"),
        (solve, ["a,b", *PUZZLE], "card 1 has 2"),
        (solve, [*PUZZLE[:-1], "one,two"], "four clues, not 2"),
        (solve, [*PUZZLE[:-1], "zqa,zqb,zqc,zqd"], "doesn’t know: zqa"),
        (solve, [*PUZZLE, "--tried", "1:0,1:1,2:0,3:0"], "four different cards"),
        (solve, [*PUZZLE, "--tried", "0:0,1:1,2:0,3:0"], "four different cards"),
        (solve, [*PUZZLE, "--right", "up"], "“up” is not a slot"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(module, arguments, cause):
    result = run(module, *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_a_second_attempt_without_its_check_is_refused_by_line():
    result = run(solve, "--jsonl", "-", given=json.dumps(QUESTION | {"tried": LAYOUT}))
    assert result.exit_code == 1
    assert "line 1: A second attempt needs" in result.stderr


def test_each_command_takes_a_language_as_a_flag_and_in_a_line():
    assert run(guess, "bellen", "Mond,Hund", "--language", "de").stdout.startswith("Hund")
    assert (
        ask(guess, {"clue": "aboyer", "words": ["lune", "chien"], "language": "fr-CA"})["ranked"][0]
        == "chien"
    )
    assert "música" in ask(suggest, {"target": ["guitarra", "piano"], "language": "es"})["clues"]
    line = json.dumps({"cards": [["Hund", "Mond", "Käse", "Zug"]] * 4, "clues": ["Mäuse"] * 4})
    assert json.loads(run(solve, "--language", "de", "--jsonl", "-", given=line).stdout)["unknown"] == []


def test_a_language_in_which_it_does_not_play_is_named_with_those_in_which_it_does():
    result = run(guess, "pies", "kot", "--language", "pl")
    assert result.exit_code == 1
    assert "doesn’t play in “pl”. It plays in en, de, es and fr." in result.stderr
