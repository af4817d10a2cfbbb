"""Field's moves in a room: clues pass the judge, challenges go to a vote, and latecomers may join."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people import seating, secrecy
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables import votes
from wordmeadow.rooms.tables.field import actions
from wordmeadow.rooms.tables.field.table import FieldTable
from wordmeadow.rooms.tables.judging import judged
from wordmeadow.rooms.tables.kind import table_of
from wordmeadow.rules.field import play
from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.refusal import require
from wordmeadow.words.judge import Ruling, judge_field


def ruling(room: Room, game: Game, clue: str) -> Ruling:
    return judge_field(
        clue, game.visible_words, room.language, size=game.race.key.size, hidden=game.hidden_numbers
    )


def judged_clue(room: Room, seat: Seat, action: actions.GiveClue, judge: Callable[[str], Ruling]) -> Clue:
    """The clue as it will be kept, with its verdict and the person who gave it (B3, B6)."""
    word, verdict = judged(room, action.word, judge)
    return Clue(word, action.number, verdict, tuple(sorted(set(action.meant))), by=seat.holder.id)


def give_clue(room: Room, action: actions.GiveClue, context: Context) -> Change:
    game, seat = _game(room), room.seat(context.seat)
    play.require_active_captain(game, seat.id)
    clue = judged_clue(room, seat, action, partial(ruling, room, game))
    # The rules know no language, so they would take Baer for another word than Bär (F12).
    letters = room.language.spelling.letters
    struck = {letters(each.word) for each in game.race.turn.struck} - {""}
    require(game.phase != "clue" or letters(clue.word) not in struck, "struck_clue")
    return _played(room, play.give_clue(game, seat.id, clue))


def reveal(room: Room, action: actions.Reveal, context: Context) -> Change:
    seat = room.seat(context.seat)
    return _played(room, play.reveal(_game(room), seat.id, action.card, by=seat.holder.id))


def stop(room: Room, action: actions.Stop, context: Context) -> Change:
    seat = room.seat(context.seat)
    return with_reason(_played(room, play.stop(_game(room), seat.id, by=seat.holder.id)), seat, action)


def with_reason(stopped: Change, seat: Seat, action: actions.Stop) -> Change:
    """A computer that stops in silence looks broken."""
    if seat.computer and action.why:
        return stopped.announcing(f"bots.stops_{action.why}", name=seat.name)
    return stopped


def offer_to_end(room: Room, action: actions.OfferToEnd, context: Context) -> Change:
    game = play.offer_to_end(_game(room), context.seat, offered=action.offered)
    # A computer captain never keeps people at the table.
    if action.offered and game.phase != "over" and any(room.seat(seat).computer for seat in game.captains):
        game = play.end_unfinished(game)
    return _played(room, game)


def join_team(room: Room, action: actions.JoinTeam, context: Context) -> Change:
    game, seat = _game(room), room.seat(context.seat)
    require(seat.id not in game.players, "already_playing")
    require(not secrecy.is_knowing_watcher(room, seat), "seen_key")
    room = seating.in_team(room, seat, action.team, captain=False)
    joined = _played(room, play.join(game, seat.id, action.team))
    return joined.announcing("joined_team", name=seat.name, team=action.team)


def challenge(room: Room, action: actions.Challenge, context: Context) -> Change:
    table = table_of(room, FieldTable)
    game, vote = play.challenge(table.game, context.seat), votes.Vote(context.seat, yes=(context.seat,))
    return Change(room.with_table(replace(table, game=game, vote=vote)))


def count_vote(room: Room, table: FieldTable) -> Change:
    """Settle a challenge once its outcome is certain. The challenged captain's yes concedes (F12)."""
    if table.vote is None:
        return Change(room)
    upheld = table.game.active.captain in table.vote.yes or votes.outcome(room, table.vote)
    if upheld is None:
        return Change(room)
    settled = _played(room, play.settle_challenge(table.game, upheld=upheld))
    return settled.announcing("clue_struck" if upheld else "clue_stands")


def _game(room: Room) -> Game:
    return table_of(room, FieldTable).game


def _played(room: Room, game: Game) -> Change:
    return Change(room.with_table(table_of(room, FieldTable).with_game(game)))
