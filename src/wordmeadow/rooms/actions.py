"""What a device can ask of any room; each game adds its moves. An action's base class says who may ask."""

import re
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from wordmeadow.rooms.person import Avatar
from wordmeadow.rooms.settings import LanguageCode, Mix, Strength
from wordmeadow.rules.teams import Team
from wordmeadow.words.languages import DEFAULT

Id = Annotated[str, Meta(min_length=1, max_length=40)]
Quarter = Annotated[int, Meta(ge=0, le=3)]


def _tag(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Tagged(Struct, frozen=True, tag=_tag, forbid_unknown_fields=True):
    """Named on the wire by a `type` field: `FinalSay` is `final_say`."""


class Action(Tagged, frozen=True):
    """Something that a device asks a room to do."""


class VisitorAction(Action, frozen=True):
    """Open to any device that knows the room."""


class MemberAction(Action, frozen=True):
    """Open to any device that has joined, for one of its seats."""

    needs_seat: ClassVar[bool] = True


class HostAction(Action, frozen=True):
    """For the host alone."""


class GameAction(HostAction, frozen=True):
    """Names the room's game number, so that it cannot land on the next game."""


class PlayerAction(Action, frozen=True):
    """About `player`: for the device that holds that seat, or the host."""

    organisers_choice: ClassVar[bool] = True
    """Whether, at an event's table, it is the event that decides this."""

    player: Id


class TableAction(MemberAction, frozen=True):
    """Names its game and turn. A big screen may ask for it on a seat's behalf (B1), or with no seat."""

    needs_seat: ClassVar[bool] = False


class Move(TableAction, frozen=True):
    """Made for a seat in the game."""

    needs_seat: ClassVar[bool] = True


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
    """Ask to move a seat to this device. With nobody there to consent, an unlocked room grants it."""

    player: Id


class WithdrawClaim(VisitorAction, frozen=True):
    """Stop asking for a seat. Joining does so too."""


class UseDeviceLink(VisitorAction, frozen=True):
    """Become the second device of whoever made this link."""

    token: Id


class MakeDeviceLink(MemberAction, frozen=True):
    """Get a token, in `you.device_link`, that adds one more device to this one's seats within an hour."""


class ForgetDevices(MemberAction, frozen=True):
    """Put out every device that was added by a link."""


class Subscribe(MemberAction, frozen=True):
    """Be told by Web Push when a slow room waits for this device. The fields are the browser's."""

    endpoint: Annotated[str, Meta(max_length=2000)]
    p256dh: Annotated[str, Meta(max_length=100)]
    auth: Annotated[str, Meta(max_length=40)]
    language: Annotated[str, Meta(max_length=35)] = ""
    """Of the notifications. They are in English if the server has no such catalogue."""


class Unsubscribe(MemberAction, frozen=True):
    endpoint: str


class AnswerClaim(MemberAction, frozen=True):
    """Consent to another device's claim, or turn it down."""

    needs_seat: ClassVar[bool] = False

    claim: int
    consent: bool


class Say(MemberAction, frozen=True):
    """A line of chat."""

    text: str


# A player's own seat


class Rename(PlayerAction, frozen=True):
    name: str


class ChooseAvatar(PlayerAction, frozen=True):
    """Refused if another player has it, unless all are in use."""

    organisers_choice: ClassVar[bool] = False

    avatar: Avatar


class Watch(PlayerAction, frozen=True):
    """Sit the next games out, or play again."""

    watching: bool


class ChooseTeam(PlayerAction, frozen=True):
    team: Team
    captain: bool = False


class MarkAway(PlayerAction, frozen=True):
    organisers_choice: ClassVar[bool] = False

    away: bool


class Remove(PlayerAction, frozen=True):
    """Leave the room. When the host removes another player, that player's device is put out too."""


# Hosting


class UseWords(HostAction, frozen=True):
    """Play with an uploaded or offered list, or with none. In a game, the list itself cannot change."""

    list: Id | None
    name: str = ""
    language: LanguageCode = DEFAULT.code
    mix: Mix = "alone"
    show_meanings: bool = False
    """Whether players may ask what the words on their cards mean."""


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


class TakeOffer(HostAction, frozen=True):
    """Set the next game up as one of the lobby's `offers` says: its settings, computers and teams at once."""

    offer: Id


class DrawLots(HostAction, frozen=True):
    """Shuffle the seat order, or the teams and captains in a game that has them."""


class Mute(HostAction, frozen=True):
    player: Id
    muted: bool


class Nudge(HostAction, frozen=True):
    """Remind a player whom the game waits for, once an hour at most."""

    player: Id


class RemoveScreen(HostAction, frozen=True):
    """Put a big screen out of the room."""

    screen: int


class MakeHost(HostAction, frozen=True):
    """Give hosting away. A host who has only borrowed it passes the loan on."""

    player: Id


class HandOver(HostAction, frozen=True):
    """Give the seat of someone away, a guest or a computer to the watcher `to`, or else to a computer."""

    player: Id
    to: Id | None = None
    strength: Strength = "steady"


class Start(GameAction, frozen=True):
    """Deal a game."""


class EndGame(GameAction, frozen=True):
    """End the game under way early. It stays on the table, with its debrief."""


class CloseGame(GameAction, frozen=True):
    """Go back to the lobby. A game under way is ended, and stays shown if its rules give it a result."""


# At an event's table, which has no host


class GoOnWithout(MemberAction, frozen=True):
    """Play on without someone who is away and awaited. An organiser may do so without anyone."""

    needs_seat: ClassVar[bool] = False

    player: Id


class ReplaceStandIn(MemberAction, frozen=True):
    """A watcher takes the seat `player`, which a computer holds for someone who has gone."""

    player: Id


# Moves that any game may have


class Ballot(Move, frozen=True):
    """Vote on a remake or a challenge. The proposer's no withdraws; a challenged captain's yes concedes."""

    yes: bool


class ReportUnknownWords(ComputerMove, frozen=True, tag="admit"):
    """Say which words on the table the computer does not know."""

    words: tuple[str, ...]


class Act(Tagged, frozen=True):
    """An action in its envelope. It is always answered, and a repeat of its `id` gets the first answer."""

    id: Id
    action: Action
    seat: Id | None = None
    """Who acts. It may be left out for the device's own seat."""
    game: int | None = None
    turn: int | None = None
