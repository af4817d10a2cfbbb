"""Markdown as the few kinds of block that matter to a word list."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token

from wordmeadow.words.lists.limits import MAX_DEPTH, check_size

Kind = Literal["heading", "paragraph", "item", "quote", "table", "code"]

# Indenting is how people lay a list out, not a sign of code. Inline markup is parsed only where there is any.
_PARSER = MarkdownIt("commonmark", {"maxNesting": MAX_DEPTH}).enable(["table", "strikethrough"])
_PARSER.disable(["code", "reference"])
_HAS_MARKUP = re.compile(r"[*_`\[\\~]|==|<!--")
_OPENS_BLOCK = re.compile(r"(?<![^\s>])(?:[-*+]|\d++[.)])[ \t]|>")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|)?([^\[\]|]*+)\]\]|==([^=]++)==|\[\^\w++\]")
_OWN_SEPARATOR = re.compile(r"\s*+(?:[-–—=→:,;|(/\[（：]|$)")
_LONGEST_LINE = 600


@dataclass
class Block:
    kind: Kind
    lines: list[str]
    """The source of its own text. A table's are in `rows`."""
    level: int = 0
    """A heading's level, or how many lists an item is in."""
    marker: str = ""
    """An item's bullet or number, or the language of code."""
    is_after_gap: bool = False
    notes: list[str] = field(default_factory=list)
    """The lines that are indented under an item."""
    rows: list[list[str]] = field(default_factory=list)


def blocks_of(text: str) -> list[Block]:
    source = text.split("\n")
    # The parser fills each row of a table up to the width of its header.
    check_size(cells=max(line.count("|") for line in source) * sum(map(bool, source)) // 2)
    check_size(rows=len(_OPENS_BLOCK.findall(text)) // 2, cells=len(_HAS_MARKUP.findall(text)))
    tokens: list[Token] = []
    _PARSER.block.parse(text.replace("\0", ""), _PARSER, {}, tokens)
    blocks: list[Block] = []
    # The items that are open, and for a quotation None.
    around: list[Block | None] = []
    for before, token in zip([Token("", "", 0), *tokens], tokens, strict=False):
        start = token.map[0] if token.map else 0
        is_after_gap = start > 0 and not source[start - 1].strip()
        if token.type == "list_item_open":
            marker = f"{token.info}." if token.info else "-"
            around.append(Block("item", [], sum(map(bool, around)) + 1, marker, is_after_gap))
            blocks += filter(None, around[-1:])
        elif token.type == "blockquote_open":
            around.append(None)
        elif token.type in ("list_item_close", "blockquote_close"):
            around.pop()
        elif token.type == "fence":
            blocks.append(Block("code", token.content.split("\n"), marker=token.info.strip().lower()))
        elif token.type == "html_block":
            lines = re.sub(r"<!--.*?(?:-->|\Z)|<[^<>]*+>", "", token.content, flags=re.DOTALL).split("\n")
            blocks += [Block("paragraph", [line for line in lines if line.strip()], is_after_gap=True)]
        elif token.type == "table_open":
            blocks.append(Block("table", []))
        elif token.type == "tr_open":
            blocks[-1].rows.append([])
        elif token.type == "inline" and before.type in ("th_open", "td_open"):
            blocks[-1].rows[-1].append(plain(token.content))
        elif token.type == "inline":
            lines = token.content.split("\n")
            if before.type == "heading_open" and len(lines) == 1 and not around:
                blocks.append(Block("heading", lines, int(before.tag[1]), is_after_gap=True))
            elif not around:
                blocks.append(Block("paragraph", lines, is_after_gap=is_after_gap))
            else:
                blocks += _inside(around[-1], lines, source[start : start + len(lines)])
    return [block for block in blocks if block.lines or block.rows]


def _inside(item: Block | None, lines: list[str], source: list[str]) -> list[Block]:
    """Give an item its text. Markdown also counts in the lines after it that have lost their bullet."""
    added = [] if item else [Block("quote", [])]
    owner = item or added[0]
    for at, (line, written) in enumerate(zip(lines, source, strict=False)):
        if at and not written.startswith((" ", "\t", ">")):
            added.append(Block("paragraph", [line]))
        else:
            (owner.notes if item and item.lines else owner.lines).append(line)
    return added


def plain(line: str) -> str:
    """`line` without its inline markup."""
    return "".join(text for text, _ in _runs(line))


def entry_line(line: str) -> str:
    """As `plain`, but with a tab after a word in bold where nothing else parts it from its explanation."""
    runs = _runs(line)
    count = next((at for at, (_, is_bold) in enumerate(runs) if not is_bold), len(runs))
    word, rest = ("".join(text for text, _ in part) for part in (runs[:count], runs[count:]))
    is_parted = word.endswith(":") or _OWN_SEPARATOR.match(rest)
    return f"{word}\t{rest}" if word and rest[:1] == " " and not is_parted else word + rest


@lru_cache(maxsize=4096)
def _runs(line: str) -> list[tuple[str, bool]]:
    """The pieces of text, each with whether it is bold. What is struck out is gone."""
    if len(line) > _LONGEST_LINE or not _HAS_MARKUP.search(line):
        return [(line.replace("**", ""), False)]
    line = _WIKI_LINK.sub(lambda link: link[1] or link[2] or "", line)
    runs = []
    depth = {"strong": 0, "s": 0}
    for token in _PARSER.parseInline(line)[0].children or []:
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.type != "image" and token.content and not depth["s"] and token.content[:4] != "<!--":
            runs.append((token.content, depth["strong"] > 0 or token.type == "code_inline"))
    return runs
