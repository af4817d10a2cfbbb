"""C9: is a string that the lexicon lacks made up on a keyword?"""

import re

from wordmeadow.words.judge.clue import Clue
from wordmeadow.words.judge.word import look_up
from wordmeadow.words.judge.wording import is_real
from wordmeadow.words.lexicon import Lexicon
from wordmeadow.words.typos import slips

_AFFIXES = frozenset({
    "s", "es", "ed", "ing", "er", "ers", "est", "y", "ey", "ie", "ly", "ish", "ful", "less", "ness", "ify",
    "ize", "ise", "able", "ism", "ist", "ian", "ous", "esque", "like", "hood", "dom", "ette", "let", "ling",
    "ology", "ologist", "ification", "ation", "ified", "ized", "ised", "ery", "ity", "ious", "licious",
    "tastic", "zilla", "saurus", "un", "re", "de", "non", "anti", "pre", "mega", "ultra",
})  # fmt: skip


def is_invented_on(clue: Clue, keyword: str, lexicon: Lexicon) -> bool:
    """Whether the clue is no word of any language, nor a slip for one, and has `keyword` built in."""
    if (
        is_real(clue, lexicon)
        or lexicon.entry(clue.key).kind
        or lexicon.languages(clue.key)
        or lexicon.meanings(clue.key)
    ):
        return False
    stems = look_up(keyword, lexicon).forms
    if _without_stretching(clue.key) & stems:
        return True
    for stem in stems:
        for before, after in _surroundings(clue.key, stem):
            if _is_built(before, stem, after, lexicon) and not _is_slip(
                clue.key, stem, before + after, stems, lexicon
            ):
                return True
    return any(set(lexicon.lemmas(part)) & stems for part in _halves(clue.key, lexicon))


def _without_stretching(key: str) -> set[str]:
    """Snow for snooow."""
    return {re.sub(r"(\D)\1{2,}", run, key) for run in (r"\1", r"\1\1")}


def _surroundings(key: str, stem: str) -> list[tuple[str, str]]:
    """What stands before and after `stem`, allowing for the spelling of a suffix: chees-ify, dog-g-ify."""
    if len(stem) < 3 or not stem.isascii():
        return []
    found = [(key[: match.start()], key[match.end() :]) for match in re.finditer(re.escape(stem), key)]
    for changed in (stem.removesuffix("e"), stem + stem[-1], re.sub("y$", "i", stem)):
        if len(changed) > 3 and key.startswith(changed) and key[len(changed) :] in _AFFIXES - {"s"}:
            found.append(("", key[len(changed) :]))
    return found


def _is_built(before: str, stem: str, after: str, lexicon: Lexicon) -> bool:
    """A short keyword turns up by chance in names (Catalunya), so what is around it must mean something."""
    at_an_end = not before or not after
    return len(stem) >= (4 if at_an_end else 6) or all(
        _is_piece(piece, lexicon) for piece in (before, after) if piece
    )


def _is_piece(text: str, lexicon: Lexicon) -> bool:
    return text in _AFFIXES or text.isdigit() or (len(text) > 2 and lexicon.frequency(text) >= 3.2)


def _is_slip(key: str, stem: str, rest: str, stems: frozenset[str], lexicon: Lexicon) -> bool:
    """Whether `key` is better read as a misspelling of another word: carful, startt."""
    others = [word for word in lexicon.suggestions(key)[:3] if not look_up(word, lexicon).forms & stems]
    if _is_piece(rest, lexicon):
        return any(
            stem in word and lexicon.frequency(word) > 3.5 and slips(key, word) == 1 for word in others
        )
    return bool(others)


def _halves(key: str, lexicon: Lexicon) -> list[str]:
    """The halves of `key`, wherever it is two everyday words joined."""
    cuts = [(key[:cut], key[cut:]) for cut in range(4, min(len(key) - 3, 12))]
    return [half for halves in cuts if all(_is_piece(part, lexicon) for part in halves) for half in halves]
