import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordmeadow.text import catalogue_for
from wordmeadow.words.languages import DATA, DEFAULT, LANGUAGES
from wordmeadow.words.spelling import fold, letters
from wordmeadow.words.table import Table
from wordmeadow.words.typos import near_spellings, slips

LEXICON = DEFAULT.lexicon
WITH_LEXICONS = [code for code, language in LANGUAGES.items() if language.lexicon]
quickly = settings(max_examples=100, derandomize=True, deadline=None)


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        (" Crème\u00a0 BRÛLÉE ", "creme brulee"),
        ("ｉｃｅ－ｃｒｅａｍ", "icecream"),
        ("Straße", "strasse"),
        ("Œuf", "oeuf"),
        ("İ\u200dz\ufeffmir", "izmir"),
        ("o’clock", "o'clock"),
        ("Ёж", "еж"),
        ("мой", "мой"),
        ("かぎ", "かぎ"),
        ("किताब", "किताब"),
        ("한국", "한국"),
    ],
)
def test_folding_drops_accents_but_not_the_marks_that_make_a_letter(text, folded):
    assert fold(text) == folded


@quickly
@given(st.text(), st.sampled_from(sorted(LANGUAGES)))
def test_folding_twice_changes_nothing(text, code):
    own_fold = LANGUAGES[code].spelling.fold
    assert own_fold(own_fold(text)) == own_fold(text)


def test_letters_leave_out_spaces_and_punctuation():
    assert letters("Jack-o'-Lantern!") == letters("jack o lantern") == "jackolantern"


@quickly
@given(st.dictionaries(st.text("abé", min_size=1, max_size=4), st.text("xy ", min_size=1)), st.text("abé"))
def test_a_table_answers_as_a_dictionary_does(rows, other):
    lines = sorted(f"{key}\t{value}\n".encode() for key, value in rows.items())
    table = Table(gzip.compress(b"".join(lines)))
    for key in (*rows, other):
        assert table.get(key) == rows.get(key, "")


def test_every_near_spelling_is_one_slip_away():
    assert {"form", "fom", "frown", "frog"} - near_spellings("from") == {"frown"}
    assert {slips("from", other) for other in near_spellings("from")} == {1}
    assert slips("kitten", "sitting") == 3


def test_the_lexicon_knows_words_and_names_but_not_misspellings():
    assert all(map(LEXICON.knows, ["meadow", "Pokémon", "NASA", "mother-in-law"]))
    assert not any(map(LEXICON.knows, ["definately", "blorft", "fromage", ""]))


def test_frequencies_order_words_by_use():
    frequency = LEXICON.frequency
    assert frequency("the") > frequency("Water") > frequency("meadow") > frequency("blorft") == 0


def test_a_form_has_lemmas_and_a_compound_has_parts():
    english = LEXICON
    assert [english.lemmas(word) for word in ("mice", "leaves", "mouse")] == [
        ("mouse",),
        ("leave", "leaf"),
        (),
    ]
    assert [english.parts(word) for word in ("snowmen", "carpet")] == [("snow", "man"), ()]


def test_a_foreign_word_is_commonest_in_its_own_language():
    for word, language in {"fenêtre": "fr", "ventana": "es", "Fenster": "de", "janela": "pt"}.items():
        found = LEXICON.languages(word)
        assert max(found, key=found.get) == language


def test_a_rude_word_is_never_offered_as_a_spelling():
    assert "shit" not in LEXICON.suggestions("shiit")
    assert "shirt" in LEXICON.suggestions("shiit")


@pytest.mark.parametrize("code", WITH_LEXICONS)
def test_every_language_of_the_translations_has_a_name(code):
    meanings = " ".join(Table((DATA / code / "lexicon/translations.tsv.gz").read_bytes()).values()).split()
    assert all(catalogue_for("en").language_name(other) != other for other in {each[:2] for each in meanings})


@pytest.mark.parametrize("code", WITH_LEXICONS)
def test_the_data_stays_within_its_size(code):
    size = sum(len(file.read_bytes()) for file in (DATA / code / "lexicon").iterdir())
    assert size < (7_000_000 if code == "en" else 4_500_000)


@pytest.mark.parametrize("code", WITH_LEXICONS)
def test_the_lexicon_knows_every_word_of_its_packs(code):
    language = LANGUAGES[code]
    words = [word for pack in language.decks.values() for word in pack if " " not in word]
    assert [word for word in words if not language.lexicon.knows(word)] == []


@pytest.mark.parametrize(
    ("code", "form", "lemma"),
    [
        ("de", "Häusern", "haus"),
        ("de", "Piratenhüte", "piratenhut"),
        ("fr", "chevaux", "cheval"),
        ("es", "tuvo", "tener"),
    ],
)
def test_other_languages_know_their_forms(code, form, lemma):
    assert lemma in LANGUAGES[code].lexicon.lemmas(form)


@pytest.mark.parametrize(
    ("code", "word", "parts"),
    [
        ("de", "Schulhof", ("schule", "hof")),
        ("de", "Giraffenzahnbürsten", ("giraffe", "zahnbuerste")),
        ("de", "Schokolade", ()),
        ("es", "portajirafas", ("porta", "jirafa")),
    ],
)
def test_a_compound_has_parts_whether_or_not_it_is_listed(code, word, parts):
    assert LANGUAGES[code].lexicon.parts(word) == parts


@pytest.mark.parametrize(
    ("code", "same", "other"),
    [
        ("de", ["Bär", "BAER", "Ba\u0308r"], "Bar"),
        ("de", ["Straße", "STRASSE"], "Strauße"),
        ("fr", ["pâté", "PÂTÉ"], "pâte"),
        ("fr", ["cœur", "coeur"], "cour"),
        ("es", ["pingüino", "pinguino"], "piñguino"),
        ("pl", ["łaska", "ŁASKA"], "laska"),
        ("ja", ["ガス", "がす", "ｶﾞｽ"], "カス"),
        ("ar", ["أَسَد", "اســد"], "سد"),
    ],
)
def test_each_language_has_its_own_idea_of_one_word(code, same, other):
    key = LANGUAGES[code].spelling.letters
    assert len(set(map(key, same))) == 1
    assert key(other) != key(same[0])
