"""The catalogue as the page loads it: what it needs at once, and the rest."""

import re
from collections.abc import Mapping

from wordmeadow.text import Sentence, is_translated

_ON_PAPER = ("paper.", "paper_")
# Areas of screens that are loaded when they are opened.
_CAN_WAIT = ("companion", "event", "examples", "learn", "print", "rules")
_NAMED = re.compile(rf"""["`]((?:{"|".join(_CAN_WAIT)})\.[\w.]*)""")


def for_browsers(catalogue: Mapping[str, Sentence]) -> dict[str, Sentence]:
    return {
        key: each for key, each in catalogue.items() if is_translated(key) and not key.startswith(_ON_PAPER)
    }


def divided(catalogue: Mapping[str, Sentence], first_script: str) -> dict[str, dict[str, Sentence]]:
    """A sentence comes "later" only if the first script names neither its key nor the start of it."""
    named = tuple(_NAMED.findall(first_script))
    parts: dict[str, dict[str, Sentence]] = {"first": {}, "later": {}}
    for key, sentence in for_browsers(catalogue).items():
        can_wait = key.partition(".")[0] in _CAN_WAIT and not key.startswith(named)
        parts["later" if can_wait else "first"][key] = sentence
    return parts
