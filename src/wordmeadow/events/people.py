"""Coming to an event, being named, changing phones, and leaving."""

from msgspec.structs import replace

from wordmeadow.events import actions, seating
from wordmeadow.events.event import Attendee, Context, Event, SeatRequest
from wordmeadow.rooms.people.roster import computer_name
from wordmeadow.rooms.settings import Strength
from wordmeadow.rooms.typed_text import LONGEST_NAME, bounded, tidy
from wordmeadow.rules.refusal import Refusal, require

MOST_PEOPLE = 300
_MOST_REQUESTS = 20


def join(event: Event, action: actions.Join, context: Context) -> Event:
    if known := event.owner_of(context.device):
        require(known == _named(event, action.name), "event.already_joined", name=known.name)
        return event
    require(not event.locked, "event.locked")
    return _added(_without_request(event, context.device), action.name, device=context.device)


def leave(event: Event, action: actions.Leave, context: Context) -> Event:
    people = tuple(person for person in event.people if person.device != context.device)
    return replace(_without_request(event, context.device), people=people)


def ask_for_seat(event: Event, action: actions.AskForSeat, context: Context) -> Event:
    if known := event.owner_of(context.device):
        raise Refusal("event.already_joined", name=known.name)
    person = _named(event, action.name)
    if person is None or person.computer:
        raise Refusal("event.no_such_person")
    # One request for each person, so that the organiser's answer cannot reach the wrong device.
    others = _without_request(event, context.device).requests
    require(all(each.person != person.id for each in others), "event.already_asked", name=person.name)
    return replace(event, requests=(*others, SeatRequest(person.id, context.device))[-_MOST_REQUESTS:])


def answer_request(event: Event, action: actions.AnswerRequest, context: Context) -> Event:
    request = next((each for each in event.requests if each.person == action.person), None)
    if request is None:
        raise Refusal("no_such_claim")
    event = _without_request(event, request.device)
    return event.with_person(event.person(request.person), device=request.device) if action.consent else event


def add_guest(event: Event, action: actions.AddGuest, context: Context) -> Event:
    return _added(event, action.name, table=action.table)


def add_computer(event: Event, action: actions.AddComputer, context: Context) -> Event:
    name = computer_name((person.name for person in event.people), event.settings.supply_language.code)
    return _added(event, name, computer=action.strength, table=action.table)


def rename(event: Event, action: actions.Rename, context: Context) -> Event:
    person = event.person(action.person)
    return event.with_person(person, name=_free_name(event, action.name, person))


def remove(event: Event, action: actions.Remove, context: Context) -> Event:
    gone = event.person(action.person)
    return replace(event, people=tuple(person for person in event.people if person != gone))


def _added(
    event: Event,
    typed: str,
    *,
    device: str | None = None,
    computer: Strength | None = None,
    table: int | None = None,
) -> Event:
    """Before a deal, a newcomer goes to the emptiest table. In a round, they wait for the organiser."""
    require(len(event.people) < MOST_PEOPLE, "event.full", most=MOST_PEOPLE)
    person = Attendee(f"e{event.serial + 1}", _free_name(event, typed), device, computer)
    event = replace(event, people=(*event.people, person), serial=event.serial + 1)
    if table is None and event.stage == "gathering":
        table = seating.emptiest_table(event)
    return seating.moved(event, person, table) if table else event


def _named(event: Event, typed: str) -> Attendee | None:
    name = tidy(typed).casefold()
    return next((person for person in event.people if person.name.casefold() == name), None)


def _free_name(event: Event, typed: str, owner: Attendee | None = None) -> str:
    name = bounded(typed, "name", LONGEST_NAME)
    require(_named(event, name) in (None, owner), "name_taken", name=name)
    return name


def _without_request(event: Event, device: str) -> Event:
    return replace(event, requests=tuple(each for each in event.requests if each.device != device))
