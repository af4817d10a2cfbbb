"""Which language's deck serves, and how what belongs to a language is named in storage."""

from wordmeadow.words.languages import DEFAULT, LANGUAGES, Language, language_for

UNKNOWN = "und"
"""The code of a list whose language has been neither guessed nor named."""


def with_decks() -> list[Language]:
    return [language for language in LANGUAGES.values() if language.decks]


def deck_language(wanted: str | None) -> Language:
    """The language in which a room begins: the one that is wanted if it has a deck, or else English.

    >>> deck_language("de-AT"), deck_language("cy"), deck_language(None)
    (Language('de'), Language('en'), Language('en'))
    """
    language = language_for(wanted) if wanted else DEFAULT
    return language if language.decks else DEFAULT


def topping_up(listed: str, otherwise: Language) -> Language:
    """The language whose deck, if it has one, makes up a list in the language `listed`."""
    return otherwise if listed == UNKNOWN else language_for(listed)


def stored_name(name: str, language: Language) -> str:
    """English has the plain name, as it had when it was the only language.

    >>> stored_name("deck", DEFAULT), stored_name("deck", language_for("fr"))
    ('deck', 'deck.fr')
    """
    return name if language == DEFAULT else f"{name}.{language.code}"
