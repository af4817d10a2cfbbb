"""The forms in which people write and publish lists."""

import json

import msgspec
import pytest

from tests.words.lists.samples import FRENCH, WORDS, each, notices, read
from wordmeadow.text import say
from wordmeadow.words.lists import ALL_CELLS, Column, Reading


def grid(joint, width=4):
    return "\n".join(joint.join(WORDS[at : at + width]) for at in range(0, len(WORDS), width))


def objects(make):
    return json.dumps(
        [make(n, word, french) for n, (word, french) in enumerate(zip(WORDS, FRENCH, strict=True))]
    )


JOINTS = [
    "\n",
    "\r\n",
    "\r",
    "\r\r\n",
    "\n\n",
    "\u2028",
    ",",
    ", ",
    ";",
    "\t",
    " | ",
    ",\n",
    "，",
    "、",
    " • ",
    " - ",
]
LINES = [
    *("{n}. {w}", "{n}) {w}", "({n}) {w}", "{n}.{w}", "{n} {w}", "{n}\t{w}", "{n} - {w}", "#{n} {w}"),
    *("- {w}", "* {w}", "•\t{w}", "- [ ] {w}", "- **{w}**", "- [{w}](page.md)", "  {w}  "),
    *('"{w}"', '"{w}",', "'{w}',", "“{w}”", "{w} # note", "{w} (noun)", "{w}.", ",{w},,"),
    *("{w} {n}00", "{w},{n}", "{n},{w},0.{n}", "{w},{f}", "{w};{f}", "{w}\t{f}", "{w} = {f}", "{w}    {f}"),
    *("{n}. {w} - {f}", "{w}: a thing, called {f} in France", '{w},"a thing, called\n{f} in France"'),
    *("{w},noun", "noun,{w}", "w{n},{w}", "{w} 河流"),
]
FORMS = {
    **{f"joined by {joint!r}": each("{w}", joint) for joint in JOINTS},
    **{f"lines like {line!r}": each(line) for line in LINES},
    "numbered on one line": each("{n}. {w}", " "),
    "quoted on one line": each('"{w}"', " "),
    "quoted with commas": each('"{w}"', ", "),
    "in brackets": f"[{each('{w}', ', ')}]",
    "as a sentence": ", ".join(WORDS[:-1]) + f", and {WORDS[-1]}.",
    "with slashes": each("{w}", "/"),
    "with parts of speech": each("{w} n."),
    "JSON with one long string": json.dumps({"name": "Ours", "words": each("{w}", "," + " " * 50)}),
    "comments": "# Ours, by us\n// more\n" + each("{w}") + "\n# end",
    "a header": "Word\n" + each("{w}"),
    "a title": "Spelling list for March\n" + each("{w}"),
    "a title and a gap": "Things around our town\n\n" + each("{w}"),
    "an underlined title": "Things\n======\n" + each("{w}"),
    "a title over numbers": "Things\n" + each("{n}. {w}"),
    "a title over one line": "Week 3\n" + each("{w}", ", "),
    "a section": "[Things]\n" + each("{w}"),
    "labelled lines": "Some: " + grid(", ").replace("\n", "\nMore: "),
    "YAML": "---\nwords:\n" + each("  - {w}"),
    "a grid": grid(","),
    "a ragged grid": grid("\t", 3),
    "a grid with gaps": grid(",,") + "\n,,,\n",
    "a grid with numbered headings": "Round 1,Round 2,Round 3,Round 4\n" + grid(","),
    "cards": "top,right,bottom,left\n" + grid(","),
    "the word column last": "#,French,Word\n" + each("{n},{f},{w}"),
    "languages as headings": "English;Français\n" + each("{w};{f}"),
    "unknown headings over numbers": "thing,seen\n" + each("{w},{n}"),
    "titles over a header": "Spring report,,\n,,\nDetails,,Values\nword,meaning,level\n"
    + each("{w},{f},{n}"),
    "a header of two rows": "Details,Values\nWord,Level\n" + each("{w},{n}"),
    "a total": "word,count\n" + each("{w},{n}") + "\nTotal,36",
    "a repeated header": "word,count\n" + each("{w},{n}", "\nword,count\n"),
    "Excel's separator line": "sep=;\nword;count\n" + each("{w};{n},5"),
    "a Markdown table": "# Ours\n\n| thing | chose |\n|:--|---|\n" + each("| {w} | {f} |"),
    "a JSON array": json.dumps(WORDS),
    "JSON under a key": json.dumps({"name": "Ours", "tags": ["a", "b"], "data": {"list": WORDS}}),
    "JSON by category": json.dumps({"some": WORDS[:1], "more": WORDS[1:]}),
    "JSON by language": json.dumps({"en": WORDS, "fr": FRENCH}),
    "JSON objects": objects(lambda n, word, french: {"id": n, "french": french, "word": word}),
    "JSON objects with a category": objects(lambda n, word, french: {"category": french, "text": word}),
    "JSON pairs": objects(lambda n, word, french: [word, n]),
    "JSON cards": json.dumps([WORDS[:4], WORDS[4:]]),
    "JSON cards with ids": json.dumps(
        {"cards": [{"id": 1, "words": WORDS[:4]}, {"id": 2, "words": WORDS[4:]}]}
    ),
    "a JSON dictionary": json.dumps(dict(zip(WORDS, FRENCH, strict=True))),
    "a JSON dictionary of objects": json.dumps({word: {"level": 1} for word in WORDS}),
    "JSON keyed by number": json.dumps(dict(enumerate(WORDS))),
    "JSON lines": each('{{"word": "{w}"}}'),
    "JSON in a fence": f"```json\n{json.dumps(WORDS)}\n```\n",
    "JavaScript": "// Ours\nexport const words = [\n" + each("  '{w}', // {n}") + "\n];\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_words(form):
    reading = read(FORMS[form])
    assert sorted(reading.words) == sorted(WORDS)
    assert all(say(notice.reason, **notice.details) for notice in reading.notices)
    assert all(say(dropped.reason) for dropped in reading.dropped)


@pytest.mark.parametrize(
    "words",
    [
        ("ice cream", "polar bear", "New York City", "hot dog"),
        ("a piece of cake", "the last straw", "break a leg", "in hot water", "over the moon"),
        ("Apollo 13", "3D printer", "7-Eleven", "T-shirt", "C#", "Mr. Bean", "U.S.A.", "R&D"),
        ("wish list", "spelling bee", "and/or"),
        ("name", "word", "list", "total"),
        ("New York", "moon", "null", "true", "none"),
        ("河", "月亮", "冰淇淋"),
        ("نهر", "קשת בענן", "می\u200cخواهم", "क्\u200dष"),
        ("pêche", "péché"),
        ("<script>alert(1)</script>", "a < b"),
    ],
    ids=lambda words: words[0],
)
def test_entries_that_only_look_like_something_else_stay_whole(words):
    assert read("\n".join(words)).words == words


@pytest.mark.parametrize(
    "text", ["cat dog cow hen fox owl", "cat dog cow\nhen fox owl\nant bee rat\npig elk yak"]
)
def test_words_between_spaces_are_split_with_a_notice(text):
    reading = read(text)
    assert reading.words == tuple(text.split())
    assert "lists.spaces" in notices(reading)


def test_translations_are_left_out_with_a_notice_and_can_be_chosen():
    text = "English,French\n" + each("{w},{f}")
    reading = read(text)
    assert (reading.column, notices(reading)) == (1, ["lists.named_column"])
    assert reading.columns == (Column(1, "English", WORDS[:3]), Column(2, "French", FRENCH[:3]))
    assert read(text, words=(2,)).words == FRENCH
    assert set(read(text, words=(ALL_CELLS,)).words) == {*WORDS, *FRENCH}


def test_one_column_that_could_be_french_does_not_make_a_grid_a_dictionary():
    others = ["cat dog cow", "red blue green", "snow wind cloud", "boat truck wheel", "king queen thief"]
    both = ["pain", "chat", "coin", "pour", "main"]
    text = "\n".join(",".join([*row.split(), word]) for row, word in zip(others, both, strict=True))
    assert len(read(text).words) == 20


def test_a_plain_list_has_nothing_to_choose_or_explain():
    reading = read(each("{w}"))
    assert (reading.columns, reading.column, reading.notices, reading.dropped) == ((), None, (), ())


def test_a_rare_comma_stays_in_its_entry_unless_the_host_splits_it():
    text = each("{w}") + "\nParis, Texas"
    assert read(text).words[-1] == "Paris, Texas"
    assert notices(read(text)) == ["lists.kept_whole"]
    assert read(text, words=(ALL_CELLS,)).words[-2:] == ("Paris", "Texas")


def test_a_first_line_in_another_case_is_a_header_in_a_sheet_and_is_pointed_out_in_text():
    text = "Things\n" + each("{w}")
    assert read(text, name="OURS.CSV").words == WORDS
    assert read(text).words == ("Things", *WORDS)
    assert notices(read(text)) == ["lists.first_kept"]


def test_an_empty_column_of_words_is_pointed_out():
    assert notices(read("word,meaning\n" + each(",{f}"))) == ["lists.empty_column"]


def test_a_stray_quotation_mark_swallows_nothing():
    assert read('"' + each("{w},{n}")).words == WORDS


def test_what_is_dropped_is_listed_with_its_reason():
    reading = read(f"word\n# ours\nStraße\nSTRASSE\n{'x' * 41}\n{'y' * 40}\n42\n#N/A\ncaf\ufffd")
    assert reading.words == ("Straße", "y" * 40)
    assert {(dropped.text, dropped.reason) for dropped in reading.dropped} == {
        ("word", "lists.dropped_heading"),
        ("# ours", "lists.dropped_comment"),
        ("STRASSE", "lists.dropped_duplicate"),
        ("x" * 41, "lists.dropped_too_long"),
        ("42", "lists.dropped_not_a_word"),
        ("#N/A", "lists.dropped_not_a_word"),
        ("caf\ufffd", "lists.dropped_damaged"),
    }


def test_the_listing_of_dropped_entries_is_capped_but_its_totals_are_not():
    reading = read("moon\n" * 500)
    assert (len(reading.dropped), reading.dropped_totals) == (20, {"lists.dropped_duplicate": 499})


def test_words_are_composed_and_lose_what_cannot_be_seen():
    text = "cafe\u0301\n\u202emo\u200bo\u200dn\x07\nice\xa0cream\n\x1b[32mred\x1b[0m\n<b>bold</b>\n\u3164"
    assert read(text).words == ("café", "moon", "ice cream", "red", "bold")


def test_a_reading_travels_as_json():
    reading = read("word,count\n" + each("{w},{n}"))
    assert msgspec.json.decode(msgspec.json.encode(reading), type=Reading) == reading


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "although beautiful necessary separate rhythm February neighbour believe caught island"),
        ("en", "photosynthesis chlorophyll nucleus membrane enzyme osmosis tissue organism protein cell"),
        ("en", "table lion orange train piano radio animal fruit dog village"),
        ("fr", "lampe poire maison table pompier lion mouton orange banane chemise"),
        ("de", "Hund Katze Haus Baum Hand Wasser Apfel Schule Winter Blume"),
        ("es", "perro gato casa árbol mano agua manzana escuela invierno flor"),
        ("it", "cane gatto casa albero mano acqua mela scuola inverno fiore"),
        ("pt", "cão gato casa árvore mão água maçã escola inverno flor"),
        ("nl", "hond kat huis boom hand water appel school sneeuw bloem"),
        ("und", "koira kissa talo puu käsi vesi omena koulu talvi kukka"),
        ("zh", "河流 月亮 椅子"),
        ("ja", "川 月 いす"),
        ("ru", "река сыр луна"),
        ("ar", "نهر قمر شجرة"),
        ("he", "נהר ירח כיסא"),
    ],
)
def test_the_language_is_told_from_a_few_words(language, words):
    assert read(words.replace(" ", "\n")).language == language
