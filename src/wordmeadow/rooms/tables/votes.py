"""When most of the people present must agree, as to a remake (C24) or to strike a clue (F12)."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.table import Table
from wordmeadow.rules.refusal import Refusal, require


class Vote(Struct, frozen=True):
    proposer: str
    reason: str | None = None
    yes: tuple[str, ...] = ()
    no: tuple[str, ...] = ()

    def without(self, seat: str) -> "Vote":
        yes, no = (tuple(voter for voter in side if voter != seat) for side in (self.yes, self.no))
        return replace(self, yes=yes, no=no)


class VotingTable(Table, frozen=True, kw_only=True):
    """The table of a game in which votes are held."""

    vote: Vote | None = None

    def without_opinions_of(self, seat: str) -> Self:
        return replace(self, vote=self.vote and self.vote.without(seat))


class VoteView(Struct, frozen=True):
    proposer: str
    reason: str | None
    """That of a remake. None for a challenge."""
    voters: tuple[str, ...]
    """The players who are people and not away. `yes` and `no` hold only these."""
    majority: int
    yes: tuple[str, ...]
    no: tuple[str, ...]


def ballot(room: Room, action: actions.Ballot, context: Context) -> Change:
    table, seat = room.table, context.seat
    if not isinstance(table, VotingTable) or table.vote is None:
        raise Refusal("no_vote")
    require(seat in room.players, "not_playing")
    vote = table.vote.without(seat)
    cast = replace(vote, yes=(*vote.yes, seat)) if action.yes else replace(vote, no=(*vote.no, seat))
    return Change(room.with_table(replace(table, vote=cast)))


def vote_view(room: Room, vote: Vote) -> VoteView:
    voters = room.people_present(room.players)
    yes, no = (tuple(voter for voter in side if voter in voters) for side in (vote.yes, vote.no))
    return VoteView(vote.proposer, vote.reason, voters, len(voters) // 2 + 1, yes, no)


def outcome(room: Room, vote: Vote) -> bool | None:
    """Whether the vote is carried, or None while that is not certain. The proposer's no withdraws it."""
    tally = vote_view(room, vote)
    if len(tally.yes) >= tally.majority:
        return True
    return False if vote.proposer in vote.no or len(tally.voters) - len(tally.no) < tally.majority else None
