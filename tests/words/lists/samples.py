"""One small list, to be written down in many forms."""

from wordmeadow.words.lists import Choices, read_list

WORDS = ("river", "moon", "ice cream", "café", "clock", "bridge", "forest", "candle")
FRENCH = ("rivière", "lune", "glace", "bistro", "horloge", "pont", "forêt", "bougie")
MEANINGS = dict(zip(WORDS, FRENCH, strict=True))


def each(pattern, joint="\n", part=slice(None)):
    """`pattern` filled in with each word (w), its French (f) and its number (n)."""
    pairs = list(enumerate(MEANINGS.items(), start=1))[part]
    return joint.join(pattern.format(w=word, f=french, n=n) for n, (word, french) in pairs)


def halves(pattern, joint="\n"):
    return each(pattern, joint, slice(4)), each(pattern, joint, slice(4, None))


def read(source, name="", **choices):
    data = source.encode() if isinstance(source, str) else source
    return read_list(data, name=name, choices=Choices(**choices))


def notices(reading):
    return [notice.reason for notice in reading.notices]
