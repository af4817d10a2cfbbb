"""Tidying and bounding what people type."""

import unicodedata

from wordmeadow.rules.refusal import require

LONGEST_NAME = 24
LONGEST_CLUE = 40
LONGEST_LINE = 300

# Some scripts and emoji need these two; every other invisible character could only mislead.
_JOINERS = "\u200c\u200d"
# Letters and symbols that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(text: str) -> str:
    """One line of visible text, or nothing.

    >>> tidy("  Ann\\u202e \\n Lee ")
    'Ann Lee'
    """
    visible = "".join(c for c in text if c.isspace() or c in _JOINERS or _shows(c))
    line = " ".join(unicodedata.normalize("NFC", visible).split())
    return line if any(unicodedata.category(c)[0] in "LNPS" for c in line) else ""


def bounded(text: str, kind: str, longest: int) -> str:
    """`text` tidied, or a refusal that names its `kind` and the limit."""
    line = tidy(text)
    require(line, f"empty_{kind}")
    require(len(line) <= longest, f"long_{kind}", longest=longest)
    return line


def _shows(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs") and character not in _BLANKS
