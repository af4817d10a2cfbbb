"""The one exit for everything that an event's sockets are told."""

from collections.abc import Collection

from wordmeadow.events import views
from wordmeadow.events.event import Event
from wordmeadow.server.live.connection import Connection
from wordmeadow.server.protocol import frame, part

_NO_OVERVIEW = part("overview", None)


class EventAudience:
    """A part is sent only if its bytes have changed."""

    def __init__(self) -> None:
        self.connections: dict[Connection, tuple[str, ...]] = {}
        """Each with the parts that it was sent last."""
        self._places: dict[str | None, str] = {}
        self._overview = _NO_OVERVIEW
        self._organisers: Collection[str] = ()

    def greet(self, connection: Connection, *extra: str) -> None:
        self.connections[connection] = ()
        self._tell(connection, *extra)

    def show(self, event: Event, glimpses: views.Glimpses, silent: Collection[str]) -> None:
        self._places = {key: part("place", place) for key, place in views.places(event, glimpses).items()}
        self._overview = part("overview", views.overview(event, glimpses, silent))
        self._organisers = event.organisers
        for connection in self.connections:
            self._tell(connection)

    def _tell(self, connection: Connection, *extra: str) -> None:
        place = self._places.get(connection.device) or self._places[None]
        parts = (place, self._overview if connection.device in self._organisers else _NO_OVERVIEW)
        if news := [each for each in parts if each not in self.connections[connection]]:
            self.connections[connection] = parts
            connection.send(frame(*news, *extra))
