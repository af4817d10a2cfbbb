import json
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from wordmeadow.cli.check import command

app = typer.Typer()
app.command()(command)


def check(*arguments, given=None):
    return CliRunner().invoke(app, arguments, input=given)


def line(clue, words=("bake", "moon"), game="clover", **more):
    return json.dumps({"game": game, "clue": clue, "words": words, **more}, ensure_ascii=False) + "\n"


def verdicts(output):
    return [json.loads(answer)["verdict"] for answer in output.splitlines()]


def test_a_person_gets_the_verdict_and_its_reason():
    assert check("baker", "bake", "moon").stdout == "illegal: That is in the same word family as “bake”.\n"
    assert check("driver", "river").stdout.startswith("ok")
    assert check("driver", "river", "--game", "field").stdout.startswith("illegal")
    assert check("boulanger", "lune", "--language", "fr").stdout.startswith("ok")


def test_a_word_cannot_command_the_terminal():
    assert (
        check("moon", "moon\x1b").stdout
        == "illegal: “moon\ufffd” is on your clover, so it can’t be a clue.\n"
    )


def test_lines_are_answered_in_order_through_a_real_pipe():
    questions = line("baker") + line("étoile", ["star"]) + line("elefant") + line("oven")
    run = subprocess.run(
        [sys.executable, "-m", "wordmeadow", "check", "--jsonl", "-"],
        input=questions.encode(),
        capture_output=True,
        check=True,
    )
    answers = [json.loads(answer) for answer in run.stdout.decode().splitlines()]
    assert [answer["verdict"] for answer in answers] == ["illegal", "illegal", "doubtful", "ok"]
    assert answers[1]["reason"] == "That means “star” in French."
    assert (answers[2]["code"], answers[2]["suggestion"]) == ("judge.typo", "elephant")


def test_a_file_may_have_a_byte_order_mark_windows_line_ends_and_blank_lines(tmp_path):
    path = tmp_path / "clues.jsonl"
    path.write_text(line("baker") + "\n" + line("oven", note="extra"), "utf-8-sig", newline="\r\n")
    assert verdicts(check("--jsonl", str(path)).stdout) == ["illegal", "ok"]


def test_f7_hidden_cards_decide_whether_digits_could_name_them():
    words = ["river", "moon", "chair"]
    questions = "".join(
        line("147", words, "field", **more) for more in ({}, {"hidden": [1, 4, 7]}, {"hidden": [1, 2, 3]})
    )
    assert verdicts(check("--jsonl", "-", given=questions).stdout) == ["doubtful", "doubtful", "ok"]
    refused = check("147", "moon", "--game", "field", "--hidden", "10")
    assert (refused.exit_code, "from 1 to 9" in refused.stderr) == (1, True)


def test_f7_more_than_nine_words_mean_the_large_field():
    nine, ten = (["moon"] * count for count in (9, 10))
    questions = line("10", nine, "field") + line("12", ten, "field") + line("12", nine, "field", size=5)
    assert verdicts(check("--jsonl", "-", given=questions).stdout) == ["ok", "illegal", "illegal"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"{oops\n", "malformed"),
        (b"[]\n", "object"),
        (b'{"game": "clover", "words": ["a"]}\n', "clue"),
        (line("oven", game="chess").encode(), "chess"),
        (line(4).encode(), "clue"),
        (line("oven", []).encode(), "from 1 to 16 words"),
        (line("oven", ["moon"] * 26, "field").encode(), "from 1 to 25 words"),
        (line("oven", game="field", size=4).encode(), "not 4"),
        (line("café").encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_bad_line_is_named_after_the_answers_before_it(bad, cause):
    result = check("--jsonl", "-", given=line("oven").encode() + bad)
    assert (result.exit_code, verdicts(result.stdout)) == (1, ["ok"])
    assert "line 2" in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Give a clue"),
        (["oven"], "Give a clue"),
        (["oven", "bake", "--jsonl", "-"], "not both"),
        (["--jsonl", "missing.jsonl"], "Can’t read missing.jsonl"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(arguments, cause):
    result = check(*arguments)
    assert result.exit_code == 1
    assert cause in result.stderr
