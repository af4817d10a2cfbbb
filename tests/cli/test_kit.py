import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.kits.printing import RIGHT_TO_LEFT_FONT, pieces, titled
from tests.kits.reading import pages_of
from wordmeadow.cli.kit import command
from wordmeadow.text import catalogue_for
from wordmeadow.words.languages import DEFAULT, language_for

NINE = ["volcano", "lava", "crater", "magma", "ash", "café", "island", "plate", "fault"]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def kit(arguments, given=None):
    return CliRunner().invoke(command, shlex.split(arguments), input=given, catch_exceptions=False)


def pages(name="kit.pdf"):
    return pages_of(Path(name).read_bytes())


def words_on_cards():
    return sorted(lines[1].text for _, lines in pieces(pages(), "Word cards"))


def test_the_seed_that_is_reported_prints_the_same_file_in_another_process():
    wrote, again = kit("field --out kit.pdf").stdout.splitlines()
    assert wrote == "Wrote kit.pdf (10 pages)."
    repeat = [sys.executable, "-m", "wordmeadow", "kit", "field", "--out", "again.pdf", *again.split()[-2:]]
    subprocess.run(repeat, check=True, capture_output=True)
    assert Path("again.pdf").read_bytes() == Path("kit.pdf").read_bytes()


def test_f17_the_keys_can_go_in_a_file_of_their_own():
    kit("field --out kit.pdf --keys keys.pdf --boards 2 --size 5")
    assert [page.title for page in pages("keys.pdf")] == ["Host key"] * 2
    assert not titled(pages(), "Host key")
    assert len(words_on_cards()) == 50


@pytest.mark.parametrize(
    ("options", "practice", "boards"),
    [
        ("", True, 4),
        ("--no-practice", False, 3),
        ("--boards 1", False, 1),
        ("--boards 0 --practice", True, 1),
    ],
)
def test_the_practice_board_comes_with_the_usual_kit_or_when_asked_for(options, practice, boards):
    kit(f"field --out kit.pdf {options}")
    keys = titled(pages(), "Host key")
    assert ("Practice board" in keys[0].text, len(keys)) == (practice, boards)


def test_the_clover_options_reach_the_paper():
    kit("clover --out kit.pdf --players 2 --decoys 2 --paper Letter --large-print --tables 2 --pack children")
    printed = pages()
    cards = pieces(printed, "Keyword cards")
    assert (printed[0].area.size, len(titled(printed, "Player’s board"))) == ((215.9, 279.4), 4)
    assert [card.size for card, _ in cards] == [(62, 62)] * 48
    assert {line.text for _, lines in cards for line in lines} <= {*DEFAULT.decks["children"], "T1", "T2"}


def test_a_column_of_a_spreadsheet_is_read_as_the_words_command_reads_it():
    rows = ["Number;Word", *(f"{n};{word}" for n, word in enumerate([*NINE, "LAVA"]))]
    Path("week.csv").write_text("\r\n".join(rows), encoding="utf-16")
    result = kit("field --out kit.pdf --boards 1 --words week.csv --column 2")
    assert "Already in the list: LAVA" in result.stderr
    assert words_on_cards() == sorted(NINE)


def test_a_short_list_from_standard_input_is_topped_up_and_set_in_an_own_font():
    font = shlex.quote(str(RIGHT_TO_LEFT_FONT))
    result = kit(f"field --out kit.pdf --boards 1 --words - --top-up --font {font}", "ירח\nvolcanic ash\n")
    assert result.exit_code == 0
    assert len(words_on_cards()) == 9
    assert b"DejaVu" in Path("kit.pdf").read_bytes()


def test_c27_a_kit_may_repeat_a_short_list_and_says_how_much_of_a_long_one_is_left_out():
    words = "\n".join(DEFAULT.decks["deck"][:25])
    assert "--repeat-words" in kit("clover --out kit.pdf --words -", words).stderr
    repeated = kit("clover --out kit.pdf --words - --players 7 --makers 1 --repeat-words", words)
    assert (len(pieces(pages(), "Keyword cards")), "do not fit" in repeated.stderr) == (10, False)
    assert "16 words of your list do not fit" in kit("field --out kit.pdf --boards 1 --words -", words).stderr
    assert "do not fit" not in kit("field --out kit.pdf --boards 1").stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("field --words nine.txt", "18 words short for this kit: it has 9 of 27"),
        ("clover --words nine.txt", "Add --top-up"),
        ("field --words amharic.txt --top-up", "with --font"),
        ("clover --words nine.txt --language cy --top-up", "no deck in its language"),
        ("clover --words nine.txt --language cy", "--repeat-words"),
        ("field --language cy", "no deck in the language “cy”"),
        ("field --language Deutsch", "a language's code"),
        ("field --language de --pack abstract", "The packs are: deck, children."),
        ("field --rules-language cy", "no rules in the language “cy”"),
        ("field --words missing.txt", "missing.txt"),
        ("field --words empty.txt", "empty.txt"),
        ("field --words nine.txt --pack children", "either --words or --pack"),
        ("field --column 2", "--column needs --words"),
        ("clover --pack pirates", "children"),
        ("field --font nine.txt", "not a font"),
        ("clover --font missing.ttf", "missing.ttf"),
        ("field --boards 0", "at least one board"),
        ("field --size 5 --practice", "3 × 3"),
        ("field --seed ''", "A seed has 1 to 40"),
        ("field --keys ./kit.pdf", "named twice"),
        ("field --words nine.txt --top-up --keys nine.txt", "named twice"),
        ("clover --out missing/kit.pdf", "could not be written"),
        ("field --out .", "could not be written"),
        ("field --size 4", "--size"),
        ("field --boards -1", "--boards"),
        ("field --tables 21", "--tables"),
        ("clover --players 13", "--players"),
        ("clover --players 9 --makers 0", "--makers"),
        ("clover --decoys 0", "--decoys"),
        ("clover --paper a3", "--paper"),
    ],
)
def test_bad_input_is_refused_with_its_cause_and_writes_nothing(arguments, cause):
    lists = {"nine.txt": "\n".join(NINE), "amharic.txt": "ሰላም\nውሃ", "empty.txt": ""}
    for name, text in lists.items():
        Path(name).write_text(text, encoding="utf-8")
    result = kit(arguments.replace(" ", " --out kit.pdf ", 1))
    assert result.exit_code != 0
    assert cause in re.sub(r"\x1b\[[\d;]*m", "", result.stderr)  # Typer colours its own errors in CI.
    assert {path.name: path.read_text(encoding="utf-8") for path in Path().iterdir()} == lists


@pytest.mark.parametrize("game", ["clover", "field", "together"])
def test_any_kit_prints_a_glossary_from_the_column_that_is_named(game):
    given = "\n".join(f"{word},{word[::-1]},the {word} itself" for word in NINE)
    kit(f"{game} --out kit.pdf --words - --column 1 --meanings 3 --top-up --glossary", given)
    assert "the volcano itself" in titled(pages(), "Glossary")[0].text
    assert "needs a list with meanings" in kit(f"{game} --out kit.pdf --glossary").stderr


@pytest.mark.parametrize(("options", "rules"), [("", "de"), ("--rules-language fr", "fr")])
def test_a_language_gives_the_words_and_unless_another_is_named_the_rules(options, rules):
    kit(f"field --out kit.pdf --boards 1 --language de-AT --pack children {options}")
    cards = pieces(pages(), catalogue_for(rules).say("paper.title_words"))
    assert len({lines[1].text for _, lines in cards} & {*language_for("de").decks["children"]}) == 9


def test_a_list_is_topped_up_in_its_own_language_and_loses_only_what_cannot_be_drawn():
    given = ["murciélago", "cocodrilo", "mariposa", "ardilla", "CO₂"]
    result = kit("field --out kit.pdf --boards 1 --words - --top-up", "\n".join([*given, "ሰላም"]))
    assert "1 word is left out" in result.stderr
    assert set(given) < set(words_on_cards()) < {*given, *language_for("es").decks["deck"]}


def test_a_list_that_seems_to_be_in_a_language_with_no_deck_is_topped_up_with_a_warning():
    result = kit("field --out kit.pdf --boards 1 --words - --top-up", "θάλασσα\nήλιος")
    assert "“el”, which has no deck" in result.stderr
    assert len(words_on_cards()) == 9
