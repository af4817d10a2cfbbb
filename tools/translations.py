"""Check the translations of the catalogue against the English.

python -m tools.translations                    every language
python -m tools.translations de --since v1.2    German, and the sentences whose English changed since then
"""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from wordmeadow.text import ENGLISH, Catalogue, Sentence, catalogue, catalogues, is_translated
from wordmeadow.text.languages import FOLDER, read_sentences
from wordmeadow.text.sentences import BY, PLACEHOLDER, counted, texts


def problems(language: Catalogue, folder: Path | None = None) -> Iterator[str]:
    """Whatever is missing, extra or malformed in a language's folder, a line for each."""
    folder = folder or FOLDER / language.code
    if unreadable := [line for area in sorted(folder.glob("*.json")) for line in _unreadable(area)]:
        yield from unreadable
        return
    english = {key: sentence for key, sentence in catalogue().items() if is_translated(key)}
    own = read_sentences(folder)
    for key, original in english.items():
        if key in own:
            yield from (f"{key}: {fault}" for fault in faults(own[key], original, language))
        else:
            yield f"{key}: missing: {json.dumps(original, ensure_ascii=False)}"
    if language.code != ENGLISH:
        yield from (f"{key}: extra, so remove it" for key in own if key not in english)


def faults(sentence: object, original: Sentence, language: Catalogue) -> Iterator[str]:
    """What is wrong with one sentence as a translation of `original`."""
    known = _choosers(original).union(*map(_placeholders, texts(original)))
    wanted = _placeholders(_general(original))
    # A language may say of one thing what English says of one, which may have other details.
    of_one = _placeholders(_general(original.get("one", ""))) if isinstance(original, dict) else wanted
    numbers = _numbers_by_category(language)

    def check(form: object, unsaid: set[str], singular: bool) -> Iterator[str]:
        """`unsaid` are the numbers that the choice of this form has already given away."""
        if isinstance(form, dict):
            yield from check_forms(form, unsaid, singular)
        elif not isinstance(form, str) or not form.strip():
            yield "a sentence is some text, or an object of plural forms"
        else:
            used = _placeholders(form)
            if re.search("[{}]", PLACEHOLDER.sub("", form)):
                yield f"a stray brace in “{form}”"
            if any(style not in ("", "or") for _, style in PLACEHOLDER.findall(form)):
                yield f"the only style is {{name:or}}, in “{form}”"
            yield from (f"{{{name}}} is not a detail of this sentence" for name in sorted(used - known))
            if not (singular and used >= of_one):
                yield from (f"“{form}” lacks {{{name}}}" for name in sorted(wanted - used - unsaid))

    def check_forms(forms: dict[str, Sentence], unsaid: set[str], singular: bool) -> Iterator[str]:
        name = counted(forms)
        if name not in known:
            yield f"its forms are chosen by “{name}”, which is not a detail of this sentence"
        exact = {int(category[1:]) for category in forms if re.fullmatch(r"=\d+", category)}
        # Where the number is not shown, as in "{names} are away", fewer forms may do.
        needed = [each for each in numbers if name in wanted and numbers[each] - exact]
        yield from (f"no form for “{each}”" for each in sorted({*needed, "other"} - forms.keys()))
        for category, form in forms.items():
            if re.fullmatch(r"=\d+", category):
                covered = {int(category[1:])}
            elif category in {*language.cldr.plural_form.tags, "other"}:
                covered = numbers.get(category, set()) - exact
            else:
                if category != BY:
                    yield f"{language.name} has no plural category “{category}”"
                continue
            yield from check(
                form, unsaid | {name} if len(covered) == 1 else unsaid, singular or covered == {1}
            )

    if isinstance(sentence, str) and len(numbers) > 1 and _choosers(original) & wanted:
        yield f"it needs plural forms: {', '.join(numbers)}"
    yield from check(sentence, set(), False)


def changed_since(commit: str) -> Iterator[str]:
    """The sentences that were reworded in English after a commit, each with its old and new wording."""

    def git(*arguments: str) -> bytes:
        return subprocess.run(
            ["git", *arguments], cwd=FOLDER / ENGLISH, check=True, stdout=subprocess.PIPE
        ).stdout

    for name in git("ls-tree", "--name-only", commit).decode().split():
        for short, old in json.loads(git("show", f"{commit}:./{name}")).items():
            key = f"{name.removesuffix('.json')}.{short}"
            if is_translated(key) and (new := catalogue().get(key, old)) != old:
                yield f"{key}: was {old!r}, and is now {new!r}"


def _unreadable(area: Path) -> Iterator[str]:
    def once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
        keys = [key for key, _ in pairs]
        if twice := sorted({key for key in keys if keys.count(key) > 1}):
            raise ValueError(f"“{twice[0]}” is there twice")
        return dict(pairs)

    try:
        if not isinstance(json.loads(area.read_bytes(), object_pairs_hook=once_each), dict):
            yield f"{area.name}: it must hold one object"
    except ValueError as error:
        yield f"{area.name}: {error}"


@cache
def _numbers_by_category(language: Catalogue) -> Mapping[str, set[int]]:
    """Nothing here counts to a million, for which some languages have one more category."""
    numbers = defaultdict(set)
    for number in range(200):
        numbers[language.plural(number)].add(number)
    return dict(numbers)


def _placeholders(text: str) -> set[str]:
    return {name for name, _ in PLACEHOLDER.findall(text)}


def _choosers(sentence: Sentence) -> set[str]:
    return (
        set() if isinstance(sentence, str) else {counted(sentence)}.union(*map(_choosers, sentence.values()))
    )


def _general(sentence: Sentence) -> str:
    return sentence if isinstance(sentence, str) else _general(sentence["other"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("languages", nargs="*", metavar="CODE", help=", ".join(catalogues()))
    parser.add_argument("--since", metavar="COMMIT", help="also list what has been reworded in English")
    arguments = parser.parse_args()
    if unknown := [code for code in arguments.languages if code not in catalogues()]:
        parser.error(f"there is no {FOLDER / unknown[0] / 'language.json'}")
    found = [
        f"{code}: {line}"
        for code in arguments.languages or catalogues()
        for line in problems(catalogues()[code])
    ]
    reworded = list(changed_since(arguments.since)) if arguments.since else []
    print(*found, *reworded, f"Problems: {len(found)}", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
