"""Applying an action to an event."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from wordmeadow.events import actions, people, plans, rounds, seating, setup
from wordmeadow.events.event import Context, Event
from wordmeadow.rooms.actions import Tagged, UseWords
from wordmeadow.rooms.configuring import WireConfigure
from wordmeadow.rules.refusal import require


def apply(event: Event, action: Tagged, context: Context) -> Event:
    """The event after `action`, with all that it entails. Raises a `Refusal`."""
    if not isinstance(action, actions.OpenAction):
        require_organiser(event, context.device)
    after = seating.with_lenders(_HANDLERS[type(action)](event, action, context))
    present = {person.id for person in after.people}
    after = replace(after, requests=tuple(each for each in after.requests if each.person in present))
    return plans.revised(event, after)


def require_organiser(event: Event, device: str) -> None:
    require(device in event.organisers, "not_organiser")


_HANDLERS: dict[type[Tagged], Callable[[Event, Any, Context], Event]] = {
    actions.Join: people.join,
    actions.Leave: people.leave,
    actions.AskForSeat: people.ask_for_seat,
    actions.AnswerRequest: people.answer_request,
    actions.AddGuest: people.add_guest,
    actions.AddComputer: people.add_computer,
    actions.Rename: people.rename,
    actions.Remove: people.remove,
    actions.Move: seating.move,
    actions.Organise: setup.organise,
    actions.RenewLink: setup.renew_link,
    actions.Arrange: setup.arrange,
    WireConfigure: setup.choose,
    UseWords: setup.choose,
    actions.SeatLatecomers: rounds.seat_latecomers,
    actions.DrawTables: rounds.draw_tables,
    actions.Start: rounds.start,
    actions.DealAgain: rounds.deal_again,
    actions.EndRound: rounds.end_round,
    actions.Pause: rounds.pause,
    actions.Announce: rounds.announce,
}

ACTIONS = {str(action.__struct_config__.tag): action for action in _HANDLERS}
"""By the names that their routes end in."""
