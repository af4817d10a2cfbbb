import pytest

from tests.kits.printing import FORMATS, order, read, titled
from wordmeadow.kits.clover.kit import clover_kit
from wordmeadow.kits.field.kit import field_kit
from wordmeadow.kits.together.kit import together_kit
from wordmeadow.rules.reason import Reason

WORDS = [f"qz{first}{second}" for first in "abcdefghij" for second in "abcdefghij"]
MEANINGS = {word: f"is{word[2:]}" for word in WORDS}
KITS = {
    "clover": (80, lambda wanted: clover_kit(wanted, players=2)),
    "field": (18, lambda wanted: field_kit(wanted, boards=2).players),
    "together": (25, lambda wanted: together_kit(wanted, boards=1).players),
}


def glossary_of(sheets):
    pages = read([sheet for sheet in sheets if sheet.kind == "glossary"])
    return [line.text for page in pages for line in page.lines if line.text.startswith(("qz", "is"))]


@pytest.mark.parametrize("game", KITS)
def test_a_glossary_has_the_words_on_the_cards_and_is_the_same_however_they_are_dealt(game):
    count, make = KITS[game]
    sheets = make(order(WORDS, glossary=MEANINGS))
    cards = " ".join(page.text for page in read([s for s in sheets if s.kind in ("words", "cards")]))
    dealt = [word for word in WORDS if word in cards]
    assert len(dealt) == count
    assert glossary_of(sheets) == [text for word in dealt for text in (word, MEANINGS[word])]
    assert glossary_of(make(order(dealt[::-1], seed="another", glossary=MEANINGS))) == glossary_of(sheets)


def test_a_glossary_changes_no_other_sheet_and_each_table_has_its_own():
    plain, explained = (field_kit(order(WORDS, tables=2, glossary=given)) for given in ({}, MEANINGS))
    others = [sheet for sheet in explained.players if sheet.kind != "glossary"]
    assert [s.marks for s in others + explained.keys] == [s.marks for s in plain.players + plain.keys]
    assert [s.labels for s in explained.players if s.kind == "glossary"] == [["Table 1"], ["Table 2"]]


@pytest.mark.parametrize(("paper", "large"), FORMATS)
def test_long_words_and_meanings_are_wrapped_whole_inside_the_page(paper, large):
    meanings = {f"{'W' * 37}{n:03}": "W" * 100 + " река θάλασσα" * 7 for n in range(9)}
    kit = field_kit(order(meanings, paper=paper, large=large, glossary=meanings), boards=1, practice=False)
    sheets = [sheet for sheet in kit.players if sheet.kind == "glossary"]
    assert "".join(page.text for page in titled(read(sheets), "Glossary")).count("θάλασσα") == 9 * 7
    for sheet in sheets:
        for mark in (mark for mark in sheet.marks if hasattr(mark, "line")):
            assert mark.frame.x + mark.line.width * mark.frame.scale <= sheet.width - 11.9
            assert mark.frame.y <= sheet.height - 12


def test_a_meaning_that_the_fonts_cannot_print_is_left_out_with_a_notice():
    wanted = order(WORDS[:9], glossary={WORDS[0]: "ሰላም", WORDS[1]: "is 月亮"})
    assert glossary_of(field_kit(wanted, boards=1).players)[0] == WORDS[1]
    assert wanted.notices() == [Reason("print.meanings_left_out", {"count": 1, "examples": "ሰላም"})]
