"""What holds for the kits of every language."""

from functools import cache
from itertools import combinations

import pytest

from tests.kits.printing import FORMATS, order, read
from wordmeadow.kits.clover.kit import clover_kit
from wordmeadow.kits.faces import bold, plain, undrawable
from wordmeadow.kits.field.kit import field_kit
from wordmeadow.kits.lettering import POINT
from wordmeadow.kits.sheet import Text
from wordmeadow.kits.together.kit import together_kit
from wordmeadow.text import catalogue_for, catalogues
from wordmeadow.words.languages import language_for
from wordmeadow.words.languages.choosing import deck_language, with_decks

EVERY_LANGUAGE = pytest.mark.parametrize("code", catalogues())


def in_language(code, **options):
    language = deck_language(code)
    return order(language.decks["deck"], language=language, rules_language=code, **options)


@cache
def every_kind_of_sheet(code, paper, large):
    """With two tables, so that each piece has its longest label."""
    wanted = in_language(code, paper=paper, large=large, tables=2)
    short = order(wanted.words[:20], paper=paper, large=large, rules_language=code)
    fields = [field_kit(wanted, boards=1), field_kit(wanted, boards=1, size=5, practice=False)]
    kits = [kit.players + kit.keys[:2] for kit in (*fields, together_kit(wanted, boards=1))]
    kits += [clover_kit(wanted, players=2), clover_kit(short, players=7, makers=1, repeat_words=True)]
    firsts = [{sheet.kind: sheet for sheet in reversed(kit)}.values() for kit in kits]
    return [sheet for kit in firsts for sheet in kit] + [fields[0].keys[1]]


def texts(sheet):
    return [mark for mark in sheet.marks if isinstance(mark, Text)]


def span(mark):
    """The left and the right end of an upright line."""
    return mark.frame.x, mark.frame.x + mark.line.width * mark.frame.scale


def place_of(text, sheet):
    return next(mark.frame for mark in texts(sheet) if mark.line.text == text)


@pytest.mark.parametrize("language", with_decks(), ids=lambda language: language.code)
def test_every_pack_and_starter_board_prints_in_the_built_in_fonts(language):
    for words in (*language.decks.values(), (*language.starter.words, language.starter.clue)):
        assert not undrawable(words, bold())


@EVERY_LANGUAGE
def test_the_fonts_have_every_letter_of_the_kits_sentences(code):
    sentences = [str(each) for key, each in catalogue_for(code).sentences.items() if key.startswith("paper")]
    assert not undrawable(sentences, plain())


@EVERY_LANGUAGE
@pytest.mark.parametrize(("paper", "large"), FORMATS)
def test_f18_the_rules_fit_one_page_in_a_size_that_can_be_read(code, paper, large):
    for sheet in every_kind_of_sheet(code, paper, large):
        if sheet.kind == "rules":
            last = texts(sheet)[-1].frame
            assert last.y < sheet.height - 21
            assert round(last.scale / POINT, 2) >= (15 if large else 9)


@EVERY_LANGUAGE
@pytest.mark.parametrize("large", [False, True])
def test_no_text_is_tiny_or_leaves_the_margins_or_runs_into_other_text(code, large):
    for sheet in every_kind_of_sheet(code, "letter", large):
        upright = [mark for mark in texts(sheet) if mark.frame.turn == 0]
        for mark in upright:
            assert 11.9 <= span(mark)[0] <= span(mark)[1] <= sheet.width - 11.9, mark.line.text
            assert mark.frame.scale / POINT >= 5.5, mark.line.text
        for one, other in combinations(upright, 2):
            if abs(one.frame.y - other.frame.y) < 0.8 * min(one.frame.scale, other.frame.scale):
                ends = sorted((span(one), span(other)))
                assert ends[0][1] <= ends[1][0], (one.line.text, other.line.text)


@EVERY_LANGUAGE
def test_f5_the_practice_key_has_the_languages_own_words_and_example_as_real_text(code):
    starter = deck_language(code).starter
    [sheet] = field_kit(in_language(code), boards=0).keys
    lines = [mark.line.text for mark in texts(sheet)]
    assert [line for line in lines if line in starter.words] == [*starter.words]
    assert starter.clue in "".join(lines)
    [page] = read([sheet])
    assert page.embedded
    assert set("".join(starter.words)) <= set(page.text)


def test_the_words_and_the_rules_have_a_language_each():
    spanish = language_for("es")
    wanted = order(["pulpo"], top_up=True, language=spanish, rules_language="de")
    rules, cards, *_ = field_kit(wanted, boards=1).players
    assert rules.title == catalogue_for("de").say("paper.title_rules")
    assert (
        {"pulpo", *spanish.starter.words} < cards.card_words < {"pulpo", *spanish.starter.words, *wanted.deck}
    )


@pytest.mark.parametrize("options", [{}, {"size": 5, "practice": False}])
@pytest.mark.parametrize("large", [False, True])
def test_a_page_that_reads_from_the_right_mirrors_its_heading_but_not_its_board(options, large):
    english, arabic = (
        field_kit(order(rules_language=code, large=large), boards=1, **options) for code in ("en", "ar")
    )
    for usual, turned in ((english.players[1], arabic.players[1]), (english.keys[0], arabic.keys[0])):
        assert place_of(usual.title, usual).x < usual.width / 2 < place_of(turned.title, turned).x
        for number in "12345":
            assert place_of(number, turned) == pytest.approx(place_of(number, usual))


def test_a_slip_that_reads_from_the_right_keeps_its_top_left_slot_on_the_left():
    sheet = next(each for each in clover_kit(in_language("ar"), players=2) if each.kind == "slips")
    left, right = (place_of(catalogue_for("ar").say(f"paper.slot_{slot}"), sheet) for slot in (0, 1))
    assert sheet.width / 2 < left.x < right.x
