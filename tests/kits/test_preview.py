"""A preview draws only the page that it shows."""

import pytest

from tests.support.long_lists import long_list
from wordmeadow.kits import sheet
from wordmeadow.kits.clover.options import CloverOptions
from wordmeadow.kits.field.options import FieldOptions
from wordmeadow.kits.order import Order
from wordmeadow.kits.preview import preview
from wordmeadow.kits.svg import as_svg
from wordmeadow.kits.together.options import TogetherOptions

PHRASES = tuple(long_list(400, parts=2).splitlines())


@pytest.mark.parametrize("options", [CloverOptions(), FieldOptions(size=5), TogetherOptions()])
def test_a_preview_shapes_no_word_or_meaning_of_another_page(monkeypatch, options):
    shaped = set()
    for name in ("fitted", "shaped_text"):
        real = getattr(sheet, name)
        monkeypatch.setattr(sheet, name, lambda text, *rest, real=real: shaped.add(text) or real(text, *rest))
    meanings = {phrase: phrase.upper() for phrase in PHRASES}
    order = Order(PHRASES, "a", tables=2, glossary=meanings)

    shown = preview(options, order, None)

    page = options.document(order).sheets[shown["page"]]
    assert shaped & {*meanings, *meanings.values()} == page.card_words != set()
    assert shown["svg"] == as_svg(page)
