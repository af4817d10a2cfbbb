"""The shape that docs/computer-players.md promises of the graph. A contributor's edit must keep it."""

from collections import Counter

from wordmeadow.words.languages import DATA, DEFAULT
from wordmeadow.words.sense.graph import read_lists
from wordmeadow.words.spelling import letters

LINES = list(read_lists(DATA / "en" / "associations"))
LISTS = dict(LINES)


def test_there_are_six_thousand_headwords_each_on_one_line():
    assert len(LISTS) >= 6000
    assert [headword for headword, lines in Counter(head for head, _ in LINES).items() if lines > 1] == []


def test_every_word_of_the_packs_has_fifty_associates():
    assert [
        word
        for name in DEFAULT.decks
        for word in DEFAULT.decks[name]
        if len(LISTS.get(letters(word), ())) < 50
    ] == []


def test_every_headword_has_thirty_associates():
    assert [headword for headword, associates in LINES if len(associates) < 30] == []


def test_no_list_repeats_a_word_or_names_its_own_headword():
    assert [head for head, rest in LINES if len({head, *map(letters, rest)}) <= len(rest)] == []
