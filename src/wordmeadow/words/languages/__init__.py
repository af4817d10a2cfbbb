"""The languages that words can be in. Callers ask a language for a part, and never test its code.

>>> language_for("en-GB") is DEFAULT
True
>>> language_for("cy").sense is None
True
"""

import copyreg
import re
from functools import lru_cache

from wordmeadow.words.languages.folder import DATA, language_folders, read_language
from wordmeadow.words.languages.language import Language
from wordmeadow.words.spelling import Spelling

__all__ = ["DATA", "DEFAULT", "LANGUAGES", "Language", "language_for"]

DEFAULT = read_language(DATA / "en")
LANGUAGES = {DEFAULT.code: DEFAULT} | {
    code: read_language(folder, pivot=DEFAULT)
    for code, folder in sorted(language_folders().items())
    if code != DEFAULT.code
}
"""Those that have a folder in `words/data`."""
# Unicode's own exceptions to upper and lower case (SpecialCasing.txt).
_WITH_DOTLESS_I = ("tr", "az")


@lru_cache(maxsize=256)
def language_for(code: str) -> Language:
    """The language of any code, whatever its case or region."""
    primary = re.split("[-_]", code.lower())[0]
    return LANGUAGES.get(primary) or Language(
        primary, Spelling(dotless_i=primary in _WITH_DOTLESS_I), pivot=DEFAULT
    )


# A worker process is sent the code alone, and loads the data for itself.
copyreg.pickle(Language, lambda language: (language_for, (language.code,)))
