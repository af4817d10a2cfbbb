"""C8 and C9: a clue beside a clover's keywords."""

from collections.abc import Sequence

from wordmeadow.words.judge.clue import Clue
from wordmeadow.words.judge.invention import is_invented_on, joins_both
from wordmeadow.words.judge.kinship import is_compound_of, is_part_of, is_same, kinship
from wordmeadow.words.judge.ruling import Ruling, doubtful, illegal, strictest
from wordmeadow.words.judge.wording import judge_shape, judge_wording
from wordmeadow.words.languages import Language


def judge_clover(clue: str, words: Sequence[str], language: Language) -> Ruling:
    """Judge a clue for the first two `words`. The other six outer ones and the eight inner may follow.

    >>> from wordmeadow.words.languages import DEFAULT
    >>> judge_clover("baker", ["bake", "moon"], DEFAULT).verdict
    'illegal'
    >>> judge_clover("spear", ["pear", "moon"], DEFAULT).verdict
    'ok'
    """
    return judge_wording(clue, language, lambda read: _beside(read, words))


def _beside(clue: Clue, words: Sequence[str]) -> Ruling:
    side, others, inner = words[:2], words[2:8], words[8:]
    for word in (*side, *others):
        if is_same(clue, word):
            return illegal("keyword", word=word)
    shape = judge_shape(clue)
    if shape and shape.verdict == "illegal":
        return shape
    if joins_both(clue, side):
        return illegal("invented", word=side[0])
    return strictest(
        [
            *(_beside_keyword_of_side(clue, word) for word in side),
            *(doubtful("inner", word=word) for word in inner if is_same(clue, word)),
            *(_beside_other_keyword(clue, word) for word in others),
            shape,
        ]
    )


def _beside_keyword_of_side(clue: Clue, keyword: str) -> Ruling | None:
    if kin := kinship(clue, keyword):
        return illegal(kin.kind, **kin.details) if kin.sure else doubtful(f"maybe_{kin.kind}", **kin.details)
    if is_part_of(clue, keyword):
        return doubtful("part", word=keyword)
    if (lexicon := clue.language.lexicon) is None:
        return None
    if is_compound_of(clue, keyword, lexicon):
        return doubtful("compound", word=keyword)
    if len(clue.words) == 1 and is_invented_on(clue, keyword, lexicon):
        return illegal("invented", word=keyword)
    return None


def _beside_other_keyword(clue: Clue, keyword: str) -> Ruling | None:
    if kin := kinship(clue, keyword):
        return doubtful("other_translation" if kin.kind == "translation" else "other_family", **kin.details)
    return None
