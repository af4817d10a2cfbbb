"""What the words on the cards mean, for a player who asks.

The question names no word, and the answer is made from the asker's own views. So it is the same, and takes
as long, whatever else has been dealt.
"""

from collections.abc import Iterator, Mapping

import msgspec

from wordmeadow.rooms.room import Room
from wordmeadow.rooms.views.table import game_part
from wordmeadow.rooms.views.you import you_view
from wordmeadow.rules.refusal import Refusal, require

CARD_FIELDS = frozenset({"words", "cards", "square"})
"""The fields in which the views of any game hold the words on its cards."""


def list_to_ask(room: Room, device: str) -> str:
    """The id of the list whose meanings `device` may ask for."""
    require(device in room.devices, "not_joined")
    own = room.settings.own_words
    if not own or not own.show_meanings:
        raise Refusal("meanings_off")
    return own.id


def in_view(room: Room, device: str, looking: str | None, meanings: Mapping[str, str]) -> dict[str, str]:
    """Those of `meanings` whose words are on cards that a connection is shown, in alphabetical order."""
    views = (game_part(room.table.kind, room), you_view(room, device, looking)) if room.table else ()
    seen = set(_words_in(msgspec.to_builtins(views), is_card=False))
    return {word: meanings[word] for word in sorted(seen) if word in meanings}


def _words_in(view: object, *, is_card: bool) -> Iterator[str]:
    if isinstance(view, dict):
        for name, value in view.items():
            yield from _words_in(value, is_card=name in CARD_FIELDS)
    elif isinstance(view, list | tuple):
        for item in view:
            yield from _words_in(item, is_card=is_card)
    elif is_card and isinstance(view, str):
        yield view
