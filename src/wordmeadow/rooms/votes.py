"""When most of the people present must agree: to a remake (C24), or to strike a clue (F12)."""

from msgspec.structs import replace

from wordmeadow.rooms import actions, clover_table
from wordmeadow.rooms.chat import announce
from wordmeadow.rooms.context import Context
from wordmeadow.rooms.field_table import field_of
from wordmeadow.rooms.room import Room, Vote
from wordmeadow.rules.clover.play import require_remakeable
from wordmeadow.rules.field import play as field
from wordmeadow.rules.refusal import Refusal, require


def propose_remake(room: Room, action: actions.ProposeRemake, context: Context) -> Room:
    require_remakeable(clover_table.clover_of(room))
    require(context.seat in room.players, "not_playing")
    require(room.vote is None, "vote_open")
    return replace(room, vote=Vote(context.seat, action.reason, yes=(context.seat,)))


def challenge(room: Room, action: actions.Challenge, context: Context) -> Room:
    game = field.challenge(field_of(room), context.seat)
    return replace(room, field=game, vote=Vote(context.seat, yes=(context.seat,)))


def ballot(room: Room, action: actions.Ballot, context: Context) -> Room:
    vote, seat = room.vote, context.seat
    if vote is None:
        raise Refusal("no_vote")
    require(seat in room.players, "not_playing")
    yes, no = (tuple(voter for voter in side if voter != seat) for side in (vote.yes, vote.no))
    cast = replace(vote, yes=(*yes, seat), no=no) if action.yes else replace(vote, yes=yes, no=(*no, seat))
    return replace(room, vote=cast)


def voters(room: Room) -> tuple[str, ...]:
    return room.people_present(room.players)


def majority(room: Room) -> int:
    return len(voters(room)) // 2 + 1


def count(room: Room, context: Context) -> Room:
    """Close the open vote, if its outcome is certain."""
    vote = room.vote
    if vote is None:
        return room
    present = set(voters(room))
    conceded = room.field is not None and room.field.active.captain in vote.yes
    if conceded or len(present.intersection(vote.yes)) >= majority(room):
        return _close(room, vote, context, carried=True)
    if vote.proposer in vote.no or len(present.difference(vote.no)) < majority(room):
        return _close(room, vote, context, carried=False)
    return room


def _close(room: Room, vote: Vote, context: Context, *, carried: bool) -> Room:
    room = replace(room, vote=None)
    if vote.reason is None:
        room = replace(room, field=field.settle_challenge(field_of(room), upheld=carried))
        return announce(room, context, "clue_struck" if carried else "clue_stands")
    if carried:
        try:
            room = clover_table.remake(room, vote.reason, context)
        except Refusal:
            return announce(room, context, "no_words_left")
    return announce(room, context, "remade" if carried else "not_remade")
