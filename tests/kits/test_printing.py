"""What holds for every page of both kits."""

from itertools import combinations

import pypdfium2
import pytest

from tests.kits.printing import AWKWARD, FORMATS, clover_pages, field_pages, order, pieces
from tests.support.refusals import refused
from wordmeadow.kits.clover.kit import clover_kit
from wordmeadow.kits.field.kit import field_kit
from wordmeadow.kits.order import fresh_seed
from wordmeadow.kits.pdf import as_pdf


@pytest.fixture(params=FORMATS, ids=str)
def form(request):
    return request.param


@pytest.fixture
def pages(form):
    fields = [part for size in (3, 5) for part in field_pages(*form, size=size, words=AWKWARD)]
    return [page for part in (*fields, clover_pages(*form, words=AWKWARD)) for page in part]


def field_pdf(seed="meadow"):
    kit = field_kit(order(seed=seed), boards=1)
    return as_pdf(kit.players + kit.keys, "Kit")


def clover_pdf(seed="meadow"):
    return as_pdf(clover_kit(order(seed=seed), players=2), "Kit")


def test_f18_pages_are_the_size_of_the_paper_and_their_ruler_is_five_centimetres(pages, form):
    for page in pages:
        assert sorted(page.area.size) == {"a4": [210, 297], "letter": [215.9, 279.4]}[form[0]]
        [note] = [line for line in page.lines if line.text.startswith("5 cm.")]
        beside = [each for each in page.drawings if each.segments and each.area.top > note.area.top - 2]
        assert [each.segments[0].size for each in beside if len(each.segments) == 1] == [(50, 0)]


def test_f18_the_file_asks_not_to_be_scaled():
    assert b"/PrintScaling /None" in field_pdf()


def test_nothing_comes_within_a_centimetre_of_the_edge(pages):
    for page in pages:
        assert all(page.area.holds(mark.area, margin=10) for mark in page.lines + page.drawings), page.title


def test_no_text_runs_into_other_text(pages):
    for page in pages:
        assert not [(a.text, b.text) for a, b in combinations(page.lines, 2) if a.area.meets(b.area)]


def test_text_is_real_text_in_embedded_fonts(pages):
    for page in pages:
        assert page.embedded
        assert page.text.startswith("Wordmeadow · ")
        assert all(line.text and line.text.isprintable() for line in page.lines)


@pytest.mark.parametrize("pdf", [field_pdf, clover_pdf])
def test_pages_are_black_and_white_and_take_little_ink(pdf):
    with pypdfium2.PdfDocument(pdf()) as document:
        for page in document:
            red, green, blue = page.render(scale=0.5).to_pil().convert("RGB").split()
            assert red == green == blue
            assert 0 < 1 - sum(red.tobytes()) / (255 * red.width * red.height) < 0.08


@pytest.mark.parametrize("pdf", [field_pdf, clover_pdf])
def test_the_same_seed_gives_the_same_bytes_and_another_does_not(pdf):
    seed = fresh_seed()
    assert pdf(seed) == pdf(seed) != pdf(fresh_seed())


@pytest.mark.parametrize("seed", ["", " padded", "x" * 41, "été", "a\nb"])
def test_a_seed_that_could_not_be_typed_back_from_paper_is_refused(seed):
    with refused("print.bad_seed"):
        order(seed=seed)


def test_every_page_and_piece_is_marked_with_its_table():
    players, keys = field_pages(boards=2, tables=2)
    for kit in (players, keys, clover_pages(tables=2)):
        half = len(kit) // 2
        for table, pages in enumerate((kit[:half], kit[half:]), 1):
            assert all(page.lines[2].text.startswith(f"Table {table}") for page in pages)
            for title in ("Word cards", "Reveal marks", "Spare clue strips", "Layout slips"):
                for _, lines in pieces(pages, title):
                    assert any(line.text.startswith(f"Table {table}") for line in lines)
            # A mark on one side only would show which way a card had lain.
            for _, lines in pieces(pages, "Keyword cards"):
                assert [line.turn for line in lines if line.text == f"T{table}"] == [0, 1, 2, 3]
