"""Parting a word from what stands around it in its cell: dictionary marks, notes and explanations."""

import re
from collections.abc import Iterable

from wordmeadow.words.lists.cells import bare, fault
from wordmeadow.words.lists.limits import MAX_LETTERS
from wordmeadow.words.lists.reading import Entry
from wordmeadow.words.spelling import fold

_ARTICLES = "der|die|das|el|la|los|las|le|les|il|lo|de|het|den|det|en|ett"
_CLASSES = (
    "n|v|vb|vt|vi|adj|adv|prep|conj|pron|det|interj|num|art|phr|exclam|m|f|nt|nm|nf|mf|pl|sg|fam|inv|irr|refl"
    "|reg|akk|dat|gen|masc|fem|neut"
)
_LABEL = rf"""(?:{_CLASSES}|{_ARTICLES}|noun|verb|adjective|adverb|preposition|conjunction|pronoun|phrase
    |plural|singular|nur|sich|to|se|[abc][12]|\d{{1,2}})"""
# All that a bracket or a column holds is grammar: *(f.)*, *(n, v)*, *(+ Dat.)*, *(-e)*.
GRAMMAR = re.compile(rf"(?:[\s.,;/+&]*+(?:{_LABEL}\b|[-¨⸚]++\w{{0,5}}))++[\s.]*+", re.IGNORECASE | re.VERBOSE)
# An ending as dictionaries print it: *-n*, *¨-e*, *"er*, *-(e)s*, *-ä, er*, or a dash for no change.
_ENDING = (
    r"""(?:(?:[-–¨⸚~\u0308]|\ \u0308)["=]?|["=](?=-|e[rn]?\b|\s|$))[-–¨]?(?:[äöü],\ ?)?[a-zA-Zà-ž()]{0,7}+"""
)
ENDING_AFTER_COMMA = re.compile(rf"(?<=[^\W\d_])\ ?,\ ?(?={_ENDING}(?:$|[\s,;/|:]))", re.VERBOSE)
_MARKS = re.compile(
    rf"""{ENDING_AFTER_COMMA.pattern}.*
       | ,\ (?:(?:{_ARTICLES})(?:$|[,\ ]\ ?[-¨(].*)|(?i:(?:{_CLASSES})(?:$|\..*)))
       | \ (?:-(?:e|e?n|er|s|nen|a|in)|[¨⸚]-?(?:e|er)?)$
       | \ (?:(?:{_CLASSES})\.[,/\ ]*+)++(?:[ABC][12]\b.*)?$
       | (?<=\w\w)\ (?:n[mf]|m/f|[mf]pl)$
       | (?<=[^\W\d_]{{3}})(?:/-?(?:a|as|e|in|innen|ne)|\(-?[a-zè]{{1,4}}\)|\(\d\d?\))$
       | (?<=[^\W\d_]{{2}})(?:\*{{1,3}}|[†‡]|(?<=[^\W\d_]{{3}})[¹²³⁴])$
       | ^(?:[*†]|\((?:to|sich|se|s'|the|an?|{_ARTICLES})\)\ ?)(?=[^\W\d_][^*]*$)""",
    re.VERBOSE,
)
# A German verb with its forms: *geben, er gibt*, or *gehen, geht, ging, ist gegangen*.
CONJUGATED = re.compile(r"(?:sich )?[\w|]+n, (?:(?:er|es) \w+|(?:[\w ]++, ){0,2}(?:ist|hat)[/ ][\w ]++)")
# Where a German verb parts: *mit|kommen*.
_SEPARABLE = re.compile(r"(?<=[a-zäöü]{2})[|·](?=[a-zäöüß]{2,}n\b)")
_BRACKET = re.compile(
    r"""\ \((?P<round>[^()]*+(?:\([^()]*+\)[^()]*+)*+)\) | \ ?（(?P<wide>[^（）]*+)）
      | (?:\ |(?<=[\u2e80-\u9fff]))\[[^\[\]]*+\] | \ ?【[^【】]*+】
      | \ \{[^{}]*+\} | \ <[-¨][^<>]*+> | \ /[^/\ ][^/]*+/""",
    re.VERBOSE,
)
_BARE_GENDER = re.compile(r"(?<=\w\w) (?:m|f|n|nt)$")
_COMMENT = re.compile(r" (?:#|//) .*")
_DASH = re.compile(r" (?:(?P<sure>--|—|=|[-=]>|→)|[-–]) |(?P<colon>: )")
_CLASS_BEFORE_MEANING = re.compile(r" (?=(?:n|v|vt|vi|adj|adv|prep|conj)\. ?[^\sABC,/])")
_LEADING_ARTICLE = re.compile(rf"^(?:(?:{_ARTICLES}|er|to) )+")


def entry_in(cell: str) -> Entry:
    """The word of a cell, and its meaning if the cell gives one.

    >>> entry_in("- lápiz* (pencil) -- lápices")
    Entry(word='lápiz', meaning='pencil')
    >>> entry_in("die Gabel, -n")
    Entry(word='die Gabel', meaning='')
    """
    if cell.isalpha():
        return Entry(cell)
    head, explanation = _parted(_COMMENT.sub("", bare(cell)))
    head, notes = _without_brackets(head)
    word = bare(_without_forms(_SEPARABLE.sub("", _MARKS.sub("", _MARKS.sub("", bare(head))))))
    meanings = (text for text in (*notes, explanation) if text and not is_form_of(word, text))
    if notes and len(explanation) > len(notes[0]) and " " in explanation:
        return Entry(word, explanation)
    return Entry(word, next(meanings, explanation or "".join(notes[:1])))


def with_genders_marked(cells: list[str]) -> list[str]:
    """A bare *m* or *f* is a gender in a list that is full of them, and part of the entry in any other."""
    if 3 * sum(bool(_BARE_GENDER.search(cell)) for cell in cells) < max(len(cells), 6):
        return cells
    return [_BARE_GENDER.sub(r"\g<0>.", cell) for cell in cells]


def word_in(cell: str) -> str:
    return entry_in(cell).word


def words_among(cells: Iterable[str]) -> list[str]:
    """The words of those cells that hold one."""
    return [word for word in map(word_in, cells) if not fault(word)]


def is_form_of(word: str, other: str) -> bool:
    """Whether `other` looks like `word` with an ending, as *die Äpfel* does beside *der Apfel*."""
    stem, form = (_LEADING_ARTICLE.sub("", fold(text)) for text in (word, other))
    stem = stem[: max(3, len(stem) - 2)]
    return len(stem) > 1 and form.startswith(stem) and " " not in form.split(",")[0]


def _parted(text: str) -> tuple[str, str]:
    """The text before and after a separator. A title such as *Mission: Impossible* stays whole."""
    for dash in _DASH.finditer(text):
        head, rest = text[: dash.start()], text[dash.end() :]
        if head.endswith(",") or head.count("(") > head.count(")"):
            continue
        is_title = rest[:1].isupper() and head[:1].isupper() and not head.endswith(")")
        if dash["sure"] or len(text) > MAX_LETTERS or not is_title:
            return head, rest
    head, *rest_of_it = _CLASS_BEFORE_MEANING.split(text, 1)
    return head, "" if GRAMMAR.fullmatch(rest := "".join(rest_of_it)) else rest


def _without_brackets(text: str) -> tuple[str, list[str]]:
    """The text before its notes, and those of them that explain it. *take (something) off* has none."""
    for bracket in _BRACKET.finditer(text):
        rest = _BRACKET.sub("", text[bracket.end() :]).strip(" ,;*")
        is_mark = not bracket["round"] or GRAMMAR.fullmatch(bracket["round"])
        if not rest or is_mark or len(text) > MAX_LETTERS or GRAMMAR.fullmatch(rest):
            notes = [note["round"] or note["wide"] for note in _BRACKET.finditer(text, bracket.start())]
            return text[: bracket.start()], [n for n in (rest, *notes) if n and not GRAMMAR.fullmatch(n)]
    return text, []


def _without_forms(text: str) -> str:
    """*das Glas* of *das Glas, die Gläser*."""
    word, _, forms = text.partition(", ")
    is_conjugated = CONJUGATED.match(text)
    return word if forms and (is_conjugated or is_form_of(word, forms)) else text
