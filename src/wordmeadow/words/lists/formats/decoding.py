"""From bytes to text, whichever program saved them."""

import codecs
import re
from contextlib import suppress

from wordmeadow.words.lists.formats.legacy_encodings import legacy_encoding
from wordmeadow.words.lists.reading import ListError
from wordmeadow.words.lists.remarks import Remarks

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
_SAMPLE_BYTES = 32_768
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_READ_TWICE = re.compile("[ÃÅÐ][\x80-\xbf‰€‚“”‡ˆŠŸœ–]|â€|ï»¿")


def decode(data: bytes, remarks: Remarks) -> str:
    """The text of `data`. An encoding that had to be guessed gets a notice."""
    for signature, reason in _OTHER_FILES.items():
        if data.startswith(signature):
            raise ListError(reason)
    text = _as_unicode(data)
    if text is None:
        encoding = legacy_encoding(data[:_SAMPLE_BYTES])
        if encoding is None:
            raise ListError("lists.not_text")
        text = data.decode(encoding, "replace")
        example = next((word for word in re.split(r"[\s,;\"]", text) if not word.isascii()), "")
        remarks.notice(
            "lists.encoding", encoding=encoding, example="".join(filter(str.isprintable, example[:30]))
        )
    text = text.rstrip("\x00\x1a")
    sample = text[:_SAMPLE_BYTES]
    if len(_CONTROLS.findall(sample)) > 2 + len(sample) / 50:
        raise ListError("lists.not_text")
    return _COLOUR_CODE.sub("", _mended(text, remarks).replace("\ufeff", ""))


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
