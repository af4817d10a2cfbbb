"""The catalogues that word every reason code, for the browser, the server, the kits and the command line.

Each folder here is a language. `<area>.json` holds one area's sentences, so `judge.keyword` is `keyword` in
`judge.json`. docs/languages.md gives the format, and `web/js/lib/text.js` reads it in the same way.
"""

import re
from functools import partial

from wordmeadow.text.languages import ENGLISH, Catalogue, catalogue_for, catalogues
from wordmeadow.text.sentences import Sentence, filled

__all__ = [
    "ENGLISH",
    "Catalogue",
    "Sentence",
    "catalogue",
    "catalogue_for",
    "catalogues",
    "is_translated",
    "say",
]

_COMMAND_LINE = re.compile(
    r"(check|jsonl|serve|storage|cli\w*)\.|\w+\.cli_|paper\.font_"
    r"|bots\.(fit_|guess_|jsonl_|read_as|solve_|suggest_|too_many_words)"
)


def is_translated(key: str) -> bool:
    """What only the command line says stays English."""
    return not _COMMAND_LINE.match(key)


def catalogue() -> dict[str, Sentence]:
    """Every English sentence, by its full key."""
    return catalogue_for(ENGLISH).sentences


def say(key: str, /, **details: object) -> str:
    """The English sentence for the command line or a log. Its numbers are plain, as ports must be."""
    english = catalogue_for(ENGLISH)

    def worded(detail: object, style: str) -> str:
        return str(detail) if isinstance(detail, int | float) else english.worded(detail, style)

    return filled(english.sentences[key], partial(english.detail, details), _english_plural, worded)


def _english_plural(number: float) -> str:
    return "one" if number == 1 else "other"
