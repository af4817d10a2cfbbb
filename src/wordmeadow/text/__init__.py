"""The catalogue that words every reason code, for the browser, the command line and the kits.

`en/<area>.json` holds one area's sentences; `say("judge.keyword")` reads `keyword` from `judge.json`.
A sentence names its details in braces. One that depends on `count` is an object with `one` and `other`.
"""

import json
from functools import cache
from importlib.resources import files

Sentence = str | dict[str, str]


@cache
def catalogue() -> dict[str, Sentence]:
    """Every sentence, by its full key."""
    areas = sorted((files(__name__) / "en").iterdir(), key=lambda area: area.name)
    return {
        f"{area.name.removesuffix('.json')}.{key}": sentence
        for area in areas
        for key, sentence in json.loads(area.read_bytes()).items()
    }


def say(key: str, /, **details: object) -> str:
    """The sentence for `key`, with its details filled in."""
    sentence = catalogue()[key]
    if isinstance(sentence, dict):
        sentence = sentence["one" if details["count"] == 1 else "other"]
    return sentence.format_map(details)
