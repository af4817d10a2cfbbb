"""Dictionary marks, emoji, lost bullets, unfamiliar headers and meanings."""

import pytest

from tests.words.lists.samples import FRENCH, MEANINGS, WORDS, each, halves, read
from wordmeadow.words.lists import Edit, ListError, WordList

MARKED = {
    "die Gabel": (
        *("die Gabel, -n", "die Gabel,-n", "die Gabel, –n", "die Gabel -n", "die Gabel (-n)", "die Gabel(1)"),
        *("die Gabel, -n (2)", "die Gabel, die Gabeln", "die Gabel, Gabeln", "die Gabel (Sg.)", "die Gabel¹"),
        *("die Gabel [ˈɡaːbl̩]", "die Gabel /ˈɡaːbl̩/", "die Gabel*", "*die Gabel", "die Gabel <-, -n>"),
    ),
    "das Glas": (
        *('das Glas, "er', 'das Glas, "-er', "das Glas, ¨-er", "das Glas, ⸚er", "das Glas, -ä, er"),
        *(
            "das Glas, =er",
            "das Glas, -es, ¨er",
            "das Glas, Gläser",
            "das Glas, -",
            'das Glas, "',
            "das Glas, Pl.",
        ),
    ),
    "der Lehrer": ("der Lehrer, - / die Lehrerin, -nen", "der Lehrer/-in", "der Lehrer(in)"),
    "Gabel": (
        "Gabel, die",
        "Gabel, die, -n",
        "Gabel {f}",
        "Gabel, f.",
        "Gabel (f.)",
        "(die) Gabel",
    ),
    "amigo": ("amigo/a", "amigo, -a", "amigo(a)", "amigo (m)", "amigo nm", "amigo m/f"),
    "heureux": ("heureux, -euse", "heureux(-se)", "heureux adj."),
    "rosa": ("rosa, -ae, f.", "rosa, -ae f.", "rosa, rosae"),
    "mitkommen": ("mit|kommen", "mit·kommen", "mitkommen (+ Dat.)", "(sich) mitkommen"),
    "geben": ("geben, er gibt", "geben, gibt, gab, hat gegeben"),
    "abandon": ("abandon v. B2", "abandon n., v. C1", "(to) abandon", "abandon (v.) /əˈbændən/"),
    "漢字": ("漢字[かんじ]", "漢字【かんじ】"),
}


@pytest.mark.parametrize("word", MARKED)
def test_dictionary_marks_stay_off_the_card_and_out_of_the_meaning(word):
    others = ["der Teppich, -e", "die Wolke, -n", "das Zelt"]
    for cell in MARKED[word]:
        for pattern in ("{}", "{}\t{}", "{};{}", "- {} - {}"):
            reading = read("\n".join(map(pattern.format, [*others, cell], WORDS)))
            assert reading.words == ("der Teppich", "die Wolke", "das Zelt", word), (pattern, cell)
            assert reading.meanings.get(word) == (WORDS[3] if pattern != "{}" else None), cell


def test_an_ending_after_a_comma_is_no_column_even_between_commas():
    reading = read("die Gabel, -n,fork\ndas Kissen, -,pillow\ndie Kirsche,cherry")
    assert reading.meanings == {"die Gabel": "fork", "das Kissen": "pillow", "die Kirsche": "cherry"}


def test_a_bare_letter_is_a_gender_only_among_others():
    assert read("Gabel f\nHafen m\nKissen n\ngehen").words == ("Gabel", "Hafen", "Kissen", "gehen")
    assert read(each("{w}") + "\nletter f\nletter m").words[-2:] == ("letter f", "letter m")


def test_a_column_of_plurals_is_neither_words_nor_meanings():
    reading = read(
        "der Apfel, die Äpfel\ndas Glas, die Gläser\ndie Frucht, die Früchte\ndas Haus, die Häuser"
    )
    assert (reading.words, reading.meanings) == (("der Apfel", "das Glas", "die Frucht", "das Haus"), {})


def test_the_forms_of_irregular_verbs_are_not_more_words():
    text = "go,went,gone\neat,ate,eaten\nsing,sang,sung\nswim,swam,swum\ntake,took,taken"
    assert read(text).words == ("go", "eat", "sing", "swim", "take")


def test_a_reading_in_kana_is_not_the_meaning():
    assert read("傘,かさ,umbrella\n雲,くも,cloud\n港,みなと,port").meanings["雲"] == "cloud"


def test_a_word_that_comes_twice_has_both_its_meanings():
    assert read("die Leiter(1)\tladder\ndie Leiter(2)\tleader").meanings == {"die Leiter": "ladder; leader"}


@pytest.mark.parametrize(
    "entry",
    [
        *("Mission: Impossible", "Star Wars - A New Hope", "take (something) off", "vitamin D", "E=mc²"),
        *("M*A*S*H", "AC/DC", "km²", "Henry V", "T-shirt", "Malcolm X", "Washington, D.C.", "col·lecció"),
    ],
)
def test_what_only_looks_like_a_mark_stays(entry):
    assert read(each("{w}") + f"\n{entry}").words == (*WORDS, entry)


EMOJI = ("🦔", "❤️", "👩🏽‍🚀", "🇫🇷", "#️⃣", "1️⃣", "☀️", "🏳️‍🌈", "⚽", "✅", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "🐻‍❄️", "☑️", "⭐")


@pytest.mark.parametrize("joint", ["\n", " ", "", ", ", "\t", "\n- "])
def test_emoji_are_words_and_stay_whole(joint):
    assert read(joint.join(EMOJI)).words == EMOJI


def test_emoji_can_be_mixed_with_words_or_explained_by_them():
    assert read("🦔\nriver\n🦁👑\n🌙 moon\n★\n→").words == ("🦔", "river", "🦁👑", "🌙 moon")
    assert read("🦔,hedgehog\n🌵,cactus\n🧲,magnet").meanings == {
        "🦔": "hedgehog",
        "🌵": "cactus",
        "🧲": "magnet",
    }
    assert read("🦔,🌵\n🧲,🪁\n🥨,🛶").words == ("🦔", "🌵", "🧲", "🪁", "🥨", "🛶")
    assert read(each("✅ {w}")).words == WORDS


@pytest.mark.parametrize("name", ["", "a.md"])
@pytest.mark.parametrize("marker", ["- ", "• ", "{n}. "])
@pytest.mark.parametrize("joint", ["\n", "\n\n"])
def test_a_line_that_lacks_its_bullet_is_a_word_wherever_it_stands(marker, joint, name):
    for lacking in ({1}, {4}, {8}, {3, 4}, {1, 5, 8}):
        for words in (WORDS, tuple(word.title() for word in WORDS)):
            if words is not WORDS and lacking == {1} and marker != "{n}. ":
                continue  # That is how a title looks.
            lines = [("" if n in lacking else marker.format(n=n)) + word for n, word in enumerate(words, 1)]
            assert read(joint.join(lines), name).words == words, lines


@pytest.mark.parametrize(
    "text",
    [
        "Outside\n{}\nInside\n{}".format(*halves("- {w}")),
        "Outside\n{}\n\nInside\n{}".format(*halves("• {w}")),
        "outside\n" + halves("{n}. {w}")[0] + "\ninside\n1. clock\n2. bridge\n3. forest\n4. candle",
        "Outside\n{}\n\nInside\n{}".format(*halves("{w}")),
        "Outside\n\n{}\n\nInside\n\n{}".format(*halves("{w}")),
        each("- {w}").replace("- moon", "  moon"),
        each("- {w}") + "\nThanks for reading",
        each("- {w}") + "\nHave fun, and see you on Friday!",
        each("{w}") + "\n\nPlease learn these, and bring a pencil, a pen, and paper.",
        "Dear parents, here are the words for the test on Friday.\n\n" + each("{w}", ", "),
        "{}\n\nMore Things\n{}".format(*halves("{w} - {f}")),
    ],
)
def test_headings_and_remarks_among_the_lines_are_not_words(text):
    assert read(text).words == WORDS


def test_a_list_of_sentences_keeps_them_all():
    sentences = ("How are you?", "See you soon!", "Where is the station?", "I am lost.")
    sayings = ("Break a leg!", "a piece of cake", "under the weather", "spill the beans", "hit the road")
    for lines in (sentences, sayings):
        assert len(read("\n\n".join(lines)).words) == len(lines)


JAPANESE = ("傘", "雲", "港", "鏡", "枕", "太鼓", "噴水", "階段")


@pytest.mark.parametrize(
    "header",
    [
        *(
            "expression,meaning",
            "foreign,translation",
            "target,gloss",
            "Begriff,Bedeutung",
            "prompt,definition",
        ),
        *("front,back", "Question,Answer", "source_text,target_text", "sourceText,other", "Thing,Chose"),
        *(
            "слово,перевод",
            "词语,释义",
            "lexeme,traduction",
            "en,fr",
            "Anglais,Français",
            "Card front,Card back",
            "english,tagalog",
            "native,learning",
        ),
    ],
)
def test_a_header_is_known_by_any_telling_name_or_by_its_form(header):
    reading = read(f"{header}\n" + each("{w},{f}"))
    assert (reading.words, reading.meanings) == (WORDS, MEANINGS)


def test_a_header_that_names_nothing_known_is_told_from_the_columns_under_it():
    rows = "\n".join(f"{japanese},{word}" for japanese, word in zip(JAPANESE, WORDS, strict=True))
    assert read(f"glyph,sense\n{rows}").words == JAPANESE
    assert read("thing,blurb\n" + each("{w},what the French call {f}")).words == WORDS


@pytest.mark.parametrize(
    "first",
    ["answer,réponse", "noun,nom", "English,anglais", "back,dos", "week,semaine", "meaning,sens", "name,nom"],
)
def test_a_first_row_that_could_be_a_header_is_an_entry(first):
    assert read(f"{first}\n" + each("{w},{f}"), "a.csv").words == (first.split(",")[0], *WORDS)


@pytest.mark.parametrize(
    "text",
    [
        *map(
            each,
            ("{w} ({f})", "{w} = {f}", "{w} -- {f}", "{w} (n.) {f}", "{w}\tnoun\t{f}", "{n};{w};/x{n}/;{f}"),
        ),
        each("{w},{f}", ";"),
        "meaning,level,word\n" + each("{f},{n},{w}"),
        "word,example,translation\n" + each("{w},We like the {w}.,{f}"),
    ],
)
def test_the_meanings_are_found_beside_the_words(text):
    assert read(text).meanings == MEANINGS


def test_short_definitions_in_the_same_language_are_meanings():
    assert read(each("{w},a {w}")).words == WORDS


def test_synonyms_after_a_dash_are_meanings_and_not_more_words():
    for pattern in ("{} - {}", "{} = `{}`", "{} = (slang: {})", "- {}\n  > {}", "## {}\n{}"):
        text = "\n".join(map(pattern.format, ("big", "small", "quick"), ("large", "little", "fast")))
        assert read(text).words == ("big", "small", "quick")


@pytest.mark.parametrize("pattern", ["{w} (noun)", "{w},noun", "{w},{n}00", "{w} # {f}", "{w},{n}.mp3"])
def test_grammar_figures_and_comments_are_no_meanings(pattern):
    assert read(each(pattern)).meanings == {}


def test_the_host_picks_the_columns_of_words_and_of_meanings():
    text = "word,meaning,sound\n" + each("{w},{f},s{n}")
    assert read(text, words=(2,)).meanings == dict(zip(FRENCH, WORDS, strict=True))
    assert read(text, meanings=(0,)).meanings == {}
    assert read(text, meanings=(2, 3)).meanings["moon"] == "lune · s2"
    assert read(text, words=(1, 2), meanings=(0,)).words[:2] == ("river", "rivière")
    with pytest.raises(ListError, match="both"):
        read(text, words=(1,), meanings=(1,))


def test_edits_change_remove_and_add_entries_in_their_places():
    edits = [
        Edit("River", "stream"),
        Edit("moon"),
        Edit("clock", "clock", ""),
        Edit(None, " 1984\u200b ", "a year"),
    ]
    edited = WordList(("river", "moon", "clock"), {"river": "rivière", "clock": "horloge"}).edited(edits)
    assert edited == WordList(("stream", "clock", "1984"), {"stream": "rivière", "1984": "a year"})


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        ([Edit("sun")], "no_such_word"),
        ([Edit("river", "MOON")], "word_twice"),
        ([Edit("river", "\u200b")], "word_length"),
        ([Edit(None, "x" * 41)], "word_length"),
        ([Edit("river"), Edit("moon")], "empty"),
    ],
)
def test_an_edit_that_would_spoil_the_list_is_refused(edits, reason):
    with pytest.raises(ListError) as refusal:
        WordList(("river", "moon")).edited(edits)
    assert refusal.value.reason == f"lists.{reason}"
