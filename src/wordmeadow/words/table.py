"""A large read-only mapping that costs little more memory than its text."""

import zlib
from bisect import bisect_right
from collections.abc import Iterator
from io import BytesIO

_BLOCK = 2048
"""In bytes. The index has the first key of each block, and a block is searched from its start."""


class Table:
    """Gzipped `key<TAB>value` lines in byte order, searched where they lie."""

    def __init__(self, compressed: bytes) -> None:
        # Gzip ends with the text's length. Unpacking into one buffer of that size leaves no scraps behind.
        length = int.from_bytes(compressed[-4:], "little")
        self._text = zlib.decompress(compressed, wbits=zlib.MAX_WBITS + 16, bufsize=length) if length else b""
        self._starts = [0]
        while 0 < (start := self._text.find(b"\n", self._starts[-1] + _BLOCK) + 1) < len(self._text):
            self._starts.append(start)
        self._keys = [self._text[start : self._text.find(b"\t", start) + 1] for start in self._starts]
        self._starts.append(len(self._text))

    def get(self, key: str) -> str:
        """The value of `key`, or an empty string."""
        text, wanted = self._text, key.encode(errors="replace") + b"\t"
        block = bisect_right(self._keys, wanted, lo=1) - 1
        start = self._starts[block]
        if self._keys[block] != wanted:
            start = text.find(b"\n" + wanted, start, self._starts[block + 1]) + 1
            if not start or "\n" in key:
                return ""
        return text[start + len(wanted) : text.index(b"\n", start)].decode()

    def values(self) -> Iterator[str]:
        return (line.decode().rstrip("\n").partition("\t")[2] for line in BytesIO(self._text))
