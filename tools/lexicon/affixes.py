"""English affixes, and the spelling changes that they bring."""

import re
from collections.abc import Iterator


def _by_affix(groups: dict[str, str]) -> dict[str, set[str]]:
    return {affix: set(pos) for pos, affixes in groups.items() for affix in affixes.split()}


# Each suffix under the parts of speech that take it (noun, verb, adjective, adverb).
SUFFIXES = _by_affix(
    {
        "n": "hood ship like let ling ette ess ine ian an ese esque eer ier ial ual ical ic atic etic ous "
        "ious uous eous ary ar ite oid ie ey scape ward wards wise ful ed ing arian ean ern ular i ina",
        "v": "ment ation ition tion ion ance ence ant ent ive ative itive or ator ee ure ory atory ible",
        "a": "ness ity ety ty ally cy",
        "nv": "less able age al ster",
        "na": "ly ism ist ize ise ify dom ish ate ry ily",
        "nva": "er y ery en some th",
    }
)
SUFFIXES["ful"].add("v")
SUFFIXES["ing"].add("v")
SUFFIXES["ed"].add("v")
# These mean the same on every word, so they need little other evidence.
TRANSPARENT = frozenset({"ness", "less", "ful", "hood", "like", "ly", "ish", "able", "dom", "esque", "ship"})
NEGATIVE_PREFIXES = ("un", "non", "dis", "mis", "in", "im", "il", "ir", "anti")
PREFIXES = (*NEGATIVE_PREFIXES, "re", "de", "en", "em", "pre", "a", "be", "co", "sub", "semi", "inter")
# British and American spellings of one word.
VARIANTS = (
    *(("our", "or"), ("re", "er"), ("is", "iz"), ("ys", "yz"), ("ll", "l"), ("ae", "e"), ("oe", "e")),
    *(("ce", "se"), ("ogue", "og"), ("ey", "ay"), ("y", "i"), ("y", "a"), ("ou", "o"), ("ough", "ow")),
    *(("ough", "o"), ("mme", "m"), ("que", "ck"), ("ph", "f"), ("c", "k"), ("ey", "y"), ("gh", "g")),
)


def stems(word: str, suffix: str) -> Iterator[str]:
    """The words that would be spelt `word` after taking `suffix`."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return
    before_vowel = suffix[0] in "aeiouy"
    # Hop would have doubled its p, so "hoping" is hope's.
    if not (before_vowel and re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem)):
        yield stem
    if before_vowel:
        yield stem + "e"
        if re.search(r"(?:^|qu|[^aeiou])[aeiou]([^aeiou])\1$|ick$", stem):
            yield stem[:-1]
    if stem[-1] == "i":
        yield stem[:-1] + "y"


def clipped_stems(word: str, suffix: str) -> Iterator[str]:
    """As `stems`, for words that lose more before a suffix: pian(o)ist, histor(y)ian, gent(le)ly."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 3:
        return
    if suffix == "ly":
        yield from (stem + "le", stem + "e", stem + "l")
    elif suffix[0] in "aeiouy":
        if len(stem) > 3:
            yield from (stem + ending for ending in ("y", "o", "a", "us", "um", "ia", "ics", "ism"))
        if stem.endswith("r"):
            yield from (stem[:-1] + "er", stem[:-1] + "or")
        if stem.endswith("il"):
            yield stem[:-2] + "le"
