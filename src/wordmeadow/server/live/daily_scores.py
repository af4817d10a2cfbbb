"""How each try at a daily ended. A score is saved with the move that decides it, and outlasts its room."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from wordmeadow.rooms.room import Room
from wordmeadow.storage.store import FOR_GOOD, Store
from wordmeadow.words.languages import DEFAULT, Language
from wordmeadow.words.languages.choosing import stored_name


class Score(Struct, frozen=True):
    game: str
    day: str
    score: int
    at: float
    language: str = DEFAULT.code


def newly_scored(before: Room, room: Room, now: float) -> Iterator[tuple[str, bytes]]:
    """Blobs for the save that takes `before` to `room`. Their keys name the device, so it counts once."""
    origin, device = before.origin, before.owner
    if before.table is None or origin is None or origin.day is None or device is None:
        return
    if before.table.try_score is None:
        # Clearing an unfinished try from the table gives it up.
        score = room.table.try_score if room.table and room.origin else 0
        if score is not None:
            game, day, language = before.table.kind, origin.day, before.language
            scored = msgspec.json.encode(Score(game, day, score, now, language.code))
            yield stored_name(f"score:{device}:{day}:{game}", language), scored
            yield f"{_tally(game, day, language)}0{device}", str(score).encode()


async def of_device(store: Store, device: str) -> list[Score]:
    blobs = await store.count_blobs(f"score:{device}:")
    scores = (msgspec.json.decode(blob, type=Score) for blob in blobs)
    return sorted(scores, key=lambda each: (each.day, each.game))


async def of_everyone(store: Store, game: str, day: str, language: Language) -> dict[int, int]:
    """For each score, how many made it (B4)."""
    counts = await store.count_blobs(_tally(game, day, language))
    return dict(sorted((int(score), count) for score, count in counts.items()))


def _tally(game: str, day: str, language: Language) -> str:
    return f"tally:{game}:{stored_name(day, language)}:"


async def keep_released(store: Store) -> None:
    """The first release stored a day's puzzle, and who had tried it, for two days only."""
    await store.keep_blobs("daily:", FOR_GOOD)
