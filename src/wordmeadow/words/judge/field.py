"""F7: a captain's clue beside the cards that are still showing."""

from collections.abc import Collection, Sequence

from wordmeadow.words.judge.clue import Clue, without_article
from wordmeadow.words.judge.kinship import is_compound_of, is_part_of, is_same, kinship
from wordmeadow.words.judge.positions import judge_position
from wordmeadow.words.judge.ruling import Ruling, doubtful, illegal, strictest
from wordmeadow.words.judge.wording import judge_shape, judge_wording
from wordmeadow.words.languages import Language


def judge_field(
    clue: str,
    visible: Sequence[str],
    language: Language,
    *,
    size: int = 3,
    hidden: Collection[int] | None = None,
) -> Ruling:
    """Judge a clue in a field of `size` by `size` cards, of which `visible` are not yet revealed.

    `hidden` has the numbers of those cards, from 1. Without it, any card may be among them.

    >>> from wordmeadow.words.languages import DEFAULT
    >>> judge_field("driver", ["river", "moon"], DEFAULT).verdict
    'illegal'
    >>> [judge_field("14", ["river", "moon"], DEFAULT, hidden=cards).verdict for cards in ([1, 4], [1, 5])]
    ['doubtful', 'ok']
    """
    if hidden is None:
        fits = sum(map(str.isdecimal, clue)) <= len(visible) or not clue.isdecimal()
        hidden = range(1, size * size + 1) if fits else ()
    return judge_wording(clue, language, lambda read: _beside(read, visible, size, hidden))


def _beside(clue: Clue, visible: Sequence[str], size: int, hidden: Collection[int]) -> Ruling:
    for word in visible:
        if is_same(clue, word):
            return illegal("card", word=word)
        if clue.language.spelling.contains(clue.written, without_article(word, clue.language)):
            return illegal("contains", word=word)
    ruling = strictest([judge_position(clue, size, hidden), judge_shape(clue)])
    if ruling.verdict == "illegal":
        return ruling
    return strictest([*(_beside_card(clue, word) for word in visible), ruling])


def _beside_card(clue: Clue, word: str) -> Ruling | None:
    if kin := kinship(clue, word):
        return doubtful("card_translation" if kin.kind == "translation" else "card_family", **kin.details)
    if is_part_of(clue, word):
        return doubtful("card_part", word=word)
    if (lexicon := clue.language.lexicon) is not None and is_compound_of(clue, word, lexicon):
        return doubtful("card_family", word=word)
    return None
