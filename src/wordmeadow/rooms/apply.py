"""Applying an action to a room. People and computers both change a room in this way alone."""

from msgspec.structs import replace

from wordmeadow.rooms import access, actions, configuring, games, guiding
from wordmeadow.rooms.change import Change, Context, Handler, World
from wordmeadow.rooms.lobby import supply
from wordmeadow.rooms.people import (
    alerts,
    avatars,
    chat,
    claims,
    handover,
    hosting,
    leaving,
    linking,
    presence,
    seating,
    standing_in,
    waiting,
)
from wordmeadow.rooms.person import COMPUTER
from wordmeadow.rooms.room import Receipt, Room
from wordmeadow.rooms.settle import settle
from wordmeadow.rooms.structs import any_of, extended
from wordmeadow.rooms.table import Table
from wordmeadow.rooms.tables import votes
from wordmeadow.rooms.tables.kind import table_of
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.rules.refusal import Refusal

RECEIPTS_KEPT = 16
"""For each device. A client keeps at most half as many actions unanswered, so two tabs are covered."""


def apply(room: Room, act: actions.Act, device: str, world: World) -> tuple[Change, Receipt]:
    """What `act` from `device` does to the room, and the answer. A repeat gets the first answer."""
    for receipt in room.receipts.get(device, ()):
        if receipt.id == act.id:
            return Change(room), receipt
    member = room.taken_for(device)
    if access.must_wait(room, member, act.action):
        # It leaves no receipt, so that a computer can make the same move afterwards.
        return Change(room), Receipt(act.id, "refusal.paused")
    try:
        context = Context(world, member, access.acting_seat(room, member, act))
        change = _handler(room, act.action)(_back_at_table(room, act, context), act.action, context)
        change, receipt = settle(room, change, context), Receipt(act.id)
    except Refusal as refusal:
        change, receipt = Change(room), Receipt(act.id, refusal.reason, refusal.details)
    # A stranger must not be able to make the room write.
    if (
        member not in room.devices
        and device not in room.receipts
        and device != COMPUTER
        and change.room == room
    ):
        return change, receipt
    kept = (*room.receipts.get(device, ())[1 - RECEIPTS_KEPT :], receipt)
    room = replace(change.room, receipts={**change.room.receipts, device: kept})
    return Change(room, change.entries), receipt


def _handler(room: Room, action: actions.Action) -> Handler:
    """Kinds may share a move. One that the table's kind lacks is refused by a kind that has it."""
    own = KINDS[room.table.kind].moves if room.table else {}
    return own.get(type(action)) or _HANDLERS[type(action)]


def _back_at_table(room: Room, act: actions.Act, context: Context) -> Room:
    """Whoever makes a move is no longer marked away."""
    if isinstance(act.action, actions.Move) and (seat := room.seat(context.seat)).holder.marked_away:
        return room.with_holder(seat, marked_away=False)
    return room


def _report_unknown_words(room: Room, action: actions.ReportUnknownWords, context: Context) -> Change:
    table = table_of(room, Table)
    return Change(room.with_table(replace(table, unknown_words=action.words, unknown_words_turn=table.turn)))


_HANDLERS: dict[type[actions.Action], Handler] = {
    actions.Join: seating.join,
    actions.JoinAsScreen: seating.join_as_screen,
    actions.AddGuest: seating.add_guest,
    actions.AddComputer: seating.add_computer,
    actions.SetStrength: seating.set_strength,
    actions.Rename: seating.rename,
    actions.ChooseAvatar: avatars.choose,
    actions.Watch: seating.watch,
    actions.ChooseTeam: guiding.choose_team,
    actions.Reorder: seating.reorder,
    actions.ClaimSeat: claims.claim_seat,
    actions.WithdrawClaim: claims.withdraw_claim,
    actions.AnswerClaim: claims.answer_claim,
    actions.MakeDeviceLink: linking.make_link,
    actions.UseDeviceLink: linking.use_link,
    actions.ForgetDevices: linking.forget_devices,
    actions.Subscribe: alerts.subscribe,
    actions.Unsubscribe: alerts.unsubscribe,
    actions.Nudge: waiting.nudge,
    actions.HandOver: handover.hand_over,
    actions.GoOnWithout: standing_in.go_on_without,
    actions.ReplaceStandIn: standing_in.replace_stand_in,
    actions.Remove: leaving.remove,
    actions.RemoveScreen: leaving.remove_screen,
    actions.MarkAway: presence.mark_away,
    actions.MakeHost: hosting.make_host,
    actions.Say: chat.say,
    actions.Mute: chat.mute,
    configuring.WireConfigure: configuring.configure,
    actions.UseWords: supply.use_words,
    actions.TakeOffer: guiding.take_offer,
    actions.DrawLots: games.draw_lots,
    actions.Start: games.start,
    actions.EndGame: games.end_game,
    actions.CloseGame: games.close_game,
    actions.Ballot: votes.ballot,
    actions.ReportUnknownWords: _report_unknown_words,
    **{move: handler for kind in KINDS.values() for move, handler in kind.moves.items()},
}

ACTIONS = tuple(_HANDLERS)
WireAct = extended(actions.Act, {"action": any_of(ACTIONS)})
