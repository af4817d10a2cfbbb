"""What people call the columns, sheets and keys of a list."""

import re

from wordmeadow.words.spelling import fold


def name_set(text: str) -> frozenset[str]:
    return frozenset(fold(text).split())


_WORDS = name_set(
    """word words wordlist wordbank keyword keywords headword codename codenames term terms
    vocabulary vocab lemma spellings mot mots vocabulaire wort wörter begriff begriffe vokabel
    vokabeln wortschatz palabra palabras vocabulario término parola parole palavra palavras
    woord woorden ord słowo słowa słówko slovo kelime sana szó слово слова термин λέξη 单词 單字 單詞
    词语 詞語 词汇 生词 単語 語彙 단어 어휘 كلمة الكلمة מילה"""
)
_MEANINGS = name_set(
    """meaning meanings definition definitions def translation translations gloss explanation
    description paraphrase traduction définition signification traducción definición significado
    übersetzung bedeutung erklärung traduzione significato tradução definição vertaling
    betekenis tłumaczenie znaczenie překlad anlam перевод значение определение 意思 释义 釋義 翻译 翻譯 解释
    意味 뜻 의미 معنى المعنى الترجمة תרגום"""
)
# Columns that hold neither the word nor its meaning. No list of words begins with one of these.
_DETAILS = name_set(
    """id guid uuid nr idx freq pos ipa pinyin zhuyin romaji romanization romanisation
    transliteration furigana kana hiragana pronunciation phonetic phonetics transcription cefr
    jlpt hsk difficulty tags synonyms antonyms examples mnemonic url beispielsatz artikel
    wortart aussprache prononciation pronunciación ejemplo exemple kategorie catégorie categoría
    транскрипция пример 拼音 词性 音标 例句 読み 読み方 品詞 例文 발음 예문"""
)
# The same, but each could be somebody's first word.
_MAYBE_DETAILS = name_set(
    """no number index rank count frequency score points level category topic theme group type class
    speech example sentence note notes comment hint hints plural synonym date week unit lesson
    chapter tag language author reading gender article audio sound image picture forms past
    participle taboo forbidden choices options clues roles beispiel niveau nivel"""
)
_MAYBE_WORDS = name_set(
    """name names item items text entry entries value noun nouns verb verbs adjective adjectives
    phrase phrases card cards list front title spelling column expression idiom question prompt
    infinitive singular emoji kanji hanzi character simplified traditional original foreign
    source target 汉字 漢字"""
)
_MAYBE_MEANINGS = name_set("back answer")
_FILLERS = name_set("part of the in first last new simple base form")
_PEOPLE = name_set(
    """pupil pupils student students surname forename firstname lastname email roster register
    attendance grades marks schüler vorname nachname klassenliste élève élèves prénom alumno
    alumnos apellido apellidos"""
)
_LANGUAGES = {
    name: names[0]
    for names in map(
        str.split,
        fold(
            """en english anglais inglés englisch inglese engels английский 英文 英语 英語, fr french français
            französisch francés, es spanish español espagnol spanisch, de german deutsch allemand alemán,
            it italian italiano italien, pt portuguese português, nl dutch nederlands, zh chinese 中文 汉语,
            ja japanese 日本語, ko korean 한국어, ru russian русский, ar arabic العربية, pl polish polski,
            tr turkish türkçe, sv swedish svenska, el greek, la latin, cs czech, uk ukrainian, vi vietnamese,
            he hebrew, hi hindi, fi finnish suomi, cy welsh cymraeg, da danish dansk, th thai"""
        ).split(","),
    )
    for name in names
}
_SURE = _WORDS | _MEANINGS | _DETAILS
_BESIDE_WORDS = _MEANINGS | _MAYBE_MEANINGS | _DETAILS | _MAYBE_DETAILS
_KNOWN = _SURE | _BESIDE_WORDS | _MAYBE_WORDS | _PEOPLE | frozenset(_LANGUAGES)
_IN_TITLES = (_WORDS - {"word", "term", "mot", "ord"}) | name_set(
    "list liste lista spelling exported generated"
)
NUMBERED_PART = re.compile(
    r"""(?:week|unit|lesson|chapter|year|grade|level|list|set|table|page|term
        |woche|lektion|kapitel|semaine|leçon|unité|semana|lección|unidad)\ \d""",
    re.IGNORECASE | re.VERBOSE,
)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def parts_of(heading: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", fold(_CAMEL_HUMP.sub(" ", heading)))


def names_words(heading: str) -> bool:
    """Whether `heading` is like *Word* or *English term*, and unlike *Word class* or *a naming word*."""
    parts = parts_of(heading)
    is_name = len(parts) <= 3 and parts[:1] != ["a"]
    return is_name and not _WORDS.isdisjoint(parts) and _BESIDE_WORDS.isdisjoint(parts)


def names_only_words(heading: str) -> bool:
    """Whether `heading` is like *Words* or *Word list*, with nothing to say which words."""
    return names_words(heading) and (_WORDS | {"list", "bank", "all"}).issuperset(parts_of(heading))


def names_meanings(heading: str) -> bool:
    parts = parts_of(heading)
    is_meaning = not (_MEANINGS | _MAYBE_MEANINGS).isdisjoint(parts)
    return is_meaning and {"example", "examples", "sentence"}.isdisjoint(parts)


def names_something_else(heading: str) -> bool:
    """Whether `heading` is like *Definition* or *Level*. *Week 3* heads words."""
    return not _BESIDE_WORDS.isdisjoint(parts_of(heading)) and not NUMBERED_PART.match(heading)


def names_people(heading: str) -> bool:
    parts = parts_of(heading)
    is_roll = parts in (["names"], ["class", "list"]) or "".join(parts) in _PEOPLE
    return not names_words(heading) and (is_roll or not _PEOPLE.isdisjoint(parts))


def names_the_list(line: str) -> bool:
    """Like *Animal words*, and unlike *wish list*."""
    is_plain_phrase = line.islower() and line.count(" ") == 1 and not is_known(line)
    return " " in line and not is_plain_phrase and not _IN_TITLES.isdisjoint(parts_of(line))


def language_named(heading: str) -> str | None:
    """The code of the language that `heading` names."""
    first, *others = parts_of(heading) or [""]
    # *la lune* is not Latin.
    return _LANGUAGES.get(first) if len(first) > 2 or _KNOWN.issuperset(others) else None


def is_known(heading: str) -> bool:
    """Whether `heading` is made of usual names for columns."""
    parts = set(parts_of(heading)) - _FILLERS
    return bool(parts) and _KNOWN.issuperset(parts)


def is_sure(heading: str) -> bool:
    """Whether `heading` is a name for a column, and would seldom be an entry."""
    parts = parts_of(heading)
    return names_words(heading) or (is_known(heading) and not _SURE.isdisjoint(parts))
