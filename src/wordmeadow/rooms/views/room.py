"""The `room` part: seats, settings, records and the next game."""

from msgspec import Struct

from wordmeadow.rooms import games, guiding
from wordmeadow.rooms.configuring import SettingsView, WireSettings, settings_view
from wordmeadow.rooms.lobby import lineup
from wordmeadow.rooms.people import hosting
from wordmeadow.rooms.released.wire import BestTotal, best_totals
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.structs import extended
from wordmeadow.rooms.tables.kinds import chosen_kind
from wordmeadow.rooms.views import people
from wordmeadow.rooms.views.glimpse import BelongingView, belonging_view
from wordmeadow.rooms.views.history import RecordView, record_views
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.teams import LineupView, Team


class OfferView(Struct, frozen=True):
    """A way to play that suits the people present. `take_offer` sets it up."""

    name: str
    kind: str
    taken: bool
    """Whether the next game is set up so already."""


class LobbyView(Struct, frozen=True):
    """The next game, as it would be dealt now."""

    kind: str
    players: tuple[str, ...]
    teams: dict[Team, LineupView]
    picked: tuple[str, ...]
    """The players whose turn it is for a part that not all may get, such as Clover's makers."""
    words_needed: int
    fewest_words: int
    """The shortest list that can serve with no other words."""
    missing: tuple[Reason, ...]
    offers: tuple[OfferView, ...]


class RoomView(Struct, frozen=True):
    code: str | None
    seats: tuple[people.SeatView, ...]
    departed: tuple[people.PersonView, ...]
    """Those who played in the game on the table, and have left."""
    host: str | None
    """The host's seat, or None when a big screen hosts."""
    host_lent: bool
    """Whether the host only stands in for one who is away."""
    screens: int
    """How many of `all_screens` are connected."""
    all_screens: tuple[people.ScreenView, ...]
    claims: tuple[people.ClaimView, ...]
    settings: SettingsView
    lobby: LobbyView
    warnings: tuple[Reason, ...]
    records: tuple[BestTotal, ...]
    all_records: tuple[RecordView, ...]
    game: int
    """The number of the game on the table, or of the last one."""
    games_logged: int
    event: BelongingView | None


WireRoom = extended(RoomView, {"settings": WireSettings})


def room_view(room: Room) -> RoomView:
    kind, players, host = chosen_kind(room.settings), games.next_players(room), room.own_seat(room.host)
    screens = people.screen_views(room)
    return RoomView(
        code=room.code,
        seats=people.seat_views(room),
        departed=people.departed_views(room),
        host=host.id if host else None,
        host_lent=hosting.is_lent(room),
        screens=sum(not screen.away for screen in screens),
        all_screens=screens,
        claims=people.claim_views(room),
        settings=settings_view(room.settings),
        lobby=LobbyView(
            kind=kind.name,
            players=tuple(seat.id for seat in players),
            teams={
                team: LineupView(each.captain, each.guessers)
                for team, each in lineup.teams_of(players).items()
            },
            picked=tuple(kind.picked(room, players)),
            words_needed=kind.words_needed(room.settings, len(players)),
            fewest_words=kind.fewest_words(room.settings, len(players)),
            missing=games.missing(room, players),
            offers=tuple(
                OfferView(offer.name, its_kind.name, guiding.is_set_up(room, its_kind, offer))
                for its_kind, offer in guiding.offers(room)
            ),
        ),
        warnings=games.warnings(room, players),
        records=best_totals(room.records),
        all_records=record_views(room.records),
        game=room.game_number,
        games_logged=room.games_logged,
        event=belonging_view(room),
    )
