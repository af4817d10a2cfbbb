"""A dictionary from other languages into this one, and how sure the judge may be of each entry."""

from collections import defaultdict
from collections.abc import Iterator

from tools.lexicon.general.morphology import Morphology
from tools.lexicon.general.readers import own_lists
from tools.lexicon.general.sources import Pair, Sources
from tools.lexicon.general.vocabulary import Vocabulary
from tools.lexicon.translations import Meanings
from wordmeadow.words.languages import language_for
from wordmeadow.words.spelling import letters


def translations(sources: Sources, vocabulary: Vocabulary, morphology: Morphology) -> dict[str, Meanings]:
    found: dict[str, Meanings] = defaultdict(dict)
    borrowed = {letters(word) for line in morphology.supplement("naturalised") for word in line}
    ours = language_for(morphology.code).spelling.letters
    accented = {
        key(word): word for word in sorted(vocabulary.kinds, key=vocabulary.zipf) for key in (letters, ours)
    }
    for word, language, foreign, is_main_sense in (*_glosses(vocabulary, morphology), *sources.pairs):
        floor = 2.3 if language == "en" else 3.15 if language in sources.foreign else 4.2
        is_wanted = vocabulary.zipf(word) + 0.6 * (word in vocabulary.ours) >= floor
        if not (is_wanted or (word in vocabulary.ours and language == "en")) or foreign.count(" ") > 1:
            continue
        for key in {letters(foreign), letters(language_for(language).spelling.letters(foreign))}:
            abroad = sources.foreign.get(language, {}).get(key, 0.0)
            if key in ("", letters(word), ours(word)) or (language in sources.foreign and not abroad):
                continue
            twin = key if vocabulary.is_known(key) else accented.get(key, key)
            if (sure := _certainty(twin, language, abroad, is_main_sense, vocabulary)) is None:
                continue
            sure = sure and key not in borrowed
            rival, rival_sure = found[key].get(word, ("", False))
            if not rival or (sure, abroad) > (rival_sure, sources.foreign.get(rival, {}).get(key, 0.0)):
                found[key][word] = language, sure
    return found


def _glosses(vocabulary: Vocabulary, morphology: Morphology) -> Iterator[Pair]:
    for headword, english, _ in own_lists(morphology.code):
        yield from (Pair(vocabulary.key(headword), "en", gloss, True) for gloss in english)


def _certainty(
    word: str, language: str, abroad: float, is_main_sense: bool, vocabulary: Vocabulary
) -> bool | None:
    """Whether a player who writes `word` surely means the foreign one; None if surely the language's own."""
    if not vocabulary.is_known(word):
        return len(word) > 2 or not word.isascii()
    zipf = vocabulary.zipf(word)
    lead = abroad - zipf
    # King and Apple are at home in names and titles, but beside KÖNIG and APFEL a table hears English.
    is_also_english = (
        language == "en" and is_main_sense and lead > 0.25 and word not in vocabulary.our_headwords
    )
    at_home = False if is_also_english and len(word) > 2 else None
    if word in vocabulary.in_dictionary or not vocabulary.in_dictionary.isdisjoint(
        vocabulary.forms.get(word, ())
    ):
        # Dictionaries list many English words that hardly anybody takes for the language's own.
        lemmas = vocabulary.forms.get(word, ()) if zipf > 4 else ()
        is_english = language == "en" and vocabulary.our_headwords.isdisjoint((word, *lemmas))
        if (
            is_english
            and is_main_sense
            and lead > (1 if word in vocabulary.ours else 0.65)
            and zipf < 4.7
            and len(word) > 2
        ):
            return True
        if lead < 0.8 or zipf > 4.2 or not is_main_sense:
            return at_home
        return lead > 1.5 and zipf < 3.6 and len(word) > 2 and word not in vocabulary.ours
    if lead < 0.3 or not (is_main_sense or zipf < 3):
        return at_home
    return lead > (0.6 if language == "en" or zipf < 3.3 else 1.3) and len(word) > 2
