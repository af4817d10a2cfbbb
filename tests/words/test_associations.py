"""The shape that docs/computer-players.md promises of the lists. A contributor's edit must keep it."""

from collections import Counter

import pytest

from wordmeadow.words.languages import DATA, DEFAULT, LANGUAGES
from wordmeadow.words.sense.lists import read_associations, read_senses, read_sensitive

PLAYED = [code for code, language in LANGUAGES.items() if language.sense is not None]
each_language = pytest.mark.parametrize("code", PLAYED)


def test_computers_play_in_four_languages():
    assert sorted(PLAYED) == ["de", "en", "es", "fr"]


@each_language
def test_there_are_thousands_of_headwords_each_on_one_line(code):
    lines = Counter(line.headword for line in read_associations(DATA / code))
    assert len(lines) >= (6000 if code == DEFAULT.code else 3500)
    assert [headword for headword, count in lines.items() if count > 1] == []


@each_language
def test_every_word_of_the_packs_has_a_long_list(code):
    language, lengths = LANGUAGES[code], Counter()
    for line in read_associations(DATA / code):
        lengths[language.spelling.letters(line.headword)] += len(line.associates)
    least = 50 if code == DEFAULT.code else 25
    words = {word for pack in language.decks.values() for word in pack}
    assert sorted(word for word in words if lengths[language.spelling.letters(word)] < least) == []


@each_language
def test_no_list_is_short_or_repeats_a_word_or_names_its_own_headword(code):
    lines = list(read_associations(DATA / code))
    assert [headword for headword, _, associates in lines if len(associates) < 6] == []
    assert [headword for headword, _, rest in lines if len({headword, *rest}) <= len(rest)] == []


def test_every_word_of_the_english_packs_has_a_sense_with_a_category():
    sorted_ones = {sense.headword for sense in read_senses(DATA / "en") if sense.categories}
    assert {word for pack in DEFAULT.decks.values() for word in pack} - sorted_ones == set()


@each_language
def test_every_group_of_people_has_facts_that_it_may_say(code):
    groups, sense = list(read_sensitive(DATA / code)), LANGUAGES[code].sense
    assert len(groups) >= 150
    assert [names[0] for names, facts in groups if sum(map(sense.may_say, facts)) < 3] == []


@each_language
def test_a_language_keeps_to_its_share_of_the_disk(code):
    size = sum(path.stat().st_size for path in (DATA / code).rglob("*") if path.is_file())
    assert size <= (35e6 if code == DEFAULT.code else 12e6)
