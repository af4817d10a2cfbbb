"""The format of one sentence: details in braces, and a form for each plural category."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

Sentence: TypeAlias = "str | dict[str, Sentence]"

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
"""`{name}`, or with a style, `{name:or}`."""
BY = "by"
"""Among a sentence's forms, this names the detail that chooses between them, if that is not `count`."""


def filled(
    sentence: Sentence,
    detail: Callable[[str], object],
    plural: Callable[[float], str],
    worded: Callable[[object, str], str],
) -> str:
    """`detail` gives a detail by name, `plural` a number's category, and `worded` a detail in a style."""
    while isinstance(sentence, dict):
        chooser = detail(counted(sentence))
        number = len(chooser) if isinstance(chooser, list | tuple) else float(str(chooser))
        category = plural(int(number) if number % 1 == 0 else number)
        sentence = sentence.get(f"={number:g}") or sentence.get(category) or sentence["other"]
    return PLACEHOLDER.sub(lambda found: worded(detail(found[1]), found[2] or ""), sentence)


def counted(forms: Mapping[str, Sentence]) -> str:
    """The name of the detail that chooses between these forms."""
    return str(forms.get(BY, "count"))


def texts(sentence: Sentence) -> Iterator[str]:
    """Every way in which a sentence can read."""
    if isinstance(sentence, str):
        yield sentence
    else:
        for category, form in sentence.items():
            if category != BY:
                yield from texts(form)
