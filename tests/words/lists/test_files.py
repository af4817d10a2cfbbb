"""Encodings, workbooks, limits and files that are no lists."""

import codecs
import datetime
import itertools
import json
import random
import string
import unicodedata
from pathlib import Path

import msgspec
import openpyxl
import pytest

from tests.words.lists.samples import read
from tests.words.lists.workbook_files import ods, ods_cell, ods_row, saved, unzipped, xlsx, zipped
from wordmeadow.text import say
from wordmeadow.words.lists import MAX_BYTES, MAX_LETTERS, MAX_WORDS, ListError, read_list

PUBLISHED = Path(__file__).parents[2] / "fixtures" / "word-lists"
EXPECTED = json.loads((PUBLISHED / "expected.json").read_bytes())
WORDS = ("river", "café", "ice cream", "月亮")


def many_words(count):
    spellings = itertools.product(string.ascii_lowercase, repeat=4)
    return ["x" + "".join(letters) for letters in itertools.islice(spellings, count)]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_list_as_people_keep_them_reads_the_same_uploaded_and_pasted(name):
    data = (PUBLISHED / name).read_bytes()
    for reading in (read(data, name), read(data), read(data.replace(b"\n", b"\r\n"))):
        assert list(reading.words) == EXPECTED[name]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_is_read_with_or_without_its_mark(encoding, mark):
    reading = read_list((mark + "\r\n".join(WORDS)).encode(encoding))
    assert (reading.words, reading.notices) == (WORDS, ())


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "river café moon"),
        ("cp1252", "été forêt cœur garçon crème"),
        ("cp1252", "Größe Bär Tür Fuß"),
        ("cp1252", "coração maçã pão"),
        ("cp1252", "o’clock piñata"),
        ("cp1250", "żółw książka łódź ręka"),
        ("cp1250", "řeka měsíc židle čaj"),
        ("cp1254", "ağaç ışık köprü şeker"),
        ("mac_roman", "été forêt garçon crème"),
        ("cp850", "Größe Bär Tür Käse"),
        ("cp1251", "река луна стул лимон часы мост лес свеча снег хлеб"),
        ("cp1253", "ποτάμι φεγγάρι καρέκλα λεμόνι ρολόι γέφυρα δάσος κερί"),
        ("cp1255", "נהר ירח כיסא לימון שעון גשר יער נר שלג לחם"),
        ("cp1256", "نهر قمر كرسي ليمون ساعة جسر غابة شمعة ثلج خبز"),
        ("gb18030", "河流 月亮 椅子 柠檬 时钟 大桥 森林 蜡烛 下雪 面包"),
        ("cp1251", "РЕКА ЛУНА СТУЛ ЛИМОН ЧАСЫ МОСТ"),
        ("cp949", "강물 달빛 의자 레몬 시계 다리"),
        ("cp950", "河流 月亮 椅子 時鐘 大橋 森林"),
        ("cp932", "かわ つき いす レモン 時計 橋 森 ろうそく 雪 パン"),
    ],
)
def test_an_older_encoding_is_guessed_with_a_notice(encoding, words):
    reading = read_list(words.replace(" ", "\r\n").encode(encoding))
    assert reading.words == tuple(words.split())
    assert [notice.reason for notice in reading.notices] == ["lists.encoding"]


def test_text_saved_twice_in_the_wrong_encoding_is_mended():
    assert read_list("café\nforêt".encode().decode("cp1252").encode()).words == ("café", "forêt")


def test_one_bad_byte_costs_one_word():
    reading = read_list("café\nforêt\nété\n".encode() + b"cr\xe8me")
    assert reading.words == ("café", "forêt", "été")
    assert reading.dropped_totals == {"lists.dropped_damaged": 1}


def test_an_xlsx_sheet_is_read_past_its_title_header_and_figures():
    rows = [[n, word, datetime.date(2020, 1, n)] for n, word in enumerate(WORDS, start=1)]
    reading = read_list(xlsx([["Class 4"], [], ["No.", "Word", "Date"], *rows]))
    assert (reading.words, reading.column) == (WORDS, 2)


def test_shared_strings_are_read_with_their_formatted_runs_and_without_pronunciation_guides():
    parts = unzipped(xlsx([["x"]]))
    parts["xl/_rels/workbook.xml.rels"] = parts["xl/_rels/workbook.xml.rels"].replace(
        b"</Relationships>", b'<Relationship Id="s" Type="a/sharedStrings" Target="s.xml"/></Relationships>'
    )
    parts["xl/s.xml"] = (
        "<sst><si><r><t>ri</t></r><r><t>ver_x000D_</t></r></si><si><t>月</t><rPh><t>つき</t></rPh></si></sst>"
    )
    rows = "".join(f'<row><c t="s"><v>{n}</v></c></row>' for n in (0, 1))
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    assert read_list(zipped(parts)).words == ("river", "月")


def test_a_visible_sheet_of_words_is_read_and_named():
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    for title, words in (("Old", many_words(9)), ("March", WORDS)):
        book.create_sheet(title).append(words)
    book["Old"].sheet_state = "hidden"
    reading = read_list(saved(book))
    assert (reading.words, reading.notices[0].details) == (WORDS, {"sheet": "March", "sheets": 2})


def test_cells_in_far_corners_of_a_sheet_cost_nothing():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "river", "moon"
    assert read(saved(book), words=(0,)).words == ("river", "moon")
    far = ods_row(ods_cell(repeats=10**9), ods_cell("moon"))
    data = ods(ods_row(ods_cell("river")), ods_row(ods_cell(repeats=16384), repeats=10**9), far)
    assert read(data, words=(0,)).words == ("river", "moon")


def test_an_ods_sheet_is_read_with_its_spans_and_spaces():
    cells = ["Word", "river", "<text:span>caf</text:span>é", 'ice<text:s text:c="999999999"/>cream', "月亮"]
    assert read_list(ods(*(ods_row(ods_cell(cell), ods_cell(repeats=1023)) for cell in cells))).words == WORDS


def test_the_longest_list_is_read_as_text_and_as_a_workbook():
    words = many_words(MAX_WORDS)
    assert read_list("\n".join(words).encode()).words == tuple(words)
    assert read_list(ods(*(ods_row(ods_cell(word)) for word in words))).words == tuple(words)


LAUGHS = "k0: &k0 [ha, ha]\n" + "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}]\n" for n in range(12))
REFUSALS = [
    ("empty", b""),
    ("empty", codecs.BOM_UTF8 + b" \r\n"),
    ("empty", b"[]"),
    ("empty", xlsx([])),
    ("no_words", b"1\n2\n3"),
    ("no_words", b"word,translation\n"),
    ("all_too_long", b"x" * 200_000),
    ("too_big", b"x" * (MAX_BYTES + 1)),
    ("too_big_unpacked", ods(" " * 9_000_000)),
    ("too_many_words", "\n".join(many_words(MAX_WORDS + 1)).encode()),
    ("too_many_entries", b"a\n" * 100_000),
    ("too_many_entries", ods(ods_row(ods_cell("moon", repeats=10**9)))),
    ("too_many_entries", ods(ods_row(ods_cell("moon"), repeats=10**9))),
    ("damaged_workbook", xlsx([WORDS])[:-200]),
    ("damaged_workbook", ods(ods_row(ods_cell("&a;")), doctype='<!DOCTYPE a [<!ENTITY a "moon">]>')),
    ("bad_json", b'["river",\n"moon'),
    ("too_deep", b"[" * 100_000),
    ("too_deep", b"const words = " + b"[" * 5000 + b"'moon'"),
    ("too_deep", b"words: " + b"[" * 50 + b"]" * 50),
    ("too_deep", b"- " * 5000 + b"moon"),
    ("too_many_entries", LAUGHS.encode()),
    ("too_many_entries", b"|a" * 1000 + b"|\n" + b"|-" * 1000 + b"|\n" + b"b\n" * 1000),
    ("anki_package", zipped({"collection.anki21b": ""})),
    ("document", b"%PDF-1.7"),
    ("document", zipped({"word/document.xml": ""})),
    ("archive", zipped({"words.txt": "moon"})),
    ("old_office", b"\xd0\xcf\x11\xe0\xa1\xb1"),
    ("picture", b"\x89PNG\r\n"),
    ("markup", b"<!DOCTYPE html><p>moon"),
    ("not_text", random.Random(1).randbytes(2000)),
]


@pytest.mark.parametrize(("reason", "data"), REFUSALS, ids=[reason for reason, _ in REFUSALS])
def test_a_refusal_names_its_cause(reason, data):
    with pytest.raises(ListError) as refusal:
        read_list(data)
    assert refusal.value.reason == f"lists.{reason}"
    assert str(refusal.value).endswith(".")


def test_a_mistake_in_json_is_given_with_its_line():
    with pytest.raises(ListError, match="line 3"):
        read_list(b'// ours\n["river",\n"moon" "chair"]')


@pytest.mark.parametrize("column", [-1, 3])
def test_a_column_that_is_not_there_is_refused(column):
    with pytest.raises(ListError, match=f"column {column}"):
        read("river,1\nmoon,2", words=(column,))


SCRAPS = [
    *(bytes([byte]) for byte in b"`*&,;\t|\n\r\"'[]{}:#-=.( 1<>\\\x00\xff\xe9"),
    *(
        text.encode()
        for text in ("word", "sep=", "---", "\\ud800", "\u202e", "\u200d", "月", "\u0301", "1. ")
    ),
]


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 6)):
        at = chance.randint(0, len(data))
        data[at : at + chance.choice([0, 0, 1, 8])] = chance.choice(SCRAPS) * chance.randint(0, 2)
    return bytes(data)


def fuzzed_files(chance, rounds):
    texts = ["\n".join(WORDS), 'word,n\n"river",1\nmoon,2', "| a | b |\n|---|---|\n| c | d |", ""]
    texts += [json.dumps(WORDS), json.dumps({"words": [{"word": "moon"}, ["a", 1]], "a": {"b": "c"}})]
    texts += [file.read_text("utf-8") for file in sorted(PUBLISHED.iterdir())]
    books = [xlsx([["word", "n"], WORDS]), ods(ods_row(ods_cell("moon", 2), ods_cell("river")))]
    for _ in range(rounds):
        yield from (mutated(text.encode(), chance) for text in texts)
        yield mutated(chance.choice(texts).encode("utf-16"), chance)
        yield mutated(book := chance.choice(books), chance)
        parts = unzipped(book)
        name = chance.choice(list(parts))
        yield zipped(parts | {name: mutated(parts[name], chance)})


def test_a_damaged_file_gives_sound_words_or_a_worded_refusal():
    chance = random.Random(4)
    readings = 0
    for data in fuzzed_files(chance, rounds=80):
        try:
            reading = read(
                data,
                chance.choice(["", "", "a.csv", "a.md", "a.yaml"]),
                words=chance.choice([None, None, (0,), (2,)]),
                meanings=chance.choice([None, None, None, (0,), (2,)]),
            )
        except ListError as refusal:
            say(refusal.reason, **refusal.details)
            continue
        readings += 1
        assert msgspec.json.encode(reading)
        assert all(say(notice.reason, **notice.details) for notice in reading.notices)
        assert len({word.casefold() for word in reading.words}) == len(reading.words) > 0
        for word in reading.words:
            assert word == unicodedata.normalize("NFC", word.strip())
            assert 0 < len(word) <= MAX_LETTERS
            assert {"Cc", "Cf", "Cs"}.isdisjoint(map(unicodedata.category, word.replace("\u200d", "")))
    assert readings > 800
