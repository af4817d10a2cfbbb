"""Everything that a device can ask a room to do. An action's base class says who may ask."""

import re
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from wordmeadow.rooms.settings import (
    Board,
    Decoys,
    GameName,
    JudgeMode,
    Language,
    Mix,
    Pack,
    Seconds,
    Strength,
)
from wordmeadow.rules.clover.cards import Arrangement
from wordmeadow.rules.clover.state import RemakeReason
from wordmeadow.rules.field.race import Number
from wordmeadow.rules.teams import Team

Id = Annotated[str, Meta(min_length=1, max_length=40)]
Quarter = Annotated[int, Meta(ge=0, le=3)]


def _tag(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Tagged(Struct, frozen=True, tag=_tag, forbid_unknown_fields=True):
    """Named on the wire by a `type` field: `FinalSay` is `final_say`."""


class VisitorAction(Tagged, frozen=True):
    """Open to any device that knows the room."""


class MemberAction(Tagged, frozen=True):
    """Open to any device that has joined."""


class HostAction(Tagged, frozen=True):
    """For the host alone."""


class PlayerAction(Tagged, frozen=True):
    """About `player`: for the device that holds that seat, or the host."""

    player: Id


class Move(Tagged, frozen=True):
    """Names its game and turn. For the device that holds the seat, or a big screen on its behalf (B1)."""


class PrivateMove(Move, frozen=True):
    """A move that no big screen can make for a player."""


class ComputerMove(PrivateMove, frozen=True):
    """A move that only a computer's seat can make."""


# Coming in


class Join(VisitorAction, frozen=True):
    """Take a seat."""

    name: str


class JoinAsScreen(VisitorAction, frozen=True):
    """Become a big screen, or with `on` false stop being one. A seated device may only if it hosts."""

    on: bool = True


class ClaimSeat(VisitorAction, frozen=True):
    """Ask to move a seat to this device. Between games, a guest's seat moves at once."""

    player: Id


class AnswerClaim(MemberAction, frozen=True):
    """Consent to another device's claim, or turn it down."""

    claim: int
    consent: bool


class JoinTeam(MemberAction, frozen=True):
    """A watcher joins a game of Field under way, as a guesser."""

    team: Team


class Say(MemberAction, frozen=True):
    """A line of chat."""

    text: str


class GoOn(MemberAction, frozen=True):
    """Clear a revealed Clover puzzle (C20). Names its game and turn. For its maker or the host."""


# A player's own seat


class Rename(PlayerAction, frozen=True):
    name: str


class Watch(PlayerAction, frozen=True):
    """Sit the next games out, or play again."""

    watching: bool


class ChooseTeam(PlayerAction, frozen=True):
    team: Team
    captain: bool = False


class MarkAway(PlayerAction, frozen=True):
    away: bool


class Remove(PlayerAction, frozen=True):
    """Leave the room for good. A game under way goes on without this player."""


# Hosting


class Configure(HostAction, frozen=True):
    """Change the settings that are given. Those of a game take effect at the next deal."""

    game: GameName | UnsetType = UNSET
    decoys: Decoys | UnsetType = UNSET
    remedy: bool | UnsetType = UNSET
    puzzle_night: bool | UnsetType = UNSET
    first: Id | UnsetType | None = UNSET
    board: Board | UnsetType = UNSET
    pack: Pack | UnsetType = UNSET
    judge: JudgeMode | UnsetType = UNSET
    timer: Seconds | UnsetType = UNSET
    chat: bool | UnsetType = UNSET
    reactions: bool | UnsetType = UNSET
    screen_moves: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET


class UseWords(HostAction, frozen=True):
    """Play with an uploaded or offered list, or with none. In a game, the list itself cannot change."""

    list: Id | None
    name: str = ""
    language: Language = "en"
    mix: Mix = "alone"


class AddGuest(HostAction, frozen=True):
    """Seat a player who has no phone. They borrow that of `lender`, or else the host's."""

    name: str
    lender: Id | None = None


class AddComputer(HostAction, frozen=True):
    strength: Strength = "steady"
    team: Team | None = None
    captain: bool = False


class SetStrength(HostAction, frozen=True):
    player: Id
    strength: Strength


class Reorder(HostAction, frozen=True):
    """Every seat, in its new order."""

    order: tuple[Id, ...]


class DrawLots(HostAction, frozen=True):
    """Shuffle the seat order for Clover, or the teams and captains for Field."""


class Mute(HostAction, frozen=True):
    player: Id
    muted: bool


class MakeHost(HostAction, frozen=True):
    player: Id


class HandOver(HostAction, frozen=True):
    """Give the seat of someone away, a guest or a computer to the watcher `to`, or else to a computer."""

    player: Id
    to: Id | None = None
    strength: Strength = "steady"


class Start(HostAction, frozen=True):
    """Deal a game. Names the room's game number, as `close_game` does."""


class CloseGame(HostAction, frozen=True):
    """Go back to the lobby. A game under way is abandoned; one of Field ends "unfinished" and stays shown."""


# Clover


class Write(PrivateMove, frozen=True):
    """Finish writing: the clues for north, east, south and west."""

    clues: tuple[str, str, str, str]


class Reopen(PrivateMove, frozen=True):
    """Take finished clues back to edit them."""


class Place(Move, frozen=True):
    """Put a card in a slot, or among the loose ones. A card already in that slot swaps places with it."""

    card: int
    slot: Quarter | None
    rotation: Quarter


class Agree(Move, frozen=True):
    """Agree to the arrangement as seen. When all solvers present have, it is submitted."""

    arrangement: Arrangement


class Disagree(Move, frozen=True):
    """Take an agreement back."""


class FinalSay(Move, frozen=True):
    """Submit the arrangement as seen, agreed or not (C15)."""

    arrangement: Arrangement


class ProposeRemake(Move, frozen=True):
    reason: RemakeReason


class AskIdea(Move, frozen=True):
    """Ask a computer solver what it would try."""


class OfferIdea(ComputerMove, frozen=True):
    arrangement: Arrangement


class Redeal(ComputerMove, frozen=True):
    """In solo play, swap the computer's cards before it writes."""


# Field


class GiveClue(Move, frozen=True):
    word: str
    number: Number
    meant: Annotated[tuple[int, ...], Meta(max_length=25)] = ()
    """Cards to show in the debrief."""


class Reveal(Move, frozen=True):
    card: int


class Stop(Move, frozen=True):
    """End the team's turn by choice."""


class Challenge(Move, frozen=True):
    """Challenge the other captain's clue (F12)."""


class OfferToEnd(Move, frozen=True):
    """A captain offers to end the game unfinished (F14), or takes the offer back."""

    offered: bool = True


# Both games


class Ballot(Move, frozen=True):
    """Vote on a remake or a challenge. The proposer's no withdraws; a challenged captain's yes concedes."""

    yes: bool


class Admit(ComputerMove, frozen=True):
    """Say which words on the table the computer does not know."""

    words: tuple[str, ...]


Action = (
    Join | JoinAsScreen | ClaimSeat | AnswerClaim | JoinTeam | Say | GoOn
    | Rename | Watch | ChooseTeam | MarkAway | Remove
    | Configure | UseWords | AddGuest | AddComputer | SetStrength | Reorder | DrawLots
    | Mute | MakeHost | HandOver | Start | CloseGame
    | Write | Reopen | Place | Agree | Disagree | FinalSay | ProposeRemake | AskIdea | OfferIdea | Redeal
    | GiveClue | Reveal | Stop | Challenge | OfferToEnd
    | Ballot | Admit
)  # fmt: skip


class Act(Tagged, frozen=True):
    """An action in its envelope. It is always answered, and a repeat of its `id` gets the first answer."""

    id: Id
    action: Action
    seat: Id | None = None
    """Who acts. It may be left out for the device's own seat."""
    game: int | None = None
    turn: int | None = None
