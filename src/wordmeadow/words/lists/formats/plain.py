"""Plain text as a table: find what separates the entries, and split the lines by it."""

import csv
import re
from collections.abc import Callable, Iterable
from functools import partial

from wordmeadow.words.lists.asides import is_sentence
from wordmeadow.words.lists.cells import MARKER, row_of, tidy, unmarked
from wordmeadow.words.lists.emoji import EMOJI, is_emoji
from wordmeadow.words.lists.limits import MAX_LETTERS, check_size
from wordmeadow.words.lists.notes import CONJUGATED, ENDING_AFTER_COMMA
from wordmeadow.words.lists.reading import shortened
from wordmeadow.words.lists.remarks import Remarks
from wordmeadow.words.lists.table import HEADER_RULE, Table

_Splitter = Callable[[list[str]], list[list[str]]]

_NOTHING = ' ,;\t"\xa0'
_SAMPLE_LINES = 300
_SAMPLE_LETTERS = 2000
_COMMENT = re.compile(r"""\s*+(?:"?#(?![,;\t"\ufe0f\u20e3]|\d++[.):]?\s|N/A|[A-Z/0]++[!?])|//)""")
_RULE = re.compile(r"[-=_*~+|: ]{3,}|```\w*")
_DECLARED = re.compile(r'"?sep=(.)"?[,;]*', re.IGNORECASE)
_LABEL = re.compile(r"([^,;:\t\"]{1,40}): (?=(?:[^,]{1,20},){2})")
_OTHER_PUNCTUATION = str.maketrans("，、،；؛", ",,,;;")
_NUMBERED_IN_CHINESE = re.compile(r"^(\d{1,5})、")
# Stands in for a comma that separates nothing, while lines are split.
_INNER_COMMA = "\ufdd0"
_HEADWORD = re.compile(r"^((?:der|die|das) [^\s,;]++), (?=(?:die )?[A-ZÄÖÜ])")
_SMALL_WORDS = frozenset(
    {"the", "a", "an", "of", "to", "in", "and", "is", "de", "la", "le", "el", "der", "die", "das"}
)


def read_plain(
    text: str,
    remarks: Remarks,
    *,
    is_sheet: bool = False,
    split_all: bool = False,
    is_all_words: bool = False,
) -> Table:
    """The table of a typed list or a CSV file.

    `split_all` splits even at a separator that is rare; `is_all_words` says that the text holds nothing else.
    """
    check_size(cells=sum(map(text.count, ",;\t|，、")) // 4)
    lines = _entry_lines(text.replace(_INNER_COMMA, ""), remarks)
    if lines and (declared := _DECLARED.fullmatch(lines[0].strip(" "))) and declared[1] not in '" ':
        split: _Splitter = partial(delimited, declared[1])
        del lines[0]
    else:
        lines = _without_labels(_unwrapped(_without_prose(lines, remarks)), remarks)
        lines = _with_inner_commas(lines)
        split = _splitter(lines, remarks, eager=is_sheet or split_all, is_all_words=is_all_words)
    rows = split(lines)
    check_size(cells=sum(len(row) - row.count("") for row in rows))
    table = Table(
        [row_of(cell.replace(_INNER_COMMA, ", ") for cell in row) for row in rows], is_sheet=is_sheet
    )
    table.is_glossed = split is _AT_EXPLANATION
    if split in (_by_spaces, _by_emoji):
        table.layout = dict.fromkeys(table.columns(), ())
    return table


def check_lines(text: str) -> None:
    check_size(rows=sum(1 for line in text.splitlines() if line.strip(_NOTHING)), cells=text.count("\n") // 8)


def _entry_lines(text: str, remarks: Remarks) -> list[str]:
    """The lines without comments and rules, and with each gap as one empty line."""
    check_lines(text)
    lines: list[str] = []
    for line in text.splitlines():
        if not line.strip(_NOTHING):
            if lines and lines[-1]:
                lines.append("")
        elif _COMMENT.match(line):
            remarks.drop(tidy(line), "lists.dropped_comment")
        elif not _RULE.fullmatch(line.strip()):
            lines.append(_NUMBERED_IN_CHINESE.sub(r"\1. ", line))
        elif _underlines(line, lines):
            remarks.drop(tidy(lines.pop()), "lists.dropped_heading")
        elif "|" in line and lines and "|" in lines[-1]:
            # A drawn table says outright that the row above is the header.
            lines.append("|" + "|".join(HEADER_RULE for _ in line.strip(" |").split("|")))
    return lines


def _underlines(rule: str, lines: list[str]) -> bool:
    stands_alone = bool(lines and lines[-1]) and (len(lines) == 1 or not lines[-2])
    return stands_alone and set(rule.strip()) in ({"="}, {"-"}) and not re.search(r"[,;\t|]|  ", lines[-1])


def _without_prose(lines: list[str], remarks: Remarks) -> list[str]:
    """Leave out sentences that stand apart, such as a greeting under the list, unless it is of sentences."""
    paragraphs = [paragraph.split("\n") for paragraph in "\n".join(lines).strip("\n").split("\n\n")]
    is_prose = [len(each) <= 4 and all(map(_is_remark, each)) for each in paragraphs]
    others = [line for each, prose in zip(paragraphs, is_prose, strict=True) if not prose for line in each]
    entries = len(others) + sum(line.count(",") for line in others)
    # With a gap after every line, a saying that ends in a full stop does not stand apart from the others.
    are_sayings = len(others) < len(paragraphs) and 2 * sum(line.count(" ") > 1 for line in others) > entries
    are_sentences = 3 * sum(map(_is_remark, others[:_SAMPLE_LINES])) > len(others)
    if entries <= sum(is_prose) or are_sayings or are_sentences:
        return lines
    kept: list[str] = []
    for paragraph, prose in zip(paragraphs, is_prose, strict=True):
        if prose:
            for line in paragraph:
                remarks.drop(tidy(line), "lists.dropped_prose")
        else:
            kept += ["", *paragraph]
    return kept[1:]


def _is_remark(line: str) -> bool:
    return not MARKER.match(line) and is_sentence(line[:_SAMPLE_LETTERS].rstrip(_NOTHING))


def _with_inner_commas(lines: list[str]) -> list[str]:
    """Keep *die Gabel, -n* in one piece. Elsewhere, *cat, -, pet* has a dash for an empty cell."""
    verbs = zip(lines, map(CONJUGATED.match, lines), strict=True)
    lines = [line.replace(", ", _INNER_COMMA, verb[0].count(", ")) if verb else line for line, verb in verbs]
    endings = [line for line in lines[:_SAMPLE_LINES] if ENDING_AFTER_COMMA.search(line[:_SAMPLE_LETTERS])]
    if not any(re.search(r", ?(?:[-¨⸚=]\(?[^\W\d]|[¨⸚])|^(?:der|das) ", line) for line in endings):
        return lines
    return [_HEADWORD.sub(rf"\1{_INNER_COMMA}", ENDING_AFTER_COMMA.sub(_INNER_COMMA, line)) for line in lines]


def _unwrapped(lines: list[str]) -> list[str]:
    """Turn a lone *[apple, pear, and plum]* into its three entries, and *cat,chat;dog,chien* into lines."""
    if sum(map(bool, lines)) != 1:
        return lines
    line = lines[0].strip()
    cards = line.rstrip(";").split(";")
    if len(cards) > 2 and all(re.search(r"[,\t]| [-=] ", card) for card in cards):
        return cards
    if "," not in line:
        return [line.replace(" - ", ",")] if line.count(" - ") > 2 else lines
    if line[0] == line[-1] == '"' and line.count('"') == 2 and line.count(",") > 1:
        line = line[1:-1]
    if line[0] + line[-1] in ("[]", "{}", "()") and line.count(line[0]) == 1:
        line = line[1:-1]
    return [re.sub(r", and (?=[^,]*+$)", ", ", line)]


def _without_labels(lines: list[str], remarks: Remarks) -> list[str]:
    """Take *Fruit:* off *Fruit: apple, pear, plum*, if most lines are like that."""
    labels = [_LABEL.match(line) for line in lines]
    if 2 * sum(map(bool, labels)) <= sum(map(bool, lines)):
        return lines
    for label in filter(None, labels):
        remarks.drop(tidy(label[1]), "lists.dropped_heading")
    return [line[label.end() :] if label else line for line, label in zip(lines, labels, strict=True)]


def delimited(delimiter: str, lines: list[str]) -> list[list[str]]:
    if delimiter in ",;":
        lines = [line.translate(_OTHER_PUNCTUATION) if delimiter not in line else line for line in lines]
    if delimiter == "|":
        lines = [line.strip().removeprefix("|") for line in lines]
    if not any('"' in line for line in lines):
        return [line.split(delimiter) for line in lines]
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    try:
        return list(read((line + "\n" for line in lines), strict=True))
    except csv.Error:
        # A stray quotation mark must not swallow the entries after it.
        return [line.split(delimiter) if _is_unbalanced(line) else next(read([line]), []) for line in lines]


def _is_unbalanced(line: str) -> bool:
    return line.count('"') % 2 == 1 or len(line) >= csv.field_size_limit()


def _split_at(pattern: str, lines: list[str], *, most: int = 0) -> list[list[str]]:
    separator = re.compile(pattern)
    return [separator.split(unmarked(line.strip()), most) for line in lines]


def _whole(lines: list[str]) -> list[list[str]]:
    return [[line] for line in lines]


def _by_spaces(lines: list[str]) -> list[list[str]]:
    return [re.findall(r'"[^"]{1,80}"|\S+', line) for line in lines]


def _by_emoji(lines: list[str]) -> list[list[str]]:
    return [EMOJI.findall(line) if is_emoji(line.strip()) else [line] for line in lines]


_AT_EXPLANATION = partial(_split_at, r"(?<!,) (?:[-–—=→]|--|[-=]>|::) |: |(?<!\ufdd0)=|：", most=1)
# In order of trust: *cat - a small, furry pet* is split at the dash.
_DELIMITERS: tuple[_Splitter, ...] = (
    partial(delimited, "\t"),
    partial(delimited, "|"),
    partial(delimited, ";"),
    _AT_EXPLANATION,
    partial(delimited, ","),
)
# Spaces separate only where nearly every line agrees, as they also stand inside phrases.
_SPACINGS: tuple[_Splitter, ...] = (
    partial(_split_at, r"\s(?:\d{1,5}[.)]|[•·/])\s|(?<=[^\W\d])/(?=\w)(?!(?:a|as|e|in)\b)"),
    partial(_split_at, r"(?<=\S)\s{2,}+|\u3000"),
    partial(_split_at, r"(?<=^\d)\s|(?<=^\d\d)\s|(?<=^\d{3})\s|(?<=^\d{4})\s|(?<=^\d{5})\s"),
    partial(_split_at, r"\s(?=\d[\d.,]*+%?$)"),
    partial(_split_at, r"(?<=[A-Za-zÀ-ž.])\s(?=[\u0370-\u1cff\u2e80-\ud7ff])", most=1),
)


def _splitter(lines: list[str], remarks: Remarks, *, eager: bool, is_all_words: bool) -> _Splitter:
    filled = [line for line in lines if line]
    sample = [line[:_SAMPLE_LETTERS] for line in filled[:: len(filled) // _SAMPLE_LINES + 1]]
    if not sample:
        return _whole
    runs = [len(EMOJI.findall(line)) for line in sample if is_emoji(line.strip())]
    # Two or three emoji on each line are a rebus.
    if 2 * len(runs) >= len(sample) and sum(runs) > 3.5 * len(runs):
        return _by_emoji
    delimiter = max(_DELIMITERS, key=lambda split: _share_split(split(sample)))
    share = _share_split(delimiter(sample))
    if share >= 0.5:
        return delimiter
    for spacing in _SPACINGS:
        if _share_split(spacing(sample)) >= 0.8:
            return spacing
    if is_spaced_out(sample, fewest=3 if is_all_words else 5):
        remarks.notice("lists.spaces")
        return _by_spaces
    return _rare_delimiter(filled, remarks, eager=eager)


def _rare_delimiter(lines: list[str], remarks: Remarks, *, eager: bool) -> _Splitter:
    """Among single entries, *Paris, Texas* is one more; a tab or a run of commas still separates."""
    for delimiter in "\t;,":
        found = [line for line in lines if delimiter in line.strip(delimiter + " ")]
        if not found:
            continue
        if eager or delimiter == "\t" or any(line.strip(", ").count(delimiter) > 1 for line in found):
            return partial(delimited, delimiter)
        if len(found[0]) <= MAX_LETTERS and not found[0].startswith('"'):
            remarks.notice("lists.kept_whole", example=shortened(tidy(found[0])))
    return partial(delimited, "\t")


def _share_split(rows: Iterable[list[str]]) -> float:
    """The share of rows that came apart. A separator at the very end of a line counts for less."""
    scores = [0 if len(row) < 2 else 1 if any(map(str.strip, row[1:])) else 0.6 for row in rows]
    return sum(scores) / len(scores) if scores else 0


def is_spaced_out(lines: list[str], *, fewest: int) -> bool:
    """Whether the lines are runs of single words, rather than phrases, sentences or words with notes."""
    if 2 * sum("(" in line or "/" in line for line in lines) > len(lines):
        return False
    rows = [unmarked(line.strip()).split() for line in lines]
    words = [word.lower() for row in rows for word in row]
    if sum(word in _SMALL_WORDS for word in words) > max(1, len(words) / 10):
        return False
    if len(rows) == 1:
        return len(words) > 2
    is_grid = len(rows[0]) > 2 and len({len(row) for row in rows[:-1]}) == 1 and len(words) >= 12
    is_wrapped = 2 * sum(len(line) > MAX_LETTERS for line in lines) >= len(lines)
    return is_grid or is_wrapped or len(words) >= fewest * len(rows)
