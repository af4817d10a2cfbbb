import json
import re
from dataclasses import replace

import pytest

from wordmeadow.server.http.bundler import sentences
from wordmeadow.server.http.bundler.build import Build
from wordmeadow.server.http.bundler.scripts import Scripts
from wordmeadow.server.http.bundler.source import WEB, Source
from wordmeadow.text import catalogue, catalogue_for


@pytest.fixture(scope="module")
def build():
    return Source().newest()


def test_every_bundle_can_be_made_and_the_first_has_no_lesson_print_or_companion(build):
    names = [name for name in build.files if name.startswith("js/")]
    scripts = Scripts({name.removeprefix("js/"): build.files[name].decode() for name in names})
    first = scripts.bundle("main.js")
    entries = [name for module in first for name in module.lazy_imports]
    for entry in entries:
        entries += {name for module in scripts.bundle(entry) for name in module.lazy_imports} - {*entries}
    assert len(entries) > 5
    assert "screens/room/screen.js" in [each.name for each in first]
    assert not [each.name for each in first if re.search("lesson|learn/rules|print/|companion/", each.name)]


def test_the_catalogue_comes_in_two_parts_that_make_the_whole(build):
    first, later = (json.loads(build.asset(f"text/en/{part}.json").content) for part in ("first", "later"))
    assert first | later == sentences.for_browsers(catalogue())
    assert "page.opening" in first
    assert {key.partition(".")[0] for key in later} >= {"companion", "learn", "rules"}


def test_a_sentence_that_the_first_script_can_name_does_not_wait():
    keys = ["learn.offer", "learn.tip_1", "learn.step", "room.code"]
    parts = sentences.divided(dict.fromkeys(keys, ""), 't("learn.offer"), t(`learn.tip_${n}`)')
    assert list(parts["later"]) == ["learn.step"]


def test_the_page_is_in_the_language_asked_for_and_names_only_that_catalogue(build):
    german = replace(catalogue_for("de"))
    german.sentences["page.opening"] = "Öffnet <gleich>."
    both = Build(build.files, {"en": catalogue_for("en"), "de": german})
    page = both.page({"lists": ["</script>"]}, german)
    assert "Öffnet &lt;gleich&gt;." in page
    assert re.findall(r"text/\w+/first", page) == ["text/de/first"]
    assert json.loads(re.search(r'id="hello">(.*?)</script>', page)[1])["lists"] == ["</script>"]
    assert "Öffnet" in both.asset("text/de/first.json").content.decode()
    assert both.asset("text/fr/first.json") is None


def test_the_stylesheets_are_joined_in_order_with_their_strings_whole():
    links = "".join(f'<link rel="stylesheet" href="static/css/{name}.css" />' for name in "ba")
    files = {
        "index.html": f"{links}</head>",
        "css/a.css": "/* it's */\na {\n  --dusk: ;\n}\n",
        "css/b.css": 'b::after {\n  content: "/*  */";\n}',
    }
    made = Build({name: text.encode() for name, text in files.items()}, {})
    assert made.page({}, "en").count("<link") == 1
    assert made.asset("css/first.css").content == b'b::after { content: "/*  */"; } a { --dusk: ; } '


def test_the_version_follows_what_the_files_say_and_not_when_they_were_written(tmp_path):
    (tmp_path / "js").mkdir()
    source, versions = Source(tmp_path), []
    for name, text in (("a.js", "1"), ("a.js", "22"), ("a.js", "1"), ("b.js", "")):
        (tmp_path / "js" / name).write_text(text)
        versions.append(source.newest().version)
    assert versions[0] == versions[2]
    assert len(set(versions)) == 3
    assert source.newest() is source.current()


def test_a_fault_in_the_source_is_told_in_the_browsers_console():
    broken = Build({"js/main.js": (WEB / "js/main.js").read_bytes()}, {})
    assert broken.asset("js/main.js").content.startswith(b'throw new Error("main.js imports lib/polyfills.js')
