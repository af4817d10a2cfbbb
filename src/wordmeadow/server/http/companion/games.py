"""The one list of the games that have a companion."""

from typing import Any

from wordmeadow.server.http.companion import clover, field, together
from wordmeadow.server.http.companion.companion import Companion

COMPANIONS: dict[str, Companion[Any]] = {
    "clover": clover.COMPANION,
    "field": field.COMPANION,
    "together": together.COMPANION,
}
