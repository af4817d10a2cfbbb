"""A large read-only mapping that costs no more memory than its text."""

import gzip


class Table:
    """Gzipped `key<TAB>value` lines in byte order, searched where they lie."""

    def __init__(self, compressed: bytes) -> None:
        self._text = gzip.decompress(compressed)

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

    def values(self) -> list[str]:
        return [line.partition("\t")[2] for line in self._text.decode().splitlines()]
