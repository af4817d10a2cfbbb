"""Who may ask for an action, on whose behalf, and until when."""

from wordmeadow.rooms import actions
from wordmeadow.rooms.person import COMPUTER, Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import require


def acting_seat(room: Room, device: str, act: actions.Act) -> str:
    """The seat for which `device` acts, or "" if none. Refuses what that device may not ask."""
    action = act.action
    if isinstance(action, actions.VisitorAction):
        # Coming in would show the answer to someone who has not had their own try.
        require(room.origin is None or device in room.devices, "own_try")
        require(room.event is None, "join_the_event")
        return ""
    require(device in room.devices or device == COMPUTER, "not_joined")
    if room.playing and room.origin and room.origin.kind == "daily":
        # Its score is counted, so nobody else may play it, nor take the seat that knows the answer.
        require(
            not isinstance(action, actions.AddComputer | actions.AddGuest | actions.HandOver), "daily_alone"
        )
    if isinstance(action, actions.MemberAction):
        return _member_seat(room, device, act, action)
    if isinstance(action, actions.PlayerAction):
        require(device in (room.host, room.seat(action.player).device), "not_host")
        require(room.event is None or not action.organisers_choice, "ask_the_organiser")
    else:
        require(device == room.host, "not_host")
        require(act.game == room.game_number or not isinstance(action, actions.GameAction), "late")
    return ""


def must_wait(room: Room, device: str, action: actions.Action) -> bool:
    """While an event is paused, its organiser may deal with an absence, and nobody plays or speaks."""
    if not room.paused or device not in (*room.devices, COMPUTER):
        return False
    if isinstance(action, actions.GoOnWithout):
        return room.devices[device].screen is None
    return isinstance(action, actions.MemberAction)


def may_act_for(room: Room, device: str, seat: Seat) -> bool:
    """Whether `device` may make a public move for a seat: it holds it, or is a shared screen (B1)."""
    if seat.device == device:
        return True
    return room.is_screen(device) and room.settings.screen_moves and not seat.computer


def is_timely(room: Room, game: int | None, turn: int | None) -> bool:
    return room.table is not None and game == room.game_number and turn == room.table.turn


def require_timely(room: Room, game: int | None, turn: int | None) -> None:
    """A late action cannot land in the next turn."""
    require(room.table, "no_game")
    require(is_timely(room, game, turn), "late")


def _member_seat(room: Room, device: str, act: actions.Act, action: actions.MemberAction) -> str:
    at_table = isinstance(action, actions.TableAction)
    if at_table:
        require_timely(room, act.game, act.turn)
    seat = room.seat(act.seat) if act.seat else room.own_seat(device)
    if seat is None:
        require(not action.needs_seat, "name_a_seat")
        return ""
    public = at_table and not isinstance(action, actions.PrivateMove)
    require(may_act_for(room, device, seat) if public else seat.device == device, "not_your_seat")
    require(seat.computer or not isinstance(action, actions.ComputerMove), "not_a_computer")
    return seat.id
