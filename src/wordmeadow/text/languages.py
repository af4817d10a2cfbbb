"""The languages of the interface: one for each folder that has a `language.json`.

Babel is imported where it is used, since a server that has only served pages never needs it.
"""

import datetime
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from wordmeadow.text.sentences import Sentence, filled

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"
FOLDER = Path(__file__).parent
ABOUT = "language.json"


@dataclass(frozen=True)
class Catalogue:
    """One language's sentences, which are read when they are first used."""

    code: str
    name: str
    """The language's name for itself."""
    locale: str
    """The BCP 47 tag whose plurals, lists, numbers and dates it uses."""
    direction: Literal["ltr", "rtl"]

    @cached_property
    def sentences(self) -> dict[str, Sentence]:
        """Every sentence by its full key, in English where this language has none."""
        fallback = {} if self.code == ENGLISH else catalogue_for(ENGLISH).sentences
        return fallback | read_sentences(FOLDER / self.code)

    @cached_property
    def digest(self) -> str:
        """A hash of the language's files."""
        areas = sorted((FOLDER / self.code).glob("*.json"))
        return sha256(b"".join(area.name.encode() + area.read_bytes() for area in areas)).hexdigest()

    def __contains__(self, key: str) -> bool:
        return key in self.sentences

    def say(self, key: str, /, **details: object) -> str:
        """The sentence for `key`, with its details filled in."""
        return filled(self.sentences[key], partial(self.detail, details), self.plural, self.worded)

    def worded(self, detail: object, style: str = "") -> str:
        """A number, a date or a list, as this language writes it. Anything else is left as it is."""
        match detail:
            case int() | float():
                return self.number(detail)
            case datetime.date():
                return self.date(detail)
            case list() | tuple():
                return self.listed(detail, "or" if style == "or" else "and")
            case _:
                return str(detail)

    def detail(self, details: Mapping[str, object], name: str) -> object:
        """A reason may give a detail twice: in English for programs, and so that any language can word it.

        `NAME_code` is a language, `NAME_lines` a list with an item a line, and `NAME_key` a sentence.
        """
        if isinstance(code := details.get(f"{name}_code"), str):
            return self.language_name(code)
        if isinstance(lines := details.get(f"{name}_lines"), str):
            return lines.split("\n")
        if isinstance(key := details.get(f"{name}_key"), str):
            return self.say(key, **details)
        return details[name]

    def plural(self, number: float) -> str:
        """The CLDR category: zero, one, two, few, many or other."""
        return self.cldr.plural_form(number)

    def number(self, number: float) -> str:
        from babel.numbers import format_decimal

        return format_decimal(number, locale=self.cldr)

    def date(self, day: datetime.date) -> str:
        from babel.dates import format_date

        return format_date(day, "long", self.cldr)

    def listed(self, items: Iterable[object], joined_by: Literal["and", "or"] = "and") -> str:
        from babel.lists import format_list

        return format_list([*map(self.worded, items)], "or" if joined_by == "or" else "standard", self.cldr)

    def language_name(self, code: str) -> str:
        return str(self.cldr.languages.get(code, code))

    @cached_property
    def cldr(self) -> "Locale":
        from babel import Locale

        return Locale.parse(self.locale, sep="-")


@cache
def catalogues() -> dict[str, Catalogue]:
    """Every language of the interface, by its code."""
    return {
        about.parent.name: Catalogue(about.parent.name, **json.loads(about.read_bytes()))
        for about in sorted(FOLDER.glob(f"*/{ABOUT}"))
    }


def catalogue_for(*wanted: str) -> Catalogue:
    """The catalogue of the first of these tags that has one, with its region or without. Else English."""
    known = {code.lower(): each for code, each in catalogues().items()}
    for tag in wanted:
        subtags = tag.lower().replace("_", "-").split("-")[:3]
        for length in range(len(subtags), 0, -1):
            if found := known.get("-".join(subtags[:length])):
                return found
    return known[ENGLISH]


def read_sentences(folder: Path) -> dict[str, Sentence]:
    """The sentences that a language's folder itself holds."""
    return {
        f"{area.stem}.{key}": sentence
        for area in sorted(folder.glob("*.json"))
        if area.name != ABOUT
        for key, sentence in json.loads(area.read_bytes()).items()
    }
