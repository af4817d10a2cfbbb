"""Workbooks as teachers keep them."""

import openpyxl
import pytest
from openpyxl.styles import Font

from tests.words.lists.samples import FRENCH, MEANINGS, WORDS, each, notices, read
from tests.words.lists.workbook_files import ods, ods_cell, ods_row, saved, xlsx
from wordmeadow.words.lists import Entry, ListError

PUPILS = [
    "Emma",
    "Liam",
    "Olivia",
    "Noah",
    "Priya",
    "Mohammed",
    "Sofia",
    "Lucas",
    "Mia",
    "Ethan",
    "Amelia",
    "Oliver",
    "Hannah",
    "Leo",
    "Zoe",
    "Omar",
]
PAIRS = list(MEANINGS.items())


def as_ods(rows):
    return ods(*(ods_row(*(ods_cell("" if cell is None else str(cell)) for cell in row)) for row in rows))


def book_of(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def column(cells):
    return [[cell] for cell in cells]


either_format = pytest.mark.parametrize("write", [xlsx, as_ods])


@either_format
@pytest.mark.parametrize(
    "first", [*("answer", "noun", "English", "name", "card", "list", "title", "French"), *("it",)]
)
def test_a_first_word_that_could_head_a_column_is_kept(write, first):
    for words in ((first, *WORDS), tuple(word.title() for word in (first, *WORDS))):
        assert read(write(column(words))).words == words


def test_a_bold_first_cell_is_a_heading_unless_all_are_bold():
    book = book_of(Sheet=column(("English", *WORDS)))
    book["Sheet"]["A1"].font = Font(bold=True)
    assert read(saved(book)).words == WORDS
    for cell in book["Sheet"]["A"]:
        cell.font = Font(bold=True)
    assert read(saved(book)).words == ("English", *WORDS)


@either_format
@pytest.mark.parametrize("gap", [[], [None]])
@pytest.mark.parametrize(
    "header", [["Word", "Meaning"], ["English", "French"], ["Term", "Chose"], ["Thing", "Chose"], []]
)
def test_blocks_side_by_side_give_their_words_and_meanings(write, header, gap):
    rows = [[*left, *gap, *right] for left, right in zip(PAIRS[:4], PAIRS[4:], strict=True)]
    reading = read(write([[*header, *gap, *header], *rows] if header else rows))
    assert (reading.words, reading.meanings) == (WORDS, MEANINGS)


def test_numbered_blocks_of_unequal_length_under_titles_are_read():
    rows = [[n, *PAIRS[n], None, *([n + 5, *PAIRS[n + 5]] if n < 3 else [])] for n in range(5)]
    titles = [["Week 1", None, None, None, "Week 2"], ["#", "Word", "Meaning", None, "#", "Word", "Meaning"]]
    reading = read(xlsx(titles + rows))
    assert (reading.words, reading.meanings, reading.word_columns) == (WORDS, MEANINGS, (2, 6))


OTHER_SHEETS = {
    "numbers": [list(range(n, n + 9)) for n in range(40)],
    "labelled numbers": [["Test", "Mean", "Best"], *([f"Test {n}", n, n] for n in range(40))],
    "names": column(PUPILS),
    "full names": column(f"{name} {surname}" for name in PUPILS for surname in ("Okafor", "Smith")),
    "marks": [["Name", "Score"], *([name, 7] for name in PUPILS)],
    "a register": [["Surname", "First name"], *([f"Xq{name}", f"Zv{name}"] for name in PUPILS)],
    "instructions": column(f"Do not forget to bring thing number {n} to the lesson." for n in range(30)),
}


@pytest.mark.parametrize("other", OTHER_SHEETS)
def test_a_bigger_sheet_of_something_else_does_not_beat_the_words(other):
    for words in (WORDS, FRENCH[:5], tuple(word.title() for word in WORDS)):
        assert read(saved(book_of(Sheet1=OTHER_SHEETS[other], Sheet2=column(words)))).words == words


def test_the_host_picks_a_sheet_by_its_number_or_name():
    data = saved(book_of(Class=column(PUPILS), March=column(WORDS)))
    assert [(sheet.heading, sheet.sample) for sheet in read(data).sheets] == [
        ("Class", tuple(PUPILS[:3])),
        ("March", WORDS[:3]),
    ]
    assert read(data, sheet="1").words == read(data, sheet="class").words == tuple(PUPILS)
    with pytest.raises(ListError, match="no sheet “3”"):
        read(data, sheet="3")


def test_hidden_columns_and_rows_of_an_xlsx_sheet_are_left_out():
    book = book_of(Sheet=[["old", "older", *pair] for pair in [*PAIRS, ("sun", "soleil")]])
    book["Sheet"].column_dimensions.group("A", "B", hidden=True)
    book["Sheet"].row_dimensions[9].hidden = True
    reading = read(saved(book))
    assert (reading.words, reading.meanings) == (WORDS, MEANINGS)
    assert "lists.hidden_columns" in notices(reading)
    assert [dropped.entries for dropped in reading.dropped] == [(Entry("sun", "soleil"),)]


def test_hidden_filtered_and_folded_parts_of_an_ods_sheet_are_left_out():
    def row(word, visibility="visible"):
        return ods_row(ods_cell("old", 2), ods_cell(word)).replace(
            " ", f' table:visibility="{visibility}" ', 1
        )

    data = ods(
        '<table:table-column table:visibility="collapse" table:number-columns-repeated="2"/>',
        "<table:table-column/>",
        *(row("river"), row("sun", "collapse"), row("star", "filter")),
        f'<table:table-row-group table:display="false">{row("sky")}</table:table-row-group>',
        f"<table:table-row-group>{row('moon')}</table:table-row-group>",
    )
    reading = read(data)
    assert (reading.words, reading.dropped_totals) == (("river", "moon"), {"lists.dropped_hidden": 3})


@either_format
@pytest.mark.parametrize("joint", [", ", ";", "\n"])
@pytest.mark.parametrize("above", [[], [["Words"]], [["Spelling list for March"], []]])
def test_a_list_in_one_cell_is_split(write, joint, above):
    assert read(write([*above, [each("{w}", joint)]])).words == WORDS


def test_a_long_list_in_one_cell_is_read_to_its_end():
    words = tuple(f"{word} {other}" for word in WORDS for other in FRENCH)
    assert read(xlsx([[", ".join(words)]])).words == words


def test_lines_of_a_csv_file_in_one_column_are_split_and_one_comma_is_not():
    assert read(xlsx(column(each("{w};{f}").split("\n")))).meanings == MEANINGS
    assert read(xlsx(column((*WORDS, "Paris, Texas")))).words[-1] == "Paris, Texas"


def test_an_ods_cell_gives_what_it_shows():
    ruby = "<text:ruby><text:ruby-base>月</text:ruby-base><text:ruby-text>つき</text:ruby-text></text:ruby>"
    comment = "<office:annotation><text:p>Check this</text:p></office:annotation>"
    cells = [
        ods_cell(ruby),
        '<table:table-cell office:value-type="string" office:string-value="river"/>',
        f"<table:table-cell>{comment}<text:p>moon</text:p></table:table-cell>",
        "<table:covered-table-cell><text:p>sun</text:p></table:covered-table-cell>",
        *map(ods_cell, ("Err:502", "#NAME?", "#NV", "#ЗНАЧ!", "#DIV/0!")),
    ]
    reading = read(ods(*map(ods_row, cells)))
    assert (reading.words, reading.dropped_totals) == (
        ("月", "river", "moon"),
        {"lists.dropped_not_a_word": 5},
    )


def test_a_failed_formula_is_no_meaning():
    assert read(xlsx([["Word", "Meaning"], ["river", "#N/A"], ["moon", "lune"]])).meanings == {"moon": "lune"}
