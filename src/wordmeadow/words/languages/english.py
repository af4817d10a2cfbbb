"""English, which has every part."""

from importlib.resources import files
from typing import TYPE_CHECKING

from wordmeadow.words.decks import Decks
from wordmeadow.words.languages.language import Language
from wordmeadow.words.lazy import on_first_use
from wordmeadow.words.lexicon import Lexicon

if TYPE_CHECKING:
    from wordmeadow.words.sense import WordSense

DATA = files("wordmeadow.words") / "data" / "en"
LEXICON = on_first_use(lambda: Lexicon(DATA / "lexicon"))


def _load_sense() -> "WordSense":
    # Imported here, because it brings in NumPy, which only the worker needs.
    from wordmeadow.words.sense import WordSense

    return WordSense(DATA, LEXICON)


ENGLISH = Language(
    "en",
    decks=Decks(DATA / "packs", ("deck", "children", "learners", "abstract")),
    lexicon=LEXICON,
    sense=on_first_use(_load_sense),
)
