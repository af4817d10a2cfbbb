"""F7: a captain's clue beside the cards that are still showing."""

from collections.abc import Sequence

from wordmeadow.words.judge.clue import Clue
from wordmeadow.words.judge.kinship import kinship
from wordmeadow.words.judge.positions import judge_position
from wordmeadow.words.judge.ruling import OK, Ruling, doubtful, illegal, strictest
from wordmeadow.words.judge.wording import judge_existence, judge_shape
from wordmeadow.words.languages import Language


def judge_field(clue: str, visible: Sequence[str], language: Language, *, size: int = 3) -> Ruling:
    """Judge a clue in a field of `size` by `size` cards, of which `visible` are not yet revealed.

    >>> from wordmeadow.words.languages import DEFAULT
    >>> judge_field("driver", ["river", "moon"], DEFAULT).verdict
    'illegal'
    """
    read = Clue.read(clue, language)
    ruling = _beside(read, visible, size)
    if ruling is not OK:
        return ruling
    return judge_existence(read, lambda spelling: _beside(Clue.read(spelling, language), visible, size) is OK)


def _beside(clue: Clue, visible: Sequence[str], size: int) -> Ruling:
    for word in visible:
        if (card := clue.language.spelling.letters(word)) and card in clue.key:
            return illegal("card" if card == clue.key else "contains", word=word)
    ruling = strictest([judge_position(clue, size), judge_shape(clue)])
    if ruling.verdict == "illegal":
        return ruling
    return strictest([*(_beside_card(clue, word) for word in visible), ruling])


def _beside_card(clue: Clue, word: str) -> Ruling | None:
    if kin := kinship(clue, word):
        return doubtful("card_translation" if kin.kind == "translation" else "card_family", **kin.details)
    return None
