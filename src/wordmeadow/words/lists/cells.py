"""From the text of one cell to the word in it."""

import html
import re
import unicodedata
from collections.abc import Iterable

from wordmeadow.words.lists.limits import MAX_LETTERS
from wordmeadow.words.lists.table import Row

# Far too long for a word; nothing beyond it is looked at.
LONGEST_CELL = 200

MARKER = re.compile(
    r"""(?: [-*+–—>]\s+(?:\[[ xX]?\]\s*)?        # a typed bullet, perhaps with a tick box
          | [-*](?=[^\W\d_][^*]*$)
          | [•◦‣⁃∙·●○■□▪▫►▶➢➤→✓✔☐☑★・\uf0a7\uf0b7]\s*
          | \(?\d{1,5}\s?[.)、．）](?:\s+|(?=[^\W\d_]))
          | \d{1,5}(?::|\s[-–—])\s+
          | \#\d{1,5}[.):]?\s+
          | \[\d{1,5}\]\s*
          | (?:\(?(?:[a-zA-Z]|[ivx]{2,5})\)|[a-z]\.)\s+
        )""",
    re.VERBOSE,
)
_WRAPPERS = ("**", '""', "''", "“”", "‘’", "„“", "«»", "「」", "``", "__")
_LINK = re.compile(r"\[([^\]]+)\]\([^)]*\)")
_NOTE = re.compile(r"(?<=\S) (?:\([^()]*\)|\[[^\[\]]*\]|/[^/]+/|(?:#|//) .*|(?:n|v|adj|adv|prep)\.)$")
_FULL_STOP = re.compile(r"^([^.]*[^.\s]{3})(?<! adj)(?<! adv)(?<! prep)\.$")
_NO_VALUE = re.compile(r"#(?:N/A|[A-Z/0]+[!?])|(?i:n/a)|NaN|=.*")
_NOT_A_WORD = re.compile(r"\w+://|www\.|\S+@\S+\.|\d{4}-\d\d-\d\d")
# What copying from a terminal or a web page leaves behind.
_FORMATTING = re.compile(r"\x1b\[[\d;]*m|</?(?:b|i|u|p|em|strong|span|br ?/?)>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{2,8};")
_JOINERS = "\u200c\u200d"
# Unicode draws these as nothing, yet does not class them as format characters.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\ufffe\uffff]")
_FIRST_JOINING_SCRIPT, _LAST_JOINING_SCRIPT = "\u0600", "\u18af"
_FIRST_EMOJI, _LAST_EMOJI = "\U0001f300", "\U0001faff"


def row_of(cells: Iterable[str]) -> Row:
    """The row that holds `cells`, from column 1 on."""
    return {index: text for index, cell in enumerate(cells, start=1) if cell and (text := tidy(cell))}


def tidy(text: str) -> str:
    """`text` composed (NFC), with single spaces and no control or invisible characters."""
    text = " ".join(text.split())[:LONGEST_CELL]
    if "\x1b" in text or "<" in text or "&" in text:
        text = _FORMATTING.sub("", _ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
        text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text
    text = _BLANKS.sub("", text)
    if not text.isprintable():
        text = "".join(c for at, c in enumerate(text) if _is_visible(c) or _is_needed_joiner(text, at))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _is_visible(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def _is_needed_joiner(text: str, at: int) -> bool:
    """Persian and the scripts of India spell with joiners, and some emoji are built with them."""
    if text[at] not in _JOINERS or at == 0:
        return False
    before = text[at - 1]
    return _FIRST_JOINING_SCRIPT <= before <= _LAST_JOINING_SCRIPT or _FIRST_EMOJI <= before <= _LAST_EMOJI


def unmarked(text: str) -> str:
    """`text` without its bullet or number."""
    marker = MARKER.match(text)
    return text[marker.end() :] if marker else text


def bare(cell: str) -> str:
    """`cell` without its bullet, number, quotation marks, emphasis or closing punctuation."""
    if cell.isalpha():
        return cell
    text = _LINK.sub(r"\1", unmarked(cell)).strip(",; ")
    while len(text) > 1 and text[0] + text[-1] in _WRAPPERS:
        text = text[1:-1].strip()
    if text.count('"') == 1:
        text = text.strip('" ')
    return _FULL_STOP.sub(r"\1", text).strip()


def word_in(cell: str) -> str:
    """`bare(cell)` without a note after the word, as in *bat (animal)*."""
    return cell if cell.isalpha() else bare(_NOTE.sub("", bare(cell)))


def fault(word: str) -> str | None:
    """The reason why `word` cannot be a keyword, if there is one."""
    if len(word) > MAX_LETTERS:
        return "lists.dropped_too_long"
    if word.isalpha():
        return None
    if "\ufffd" in word:
        return "lists.dropped_damaged"
    if not any(map(str.isalpha, word)) or _NO_VALUE.fullmatch(word) or _NOT_A_WORD.match(word):
        return "lists.dropped_not_a_word"
    return None


def words_among(cells: Iterable[str]) -> list[str]:
    """The words of those cells that hold one."""
    return [word for word in map(word_in, cells) if not fault(word)]
