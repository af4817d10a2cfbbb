"""The default language's packs, for callers that have no `Language` yet."""

from wordmeadow.words.languages import DEFAULT

PACKS = tuple(DEFAULT.decks)


def pack(name: str) -> tuple[str, ...]:
    return DEFAULT.decks[name]
