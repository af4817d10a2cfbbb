"""Guessing the encoding of text that is not Unicode.

Statistical detectors want sentences, and go wrong on a dozen words. So the usual encodings are told by
the letters that each would give, and charset-normalizer is left the rest.
"""

import re
from collections import Counter

from charset_normalizer import from_bytes

# The likeliest first, as the first of equals wins.
_LATIN = ("windows-1252", "windows-1250", "windows-1254", "macintosh", "cp850", "windows-1257")
_ALPHABETS = (
    *("àâæçéèêëîïôœùûüäöñ", "äöüßé", "áéíñóúü¿¡ç", "áâãàçéêíóôõú", "àèéìòùïí", "åäöæøé", "áðéíóúýþæö"),
    *("ąćęłńóśźż", "áčďéěíňóřšťúůýžľôä", "áéíóöőúüű", "čćđšž", "ăâîşţ", "çğıİöşüâ", "ąčęėįšųūžāēģīķļņ"),
)
_PUNCTUATION = "‘’“”–—…•«»€£°\xa0"
# About two thirds of the letters in a list are among its language's commonest.
_COMMON_LETTERS = {
    "windows-1251": "оаеинтсрвлк",
    "windows-1253": "αοιετνρκςσάίέό",
    "windows-1255": "יוהלארתמבנש",
    "windows-1256": "اليمونرةبتع",
}
# Where each East Asian encoding keeps its everyday characters.
_EVERYDAY_CODES = {
    "cp932": (b"\x82\x9f", b"\x98\x72"),
    "cp949": (b"\xb0\xa1", b"\xc8\xfe"),
    "gb18030": (b"\xb0\xa1", b"\xd7\xf9"),
    "cp950": (b"\xa4\x40", b"\xc6\x7e"),
}
_RARER = ["cp874", "cp866", "koi8_r", "euc_jp", *_COMMON_LETTERS, *_EVERYDAY_CODES]


def legacy_encoding(sample: bytes) -> str | None:
    """The likeliest encoding of `sample`, or None if it does not look like text in any."""
    latin = max(_LATIN, key=lambda encoding: _latin_fit(sample.decode(encoding, "replace")))
    runs = re.findall(rb"[\x80-\xff]+", sample)
    among_letters = re.findall(rb"[A-Za-z]{2}[\x80-\xff]|[\x80-\xff][A-Za-z]{2}", sample)
    is_latin = sum(map(len, runs)) <= 1.5 * len(runs) or 2 * len(among_letters) >= len(runs)
    if is_latin and _latin_fit(sample.decode(latin, "replace")) > 0.7:
        return latin
    alphabetic = max(_COMMON_LETTERS, key=lambda encoding: _common_share(sample, encoding))
    common_share = 0 if is_latin else _common_share(sample, alphabetic)
    eastern = max(_EVERYDAY_CODES, key=lambda encoding: _everyday_share(sample, encoding))
    if common_share < 0.65 and len(among_letters) <= len(runs) / 4 and _everyday_share(sample, eastern) > 0.9:
        return eastern
    if is_latin:
        return latin
    if common_share > 0.55:
        return alphabetic
    match = from_bytes(sample, cp_isolation=_RARER).best()
    return match.encoding if match else None


def _beyond_ascii(text: str) -> Counter[str]:
    return Counter(re.findall(r"[^\x00-\x7f]", text))


def _latin_fit(text: str) -> float:
    """The share of the characters beyond ASCII that one language would write where they stand."""
    found = _beyond_ascii(text)
    misplaced = sum(c.isupper() for c in re.findall(r"(?<=[a-z])[^\x00-\x7f]", text))
    misplaced += len(re.findall(r"(?<=[A-Za-z])[‘“”…•«»€£°](?=[A-Za-z])", text))
    letters = max(sum(found[c] for c in {*alphabet, *alphabet.upper()}) for alphabet in _ALPHABETS)
    punctuation = 0.9 * sum(found[c] for c in _PUNCTUATION)
    return (letters + punctuation - misplaced) / max(1, found.total())


def _common_share(sample: bytes, encoding: str) -> float:
    found = _beyond_ascii(sample.decode(encoding, "replace").lower())
    return sum(found[c] for c in _COMMON_LETTERS[encoding]) / max(1, found.total())


def _everyday_share(sample: bytes, encoding: str) -> float:
    found = _beyond_ascii(sample.decode(encoding, "replace"))
    first, last = _EVERYDAY_CODES[encoding]
    everyday = sum(
        n for c, n in found.items() if c in "ー、，" or first <= c.encode(encoding, "replace") <= last
    )
    return everyday / max(1, found.total())
