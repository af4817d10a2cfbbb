"""Opening an event, choosing what it plays, and who may organise it."""

from hmac import compare_digest
from random import Random

from msgspec import UNSET
from msgspec.structs import asdict, replace

from wordmeadow.events import actions
from wordmeadow.events.event import Context, Event
from wordmeadow.rooms import following
from wordmeadow.rooms.actions import UseWords
from wordmeadow.rooms.configuring import Configure
from wordmeadow.rooms.settings import Settings
from wordmeadow.rooms.typed_text import tidy
from wordmeadow.rules.refusal import require
from wordmeadow.words.languages.choosing import deck_language

_LONGEST_TITLE = 60
_MOST_ORGANISERS = 8
_RENEW_AFTER = 12 * 3600


def opened(key: str, code: str | None, game: str, context: Context, language: str | None = None) -> Event:
    """Chat is off until the organiser turns it on."""
    now = context.world.clock()
    return Event(
        key=key,
        code=code,
        opened_at=now,
        renewed_at=now,
        secret=_new_secret(context.world.rng),
        organisers=(context.device,),
        settings=Settings(game, chat=False, screen_moves=False, language=deck_language(language).code),
    )


def like(event: Event, model: Event) -> Event:
    """Last week's set-up, without last week's people."""
    return replace(event, title=model.title, settings=model.settings, table_size=model.table_size)


def choose(event: Event, action: Configure | UseWords, context: Context) -> Event:
    """An organiser only watches, and locks the event instead of its rooms."""
    settings = following.chosen(event.settings, action, context.world)
    return replace(event, settings=replace(settings, screen_moves=False, locked=False))


def arrange(event: Event, action: actions.Arrange, context: Context) -> Event:
    event = replace(event, **{name: value for name, value in asdict(action).items() if value is not UNSET})
    return replace(event, title=tidy(event.title)[:_LONGEST_TITLE])


def organise(event: Event, action: actions.Organise, context: Context) -> Event:
    if context.device in event.organisers:
        return event
    require(compare_digest(action.secret.encode(), event.secret.encode()), "event.wrong_link")
    return replace(event, organisers=(*event.organisers, context.device)[-_MOST_ORGANISERS:])


def renew_link(event: Event, action: actions.RenewLink, context: Context) -> Event:
    return replace(event, secret=_new_secret(context.world.rng), organisers=(context.device,))


def renewed(event: Event, now: float) -> Event:
    """An event that is in use is saved anew with all its rooms, so that none expires long before another."""
    if abs(now - event.renewed_at) < _RENEW_AFTER:
        return event
    tables = tuple(replace(table, revision=table.revision + 1) for table in event.tables)
    return replace(event, renewed_at=now, tables=tables)


def erased(event: Event) -> Event:
    """All that is needed to finish deleting it, should the server die half-way."""
    return replace(event, deleted=True, people=(), requests=(), line=None, title="")


def _new_secret(rng: Random) -> str:
    return rng.randbytes(16).hex()
