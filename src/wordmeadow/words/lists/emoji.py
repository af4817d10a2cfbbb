"""Emoji, which can stand on a card in place of a word."""

import re

# Older symbols, such as the sun or a heart, are emoji too. Stars, ticks and arrows, which only adorn a list,
# count when they ask to be drawn in colour (U+FE0F).
_PICTURE = (
    "(?:[\U0001f000-\U0001f1e5\U0001f200-\U0001faff\u231a\u231b\u23e9-\u23fa\u2600-\u2604\u260e\u2614-\u2660"
    "\u2663\u2665-\u2712\u2721\u2728\u2744\u274c\u274e\u2753-\u2757\u2763\u2764\u2795-\u2797\u27b0\u27bf"
    "\u2b1b\u2b1c\u2b50\u2b55]\ufe0f?|[\xa9\xae\u203c-\u3299]\ufe0f)"
    "[\U0001f3fb-\U0001f3ff]?"
)
EMOJI = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}"  # A country's flag.
    "|\U0001f3f4[\U000e0061-\U000e007a]{4,6}\U000e007f"  # A region's.
    "|[#*0-9]\ufe0f?\u20e3"  # A keycap.
    f"|{_PICTURE}(?:\u200d(?:{_PICTURE}|[\u2190-\u2bff]))*+"
)
_ONLY_EMOJI = re.compile(f"(?:(?:{EMOJI.pattern})\\s*+)++")


def is_emoji(text: str) -> bool:
    """Whether `text` is one emoji or several, and nothing else."""
    return not text.isascii() and bool(_ONLY_EMOJI.fullmatch(text))
