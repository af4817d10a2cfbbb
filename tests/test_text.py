"""The catalogues, and the tool that checks them."""

import datetime
import json
from dataclasses import replace

import pytest

from tools.translations import faults, problems
from wordmeadow.rules.reason import listing
from wordmeadow.text import catalogue, catalogue_for, catalogues, is_translated, say

POINTS = {"one": "1 point of {of}", "other": "{count} points of {of}"}


def saying(code, sentence, **details):
    text = replace(catalogue_for(code))
    text.sentences["test"] = sentence
    return text.say("test", **details)


@pytest.mark.parametrize("code", catalogues())
def test_every_catalogue_has_every_key_placeholder_and_plural_category(code):
    assert list(problems(catalogues()[code])) == []


@pytest.mark.parametrize("code", catalogues())
def test_no_two_cards_or_clues_of_a_lesson_and_no_two_computers_are_alike(code):
    text = catalogues()[code]
    for lesson in ("clover", "field", "together"):
        words = [text.say(key) for key in catalogue() if key.startswith(f"examples.{lesson}_")]
        assert len(set(words)) == len(words) > 10
    assert len(set(text.say("names.computers").split())) == 8


@pytest.mark.parametrize(
    ("code", "sentence", "fault"),
    [
        ("de", {"one": "1 Punkt von {of}", "other": "{count} Punkte"}, "lacks {of}"),
        ("de", {"one": "1 von {of}", "other": "{count} von {von} {of}"}, "{von} is not a detail"),
        ("de", {"one": "1 von {of}", "other": "{count} von {of}}"}, "a stray brace"),
        (
            "de",
            {"one": "1 von {of}", "few": "{count} {of}", "other": "{count} {of}"},
            "no plural category “few”",
        ),
        ("de", {"by": "name", "other": "{count} {of}"}, "chosen by “name”"),
        ("de", "{count} Punkte von {of}", "needs plural forms"),
        ("fr", {"one": "1 point sur {of}", "other": "{count} points sur {of}"}, "lacks {count}"),
        ("pl", {"one": "1 z {of}", "few": "{count} z {of}", "other": "{count} z {of}"}, "no form for “many”"),
        ("ja", " ", "some text"),
        ("ja", "{count:and}/{of}", "the only style"),
    ],
)
def test_the_check_names_a_planted_fault(code, sentence, fault):
    [found] = faults(sentence, POINTS, catalogue_for(code))
    assert fault in found


def test_the_check_names_missing_extra_and_doubled_keys(tmp_path):
    (tmp_path / "ui.json").write_text(json.dumps({"cancel": "Abbrechen", "open": "Öffnen"}))
    found = [line for line in problems(catalogue_for("de"), tmp_path) if line.startswith("ui.")]
    assert found == ['ui.close: missing: "Close"', "ui.open: extra, so remove it"]
    (tmp_path / "ui.json").write_text('{"close": "Zu", "close": "Schließen"}', "utf-8")
    assert list(problems(catalogue_for("de"), tmp_path)) == ["ui.json: “close” is there twice"]


@pytest.mark.parametrize(
    ("code", "categories"),
    [
        ("ar", "zero one two few many other"),
        ("pl", "many one few few many many"),
        ("fr", "one one other other other other"),
        ("ja", "other other other other other other"),
    ],
)
def test_plurals_follow_cldr(code, categories):
    forms = {each: each for each in ("zero", "one", "two", "few", "many", "other")}
    assert [saying(code, forms, count=count) for count in (0, 1, 2, 3, 12, 100)] == categories.split()


def test_details_are_worded_in_the_readers_language():
    day, names = datetime.date(2026, 3, 1), listing("names", ["Ann, Jr.", "Bo", "Cy"])
    assert saying("de", "{n} {day}", n=20_000, day=day) == "20.000 1. März 2026"
    assert saying("de", "{names}; {names:or}", **names) == "Ann, Jr., Bo und Cy; Ann, Jr., Bo oder Cy"
    assert saying("de", "{language}", language="French", language_code="fr") == "Französisch"
    assert saying("de", "{cause}", cause="Close", cause_key="ui.close") == catalogue_for("de").say("ui.close")
    # What an earlier release stored has only the English.
    assert saying("de", "{language} {names}", language="French", names="Ann, Bo") == "French Ann, Bo"


def test_the_command_line_is_english_with_plain_numbers_and_other_languages_fall_back_on_it():
    assert say("lists.cli_count", count=20_000, language="de") == "20000 words (language: de)."
    assert not is_translated("lists.cli_count")
    assert catalogue_for("ja").say("lists.cli_count", count=1, language="de").startswith("1 word")
