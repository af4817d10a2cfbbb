import json
import os
import subprocess
import sys

import openpyxl
import pytest

from wordmeadow.words.languages import DEFAULT, language_for


def words(*arguments, given=""):
    return subprocess.run(
        [sys.executable, "-m", "wordmeadow", "words", *map(str, arguments)],
        input=given,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        check=False,
    )


def test_with_no_file_the_deck_is_printed():
    assert json.loads(words("--json").stdout)["words"] == list(DEFAULT.decks["deck"])


def test_a_pack_is_printed_one_word_a_line():
    assert words("--pack", "children").stdout.splitlines() == list(DEFAULT.decks["children"])


def test_the_words_of_a_file_go_to_the_output_and_the_preview_beside_it(tmp_path):
    file = tmp_path / "week.csv"
    file.write_text("Word,French\ncafé,bistro\nmoon,lune\nMoon,lune\n", encoding="utf-16")
    result = words(file)
    assert result.stdout == "café\nmoon\n"
    for remark in ("2 words", "Already in the list: Moon", "from column 1", "--column 2: bistro"):
        assert remark in result.stderr


def test_a_column_of_standard_input_is_printed_as_json_with_worded_reasons():
    answer = json.loads(words("-", "--json", "--column", 2, given="river,河\nmoon,月\nluna,月").stdout)
    assert (answer["words"], answer["language"], answer["column"]) == (["河", "月"], "zh", 2)
    assert answer["dropped"][0]["message"] == "Already in the list"


def test_the_flags_pick_put_back_and_correct_what_the_preview_does(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["cat", "dog", "hen", "owl"])
    rows = [["Word", "Note", "French"], ["river", "a", "rivière"], ["mon", "b", "lune"], ["sun"], [1984]]
    sheet = book.create_sheet("March")
    for row in rows:
        sheet.append(row)
    book.save(file := tmp_path / "ours.xlsx")
    choices = ("--sheet", "march", "--column", 1, "--meanings", 3)
    edits = ("--put-back", "1984", "--edit", "mon=moon", "--remove", "sun", "--add", "clock=horloge")
    result = words(file, *choices, *edits, "--with-meanings")
    assert result.stdout == "word\tmeaning\nriver\trivière\nmoon\tlune\n1984\t\nclock\thorloge\n"
    assert "--sheet 2 (March)" in result.stderr


def test_all_of_one_kind_can_be_put_back():
    answer = json.loads(words("-", "--json", "--put-back", "comment", given="river\n# moon\n#sun").stdout)
    assert (answer["words"], answer["dropped_totals"]) == (["river", "moon", "sun"], {})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-"], "is empty"),
        (["missing.txt"], "missing.txt"),
        (["--pack", "birds"], "deck, children"),
        (["-", "--pack", "deck"], "not both"),
        (["--column", 1], "needs a file"),
        (["--remove", "qwerty"], "not in the list"),
    ],
)
def test_a_mistake_gets_one_clear_line(arguments, cause):
    result = words(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr


def test_a_language_prints_its_own_packs_and_takes_the_place_of_a_lists_guess():
    assert words("--language", "de", "--pack", "children").stdout.split() == [
        *language_for("de").decks["children"]
    ]
    assert (
        json.loads(words("-", "--json", "--language", "pt-BR", given="dog\ncat").stdout)["language"] == "pt"
    )
    assert "no deck in the language" in words("--language", "cy").stderr
