"""C9: is a string that the lexicon lacks made up on a keyword?"""

import re
from collections.abc import Sequence

from wordmeadow.words.judge.clue import Clue, without_article
from wordmeadow.words.judge.word import look_up, parts_of
from wordmeadow.words.judge.wording import is_real
from wordmeadow.words.languages.grammar import Forms
from wordmeadow.words.lexicon import Lexicon
from wordmeadow.words.typos import slips


def joins_both(clue: Clue, side: Sequence[str]) -> bool:
    """Where compounds are made freely, one of both keywords that nobody has printed is still made up."""
    lexicon = clue.language.lexicon
    if (
        lexicon is None
        or len(side) < 2
        or lexicon.entry(clue.key).kind
        or not lexicon.is_new_compound(clue.key)
    ):
        return False
    parts = {form for part in parts_of(clue.key, lexicon) for form in part.forms}
    return all(parts & look_up(without_article(word, clue.language), lexicon).forms for word in side)


def is_invented_on(clue: Clue, keyword: str, lexicon: Lexicon) -> bool:
    """Whether the clue is no word of any language, nor a slip for one, and has `keyword` built in."""
    if (
        is_real(clue, lexicon)
        or lexicon.entry(clue.key).kind
        or lexicon.languages(clue.key)
        or lexicon.meanings(clue.key)
    ):
        return False
    stems, forms = (
        look_up(without_article(keyword, clue.language), lexicon).forms,
        clue.language.grammar.forms,
    )
    if _without_stretching(clue.key) & stems:
        return True
    for stem in stems:
        for before, after in _surroundings(clue.key, stem, forms):
            if _is_built(before, stem, after, forms, lexicon) and not _is_slip(
                clue.key, stem, before + after, stems, forms, lexicon
            ):
                return True
    return any(set(lexicon.lemmas(part)) & stems for part in _halves(clue.key, forms, lexicon))


def _without_stretching(key: str) -> set[str]:
    """Snow for snooow."""
    return {re.sub(r"(\D)\1{2,}", run, key) for run in (r"\1", r"\1\1")}


def _surroundings(key: str, stem: str, forms: Forms) -> list[tuple[str, str]]:
    """What stands before and after `stem`, allowing for the spelling of a suffix: chees-ify, dog-g-ify."""
    if len(stem) < 3:
        return []
    found = [(key[: match.start()], key[match.end() :]) for match in re.finditer(re.escape(stem), key)]
    for changed in (pattern.sub(new, stem) for pattern, new in forms.before_affix):
        suffix = key[len(changed) :]
        if (
            (len(changed) > 3 or len(suffix) > 4)
            and suffix != "s"
            and key.startswith(changed)
            and suffix in forms.affixes
        ):
            found.append(("", suffix))
    return found


def _is_built(before: str, stem: str, after: str, forms: Forms, lexicon: Lexicon) -> bool:
    """A short keyword turns up by chance in names (Catalunya), so what is around it must mean something."""
    at_an_end = not before or not after
    return len(stem) >= (4 if at_an_end else 6) or all(
        _is_piece(piece, forms, lexicon) for piece in (before, after) if piece
    )


def _is_piece(text: str, forms: Forms, lexicon: Lexicon) -> bool:
    return text in forms.affixes or text.isdigit() or (len(text) > 2 and lexicon.frequency(text) >= 3.2)


def _is_slip(key: str, stem: str, rest: str, stems: frozenset[str], forms: Forms, lexicon: Lexicon) -> bool:
    """Whether `key` is better read as a misspelling of another word: carful, startt."""
    others = [word for word in lexicon.suggestions(key)[:3] if not look_up(word, lexicon).forms & stems]
    if _is_piece(rest, forms, lexicon):
        return any(
            stem in word and lexicon.frequency(word) > 3.5 and slips(key, word) == 1 for word in others
        )
    return bool(others)


def _halves(key: str, forms: Forms, lexicon: Lexicon) -> list[str]:
    """The halves of `key`, wherever it is two everyday words joined."""
    cuts = [(key[:cut], key[cut:]) for cut in range(4, min(len(key) - 3, 12))]
    return [
        half for halves in cuts if all(_is_piece(part, forms, lexicon) for part in halves) for half in halves
    ]
