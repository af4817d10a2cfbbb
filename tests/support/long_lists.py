"""Word lists of any length, up to the limit."""

from itertools import islice, product
from string import ascii_lowercase


def long_list(count, parts=1):
    """A file of `count` made-up entries, each of `parts` words."""
    ends = ("".join(end) for end in islice(product(ascii_lowercase, repeat=4), count))
    return "\n".join(
        " ".join(start + end for start in ("mead", "fern", "dew", "oak")[:parts]) for end in ends
    )
