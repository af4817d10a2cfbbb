"""Which columns of a table hold the words, and which their meanings."""

import re
from dataclasses import dataclass, replace
from itertools import islice

from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.languages.choosing import UNKNOWN
from wordmeadow.words.lists import column_names as names
from wordmeadow.words.lists.cells import fault
from wordmeadow.words.lists.language import guess_language, main_script
from wordmeadow.words.lists.notes import GRAMMAR, is_form_of, words_among
from wordmeadow.words.lists.table import Layout, Table

_MOST_COLUMNS = 30
_SAMPLE_CELLS = 100
# Fewer words than this say too little about their language.
_TELLING = 5
# With this many more spaces in an average cell, one column explains the other.
_WORDIER = 0.7
_NO_MEANING = re.compile(r"/.*/|\[.*\]|\w+://.*|\S+\.(?:mp3|ogg|wav|jpe?g|png|svg|gif)|\S*\d")
_TONE = re.compile("[āēīōūǎěǐǒǔ]")
_CODE = re.compile(r"(?=\S*\d)(?=\S*[a-z][A-Z]|\S*[$%&*+<=>?@^_{|}~])\S{6,}|[\da-f-]{16,}")


@dataclass(frozen=True)
class Candidate:
    """A column with text in it, judged by its first cells."""

    index: int
    heading: str
    cells: list[str]
    words: list[str]

    @property
    def spaces(self) -> float:
        """How many there are in an average word."""
        return sum(word.count(" ") for word in self.words) / max(1, len(self.words))

    @property
    def holds_entries(self) -> bool:
        """Unlike categories or codes, entries differ from each other and are written to be read."""
        count = len(self.words)
        return (
            count > len(self.cells) / 2
            and (count < 3 or len(set(self.words)) > 0.7 * count)
            and sum(word[-1].isdigit() or bool(_CODE.fullmatch(word)) for word in self.words) <= count / 2
            and not self._is_mostly(GRAMMAR)
            and not names.names_something_else(self.heading)
        )

    @property
    def holds_keywords(self) -> bool:
        """Unlike definitions, keywords are short."""
        return self.holds_entries and self.spaces < 1.5

    @property
    def could_explain(self) -> bool:
        is_varied = len(self.cells) < 3 or len(set(self.cells)) > 0.6 * len(self.cells)
        is_text = not any(map(self._is_mostly, (GRAMMAR, _NO_MEANING, _CODE)))
        return is_varied and is_text and not names.names_something_else(self.heading)

    def _is_mostly(self, pattern: re.Pattern[str]) -> bool:
        return sum(bool(pattern.fullmatch(cell)) for cell in self.cells) > 0.8 * len(self.cells)


def candidates_in(table: Table) -> list[Candidate]:
    candidates = []
    for index, cells in islice(table.columns().items(), _MOST_COLUMNS):
        sample = cells[:_SAMPLE_CELLS]
        if any(fault(cell) in (None, "lists.dropped_too_long") for cell in sample):
            candidates.append(
                Candidate(index, (table.headings or {}).get(index, ""), sample, words_among(sample))
            )
    return candidates


def likeliest_layout(table: Table, candidates: list[Candidate]) -> Layout:
    """One column of words, several blocks side by side, or every column of a grid."""
    if table.layout is not None:
        return table.layout
    is_one_line = len(table.rows) == 1 and len(table.headings or {}) < 2 and not table.is_glossed
    if not is_one_line and any(candidate.words for candidate in candidates):
        if blocks := _blocks(candidates):
            return {block[0].index: _meanings(block[0], block, table) for block in blocks}
        if words := _word_column(candidates, table):
            return {words.index: _meanings(words, candidates, table)}
    return dict.fromkeys(table.columns(), ())


def meanings_beside(words: tuple[int, ...], table: Table, candidates: list[Candidate]) -> Layout:
    """The likeliest meanings for columns of words that the host has picked."""
    layout: Layout = dict.fromkeys(words, ())
    is_grid = len(likeliest := likeliest_layout(table, candidates)) > 1 and not any(likeliest.values())
    for own in (candidate for candidate in candidates if candidate.index in words and not is_grid):
        end = min((index for index in words if index > own.index), default=None)
        beside = [c for c in candidates if len(words) == 1 or own.index < c.index < (end or c.index + 1)]
        layout[own.index] = _meanings(own, beside, table)
    return layout


def _word_column(candidates: list[Candidate], table: Table) -> Candidate | None:
    """The one column of words, or None for a grid."""
    wordy = [candidate for candidate in candidates if candidate.words]
    if named := [candidate for candidate in wordy if names.names_words(candidate.heading)]:
        return None if len(named) > 1 and _is_grid(named) else named[0]
    fullest = max(len(candidate.words) for candidate in wordy)
    full = [candidate for candidate in wordy if len(candidate.words) > fullest / 2]
    keywords = [candidate for candidate in full if candidate.holds_keywords]
    others = [c for c in candidates if not c.holds_keywords and (c.heading or c in full or not c.words)]
    could_be_grid = len(wordy) > 1 and len(others) <= (len(keywords) - 1) / 3 and not table.is_glossed
    if could_be_grid and _is_grid(wordy) and not _are_forms(wordy[0], wordy[1], table):
        return None
    # Phrases in the first column are the entries too, unless they read as definitions of words beside them.
    first = next((candidate for candidate in full if candidate.holds_entries), None)
    if first and (table.is_glossed or not keywords or not _are_definitions(first, keywords[0])):
        return first
    return (keywords or [c for c in full if not names.names_something_else(c.heading)] or full)[0]


def _are_definitions(phrases: Candidate, keywords: Candidate) -> bool:
    return phrases.spaces >= 3 or guess_language(phrases.words) in (
        guess_language(keywords.words),
        DEFAULT.code,
    )


def _meanings(words: Candidate, candidates: list[Candidate], table: Table) -> tuple[int, ...]:
    """The column that is called *Meaning* or the like, or else the next one that could explain `words`."""
    others = sorted((c for c in candidates if c is not words), key=lambda c: c.index < words.index)
    named = [c for c in others if names.names_meanings(c.heading)]
    named += [c for c in others if names.language_named(c.heading) and c.could_explain]
    rest = [c for c in others if c.could_explain and not _are_forms(words, c, table)]
    if len(rest) > 1:
        rest.sort(key=lambda other: _may_be_reading(words, other))
    return tuple(candidate.index for candidate in (named or rest)[:1])


def _may_be_reading(words: Candidate, other: Candidate) -> bool:
    """Whether `other` may only spell `words` in another way, as kana and pinyin do."""
    script, has_tones = main_script(words.words), bool(_TONE.search("".join(other.cells)))
    return script != "LATIN" and (
        main_script(other.cells) == script or has_tones or guess_language(other.cells) == UNKNOWN
    )


def _are_forms(words: Candidate, other: Candidate, table: Table) -> bool:
    """Whether `other` only inflects `words`, as a column of plurals does."""
    rows = (row for row in table.rows if words.index in row and other.index in row)
    forms = [_inflects(row[words.index], row[other.index]) for row in islice(rows, _SAMPLE_CELLS)]
    return len(forms) > 2 and sum(forms) > 0.75 * len(forms)


def _inflects(word: str, form: str) -> bool:
    lexicon = DEFAULT.lexicon
    return is_form_of(word, form) or (lexicon is not None and word.lower() in lexicon.entry(form).lemmas)


def _blocks(candidates: list[Candidate]) -> list[list[Candidate]]:
    """Tables of the same form side by side, each beginning with its words; none if there are not several."""
    starts = [at for at, candidate in enumerate(candidates) if names.names_words(candidate.heading)]
    blocks = [candidates[at:end] for at, end in zip(starts, [*starts[1:], None], strict=False)]
    if len(blocks) > 1 and len(blocks[0]) > 1 and len({_stem(block[0]) for block in blocks}) == 1:
        return blocks
    for width in range(2, len(candidates) // 2 + 1):
        blocks = [candidates[at : at + width] for at in range(0, len(candidates), width)]
        if len(blocks[-1]) == width and _repeat(blocks):
            return blocks
    return []


def _stem(candidate: Candidate) -> tuple[str, ...]:
    return tuple(names.parts_of(candidate.heading))


def _repeat(blocks: list[list[Candidate]]) -> bool:
    """Whether each block is words with something else beside them, and is like the first."""
    if not all(block[0].holds_entries for block in blocks):
        return False
    if all(candidate.heading for block in blocks for candidate in block):
        forms = {tuple(map(_stem, block[1:])) for block in blocks}
        return len(forms) == 1 and _stem(blocks[0][0]) != _stem(blocks[0][1])
    words, beside = (_pooled([block[at] for block in blocks]) for at in (0, 1))
    if all(candidate.holds_keywords for block in blocks for candidate in block) and not _differ(
        words, beside
    ):
        return False
    return not any(_differ(blocks[0][at], block[at]) for block in blocks[1:] for at in (0, 1))


def _pooled(candidates: list[Candidate]) -> Candidate:
    return replace(candidates[0], words=[word for candidate in candidates for word in candidate.words])


def _differ(one: Candidate, other: Candidate) -> bool:
    """Whether two columns are plainly not more of the same."""
    if not one.holds_keywords and not other.holds_keywords:
        return False
    if main_script(one.words) != main_script(other.words) or abs(one.spaces - other.spaces) >= _WORDIER:
        return True
    languages = {guess_language(one.words), guess_language(other.words)}
    return len(languages) > 1 and min(len(one.words), len(other.words)) >= _TELLING


def _is_grid(candidates: list[Candidate]) -> bool:
    """Whether the columns are more of the same, rather than translations of each other."""
    if len({names.language_named(candidate.heading) for candidate in candidates} - {None}) > 1:
        return False
    telling = [candidate.words for candidate in candidates if len(candidate.words) >= _TELLING]
    if len({main_script(words) for words in telling or [c.words for c in candidates]}) > 1:
        return False
    if not any(letter.isalpha() for letter in "".join(candidates[0].words)):
        return True
    if len(candidates) == 2:
        first, second = (guess_language(candidate.words) for candidate in candidates)
        return first == second != UNKNOWN and not _differ(*candidates)
    languages = [guess_language(words) for words in telling]
    # A few words may pass for another language by chance, so one odd column in four does not count.
    if any(languages.count(language) >= 0.75 * len(languages) for language in set(languages) - {UNKNOWN}):
        return True
    known = set(languages) - {UNKNOWN}
    return len(known) < 2 and not (known == {DEFAULT.code} and 2 * languages.count(UNKNOWN) > len(languages))
