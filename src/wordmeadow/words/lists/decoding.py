"""From bytes to text, whichever program saved them."""

import codecs
import re
from collections import Counter
from contextlib import suppress

from charset_normalizer import from_bytes

from wordmeadow.words.lists.reading import ListError, Remarks

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_OTHER_FILES = {
    b"%PDF-": "lists.document",
    b"{\\rtf": "lists.document",
    b"\xd0\xcf\x11\xe0": "lists.old_office",
    b"\x1f\x8b": "lists.archive",
    b"7z\xbc\xaf": "lists.archive",
    b"Rar!\x1a": "lists.archive",
    b"\x89PNG": "lists.picture",
    b"\xff\xd8\xff": "lists.picture",
    b"GIF89a": "lists.picture",
}
# The likeliest first, as the first of equals wins.
_LATIN_ENCODINGS = ("windows-1252", "windows-1250", "windows-1254", "macintosh", "cp850", "windows-1257")
_OTHER_ENCODINGS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "cp950", "gb18030"]
_ALPHABETS = (
    *("àâæçéèêëîïôœùûüäöñ", "äöüßé", "áéíñóúü¿¡ç", "áâãàçéêíóôõú", "àèéìòùïí", "åäöæøé", "áðéíóúýþæö"),
    *("ąćęłńóśźż", "áčďéěíňóřšťúůýžľôä", "áéíóöőúüű", "čćđšž", "ăâîşţ", "çğıİöşüâ", "ąčęėįšųūžāēģīķļņ"),
)
_PUNCTUATION = "‘’“”–—…•«»€£°\xa0"
_SAMPLE_BYTES = 32_768
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_READ_TWICE = re.compile("[ÃÅÐ][\x80-\xbf‰€‚“”‡ˆŠŸœ–]|â€|ï»¿")


def decode(data: bytes, remarks: Remarks) -> str:
    """The text of `data`. An encoding that had to be guessed gets a notice."""
    for signature, reason in _OTHER_FILES.items():
        if data.startswith(signature):
            raise ListError(reason)
    text = _as_unicode(data)
    if text is None:
        encoding = _legacy_encoding(data[:_SAMPLE_BYTES])
        text = data.decode(encoding, "replace")
        example = next((word for word in re.split(r"[\s,;\"]", text) if not word.isascii()), "")
        remarks.notice(
            "lists.encoding", encoding=encoding, example="".join(filter(str.isprintable, example[:30]))
        )
    text = text.rstrip("\x00\x1a")
    sample = text[:_SAMPLE_BYTES]
    if len(_CONTROLS.findall(sample)) > 2 + len(sample) / 50:
        raise ListError("lists.not_text")
    return _mended(text, remarks).replace("\ufeff", "")


def _as_unicode(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    sample = data[:_SAMPLE_BYTES].rstrip(b"\0")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > max(len(sample) / 25, 1, min(even, odd)):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    # Other encodings seldom make valid UTF-8 by chance, so a few bad bytes are damage to UTF-8.
    return text if sound >= 2 * damaged else None


def _legacy_encoding(sample: bytes) -> str:
    """Statistical detectors go wrong on a short list with a few accents, so those are told by alphabet."""
    runs = re.findall(rb"[\x80-\xff]+", sample)
    latin = max(_LATIN_ENCODINGS, key=lambda encoding: _fit(sample.decode(encoding, "replace")))
    is_sparse = sum(map(len, runs)) <= 1.5 * len(runs)
    if is_sparse and _fit(sample.decode(latin, "replace")) > 0.7:
        return latin
    whole_lines = sample if len(sample) < _SAMPLE_BYTES else sample.rpartition(b"\n")[0]
    if match := from_bytes(whole_lines, cp_isolation=_OTHER_ENCODINGS).best():
        return latin if is_sparse and not match.multi_byte_usage else match.encoding
    if is_sparse:
        return latin
    raise ListError("lists.not_text")


def _fit(text: str) -> float:
    """The share of the characters beyond ASCII that one language would write where they stand."""
    found = Counter(re.findall(r"[^\x00-\x7f]", text))
    misplaced = sum(c.isupper() for c in re.findall(r"(?<=[a-z])[^\x00-\x7f]", text))
    misplaced += len(re.findall(f"(?<=[A-Za-z])[{_PUNCTUATION.replace('’', '')[:-1]}](?=[A-Za-z])", text))
    fitting = max(
        sum(
            n * (1 if c in alphabet + alphabet.upper() else 0.9 * (c in _PUNCTUATION))
            for c, n in found.items()
        )
        for alphabet in _ALPHABETS
    )
    return (fitting - misplaced) / found.total() if found else 1


def _mended(text: str, remarks: Remarks) -> str:
    """Undo *cafÃ©*, which comes of opening UTF-8 as Windows text and saving it again."""
    if _READ_TWICE.search(text):
        for encoding in ("windows-1252", "latin-1"):
            with suppress(UnicodeError):
                mended = text.encode(encoding).decode()
                remarks.notice("lists.mended")
                return mended
        remarks.notice("lists.garbled")
    return text
