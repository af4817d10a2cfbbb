"""The one exit for everything that a room's viewers are told."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping

from wordmeadow.rooms import access
from wordmeadow.rooms.hints import Hint, Point, Progress
from wordmeadow.rooms.history.entries import ChatLine
from wordmeadow.rooms.reach import Reach, reach_of
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.rooms.views.history import line_view
from wordmeadow.rooms.views.people import door_view
from wordmeadow.rooms.views.room import room_view
from wordmeadow.rooms.views.table import draft_part, game_part, roles_view, table_view
from wordmeadow.rooms.views.you import you_view
from wordmeadow.server.live.connection import Connection
from wordmeadow.server.protocol import frame, part

LINES_SHOWN = 50


class Audience:
    """A room's connections on this node. A part is encoded once, and sent only if its bytes have changed."""

    def __init__(self, room: Room, lines: Iterable[ChatLine]) -> None:
        self.connections: list[Connection] = []
        self._room = room
        self._roles = roles_view(room)
        self._shared = {name: part(name, view) for name, view in self._views(Reach.ROOM)}
        self._lines = deque(map(line_view, lines), LINES_SHOWN)
        self._points: dict[str, Point] = {}
        self._progress: dict[str, Progress] = {}

    def greet(self, connection: Connection, *extra: str) -> None:
        """Bring one connection up to date: a new one, or one that now looks on as another seat."""
        connection.send(frame(*self._own_parts(connection, []), *extra))

    def show(self, room: Room, lines: list[ChatLine], answers: Mapping[Connection, str]) -> None:
        """Tell everyone what has changed, and each sender its answer in the same frame."""
        before, self._room = self._room, room
        reach = reach_of(before, room)
        if roles_changed := reach >= Reach.ROLES:
            self._roles = roles_view(room)
        news = []
        for name, view in self._views(reach):
            if (encoded := part(name, view)) != self._shared[name]:
                self._shared[name] = encoded
                news.append(encoded)
        if lines:
            shown = [*map(line_view, lines)]
            self._lines.extend(shown)
            news.append(part("lines", shown))
        common = frame(*news)
        for connection in self.connections:
            parts = self._own_parts(connection, news) if roles_changed else news if connection.member else []
            if answer := answers.get(connection):
                connection.send(frame(*parts, answer))
            elif parts:
                connection.send(common if parts == news else frame(*parts))

    def hint(self, hint: Hint | Progress) -> None:
        if isinstance(hint, Point):
            self._points[hint.seat] = hint
        if isinstance(hint, Progress):
            self._progress[hint.seat] = hint
        text = frame(part("progress" if isinstance(hint, Progress) else "hints", [hint]))
        for connection in self.connections:
            if connection.member:
                connection.send(text)

    def knows(self, progress: Progress) -> bool:
        return self._progress.get(progress.seat) == progress

    def _views(self, reach: Reach) -> Iterator[tuple[str, object]]:
        """The shared parts that a change may have touched."""
        room = self._room
        if reach is Reach.ROOM:
            yield "room", room_view(room)
            yield from ((kind, game_part(kind, room)) for kind in KINDS)
        elif room.table and reach >= Reach.PLAY:
            yield room.table.kind, game_part(room.table.kind, room)
        if reach >= Reach.PLAY:
            yield "table", table_view(room, self._roles)
        yield "draft", draft_part(room)

    def _own_parts(self, connection: Connection, news: list[str]) -> list[str]:
        room = self._room
        device = connection.device = room.taken_for(connection.sender)
        was_member, connection.member = connection.member, device in room.devices
        connection.seat = connection.looking_at(room)
        if not connection.member:
            own, parts = part("door", door_view(room, device)), []
        else:
            own = part("you", you_view(room, device, connection.seat))
            parts = news if was_member else self._everything()
        if own == connection.own_part:
            return parts
        connection.own_part = own
        return [*parts, own]

    def _everything(self) -> list[str]:
        points = [p for p in self._points.values() if access.is_timely(self._room, p.game, p.turn)]
        progress = [p for p in self._progress.values() if access.is_timely(self._room, p.game, p.turn)]
        return [
            part("door", None),
            *self._shared.values(),
            part("lines", [*self._lines]),
            part("hints", points),
            *([part("progress", progress)] if progress else []),
        ]
