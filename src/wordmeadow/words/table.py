"""A large read-only mapping that costs no more memory than its text."""

import zlib
from collections.abc import Iterator
from io import BytesIO


class Table:
    """Gzipped `key<TAB>value` lines in byte order, searched where they lie."""

    def __init__(self, compressed: bytes) -> None:
        # Gzip ends with the text's length. Unpacking into one buffer of that size leaves no scraps behind.
        length = int.from_bytes(compressed[-4:], "little")
        self._text = zlib.decompress(compressed, wbits=zlib.MAX_WBITS + 16, bufsize=length) if length else b""

    def get(self, key: str) -> str:
        """The value of `key`, or an empty string."""
        text, wanted = self._text, key.encode(errors="replace") + b"\t"
        low, high = 0, len(text)
        while low < high:
            start = text.rfind(b"\n", 0, (low + high) // 2) + 1
            end = text.index(b"\n", start)
            line = text[start:end]
            if line.startswith(wanted):
                return line[len(wanted) :].decode()
            if line < wanted:
                low = end + 1
            else:
                high = start
        return ""

    def values(self) -> Iterator[str]:
        return (line.decode().rstrip("\n").partition("\t")[2] for line in BytesIO(self._text))
