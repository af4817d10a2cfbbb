"""The languages that words can be in. Callers ask a language for a part, and never test its code.

>>> language_for("en-GB") is DEFAULT
True
>>> language_for("cy").sense is None
True
"""

import copyreg
import re
from functools import lru_cache

from wordmeadow.words.languages.english import ENGLISH
from wordmeadow.words.languages.language import Language

__all__ = ["DEFAULT", "LANGUAGES", "Language", "language_for"]

DEFAULT = ENGLISH
LANGUAGES = {language.code: language for language in (ENGLISH,)}
"""Those that have more than spelling rules."""


@lru_cache(maxsize=256)
def language_for(code: str) -> Language:
    """The language of any code, whatever its case or region."""
    primary = re.split("[-_]", code.lower())[0]
    return LANGUAGES.get(primary) or Language(primary, pivot=ENGLISH)


# A worker process is sent the code alone, and loads the data for itself.
copyreg.pickle(Language, lambda language: (language_for, (language.code,)))
