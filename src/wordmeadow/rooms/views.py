"""What a viewer may know of a room. Each view is built field by field; only `YouView` can hold a secret."""

from msgspec import Struct

from wordmeadow.rooms import access, clover_table, draft, lineup, seating, secrecy, votes
from wordmeadow.rooms.lineup import Reason
from wordmeadow.rooms.room import Posed, Room, Seat
from wordmeadow.rooms.settings import Settings, Strength
from wordmeadow.rules.clover.records import Comparison, Record
from wordmeadow.rules.clover.state import RemakeReason
from wordmeadow.rules.clover.view import HandView, hand_view
from wordmeadow.rules.field.key import Role
from wordmeadow.rules.field.view import key_view
from wordmeadow.rules.teams import Lineup, Team


class SeatView(Struct, frozen=True):
    id: str
    name: str
    team: Team
    watching: bool
    computer: Strength | None
    guest: bool
    lender: str | None
    """The seat whose phone a guest borrows, unless it is a big screen."""
    away: bool
    muted: bool
    gone: bool
    """Left for good; listed so that the game on the table can still name them."""


class LobbyView(Struct, frozen=True):
    """The next game, as it would be dealt now."""

    players: tuple[str, ...]
    teams: dict[Team, Lineup]
    words_needed: int
    missing: tuple[Reason, ...]


class ClaimView(Struct, frozen=True):
    number: int
    seat: str


class RoomView(Struct, frozen=True):
    code: str | None
    seats: tuple[SeatView, ...]
    host: str | None
    """The host's seat, or None when a big screen hosts."""
    screens: int
    claims: tuple[ClaimView, ...]
    settings: Settings
    lobby: LobbyView
    warnings: tuple[Reason, ...]
    records: tuple[Record, ...]
    game: int
    """The number of the game on the table, or of the last one."""
    games_logged: int


class VoteView(Struct, frozen=True):
    proposer: str
    reason: RemakeReason | None
    """None for a challenge."""
    voters: tuple[str, ...]
    majority: int
    yes: tuple[str, ...]
    no: tuple[str, ...]


class TableView(Struct, frozen=True):
    """What the room adds to the rules' view of a game."""

    since: float
    language: str
    present: tuple[str, ...]
    """The players who are people and not away: those whose agreement counts."""
    silenced: tuple[str, ...]
    final_say: str | None
    may_go_on: tuple[str, ...]
    """Besides the host."""
    vote: VoteView | None
    unknown_words: tuple[str, ...]
    """Words on the table that the computers do not know."""
    comparison: Comparison | None
    """Once a game that counts for a record is over."""
    posed: Posed | None


class YouView(Struct, frozen=True):
    """This connection's own place in the room."""

    own: str | None
    """The seat of the person whose device this is."""
    seats: tuple[str, ...]
    """Every seat that this device holds."""
    acts_for: tuple[str, ...]
    """The seats for which it may make public moves."""
    host: bool
    screen: bool
    seen_key: bool
    claiming: str | None
    looking: str | None
    """The seat whose secret follows, or None for the table."""
    hand: HandView | None
    key: tuple[Role, ...] | None


class DoorSeat(Struct, frozen=True):
    id: str
    name: str
    away: bool


class DoorView(Struct, frozen=True):
    """All that a device sees of a room that it has not joined."""

    code: str | None
    people: tuple[DoorSeat, ...]
    playing: bool
    locked: bool
    full: bool
    claiming: str | None
    """The seat that this device has asked for."""


def room_view(room: Room) -> RoomView:
    players, host = lineup.next_players(room), room.own_seat(room.host)
    return RoomView(
        code=room.code,
        seats=tuple(_seat_view(room, seat) for seat in room.seats),
        host=host.id if host else None,
        screens=sum(device.screen and not device.cut_off for device in room.devices.values()),
        claims=tuple(ClaimView(claim.number, claim.seat) for claim in room.claims),
        settings=room.settings,
        lobby=LobbyView(
            players=tuple(seat.id for seat in players),
            teams=lineup.next_teams(room),
            words_needed=lineup.words_needed(room.settings, len(players)),
            missing=lineup.missing(room),
        ),
        warnings=lineup.warnings(room),
        records=room.records,
        game=room.game_number,
        games_logged=room.games_logged,
    )


def table_view(room: Room) -> TableView | None:
    game, vote = room.game, room.vote
    if game is None:
        return None
    return TableView(
        since=room.sitting.since,
        language=room.language,
        present=votes.voters(room),
        silenced=tuple(seat for seat in room.players if game.is_silenced(seat)),
        final_say=draft.final_say(room),
        may_go_on=clover_table.may_go_on(room),
        vote=(
            VoteView(vote.proposer, vote.reason, votes.voters(room), votes.majority(room), vote.yes, vote.no)
            if vote
            else None
        ),
        unknown_words=room.sitting.unknown_words if room.sitting.unknown_words_turn == game.turn else (),
        comparison=room.sitting.comparison,
        posed=room.sitting.posed,
    )


def you_view(room: Room, device: str, looking: str | None) -> YouView:
    """`looking` counts only while the device holds that seat: hosting, or being a screen, grants nothing."""
    held, own = tuple(seat.id for seat in room.seats_of(device)), room.own_seat(device)
    seat = looking if looking in held else None
    return YouView(
        own=own.id if own else None,
        seats=held,
        acts_for=tuple(each.id for each in room.seats if access.may_act_for(room, device, each)),
        host=device == room.host,
        screen=room.devices[device].screen,
        seen_key=secrecy.has_seen(room, device, secrecy.KEY),
        claiming=_claimed_by(room, device),
        looking=seat,
        hand=hand_view(room.clover, seat) if room.clover and seat else None,
        key=key_view(room.field, seat) if room.field and seat else None,
    )


def door_view(room: Room, device: str) -> DoorView:
    people = (seat for seat in room.seats if seat.device and not seat.computer)
    return DoorView(
        code=room.code,
        people=tuple(DoorSeat(seat.id, seat.name, room.is_away(seat)) for seat in people),
        playing=room.playing,
        locked=room.settings.locked,
        full=seating.is_full(room),
        claiming=_claimed_by(room, device),
    )


def _claimed_by(room: Room, device: str) -> str | None:
    return next((claim.seat for claim in room.claims if claim.device == device), None)


def _seat_view(room: Room, seat: Seat) -> SeatView:
    lender = room.own_seat(seat.device) if seat.guest else None
    return SeatView(
        id=seat.id,
        name=seat.name,
        team=seat.team,
        watching=seat.watching,
        computer=seat.computer,
        guest=seat.guest,
        lender=lender.id if lender else None,
        away=room.is_away(seat),
        muted=seat.muted,
        gone=seat.device is None,
    )
