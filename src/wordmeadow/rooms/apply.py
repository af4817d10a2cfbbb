"""The one door through which people and computers change a room."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from wordmeadow.rooms import (
    access,
    actions,
    chat,
    clover_table,
    draft,
    field_table,
    handover,
    lobby,
    presence,
    seating,
    votes,
)
from wordmeadow.rooms.context import Context
from wordmeadow.rooms.room import Receipt, Room
from wordmeadow.rooms.settle import settle
from wordmeadow.rules.refusal import Refusal

RECEIPTS_KEPT = 16
"""For each device. A client keeps at most half as many actions unanswered, so two tabs are covered."""


def apply(room: Room, act: actions.Act, context: Context) -> tuple[Room, Receipt]:
    """The room after `act` from the context's device, and the answer. A repeat gets the first answer."""
    device = context.device
    for receipt in room.receipts.get(device, ()):
        if receipt.id == act.id:
            return room, receipt
    try:
        context.seat = access.acting_seat(room, device, act)
        after = _HANDLERS[type(act.action)](_back_at_table(room, act, context), act.action, context)
        room, receipt = settle(room, after, context), Receipt(act.id)
    except Refusal as refusal:
        context.entries.clear()
        receipt = Receipt(act.id, refusal.reason, refusal.details)
        # A stranger must not be able to make the room write.
        if device not in room.devices and device not in room.receipts:
            return room, receipt
    kept = (*room.receipts.get(device, ())[1 - RECEIPTS_KEPT :], receipt)
    return replace(room, receipts={**room.receipts, device: kept}), receipt


def _back_at_table(room: Room, act: actions.Act, context: Context) -> Room:
    """Whoever makes a move is no longer marked away."""
    if isinstance(act.action, actions.Move) and (seat := room.seat(context.seat)).marked_away:
        return room.with_seat(replace(seat, marked_away=False))
    return room


def _admit(room: Room, action: actions.Admit, context: Context) -> Room:
    turn = room.game.turn if room.game else None
    return replace(room, sitting=replace(room.sitting, unknown_words=action.words, unknown_words_turn=turn))


_HANDLERS: dict[type, Callable[[Room, Any, Context], Room]] = {
    actions.Join: seating.join,
    actions.JoinAsScreen: seating.join_as_screen,
    actions.AddGuest: seating.add_guest,
    actions.AddComputer: seating.add_computer,
    actions.SetStrength: seating.set_strength,
    actions.Rename: seating.rename,
    actions.Watch: seating.watch,
    actions.ChooseTeam: seating.choose_team,
    actions.Reorder: seating.reorder,
    actions.Mute: seating.mute,
    actions.ClaimSeat: handover.claim_seat,
    actions.AnswerClaim: handover.answer_claim,
    actions.HandOver: handover.hand_over,
    actions.Remove: handover.remove,
    actions.MarkAway: presence.mark_away,
    actions.MakeHost: presence.make_host,
    actions.Say: chat.say,
    actions.Configure: lobby.configure,
    actions.UseWords: lobby.use_words,
    actions.DrawLots: lobby.draw_lots,
    actions.Start: lobby.start,
    actions.CloseGame: lobby.close_game,
    actions.Write: clover_table.write,
    actions.Reopen: clover_table.reopen,
    actions.Redeal: clover_table.redeal,
    actions.GoOn: clover_table.go_on,
    actions.Place: draft.place,
    actions.Agree: draft.agree,
    actions.Disagree: draft.disagree,
    actions.FinalSay: draft.use_final_say,
    actions.AskIdea: draft.ask_idea,
    actions.OfferIdea: draft.offer_idea,
    actions.GiveClue: field_table.give_clue,
    actions.Reveal: field_table.reveal,
    actions.Stop: field_table.stop,
    actions.OfferToEnd: field_table.offer_to_end,
    actions.JoinTeam: field_table.join_team,
    actions.ProposeRemake: votes.propose_remake,
    actions.Challenge: votes.challenge,
    actions.Ballot: votes.ballot,
    actions.Admit: _admit,
}
