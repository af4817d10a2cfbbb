from xml.etree import ElementTree

import pypdfium2
import pytest

from tests.kits.printing import AWKWARD, RIGHT_TO_LEFT_FONT, order, read, titled
from tests.support.refusals import refused
from wordmeadow.kits.clover.kit import clover_kit
from wordmeadow.kits.field.kit import field_kit
from wordmeadow.kits.lettering import bold, shaped_text
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.kits.svg import as_svg
from wordmeadow.kits.typeface import own_typeface
from wordmeadow.rules.refusal import Refusal
from wordmeadow.text import say
from wordmeadow.words.languages import DEFAULT


@pytest.fixture(scope="module")
def font():
    return own_typeface(RIGHT_TO_LEFT_FONT.read_bytes())


def glyphs(text, font):
    return [glyph.number for glyph in shaped_text(text, (font, *bold())).glyphs]


@pytest.mark.parametrize("kit", [field_kit, clover_kit])
def test_a_script_that_the_fonts_lack_is_named_with_the_remedy(kit):
    with pytest.raises(Refusal) as caught:
        kit(order(["moon", "河流", "ירח"], top_up=True))
    message = say(caught.value.reason, **caught.value.details)
    assert all(part in message for part in ("2 of these words", "“河流”", "--font"))


@pytest.mark.parametrize("name", DEFAULT.decks)
def test_every_pack_prints_in_the_built_in_fonts(name):
    assert field_kit(order(DEFAULT.decks[name]), boards=1).players


def test_an_own_font_is_embedded_for_the_letters_that_it_has_and_refused_for_others(font):
    sheets = field_kit(order(["ירח", "قمر", "żółw"], top_up=True, font=font), boards=1).players
    [page] = titled(read(sheets), "Word cards")
    assert page.embedded
    with pypdfium2.PdfDocument(as_pdf(sheets, "Kit")) as document:
        assert set("ירחقمرżółw") <= set(document[1].get_textpage().get_text_range())
    with refused("paper.font_lacks"):
        field_kit(order(["河流"], top_up=True, font=font))


def test_hebrew_runs_leftwards_and_a_number_in_it_rightwards(font):
    assert glyphs("ירח", font) == [glyphs(letter, font)[0] for letter in "חרי"]
    assert glyphs("ירח 78", font)[:2] == glyphs("78", font)


def test_arabic_letters_join(font):
    assert set(glyphs("قمر", font)).isdisjoint(glyphs(letter, font)[0] for letter in "قمر")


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
