"""Finding the words of a Markdown document: in its tables, lists, headings, plain lines or code."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from wordmeadow.words.lists import column_names as names
from wordmeadow.words.lists.asides import is_sentence
from wordmeadow.words.lists.cells import fault, row_of, tidy
from wordmeadow.words.lists.formats.markdown_blocks import Block, blocks_of, entry_line, plain
from wordmeadow.words.lists.formats.plain import read_plain
from wordmeadow.words.lists.notes import word_in
from wordmeadow.words.lists.remarks import Remarks
from wordmeadow.words.lists.stacking import stacked
from wordmeadow.words.lists.table import HEADER_RULE, Table

_SIGNS = re.compile(
    r"""^(?: \#{2,6}[ ] | >[ ]?\S | ``` | [ |:]*+-{2,}+[ :]*+\|[-|: ]*+$ | \|[-|: ]++$
           | (?:[-*+]|\d++\.)[ ][^\n]*+\n++[ \t]++\S | \#[ ][^\n]*+\n++(?:[^\n]++\n++){0,5}(?:[-*+]|1\.)[ ] )
      | \*\*\w | \]\(\S | \[\[\w | ~~\w""",
    re.MULTILINE | re.VERBOSE,
)
_FRONT_MATTER = re.compile(r"\s*+---[ ]*+\n(\w++:.*?)\n---[ ]*+\n", re.DOTALL)
_LABEL = re.compile(r"([^:：]{1,24})[:：]\s*+(.*)")
_CONTENTS_ENTRY = re.compile(r"\[[^\]]*+\]\((?:#|https?:)[^)]*+\)")
_SEPARATOR = re.compile(r"\t| [-–—=|] |: |,")
_NOT_THE_WORDS = names.name_set(
    """contents homework exercises instructions notes references sources license licence credits usage"""
)
_FEWEST = 3
_SAMPLE_LETTERS = 20_000


class Code(NamedTuple):
    """A list that stands in a block of code, to be read in its own form."""

    text: str
    language: str


def looks_like(text: str) -> bool:
    return bool(_FRONT_MATTER.match(text) or _SIGNS.search(text[:_SAMPLE_LETTERS]))


def read_markdown(text: str, remarks: Remarks) -> Table | Code:
    """The blocks that hold the most entries are the list, and the rest is said about it."""
    if front := _FRONT_MATTER.match(text):
        remarks.drop(tidy(front[1]), "lists.dropped_about")
        text = text[front.end() :]
    blocks = _without_other_sections(_with_bold_headings(_with_lost_bullets(blocks_of(text))), remarks)
    counts: Counter[str] = Counter()
    for block in blocks:
        counts[block.kind] += _count_entries(block)
    in_lines = counts["item"] + counts["paragraph"]
    if level := _level_of_words(blocks, max(in_lines, counts["table"], counts["code"])):
        return _typed(_from_headings(blocks, level, remarks), remarks)
    if counts["code"] > max(in_lines, counts["table"]):
        code = _kept(blocks, {"code"}, remarks)
        return Code("\n".join(line for block in code for line in block.lines), code[0].marker)
    kinds = _kinds_with_words(blocks, counts)
    blocks = _kept(blocks, kinds, remarks)
    tables = [_table(block) for block in blocks if block.kind == "table"]
    if lines := _lines([block for block in blocks if block.kind != "table"], kinds, remarks):
        tables.insert(0 if blocks[0].kind != "table" else len(tables), _typed(lines, remarks))
    return stacked(tables, remarks)


def _typed(lines: list[str], remarks: Remarks) -> Table:
    table = read_plain("\n".join(lines), remarks)
    table.is_glossed |= any("\t" in line for line in lines) and max(map(len, table.rows), default=0) <= 2
    return table


def _with_lost_bullets(blocks: list[Block]) -> list[Block]:
    """Where few items have a word indented under them, those words have lost their bullets."""
    items = [block for block in blocks if block.kind == "item"]
    noted = [item for item in items if item.notes]
    if 3 * len(noted) > len(items) or any(
        note.strip().count(" ") > 1 for item in noted for note in item.notes
    ):
        return blocks
    parts = ([replace(block, notes=[]), *(Block("paragraph", [n]) for n in block.notes)] for block in blocks)
    return [block for part in parts for block in part]


def _is_entry(line: str) -> bool:
    line = entry_line(line).strip()
    if is_sentence(line) or line.endswith(":") or _is_labelled(line):
        return False
    word = word_in(tidy(_SEPARATOR.split(line, 1)[0]))
    return not fault(word) and word.count(" ") < 5


def _is_labelled(line: str) -> bool:
    """Like *Example: The kettle is on.*"""
    label = _LABEL.match(line)
    return bool(label and names.is_known(label[1]) and names.names_something_else(label[1]))


def _count_entries(block: Block) -> int:
    if block.kind == "table":
        return len(block.rows) - 1
    if block.kind == "code":
        return sum(1 + line.count(",") for line in block.lines if line.strip())
    lines = [line for line in block.lines if _is_entry(line) and not _CONTENTS_ENTRY.fullmatch(line)]
    # A run such as *cat, dog, cow, hen* is several entries.
    return sum(1 + (line.count(",") if line.count(",") > 2 else 0) for line in lines)


def _with_bold_headings(blocks: list[Block]) -> list[Block]:
    """A line in bold with other text under it serves as a heading."""
    result = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        lines = [*block.lines[:2], *(following.lines[:1] if following else [])]
        is_bold = [bool(re.fullmatch(r"\*\*[^*]++\*\*:?\s*+", line)) for line in lines]
        is_over_table = following and following.kind == "table" and is_bold == [True]
        if block.kind == "paragraph" and (is_bold[:2] == [True, False] or is_over_table):
            result.append(Block("heading", block.lines[:1], 7, is_after_gap=True))
            result += [Block("paragraph", block.lines[1:])] if block.lines[1:] else []
        else:
            result.append(block)
    return result


def _without_other_sections(blocks: list[Block], remarks: Remarks) -> list[Block]:
    """Leave out a section such as *Homework*, unless there is nothing else."""
    kept: list[Block] = []
    others: list[Block] = []
    is_other = False
    for block in blocks:
        if block.kind == "heading":
            parts = set(names.parts_of(block.lines[0])) - {"table", "of"}
            is_other = block.level > 1 and bool(parts) and parts <= _NOT_THE_WORDS
        is_link = block.kind == "item" and block.lines[0].startswith("[") and "](#" in block.lines[0]
        (others if is_other or is_link else kept).append(block)
    if sum(_count_entries(block) for block in kept if block.kind != "heading") < _FEWEST:
        return blocks
    _kept(others, set(), remarks)
    return kept


def _level_of_words(blocks: list[Block], other_entries: int) -> int | None:
    """The level of the headings that are themselves the words, each with its explanation under it."""
    levels = Counter(block.level for block in blocks if block.kind == "heading" and _is_entry(block.lines[0]))
    level, count = levels.most_common(1)[0] if levels else (None, 0)
    return level if count >= _FEWEST and other_entries <= 1.5 * count else None


def _from_headings(blocks: list[Block], level: int, remarks: Remarks) -> list[str]:
    sections: list[tuple[str, list[str]]] = []
    for block in blocks:
        if block.kind == "heading" and block.level == level:
            sections.append((plain(block.lines[0]).rstrip(":"), []))
        elif sections and block.kind != "heading":
            sections[-1][1].extend(block.lines)
        else:
            _kept([block], set(), remarks)
    return [_explained(word, lines) for word, lines in sections]


def _explained(line: str, notes: list[str]) -> str:
    """`line` with its meaning after a tab: the note that is labelled so, or else the first."""
    texts = [tidy(plain(note)).removeprefix(": ") for note in notes[:10]]
    labels = filter(None, map(_LABEL.match, texts))
    meanings = [label[2] for label in labels if names.names_meanings(label[1])]
    meanings += [text for text in texts if not _is_labelled(text) and not re.fullmatch(r"/.*/|\[.*\]", text)]
    meaning = next(filter(None, meanings), "")
    return f"{line}\t{meaning}" if meaning and not re.search(r"\t| [-–—=] |: ", line) else line


def _kinds_with_words(blocks: list[Block], counts: Counter[str]) -> set[str]:
    """The kind of block with the most entries, and any other that has several and little else."""
    main = max(
        ("table", "item", "paragraph", "quote"), key=lambda kind: counts[kind] * (kind != "quote" or 0.4)
    )
    kinds = {main}
    for kind in ("table", "item"):
        lines = sum(len(block.lines) for block in blocks if block.kind == kind)
        if counts[kind] >= max(_FEWEST if kind == "item" else 1, 0.8 * lines):
            kinds.add(kind)
    # Lines may have lost their bullet, and a quotation explains the entry above it.
    return kinds | {"paragraph", "quote"} if kinds & {"item", "paragraph"} else kinds


def _kept(blocks: list[Block], kinds: set[str], remarks: Remarks) -> list[Block]:
    for block in blocks:
        if block.kind not in kinds:
            reason = "lists.dropped_heading" if block.kind == "heading" else "lists.dropped_prose"
            for line in (*block.lines, *map(", ".join, block.rows)):
                remarks.drop(tidy(plain(line)), reason)
    return [block for block in blocks if block.kind in kinds]


def _table(block: Block) -> Table:
    header, *rows = map(row_of, block.rows)
    return Table([header, dict.fromkeys(header, HEADER_RULE), *rows])


def _lines(blocks: list[Block], kinds: set[str], remarks: Remarks) -> list[str]:
    """The entries as somebody would type them, each with what is nested or quoted under it as its meaning."""
    if kinds == {"quote"}:
        return [entry_line(line) for block in blocks for line in block.lines]
    level = _level_of_items(blocks)
    has_phrases = (
        sum(is_sentence(plain(line)) for block in blocks for line in block.lines[:1]) > len(blocks) / 2
    )
    entries: list[tuple[str, list[str]]] = []
    is_open = False
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        is_parent = following is not None and following.kind == "item" and following.level > block.level
        if block.kind == "item" and block.level < level and is_parent:
            remarks.drop(tidy(plain(block.lines[0])), "lists.dropped_heading")
            is_open = False
        elif block.kind == "quote" or block.level > level:
            if is_open:
                entries[-1][1].extend(block.lines)
            else:
                _kept([block], set(), remarks)
        else:
            entries += [("", [])] * block.is_after_gap
            for line in block.lines:
                if line.startswith(": ") and is_open:
                    next(notes for entry, notes in reversed(entries) if entry).append(line)
                elif block.kind == "paragraph" and not has_phrases and is_sentence(plain(line)):
                    remarks.drop(tidy(plain(line)), "lists.dropped_prose")
                else:
                    entries.append((f"{block.marker} {entry_line(line)}".strip(" "), list(block.notes)))
                    is_open = True
            is_open = is_open and bool(entries[-1][0])
    return [_explained(line, notes) for line, notes in entries]


def _level_of_items(blocks: list[Block]) -> int:
    """How deep the words are in nested lists: under their categories, or above their explanations."""
    items = [block for block in blocks if block.kind == "item"]
    every = Counter(block.level for block in items)
    entries = Counter[int]()
    for block in items:
        entries[block.level] += _count_entries(block)
    level = 1
    while entries[level + 1] > 1.5 * every[level] and entries[level + 1] >= 0.7 * every[level + 1]:
        level += 1
    return level
