"""How an event is written down, and read back in any later release."""

import msgspec

from wordmeadow.events.event import Event
from wordmeadow.rules.refusal import Refusal

FORMAT = 1

encode = msgspec.json.Encoder().encode


class _Label(msgspec.Struct):
    format: int


def decode(data: bytes) -> Event:
    """Whatever cannot be read is refused, and left as it is."""
    try:
        if (found := msgspec.json.decode(data, type=_Label).format) > FORMAT:
            raise Refusal("newer_format", found=found, known=FORMAT)
        return msgspec.json.decode(data, type=Event)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal("damaged") from error
