"""A room's socket: who may open one, and what each message does."""

import asyncio
import json
from contextlib import suppress
from time import time

import msgspec

from wordmeadow.rooms import access, hints, meanings, opening
from wordmeadow.rooms.actions import Act, Id, Join, Say, Tagged
from wordmeadow.rooms.hints import Point, Progress, React
from wordmeadow.rooms.people.leaving import move_over
from wordmeadow.rooms.people.secrecy import TABLE
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server.hub import Hub, OpenRoom
from wordmeadow.server.live.connection import Connection
from wordmeadow.server.live.live_room import LiveRoom
from wordmeadow.server.ops.limits import Allowance, Limits
from wordmeadow.server.protocol import (
    Answer,
    ClientMessage,
    Judge,
    Look,
    Meanings,
    Note,
    Ping,
    encode,
    frame,
    part,
)
from wordmeadow.storage.store import StoreError

_decode = msgspec.json.Decoder(ClientMessage).decode
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


async def visit_room(hub: Hub, connection: Connection, parameters: dict[str, str]) -> None:
    connection.chosen = parameters.get("look")
    async with hub.visit(parameters["room"]) as opened:
        _make_room_for(connection, opened.live, hub.config.limits)
        await _Conversation(hub, opened, connection).hold()


def _make_room_for(connection: Connection, live: LiveRoom, limits: Limits) -> None:
    """Visitors cannot crowd a member out. A member's new socket may push out that device's oldest."""
    others, connection.device = live.audience.connections, live.room.taken_for(connection.sender)
    if connection.device not in live.room.known_devices:
        require(len(others) < limits.connections_per_room, "server_full")
    own = [each for each in others if each.sender == connection.sender and each.member]
    for oldest in own[: 1 - limits.connections_per_member]:
        oldest.socket.drop()


def _id_in(data: str | bytes) -> str | None:
    """Read leniently: msgspec gives up on a whole message for one lone surrogate or stray byte."""
    text = data if isinstance(data, str) else data.decode(errors="replace")
    try:
        message = json.loads(text, strict=False, parse_int=float)
        return msgspec.convert(message["id"], Id) if isinstance(message, dict) else None
    except (ValueError, KeyError, RecursionError, msgspec.ValidationError):
        return None


class _Conversation:
    __slots__ = ("_chatter", "_connection", "_hub", "_live", "_messages", "_opened")

    def __init__(self, hub: Hub, opened: OpenRoom, connection: Connection) -> None:
        self._hub, self._opened, self._live, self._connection = hub, opened, opened.live, connection
        self._messages = Allowance(hub.config.limits.messages)
        self._chatter = Allowance(hub.config.limits.chatter)

    async def hold(self) -> None:
        connection, opened = self._connection, self._opened
        await self._greet(part("now", time()))
        opened.live.audience.connections.append(connection)
        try:
            # Play goes on without these while the store is down; the hub tries them again.
            with suppress(Refusal, StoreError):
                await opened.attendance.take()
            opened.computers.wake()
            while (message := await connection.socket.receive()) is not None:
                await self._hear(message)
        finally:
            opened.live.audience.connections.remove(connection)
            opened.attendance.heard_of([connection.device])

    async def _hear(self, data: str | bytes) -> None:
        try:
            self._messages.spend()
            try:
                message = _decode(data)
            except _UNREADABLE as error:
                raise Refusal("bad_message", cause=str(error)[:200]) from error
            await self._obey(message)
        except Refusal as refusal:
            self._refuse(data, refusal)
            # Whoever floods the server waits, and the others do not.
            await asyncio.sleep(0.002)
        except StoreError:
            self._refuse(data, Refusal("store_down"))

    async def _obey(self, message: Tagged) -> None:
        connection, live = self._connection, self._live
        match message:
            case Act():
                if isinstance(message.action, Say):
                    self._chatter.spend()
                await live.act(connection.sender, message, connection)
                if isinstance(message.action, Join):
                    await self._free_old_seats()
            case Point() | React():
                if isinstance(message, React):
                    self._chatter.spend()
                hints.require_allowed(live.room, connection.device, message)
                self._hub.share_hint(live, message)
            case Judge():
                connection.send(frame(part("answer", self._judge(message))))
            case Meanings():
                connection.send(frame(part("answer", Answer(message.id, meanings=await self._meanings()))))
            case Note():
                await self._keep(message)
            case Look():
                connection.chosen = message.seat or TABLE
                await self._greet()
            case Ping():
                connection.send(frame(part("now", time())))

    async def _free_old_seats(self) -> None:
        """Whoever takes a seat at another table gives up their place in the room that opened it."""
        device = self._connection.device
        if key := opening.left_behind(self._live.room, device, time()):
            # That room may be gone, which is no fault of the newcomer's.
            with suppress(Refusal, StoreError):
                async with self._hub.visit(key) as old:
                    await old.live.amend(move_over, device=device)

    def _judge(self, asked: Judge) -> Answer:
        room, device = self._live.room, self._connection.device
        return Answer(asked.id, ruling=hints.ruling(room, device, asked.seat, asked.clue, asked.side))

    async def _meanings(self) -> dict[str, str]:
        live, connection = self._live, self._connection
        words = await live.word_list(meanings.list_to_ask(live.room, connection.device))
        return meanings.in_view(live.room, connection.device, connection.seat, words.meanings)

    async def _keep(self, note: Note) -> None:
        room = self._live.room
        require(room.seat(note.seat).device == self._connection.device, "not_your_seat")
        if not access.is_timely(room, note.game, note.turn):
            return
        await self._hub.store.put_note(room.key, note.seat, encode(note))
        for tab in self._live.audience.connections:
            if tab.seat == note.seat and tab is not self._connection:
                tab.send(frame(part("note", note)))
        written = room.table.clues_begun(note.seat, note.clues) if room.table else None
        if written is not None:
            progress = Progress(note.seat, note.game, note.turn, written)
            if not self._live.audience.knows(progress):
                self._hub.share_hint(self._live, progress)

    async def _greet(self, *extra: str) -> None:
        """Send the view, with the half-written clues of the seat that is looked on as."""
        live, connection = self._live, self._connection
        seat = connection.looking_at(live.room)
        note = await self._note_of(seat) if seat and live.room.playing else None
        if (
            note
            and connection.looking_at(live.room) == seat
            and access.is_timely(live.room, note.game, note.turn)
        ):
            extra = (*extra, part("note", note))
        live.audience.greet(connection, *extra)

    async def _note_of(self, seat: str) -> Note | None:
        try:
            kept = await self._hub.store.note(self._live.room.key, seat)
            return msgspec.json.decode(kept, type=Note) if kept else None
        except (StoreError, *_UNREADABLE):
            return None

    def _refuse(self, data: str | bytes, refusal: Refusal) -> None:
        """Whatever has an id is answered by it, however wrong the rest may be."""
        problem = refusal.why
        self._hub.metrics.refusals[problem.reason] += 1
        if (asked := _id_in(data)) is None:
            refused = part("problem", problem)
        else:
            # The id itself may hold a lone surrogate, which only this encoder can write.
            refused = f'"answer":{json.dumps(msgspec.to_builtins(Answer(asked, problem)))}'
        self._connection.send(frame(refused))
