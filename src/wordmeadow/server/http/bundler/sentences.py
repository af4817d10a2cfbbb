"""The catalogue as the page loads it: what it needs at once, and the rest."""

import re
from collections.abc import Mapping

from wordmeadow.text import Sentence

# Worded only on the command line or on paper.
_NOT_FOR_BROWSERS = ("check.", "jsonl.", "paper.", "paper_", "serve.", "storage.")
# Areas of screens that are loaded when they are opened.
_CAN_WAIT = ("companion", "event", "learn", "print", "rules")
_NAMED = re.compile(rf"""["`]((?:{"|".join(_CAN_WAIT)})\.[\w.]*)""")


def for_browsers(catalogue: Mapping[str, Sentence]) -> dict[str, Sentence]:
    return {key: each for key, each in catalogue.items() if not key.startswith(_NOT_FOR_BROWSERS)}


def divided(catalogue: Mapping[str, Sentence], first_script: str) -> dict[str, dict[str, Sentence]]:
    """A sentence comes "later" only if the first script names neither its key nor the start of it."""
    named = tuple(_NAMED.findall(first_script))
    parts: dict[str, dict[str, Sentence]] = {"first": {}, "later": {}}
    for key, sentence in for_browsers(catalogue).items():
        can_wait = key.partition(".")[0] in _CAN_WAIT and not key.startswith(named)
        parts["later" if can_wait else "first"][key] = sentence
    return parts
