"""Who would play the next game, and what is still missing before it can start."""

from msgspec import Struct

from wordmeadow.rooms.room import Room, Seat
from wordmeadow.rooms.settings import Settings
from wordmeadow.rules.clover.deal import keywords_needed
from wordmeadow.rules.clover.scoresheet import PLAYERS
from wordmeadow.rules.field.deal import FEWEST_PLAYERS
from wordmeadow.rules.field.variants import SMALL
from wordmeadow.rules.teams import TEAMS, Lineup, Team


class Reason(Struct, frozen=True):
    """A sentence of the catalogue, by its key."""

    reason: str
    details: dict[str, str | int] = {}


def next_players(room: Room) -> tuple[Seat, ...]:
    """The seats that want to play, as many as the game takes. The rest watch.

    Phones fall asleep in a lobby, so being cut off costs a seat only when there are too few for everyone.
    """
    willing = [seat for seat in room.seats if seat.device and not seat.watching and not seat.marked_away]
    if room.settings.game == "clover":
        most = max(PLAYERS)
    else:
        most = len(willing) if room.settings.board == "large" else SMALL.most_players or 0
    chosen = {seat.id for seat in sorted(willing, key=room.is_away)[:most]}
    return tuple(seat for seat in willing if seat.id in chosen)


def next_teams(room: Room) -> dict[Team, Lineup]:
    """The teams that have anyone in them. Where nobody was made captain, the first seat is."""
    players = next_players(room)
    teams = {}
    for team in TEAMS:
        members = sorted((seat for seat in players if seat.team == team), key=lambda seat: not seat.captain)
        if members:
            teams[team] = Lineup(members[0].id, tuple(seat.id for seat in members[1:]))
    return teams


def words_needed(settings: Settings, players: int) -> int:
    if settings.game == "clover":
        return keywords_needed(max(players, min(PLAYERS)), settings.decoys)
    return {"starter": 0, "fresh": 9, "large": 25}[settings.board]


def missing(room: Room) -> tuple[Reason, ...]:
    """Everything that stands in the way of a start."""
    settings, players = room.settings, next_players(room)
    reasons = []
    short = (min(PLAYERS) if settings.game == "clover" else FEWEST_PLAYERS) - len(players)
    if short > 0:
        reasons.append(Reason("refusal.needs_players", {"count": short}))
    elif settings.game == "field":
        teams = next_teams(room)
        lacking = (team for team in TEAMS if team not in teams or not teams[team].guessers)
        reasons += [Reason("refusal.needs_guesser", {"team": team}) for team in lacking]
    own, needed = settings.own_words, words_needed(settings, len(players))
    if own and own.mix == "alone" and own.count < needed:
        reasons.append(Reason("refusal.too_few_words", {"needed": needed, "count": own.count}))
    if settings.language != "en" and any(seat.computer for seat in players):
        reasons.append(Reason("refusal.computers_need_english"))
    return tuple(reasons)


def warnings(room: Room) -> tuple[Reason, ...]:
    """What the host should know, though it stops nothing."""
    absent = [] if room.playing else [seat.name for seat in next_players(room) if room.is_away(seat)]
    dealt_in = Reason("notice.dealt_in_absent", {"names": ", ".join(absent), "count": len(absent)})
    return (*([dealt_in] if absent else []), *_shared_phones(room))


def _shared_phones(room: Room) -> tuple[Reason, ...]:
    """One for each phone that a captain shares with a guesser, in the game under way or else the next."""
    if room.field and room.playing:
        teams = room.field.teams
    elif room.settings.game == "field" and not room.playing:
        teams = next_teams(room)
    else:
        return ()
    captains = [room.seat(lineup.captain) for lineup in teams.values()]
    guessers = [room.seat(seat) for lineup in teams.values() for seat in lineup.guessers]
    shared: dict[str | None, Reason] = {}
    for captain in captains:
        guesser = next((seat for seat in guessers if seat.device == captain.device), None)
        if guesser and not captain.computer:
            warning = Reason("notice.shared_phone", {"captain": captain.name, "guesser": guesser.name})
            shared.setdefault(captain.device, warning)
    return tuple(shared.values())
