"""Asking the judge about a clue (B3). It is shown only words that the clue's writer can see."""

from wordmeadow.rooms.context import World
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.typed_text import LONGEST_CLUE, bounded
from wordmeadow.rules.clover.cards import keywords_from
from wordmeadow.rules.clover.play import unfinished_puzzle
from wordmeadow.rules.refusal import Refusal
from wordmeadow.rules.verdict import Verdict
from wordmeadow.words.judge import Ruling


def ruling(room: Room, seat: str, clue: str, side: int, world: World) -> Ruling | None:
    """The judge's ruling on a clue that `seat` is writing, or None when the judge is off."""
    if room.settings.judge == "off":
        return None
    if room.clover:
        keywords = keywords_from(unfinished_puzzle(room.clover, seat).square, side)
        return world.judge_clover(clue, keywords, language=room.language)
    if room.field:
        size = room.field.race.key.size
        return world.judge_field(clue, room.field.visible_words, language=room.language, size=size)
    raise Refusal("no_game")


def judged(room: Room, seat: str, typed: str, world: World, *, side: int = 0) -> tuple[str, Verdict]:
    """A clue as it will be kept, with its verdict. An enforced judge refuses an illegal one."""
    clue = bounded(typed, "clue", LONGEST_CLUE)
    ruled = ruling(room, seat, clue, side, world)
    if ruled is None:
        return clue, "unjudged"
    if ruled.verdict == "illegal" and room.settings.judge == "enforce":
        details: dict[str, str | int] = {**ruled.details, "side": side} if room.clover else {**ruled.details}
        raise Refusal(ruled.reason, **details)
    return clue, ruled.verdict
