"""Guiding a group to a game in which all of them play. Each kind says what it has to offer."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wordmeadow.rooms import actions, games
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.lobby import lineup
from wordmeadow.rooms.lobby.offer import FEW, Offer
from wordmeadow.rooms.people import leaving, seating
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Settings
from wordmeadow.rooms.tables.kind import Kind
from wordmeadow.rooms.tables.kinds import KINDS, chosen_kind
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.rules.teams import TEAMS


def offers(room: Room) -> list[tuple[Kind[Any], Offer]]:
    """What the lobby shows: to a few people, and to any group of whom some would have to watch."""
    if room.playing or room.event:
        return []
    left_out = len(games.next_players(room)) < len(lineup.willing(room))
    return [*_suitable(room)] if len(_people(room)) in FEW or left_out else []


def is_set_up(room: Room, kind: Kind[Any], offer: Offer) -> bool:
    if chosen_kind(room.settings) is not kind or _settings(room, kind, offer) != room.settings:
        return False
    players, teams = games.next_players(room), {seat.team for seat in _people(room)}
    if offer.computers is None:
        return True
    as_offered = len(_computers(room)) == offer.computers and (len(teams) == 1 or not offer.one_team)
    return as_offered and not kind.missing(players)


def take_offer(room: Room, action: actions.TakeOffer, context: Context) -> Change:
    """An offer names an end state, so taking it twice is the same as taking it once."""
    require(not room.playing, "game_under_way")
    kind, offer = next((each for each in _suitable(room) if each[1].name == action.offer), (None, None))
    if kind is None or offer is None:
        raise Refusal("offer_gone")
    if is_set_up(room, kind, offer):
        return Change(room)
    room = replace(room, settings=_settings(room, kind, offer))
    if offer.computers is None:
        return Change(room)
    change, computers = Change(room), _computers(room)
    for spare in computers[offer.computers :]:
        change = change.then(leaving.vacate, spare)
    for _ in range(offer.computers - len(computers)):
        change = change.then(seating.add_computer, actions.AddComputer(), context)
    return change.then(_in_teams, offer)


def choose_team(room: Room, action: actions.ChooseTeam, context: Context) -> Change:
    """Refused if the teams are full, since it would seat nobody, or unseat somebody else."""
    change, refusal = seating.choose_team(room, action, context), chosen_kind(room.settings).full_refusal
    before, after = ({seat.id for seat in games.next_players(each)} for each in (room, change.room))
    if refusal and action.player in {seat.id for seat in lineup.willing(change.room)}:
        unseated = room.people_present(before - after)
        require(action.player in after and not unseated, refusal)
    return change


def _suitable(room: Room) -> Iterator[tuple[Kind[Any], Offer]]:
    people = len(_people(room))
    for kind in KINDS.values():
        for offer in kind.offers(room.settings, people):
            seats = people + (len(_computers(room)) if offer.computers is None else offer.computers)
            fits = seats <= (kind.most_players(_settings(room, kind, offer)) or seats)
            if fits and not (offer.computers and kind.language(_settings(room, kind, offer)).sense is None):
                yield kind, offer


def _settings(room: Room, kind: Kind[Any], offer: Offer) -> Settings:
    return replace(room.settings, game=kind.game).choosing(**offer.options)


def _in_teams(room: Room, offer: Offer) -> Change:
    """Computers make up the numbers, and people lead where they can."""
    people = _people(room)
    for at, seat in enumerate((*people, *_computers(room))):
        team = TEAMS[at >= len(people) if offer.one_team else at % 2]
        room = room.with_seat(replace(seat, team=team, captain=at < (1 if offer.one_team else 2)))
    return Change(room)


def _people(room: Room) -> list[Seat]:
    return [seat for seat in lineup.willing(room) if not seat.computer]


def _computers(room: Room) -> list[Seat]:
    return [seat for seat in lineup.willing(room) if seat.computer]
