"""Decides which strings are words of the language, and which are forms of which."""

import re
from collections import defaultdict

from tools.lexicon.general.morphology import Morphology
from tools.lexicon.general.readers import Article, own_lists
from tools.lexicon.general.sources import Sources
from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.lexicon import KNOWN, Kind
from wordmeadow.words.spelling import letters
from wordmeadow.words.typos import near_spellings

# On the Zipf scale.
_IN_USE = 2.2
_SEEN = 1.35


class Vocabulary:
    def __init__(self, sources: Sources, morphology: Morphology) -> None:
        self._sources, self._morphology, self.key = sources, morphology, morphology.spelling.letters
        self.kinds: dict[str, Kind] = {}
        # The parts of speech of each headword; a mere form has none.
        self.pos: dict[str, set[str]] = {}
        self.written: dict[str, str] = {}
        # Each form's headwords, with the part of speech by which it is theirs.
        self.forms: dict[str, dict[str, str]] = defaultdict(dict)
        self.pieces: dict[str, list[str]] = {}
        self.spaced: set[str] = set()
        # The words that the project's own data uses.
        self.ours: set[str] = set()
        self.our_headwords = {self.key(head) for head, _, _ in own_lists(morphology.code)}
        self._inflected: set[tuple[str, str]] = set()

        self._add_dictionaries()
        self.in_dictionary = {word for word, pos in self.pos.items() if pos != {"name"}}
        self._add_own_words()
        self._add_words_in_use()
        self._drop_forms_that_lack_an_accent()

    def zipf(self, word: str) -> float:
        return self._sources.zipf.get(word, 0.0)

    def lead_abroad(self, word: str) -> float:
        """How much commoner `word` is in another language."""
        return max(zipfs.get(letters(word), 0.0) for zipfs in self._sources.foreign.values()) - self.zipf(
            word
        )

    def is_known(self, word: str) -> bool:
        return self.kinds.get(word) in KNOWN

    def _add(self, written: str, pos: str, kind: Kind = Kind.WORD) -> str:
        word = self.key(written)
        if not word or not re.fullmatch(r"[\w '’.-]+", written) or written.count(" ") > 3:
            return ""
        if written[0].isupper() and not self._morphology.nouns_have_capitals:
            pos = "name"
        if len(pieces := [self.key(piece) for piece in re.split("[ '’-]", written) if piece]) > 1:
            self.pieces.setdefault(word, pieces)
        if " " in written:
            # "Très froid" is in a dictionary only as the translation of one foreign word.
            if pos in ("n", "name") and (min(map(self.zipf, pieces)) > 2.5 or word in self.ours):
                self.spaced.add(word)
                self._rank(word, Kind.SPACED)
            return ""
        if self._rank(
            word, Kind.NAME if pos == "name" else kind
        ) or written == self._sources.vectors.commonest(word):
            self.written[word] = written
        self.pos.setdefault(word, set()).add(pos)
        return word

    def _rank(self, word: str, kind: Kind) -> bool:
        order = list(Kind)
        if is_better := word not in self.kinds or order.index(kind) < order.index(self.kinds[word]):
            self.kinds[word] = kind
        return is_better

    def _add_form(self, form: str, word: str, pos: str) -> None:
        if form != word and self.forms[form].get(word) != "n":
            self.forms[form][word] = pos
            self._rank(form, self.kinds[word])

    def _inflect(self, word: str, pos: str) -> None:
        if (word, pos) not in self._inflected and len(word) > 1:
            self._inflected.add((word, pos))
            plain = self._morphology.plain_forms(word, pos) if self.zipf(word) > 2.5 else set()
            for form in self._morphology.forms(word, pos):
                # A guess at a headword has no claim on the words that dictionaries explain.
                if self.kinds[word] is not Kind.WORD and self.kinds.get(form) is Kind.WORD:
                    continue
                if form in plain or self.zipf(form) >= _SEEN:
                    self._add_form(form, word, pos)

    def _add_dictionaries(self) -> None:
        for article in self._sources.articles:
            if self._is_worth_listing(article) and (word := self._add(article.headword, article.pos)):
                for form in map(self.key, article.forms):
                    if self.zipf(form) >= _SEEN or self.zipf(word) > 2.5:
                        self._add_form(form, word, article.pos)
                if article.forms:
                    self._inflected.add((word, article.pos))
        self._inflect_all()
        listed = set(self.pos)
        self._vouched_for = {word for word in listed if self.pos[word] != {"name"}}
        for headword, pos, *_ in sorted(self._sources.mentioned, key=lambda article: len(article.headword)):
            word = self.key(headword)
            if " " in headword or (word not in listed and self._is_plausible(word, headword, pos)):
                self._add(headword, pos)
        self._inflect_all()

    def _is_worth_listing(self, article: Article) -> bool:
        """A long word that nobody uses is left for the reader of compounds."""
        word = self.key(article.headword)
        return self.zipf(word) >= _SEEN or len(word) < 11 or not article.headword.isalpha()

    def _is_plausible(self, word: str, written: str, pos: str) -> bool:
        """Whether a dictionary's translation is a headword, rather than a form or a slip."""
        is_verb = self._morphology.guess_pos(written) == "v"
        is_plural = "n" in self.forms.get(word, {}).values()
        is_foreign = pos != "name" and self.lead_abroad(word) > 1.5
        return bool(self.zipf(word)) and (is_verb or pos != "v") and not is_plural and not is_foreign

    def _inflect_all(self) -> None:
        for word, found in self.pos.items():
            for pos in sorted(found):
                self._inflect(word, pos)

    def _add_own_words(self) -> None:
        listed = {word for head, _, words in own_lists(self._morphology.code) for word in (head, *words)}
        listed |= {
            word.rstrip(":")
            for line in self._morphology.supplement("families")
            for word in line
            if word.rstrip(":").isalpha()
        }
        entries = (
            entry.replace("_", " ") for line in self._morphology.supplement("variants") for entry in line
        )
        listed |= {word for entry in entries for word in re.split("[=>]", entry)}
        listed |= {
            word.replace("_", " ") for line in self._morphology.supplement("headwords") for word in line
        }
        for written in sorted(listed, key=lambda written: (len(written), written)):
            self.ours.add(word := self.key(written))
            if " " in written:
                self._add(written, "n")
            elif not self.is_known(word) or (self.kinds[word] is Kind.NAME and written.islower()):
                self._add_guessing(written, Kind.WORD)
        for line in self._morphology.supplement("sounds"):
            for written in line:
                self._add(written, "sound")

    def _add_guessing(self, written: str, kind: Kind) -> None:
        pos = "name" if self._is_name(written) else self._morphology.guess_pos(written)
        if word := self._add(written, pos, kind):
            self._inflect(word, pos)

    def _is_name(self, written: str) -> bool:
        if not self._morphology.nouns_have_capitals:
            return not written.islower()
        english = DEFAULT.lexicon.entry(written) if DEFAULT.lexicon else None
        is_abroad = (
            english and english.kind is Kind.NAME and english.frequency > self.zipf(self.key(written)) - 1.3
        )
        return written.isupper() or bool(is_abroad)

    def _add_words_in_use(self) -> None:
        """Add the names, brands and slang that no dictionary has, but not the usual misspellings."""
        usual = {letters(word): word for word in sorted(self.kinds, key=self.zipf) if self.zipf(word) > 3}
        bare = {letters(word) for word in self.kinds if self.is_known(word)}
        unlisted = [
            word for word, zipf in self._sources.zipf.items() if zipf >= _SEEN and letters(word).isascii()
        ]
        # An infinitive must come before its forms, and a singular before its plural.
        for word in sorted(
            unlisted, key=lambda word: (self._morphology.guess_pos(word) != "v", len(word), word)
        ):
            if self.is_known(word) or letters(word) in bare:
                continue
            written = self._sources.vectors.commonest(word)
            if written is None or self._is_misspelt(word, usual):
                continue
            is_name = self._is_name(written)
            floor = 2.8 if len(word) <= 4 else 1.8 if is_name or len(word) > 8 else _IN_USE
            if self.zipf(word) < floor or self._is_foreign(word, is_name):
                self._rank(word, Kind.RARE)
            else:
                self._add_guessing(written, Kind.INFORMAL)

    def _is_foreign(self, word: str, is_name: bool) -> bool:
        return self.lead_abroad(word) > (1.6 if is_name else 1.0) and self.zipf(word) < 4

    def _is_misspelt(self, word: str, usual: dict[str, str]) -> bool:
        """Whether `word` is a slip away from a far commoner word, and is used like it."""
        if not 5 <= len(word) <= 14 or self.zipf(word) < 1.8:
            return False
        return any(
            self.zipf(usual[other]) > self.zipf(word) + 1.2
            and other[-2:] == letters(word)[-2:]
            and self._sources.vectors.likeness(word, usual[other]) > 0.6
            for other in filter(usual.__contains__, near_spellings(letters(word)))
        )

    def _drop_forms_that_lack_an_accent(self) -> None:
        """*Musica* is far oftener música in haste than a form of musicar."""
        accented = {letters(word): word for word in sorted(self.kinds, key=self.zipf) if not word.isascii()}
        meanings = defaultdict(set)
        for pair in self._sources.pairs:
            meanings[pair.word].add(pair.foreign)
        for form in accented.keys() & self.kinds.keys():
            twin, lemmas = accented[form], self.forms.get(form, {})
            means_the_same = 2 * len(meanings[form] & meanings[twin]) > len(meanings[form])
            is_own_word = form in self._vouched_for and not means_the_same
            is_loose = not is_own_word and form not in self.ours
            best = max(map(self.zipf, lemmas), default=self.zipf(form) - 1)
            if is_loose and self.is_known(twin) and best < self.zipf(twin) - 1.2 and twin in self.pos:
                for table in (self.kinds, self.forms, self.pos):
                    table.pop(form, None)
        for lemmas in self.forms.values():
            for lemma in [lemma for lemma in lemmas if lemma not in self.pos]:
                del lemmas[lemma]
