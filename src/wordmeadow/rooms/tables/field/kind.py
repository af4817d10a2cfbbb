"""How a room deals and shows Field."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from wordmeadow.rooms.actions import AddComputer
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.lobby import lineup
from wordmeadow.rooms.lobby.offer import FEW, Offer
from wordmeadow.rooms.people import seating, secrecy
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Settings
from wordmeadow.rooms.tables.field import actions, moves
from wordmeadow.rooms.tables.field.outline import FieldOutline
from wordmeadow.rooms.tables.field.result import FieldResult
from wordmeadow.rooms.tables.field.table import FieldTable
from wordmeadow.rooms.tables.kind import Kind, too_few
from wordmeadow.rules.field import deal
from wordmeadow.rules.field.key import Role
from wordmeadow.rules.field.variants import LARGE, SMALL, STARTER, Variant
from wordmeadow.rules.field.view import FieldView, field_view, key_view
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.teams import TEAMS
from wordmeadow.words.judge import Ruling
from wordmeadow.words.languages import DEFAULT, Language, language_for

_BOARDS = {"fresh": SMALL, "starter": STARTER, "large": LARGE}


class FieldOptions(Struct, frozen=True):
    board: Literal["fresh", "starter", "large"] = "fresh"


class _YouFields(Struct, frozen=True):
    seen_key: bool = False
    key: tuple[Role, ...] | None = None


def _with_computers(room: Room, context: Context, *, as_captain: bool) -> Change:
    """The person and a sharp partner, against two steady computers."""
    change = Change(room)
    for computer in (
        AddComputer("sharp", "A", captain=not as_captain),
        AddComputer("steady", "B", captain=True),
        AddComputer("steady", "B"),
    ):
        change = change.then(seating.add_computer, computer, context)
    return change


class Field(Kind[FieldTable]):
    name = game = "field"
    table, result, options = FieldTable, FieldResult, FieldOptions
    view, you_fields = FieldView, _YouFields
    outline = FieldOutline()
    full_refusal = "small_field_full"
    solo: ClassVar = {
        "guesser": partial(_with_computers, as_captain=False),
        "captain": partial(_with_computers, as_captain=True),
    }
    moves: ClassVar = {
        actions.GiveClue: moves.give_clue,
        actions.Reveal: moves.reveal,
        actions.Stop: moves.stop,
        actions.Challenge: moves.challenge,
        actions.OfferToEnd: moves.offer_to_end,
        actions.JoinTeam: moves.join_team,
    }

    def is_chosen(self, settings: Settings) -> bool:
        return settings.game == self.game and _has_own_board(settings)

    def most_players(self, settings: Settings) -> int | None:
        return _variant(settings).most_players

    def words_needed(self, settings: Settings, players: int) -> int:
        variant = _variant(settings)
        return variant.cards - len(variant.words)

    def language(self, settings: Settings) -> Language:
        if not _variant(settings).words:
            return settings.supply_language
        language = language_for(settings.language)
        return language if language.starter else DEFAULT

    def missing(self, players: Sequence[Seat]) -> tuple[Reason, ...]:
        teams = lineup.teams_of(players)
        lacking = (team for team in TEAMS if team not in teams or not teams[team].guessers)
        guessers = tuple(Reason("refusal.needs_guesser", {"team": team}) for team in lacking)
        return too_few(players, deal.FEWEST_PLAYERS) or guessers

    def offers(self, settings: Settings, people: int) -> Iterator[Offer]:
        if people in FEW:
            # The board stays as it is, unless it is another kind's.
            options = {} if _has_own_board(settings) else {"board": "fresh"}
            name = "against_computers" if people == 2 else "with_computer"
            yield Offer(
                name=name, options=options, computers=deal.FEWEST_PLAYERS - people, one_team=people == 2
            )
        elif people >= deal.FEWEST_PLAYERS:
            yield Offer(name="large", options={"board": "large"})

    def warnings(self, room: Room, players: Sequence[Seat]) -> tuple[Reason, ...]:
        """One for each phone that a captain shares with a guesser."""
        under_way = room.table if room.playing and isinstance(room.table, FieldTable) else None
        teams = (under_way.game.teams if under_way else lineup.teams_of(players)).values()
        guests = {seat.device for seat in room.seats if seat.holder.guest and seat.device}
        shared: dict[str | None, Reason] = {}
        for captain in (room.seat(team.captain) for team in teams):
            others = room.seats_of(captain.device or "") if captain.device in guests else ()
            if guesser := next((s for team in teams for s in others if s.id in team.guessers), None):
                warning = Reason("notice.shared_phone", {"captain": captain.name, "guesser": guesser.name})
                shared.setdefault(captain.device, warning)
        return tuple(shared.values())

    def draw_lots(self, room: Room, players: Sequence[Seat], rng: Random) -> Room:
        return lineup.with_teams_by_lot(room, players, rng)

    def deal(self, room: Room, players: Sequence[Seat], words: Sequence[str], rng: Random) -> Room:
        variant, teams = _variant(room.settings), lineup.teams_of(players)
        language = self.language(room.settings)
        if not (variant.words and (starter := language.starter)):
            return room.with_table(FieldTable(game=deal.deal(teams, words, rng, size=variant.size)))
        table = FieldTable(game=deal.deal_starter(teams, starter.words), language=language.code)
        return replace(room, table=table, settings=self.after_deal(room.settings), last_dealt=starter.words)

    def after_deal(self, settings: Settings) -> Settings:
        """The starter board's key is known once it has been played, so the next game has fresh words (F5)."""
        return settings.choosing(board="fresh") if _variant(settings).words else settings

    def settle(self, room: Room, table: FieldTable, context: Context) -> Change:
        return moves.count_vote(room, table)

    def ruling(self, room: Room, table: FieldTable, seat: str, clue: str, side: int) -> Ruling:
        return moves.ruling(room, table.game, clue)

    def show(self, table: FieldTable) -> FieldView:
        return field_view(table.game)

    def show_you(self, room: Room, table: FieldTable, device: str, seat: str | None) -> _YouFields:
        key = key_view(table.game, seat) if seat else None
        return _YouFields(secrecy.has_seen_secret_in_play(room, device), key)


def _has_own_board(settings: Settings) -> bool:
    return settings.options.get("board", "fresh") in _BOARDS


def _variant(settings: Settings) -> Variant:
    return _BOARDS[settings.read(FieldOptions).board]
