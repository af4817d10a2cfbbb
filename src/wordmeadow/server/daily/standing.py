"""What a device is told of the dailies: its own scores, and everyone's for a puzzle that it has finished."""

from datetime import date

from msgspec import Struct

from wordmeadow.rooms.table import FIRST_DAILY, daily_number
from wordmeadow.server.daily import days
from wordmeadow.server.daily.kinds import DAILIES
from wordmeadow.server.live import daily_scores
from wordmeadow.storage.store import Store
from wordmeadow.words.languages import Language


class DayView(Struct, frozen=True):
    level: str | None
    tried: bool
    score: int | None
    everyone: dict[int, int] | None


class ScoreView(Struct, frozen=True):
    game: str
    day: str
    score: int


class Standing(Struct, frozen=True):
    first: date
    day: date
    number: int
    games: dict[str, DayView]
    streak: int
    longest_streak: int
    scores: list[ScoreView]
    language: str


async def standing(store: Store, device: str, day: date, today: date, language: Language) -> Standing:
    """The scores are those of one language. A puzzle in any of them keeps the streak."""
    every_score = await daily_scores.of_device(store, device)
    scores = [each for each in every_score if each.language == language.code]
    games = {}
    for game, daily in DAILIES.items():
        score = next((each.score for each in scores if (each.game, each.day) == (game, str(day))), None)
        games[game] = DayView(
            level=daily.level(day) if daily.level else None,
            tried=await store.blob(f"{daily.key(day, language)}:{device}") is not None,
            score=score,
            everyone=None
            if score is None
            else await daily_scores.of_everyone(store, game, str(day), language),
        )
    dated = ((date.fromisoformat(each.day), each.at) for each in every_score)
    streaks = days.streaks((played for played, at in dated if not days.has_ended(played, at)), today)
    own = [ScoreView(each.game, each.day, each.score) for each in scores]
    return Standing(FIRST_DAILY, day, daily_number(day), games, *streaks, own, language.code)
