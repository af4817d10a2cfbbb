"""Anki exports, YAML, programs and Markdown. Each gives the same words, in order, and their meanings."""

import json
from textwrap import indent

import pytest

from tests.words.lists.samples import FRENCH, MEANINGS, WORDS, each, halves, notices, read
from wordmeadow.words.lists import ListError

TAB = "#separator:tab\n#html:true\n"

WITH_MEANINGS = {
    "Anki with every column of its own.txt": TAB
    + "#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
    + each('"#k{n}""x"\tBasic\tFrench::{f}\t{w}\t{f}\tweek{n} noun'),
    "Anki with ids that begin like comments.txt": TAB + "#guid column:1\n" + each("#aB{n}x\t{w}\t{f}"),
    "Anki with tags first.txt": "#separator:Semicolon\n#tags column: 1\n" + each("{f};{w};{f}"),
    "Anki with commas.csv": "#separator:Comma\n#deck:Ours\n#notetype:Basic\n" + each('{w},"{f}"'),
    "Anki with a written separator.txt": "#separator:|\n#html:false\n" + each("{w}|{f}"),
    "Anki without a separator.txt": "# Ours\n#deck column:1\n" + each("Deck {f};{w};{f}"),
    "Anki with named columns.txt": TAB + "#columns:No\tBack\tFront\n" + each("{n}\t{f}\t{w}"),
    "Anki with HTML and sound.txt": TAB
    + each('"<div style=""a: b""><b>{w}</b>&nbsp;[sound:{n}.mp3]</div>"\t{f}<br><img src="{n}.png">'),
    "Anki with an example on the front.txt": TAB + each("{w}<br><br><i>We saw the {w} there.</i>\t{f}"),
    "Anki with a picture first.txt": TAB + each('<img src="{n}.png">\t{w}\t[sound:{n}.mp3]\t{f}'),
    "Anki with gaps.txt": TAB + "#notetype column:1\n" + each("Cloze\tI see the {{{{c1::{w}::hint}}}}.\t{f}"),
    "Anki saved by a spreadsheet.txt": "#separator:tab\t\t\n#deck column:1\t\t\n" + each("Ours\t{w}\t{f}"),
    "Anki saved with other separators.txt": TAB + "#deck column:1\n" + each("Ours;{w};{f}"),
    "an old Anki export.txt": each("{w} [sound:{n}.mp3]\t<div>{f}</div>\t"),
    "a YAML dictionary.yaml": "---\n" + each("{w}: {f}"),
    "a YAML dictionary under a key.yaml": "title: Ours\nwords:\n" + each("  {w}: {f}"),
    "YAML dictionaries by category.yaml": "Most:\n"
    + each("  {w}: {f}", part=slice(7))
    + "\nOne:\n  candle: bougie",
    "YAML pairs.yaml": "words:\n" + each("  - {w}: {f}"),
    "YAML records.yaml": each("- id: {n}\n  translation: {f}\n  word: {w}\n  tags: [a, b]"),
    "YAML records by language.yml": each("- en: {w}\n  fr: {f}\n  examples:\n    - We like the {w}."),
    "YAML records on one line.yaml": "cards:\n" + each("  - {{front: {w}, back: {f}}}"),
    "YAML from Ruby.yml": "---\nen:\n" + each("- :expression: {w}\n  :translations:\n  - {f}"),
    "YAML keyed by word.yaml": each("{w}:\n  level: {n}\n  meaning: >\n    {f}"),
    "YAML with lists of translations.yaml": each("{w}: [{f}]"),
    "YAML lessons.yaml": "lessons:\n- title: One\n  vocabulary:\n{}\n- title: Two\n  vocabulary:\n{}".format(
        *halves("  - term: {w}\n    definition: {f}")
    ),
    "YAML with merged defaults.yaml": "base: &base\n  level: A1\nwords:\n"
    + each("  - <<: *base\n    word: {w}\n    meaning: {f}"),
    "a YAML document for each word.yaml": each("---\nword: {w}\nmeaning: {f}\ntags: [a]"),
    "JSON with lists side by side.json": json.dumps({"meanings": FRENCH, "words": WORDS}),
    "JSON rows under a header.json": json.dumps([("Meaning", "Word"), *zip(FRENCH, WORDS, strict=True)]),
    "JSON with nested meanings.json": json.dumps(
        [
            {"word": word, "senses": {"definitions": [{"pos": "n", "text": french}]}}
            for word, french in MEANINGS.items()
        ]
    ),
    "types.ts": "import type { Word } from './types';\n\ninterface Card { word: string; level?: 1 | 2 }\n"
    + "export const cards: Card[] = [\n"
    + each("  {{ id: next({n}), word: `{w}`, meaning: '{f}', level: Level.Easy, seen: -1 }},")
    + "\n] as const;\nexport default cards;",
    "a template of pairs.js": "const raw = `\n" + each("{w}\\t{f}") + "\n`;\nexport const list = parse(raw);",
    "Python pairs.py": '"""Ours."""\n\nPAIRS = [\n' + each("    ('{w}', '{f}'),  # {n}") + "\n]\n",
    "Markdown sections.md": "# Ours\n\nLearn these, please.\n\n## One\n\n| Thing | Chose |\n|-|-|\n{}\n\n"
    "## Two\n\n| Thing | Chose |\n|-|-|\n{}\n\n> Well done!".format(*halves("| **{w}** | *{f}* |")),
    "Markdown tables of two forms.md": "| Word | Meaning |\n|-|-|\n"
    + halves("| {w} | {f} |")[0]
    + "\n\n| # | Meaning | Word |\n|-|-|-|\n"
    + halves("| {n} | {f} | {w} |")[1],
    "a Markdown table without outer bars.md": "Thing | Chose\n--- | ---\n"
    + each("{w} | {f}")
    + "\nSee you all on Friday!",
    "a Markdown table and homework.md": "---\ntitle: Ours\ntags: [a, b]\n---\n| Word | Meaning |\n|-|-|\n"
    + each("| `{w}` | {f} |")
    + "\n\n## Homework\n\n- read\n- write\n- draw",
    "a Markdown table and a list.md": "| Word | Meaning |\n|-|-|\n"
    + halves("| {w} | {f} |")[0]
    + "\n\nSome more:\n\n"
    + halves("- {w} - {f}")[1],
    "Markdown in bold.md": each("{n}. **{w}** {f}"),
    "Markdown in bold with colons.md": each("- **{w}:** {f}"),
    "Markdown in bold with classes.md": each("* __{w}__ (n.) — _{f}_"),
    "Markdown paragraphs in bold.md": "Here are the words for this week.\n\n" + each("**{w}**: {f}", "\n\n"),
    "Markdown with quotations.md": "> Learn these by Friday.\n\n" + each("- {w}\n  > {f}"),
    "Markdown lines with quotations.md": each("{w}\n> {f}", "\n\n"),
    "Markdown with nested meanings.md": each("- {w}\n    - {f}\n    - Example: We like the {w}."),
    "Markdown with indented meanings.md": each("{n}. {w}\n   {f}"),
    "Markdown headings.md": "# Ours\n\n" + each("## {w}\n\n{f}\n\n> We like the {w} a lot.", "\n\n"),
    "Markdown headings with labels.md": each(
        "### {n}. {w}\n- **Class:** noun\n- **Meaning:** {f}\n- **Example:** x", "\n\n"
    ),
    "Markdown bold lines as headings.md": each("**{w}**\n{f}", "\n\n"),
    "a Markdown definition list.md": "## Ours\n\n" + each("{w}\n: {f}", "\n\n"),
    "a table in a chat's answer.md": "Sure! Here is your list:\n\n```csv\nword,meaning\n"
    + each("{w},{f}")
    + "\n```\n\nEnjoy!",
}

WITHOUT_MEANINGS = {
    "Anki with one field.txt": TAB + "#tags column:2\n" + each("{w}\t{f}"),
    "YAML with facts.yaml": "name: Ours\nlanguage: en\ntags:\n  - easy\n  - fun\nwords:\n"
    + each("  - {w} # {n}"),
    "YAML with facts after.yaml": "words:\n" + each("- '{w}'") + "\nauthor: Ada",
    "YAML on one line.yaml": "name: Ours\nwords: [" + each("{w}", ", ") + "]",
    "YAML on wrapped lines.yaml": "words: [\n  {},\n  {}\n]".format(*halves("{w}", ", ")),
    "YAML with one text.yaml": "name: Ours\nwords: " + each("{w}", ", "),
    "a YAML block.yaml": "description: |\n  Some words.\n  For us.\n  And you.\nlist: |-\n" + each("  {w}"),
    "a folded YAML block.yaml": "words: >\n" + each("  {w}"),
    "YAML by category.yaml": "categories:\n  outside:\n{}\n  inside:\n{}".format(*halves("    - {w}")),
    "YAML groups.yaml": "- name: Out\n  items:\n{}\n- name: In\n  items:\n{}".format(*halves("  - {w}")),
    "YAML groups with one text each.yaml": "packs:\n- name: Out\n  words: {}\n- name: In\n  words: {}".format(
        *halves("{w}", ", ")
    ),
    "YAML with figures about it.yaml": "all: [" + each("{w}", ", ") + "]\ninfo:\n  size: 8\n  made: May",
    "YAML cards.yaml": "- [{}]\n- [{}]".format(*halves("{w}", ", ")),
    "YAML with an alias.yaml": "easy: &easy [{}]\nhard: [*easy, [{}]]".format(*halves("{w}", ", ")),
    "YAML documents.yaml": "---\nwords: [{}]\n---\nwords: [{}]\n...".format(*halves("{w}", ", ")),
    "YAML with a tag.yaml": "words: !!python/object/apply:os.system [" + each("{w}", ", ") + "]",
    "YAML with forbidden words.yaml": each("- word: {w}\n  taboo: [{f}, x{n}]"),
    "YAML with two languages.yaml": "en:\n  all:\n" + each("  - {w}") + "\nfr:\n  all: [lune, pont]",
    "a template.ts": "// Ours\nexport const WORDS: string[] = `\n"
    + each("  {w}")
    + "\n`.trim().split('\\n');",
    "a template with commas.js": "module.exports = `"
    + each("{w}", ", ")
    + "`.split(/,\\s*/).map((w) => w.trim())",
    "a raw template.js": "const words = String.raw`" + each("{w}") + "`\n\nexport default words",
    "a late template.js": "/*\n * It's free.\n */\n'use strict';\nimport x from 'y';\nlet all =\n  `"
    + each("{w}")
    + "`;",
    "two templates.js": "const easy = `{}`;\nconst hard = `{}`;\nexport const all = [easy, hard];".format(
        *halves("{w}")
    ),
    "a template object.js": "export default {{\n  name: 'Ours',\n  easy: `{}`,\n  hard: `{}`,\n}};".format(
        *halves("{w}")
    ),
    "a split string.js": 'var words = "' + each("{w}", "|") + '".split("|");',
    "joined strings.js": 'const list = ("{};" +\n  "{}").split(";");'.format(*halves("{w}", ";")),
    "an array among code.js": "const COLOURS = ['red', 'blue'];\nconst WORDS = new Set(["
    + each("'{w}'", ", ")
    + "]);\nfunction pick() {\n  const at = Math.floor(Math.random() * 3);\n  return [...WORDS][at];\n}",
    "arrays by category.ts": "export const PACKS = "
    + "[{{ label: 'Out', emoji: '🌳', words: [{}] }}, {{ label: 'In', words: [{}] }}];".format(
        *halves("'{w}'", ", ")
    ),
    "escapes.js": "export default " + json.dumps(WORDS) + ";",
    "a Python text.py": 'import random\n\nWORDS = """\\\n' + each("{w}") + '\n""".splitlines()\n',
    "a PHP array.php": "$words = [" + each("'{w}'", ", ") + "];",
    "TOML.toml": 'title = "Ours"\n\n[pack]\nwords = [' + each('"{w}"', ", ") + "]",
    "Markdown with prose.md": "# Ours\n\nThese are for Friday, so learn them well.\nAsk if you need help\n\n"
    + each("- {w}")
    + "\n\nGood luck, everyone!\n\n---\n\n*Last changed in March*",
    "Markdown with contents.md": "# Ours\n\n- [Out](#out)\n- [In](#in)\n\n## Out\n{}\n\n## In\n{}".format(
        *halves("- [x] {w}")
    ),
    "Markdown categories.md": "- Outside\n{}\n- Inside\n{}".format(*halves("  - {w}")),
    "Markdown with bold categories.md": "**Outside**\n{}\n\n**Inside**\n{}".format(*halves("- {w}")),
    "Markdown with runs.md": "## Outside\n\n{}\n\n## Inside\n\n{}".format(*halves("{w}", ", ")),
    "Markdown with labelled runs.md": "- **Outside:** {}\n- **Inside:** {}".format(*halves("{w}", ", ")),
    "Markdown lines.md": "# Ours\n\nWe play with these on Friday.\n\n" + each("{w}  "),
    "Markdown with links.md": "![A picture](a.png)\n<!-- not this -->\n\n"
    + each("- [[{w}]]")
    + "\n- ~~struck~~",
    "Markdown all quoted.md": each("> {w}"),
    "a quoted Markdown list.md": "Ada wrote:\n\n" + indent(each("- {w}"), "> "),
    "a Markdown grid.md": "| | | | |\n|-|-|-|-|\n| {} |\n| {} |".format(*halves("{w}", " | ")),
    "a README with the list as code.md": "# Ours\n\nPaste these into the game.\n\n```\n"
    + each("{w}", ", ")
    + "\n```",
}


@pytest.mark.parametrize("name", [*WITH_MEANINGS, *WITHOUT_MEANINGS])
def test_a_document_gives_its_words_and_meanings_whether_uploaded_or_pasted(name):
    text = WITH_MEANINGS.get(name) or WITHOUT_MEANINGS[name]
    for reading in (read(text, name), read(text)):
        assert reading.words == WORDS
        assert reading.meanings == (MEANINGS if name in WITH_MEANINGS else {})


def test_yaml_keeps_words_that_it_could_take_for_values():
    assert read("words: [no, on, null, true, yes]", "a.yaml").words == ("no", "on", "null", "true", "yes")


def test_runs_of_words_under_any_keys_are_split():
    reading = read("pets: cat dog hen rat eel\nfood: |\n  egg jam\n  pie tea nut ham", "a.yaml")
    assert reading.words == ("cat", "dog", "hen", "rat", "eel", "egg", "jam", "pie", "tea", "nut", "ham")


def test_a_record_that_lacks_its_meaning_does_not_take_the_next_one():
    records = [{"word": "river"}, {"word": "moon", "meaning": "lune"}, "clock", {"meaning": "pont"}]
    reading = read(json.dumps(records))
    assert (reading.words, reading.meanings) == (("river", "moon", "clock"), {"moon": "lune"})


def test_a_category_can_be_picked_as_a_column():
    reading = read(WITHOUT_MEANINGS["YAML by category.yaml"], words=(2,))
    assert (reading.words, [column.heading for column in reading.columns]) == (
        WORDS[4:],
        ["outside", "inside"],
    )


def test_a_mistake_in_yaml_is_given_with_its_line():
    text = "words: [river, moon]\nmore:\n  - clock\n - bridge"
    with pytest.raises(ListError, match="line 4"):
        read(text, "ours.yml")
    assert "lists.maybe_yaml" in notices(read(text))


def test_a_mistake_in_a_programs_list_is_not_passed_over():
    with pytest.raises(ListError, match="line 3"):
        read("const easy = ['cat', 'dog'];\nconst hard = ['river', 'moon',\n  'clock' 'bridge'];")


def test_what_is_said_around_a_list_can_be_put_back():
    reading = read("# Ours\n\n" + each("- {w}") + "\n\nGood luck!", "a.md")
    assert [(dropped.reason, dropped.entries[0].word) for dropped in reading.dropped] == [
        ("lists.dropped_heading", "Ours"),
        ("lists.dropped_prose", "Good luck!"),
    ]
