"""What a room does with the judge's ruling (B3)."""

from collections.abc import Callable

from wordmeadow.rooms.room import Room
from wordmeadow.rooms.typed_text import LONGEST_CLUE, bounded
from wordmeadow.rules.refusal import Refusal
from wordmeadow.rules.verdict import Verdict
from wordmeadow.words.judge import Ruling


def judged(room: Room, typed: str, judge: Callable[[str], Ruling], **where: int) -> tuple[str, Verdict]:
    """A clue as it will be kept, with its verdict. An illegal one may be refused, saying `where`."""
    clue = bounded(typed, "clue", LONGEST_CLUE)
    if room.settings.judge == "off":
        return clue, "unjudged"
    ruled = judge(clue)
    if ruled.verdict == "illegal" and room.settings.judge == "enforce":
        raise Refusal(ruled.reason, **ruled.details, **where)
    return clue, ruled.verdict
