from itertools import product
from xml.etree import ElementTree

import pypdfium2
import pytest

from tests.kits.printing import AWKWARD, RIGHT_TO_LEFT_FONT, order, read, spelt, titled
from tests.support.refusals import refused
from wordmeadow.kits import bidi
from wordmeadow.kits.clover.kit import clover_kit
from wordmeadow.kits.faces import bold, undrawable
from wordmeadow.kits.field.kit import field_kit
from wordmeadow.kits.lettering import shaped_text
from wordmeadow.kits.line_breaks import wrapped
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.kits.svg import as_svg
from wordmeadow.kits.typeface import own_typeface
from wordmeadow.rules.reason import Reason


@pytest.fixture(scope="module")
def font():
    return own_typeface(RIGHT_TO_LEFT_FONT.read_bytes())


def glyphs(text, font):
    return [glyph.number for glyph in shaped_text(text, (font, *bold())).glyphs]


def fonts_of(text, faces=None):
    return {glyph.face.name for glyph in shaped_text(text, faces or bold()).glyphs}


@pytest.mark.parametrize("kit", [lambda wanted: field_kit(wanted).players, clover_kit])
def test_words_that_the_fonts_cannot_draw_are_left_out_and_named(kit):
    wanted = order(["moon", "ሰላም", "CO₂", "ᚠᚢᚦ"], top_up=True)
    assert set(wanted.words) & set().union(*(sheet.card_words for sheet in kit(wanted))) == {"moon", "CO₂"}
    assert wanted.notices() == [Reason("print.left_out", {"count": 2, "examples": "ሰላም · ᚠᚢᚦ"})]


def test_a_list_of_which_nothing_can_be_drawn_is_refused():
    with refused("print.nothing_printable"):
        field_kit(order(["ሰላም"], top_up=True))


def test_signs_and_other_scripts_print_with_no_font_to_supply_and_read_back_as_text():
    words = ["CO₂", "⅓ → ∞", "ʃɪp", "ירח", "قَمَر", "𠮟る", "龙虾", "नमस्ते", "👩‍🚒"]
    sheets = field_kit(order(words), boards=1, practice=False).players
    assert sheets[1].card_words == set(words)
    assert all(glyph.number for word in words for glyph in shaped_text(word, bold()).glyphs)
    [page] = titled(read(sheets), "Word cards")
    assert page.embedded
    assert all(word in spelt(page.lines) for word in ("CO₂", "ʃɪp", "龙虾"))


def test_the_fonts_have_every_kana_and_both_levels_of_the_japanese_standard():
    cells = product(range(0xB0, 0xF5), range(0xA1, 0xFF))
    kanji = {bytes(cell).decode("euc_jp", "ignore") for cell in cells} - {""}
    kana = map(chr, (*range(0x3041, 0x3097), *range(0x30A1, 0x30FD)))
    assert len(kanji) == 6355
    assert not undrawable([*kanji, *kana, *"𠮟塡剝頰々"], bold())


def test_a_list_keeps_to_the_japanese_or_the_chinese_font_as_its_characters_suggest():
    assert fonts_of("直角", order(["直角", "剝がす", "桜", "駅"]).faces) == {"zen-maru-gothic-bold"}
    assert fonts_of("直角", order(["直角", "龙虾"]).faces) == {"noto-sans-sc"}


def test_an_own_font_is_embedded_for_the_letters_that_it_has(font):
    wanted = order(["ירח", "قمر", "żółw"], top_up=True, font=font)
    sheets = field_kit(wanted, boards=1).players
    [page] = titled(read(sheets), "Word cards")
    assert page.embedded
    assert fonts_of("ירח", wanted.faces) == {font.name}
    with pypdfium2.PdfDocument(as_pdf(sheets, "Kit")) as document:
        assert set("ירחقمرżółw") <= set(document[1].get_textpage().get_text_range())


@pytest.mark.parametrize(
    ("logical", "drawn"),
    [
        ("אב 3.5 גד", "דג 3.5 בא"),
        ("אב (K67) גד", "דג )K67( בא"),
        ("אב 2 (K67)", ")K67( 2 בא"),
        ("A אב", "בא A"),
        ("אב A, B.", ".A, B בא"),
        ("אב 100%", "100% בא"),
        ("اب 100%", "%100 با"),
        ("اب 23-ab", "ab-23 با"),
        ("اب \u206823-ab\u2069.", ".23-ab با"),
        ("23 ab.", "23 ab."),
    ],
)
def test_a_line_of_a_page_that_reads_from_the_right_is_ordered_as_unicode_says(logical, drawn):
    runs = bidi.runs(logical, leftwards=True)
    assert "".join(run[::-1] if leftwards else run for run, leftwards in runs) == drawn


@pytest.mark.parametrize("width", range(6, 14))
def test_japanese_lines_fill_their_width_but_never_begin_with_a_stop_or_end_with_an_opening(width):
    text = "カードを「ちょっと」見て、3人でヒントをチェックします。（ゲームは15分）"
    lines = wrapped(text, len, width)
    assert "".join(lines) == text
    assert all(width - 5 < len(line) <= width for line in lines[:-1])
    assert not [line for line in lines if line[0] in "、。」）ーっょェッ人分" or line[-1] in "「（"]
    assert all(any(word in line for line in lines) for word in ("カード", "ヒント", "チェック", "ゲーム"))


def test_a_no_break_space_holds():
    assert wrapped("dit «\xa0agrume\xa0» et", len, 11) == ["dit", "«\xa0agrume\xa0»", "et"]


def test_hebrew_runs_leftwards_and_a_number_in_it_rightwards(font):
    assert glyphs("ירח", font) == [glyphs(letter, font)[0] for letter in "חרי"]
    assert glyphs("ירח 78", font)[:2] == glyphs("78", font)


def test_arabic_letters_join(font):
    for face, word in ((font, "قمر"), (bold()[0], "لمس")):
        assert set(glyphs(word, face)).isdisjoint(glyphs(letter, face)[0] for letter in word)


@pytest.mark.parametrize("data", [b"", b"river\nmoon\n", RIGHT_TO_LEFT_FONT.read_bytes()[:300]], ids=len)
def test_a_file_that_is_no_font_is_refused(data):
    with refused("paper.font_unreadable"):
        own_typeface(data)


def test_a_preview_has_an_outline_for_every_letter_that_it_uses():
    sheet = field_kit(order(AWKWARD), boards=1).players[1]
    elements = list(ElementTree.fromstring(as_svg(sheet)).iter())
    used = {each.get("href") for each in elements if each.get("href")}
    assert len(used) > 50
    assert used == {f"#{each.get('id')}" for each in elements if each.get("id")}
