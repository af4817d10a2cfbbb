"""The text of one cell, without what only dresses it."""

import html
import re
import unicodedata
from collections.abc import Iterable

from wordmeadow.words.lists.emoji import EMOJI, is_emoji
from wordmeadow.words.lists.limits import MAX_LETTERS
from wordmeadow.words.lists.table import Row

# Too long for a word or a meaning; nothing beyond it is looked at.
LONGEST_CELL = 300
_LONGEST_WITH_MARKUP = 3000

MARKER = re.compile(
    r"""(?: [-*+–—>]\s+(?:\[[ xX]?\]\s*)?        # a typed bullet, perhaps with a tick box
          | [-*](?=[^\W\d_][^*]*$)
          | [•◦‣⁃∙·●○■□▪▫►▶➢➤→✓✔☐☑★・\uf0a7\uf0b7]\ufe0f?\s*(?=[^\s\ufe0f])
          | [✅🔹🔸👉📌➡]\ufe0f?\s+(?=\w)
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
_FULL_STOP = re.compile(r"^([^.]*[^.\s]{3})(?<! adj)(?<! adv)(?<! prep)\.$")
# What a spreadsheet shows for a formula that failed, in the languages that it speaks.
_NO_VALUE = re.compile(r"#(?:N/[ABD]|NV|Н/Д|[^\sa-z]+[!?])|(?:Err|Fehler|Erreur) ?: ?\d{3}|(?i:n/a)|NaN|=.*")
_NOT_A_WORD = re.compile(r"\w+://|www\.|\S+@\S+\.|\d{4}-\d\d-\d\d")
# What copying from a terminal, a web page or a flashcard leaves behind.
_FORMATTING = re.compile(
    r"""\x1b\[[\d;]*m | \[sound:[^\]]*\] | <rt>[^<]*</rt> | <rp>[^<]*</rp>
      | </?(?:a|b|i|u|em|strong|span|font|mark|small|su[bp]|ruby|rb|img)(?:\s[^<>]*)?/?>""",
    re.IGNORECASE | re.VERBOSE,
)
_BREAK = re.compile(r"</?(?:br|div|p|li|[uo]l|hr)(?:\s[^<>]*)?/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{2,8};")
_JOINERS = "\u200c\u200d"
# Unicode draws these as nothing, yet does not class them as format characters.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\ufffe\uffff]")
_FIRST_JOINING_SCRIPT, _LAST_JOINING_SCRIPT = "\u0600", "\u18af"
_EMOJI_APART = re.compile(f"({EMOJI.pattern})")


def row_of(cells: Iterable[str]) -> Row:
    """The row that holds `cells`, from column 1 on."""
    return {index: text for index, cell in enumerate(cells, start=1) if cell and (text := tidy(cell))}


def tidy(text: str) -> str:
    """`text` without markup, as `printable` gives it. Lines of HTML are set apart by a dash."""
    text = text.strip()[:_LONGEST_WITH_MARKUP]
    if "\x1b" in text or "<" in text or "&" in text or "[sound:" in text:
        text = _FORMATTING.sub("", _ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
        text = " — ".join(filter(str.strip, _BREAK.split(text)))
    return printable(text)


def printable(text: str) -> str:
    """`text` composed (NFC), with single spaces and no control or invisible characters."""
    text = " ".join(text.split())[:LONGEST_CELL]
    if text.isascii() and text.isprintable():
        return text
    if not text.isprintable() or _BLANKS.search(text):
        # An emoji is built with invisible characters, and would fall apart without them.
        parts = enumerate(_EMOJI_APART.split(text))
        text = "".join(part if at % 2 else _visible_part(part) for at, part in parts)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _visible_part(text: str) -> str:
    text = _BLANKS.sub("", text)
    return "".join(c for at, c in enumerate(text) if _is_visible(c) or _is_needed_joiner(text, at))


def _is_visible(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def _is_needed_joiner(text: str, at: int) -> bool:
    """Persian and the scripts of India spell with joiners."""
    if text[at] not in _JOINERS or at == 0:
        return False
    return _FIRST_JOINING_SCRIPT <= text[at - 1] <= _LAST_JOINING_SCRIPT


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


def fault(word: str) -> str | None:
    """The reason why `word` cannot be a keyword, if there is one."""
    if len(word) > MAX_LETTERS:
        return "lists.dropped_too_long"
    if word.isalpha() or is_emoji(word):
        return None
    if "\ufffd" in word:
        return "lists.dropped_damaged"
    if not any(map(str.isalpha, word)) or _NO_VALUE.fullmatch(word) or _NOT_A_WORD.match(word):
        return "lists.dropped_not_a_word"
    return None


def letter_case(cell: str) -> str | None:
    """*upper*, *title* or *lower*; None in a script that has no cases."""
    if cell.lower() == cell.upper():
        return None
    return "upper" if cell.isupper() else "title" if bare(cell)[:1].isupper() else "lower"
