import html
import json
import re

import pytest

from tests.support.client import Client
from wordmeadow.text import catalogue_for


@pytest.fixture
def visitor(server):
    return Client(server.url)


async def test_the_page_greets_as_hello_does_and_is_never_stored(visitor):
    page = await visitor.request("GET", "")
    assert page.headers["cache-control"] == "no-store"
    visitor.cookie = page.cookies["wordmeadow"]
    said = json.loads(re.search(r'id="hello">(.*?)</script>', page.text)[1])
    assert said == await visitor.call("GET", "api/hello") | await visitor.call("GET", "assets/version")
    assert (await visitor.request("GET", "")).cookies["wordmeadow"] == visitor.cookie


async def test_what_the_page_names_is_kept_for_good_and_sets_no_cookie(visitor):
    paths = re.findall(r'"(assets/[^"]+)"', (await visitor.request("GET", "")).text)
    assert len(paths) >= 5
    for path in paths:
        response = await visitor.request("GET", path)
        assert "immutable" in response.headers["cache-control"], path
        assert not response.cookies


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("assets/older/art/logo.svg", 200),
        ("assets/older/js/main.js", 404),
        ("assets/older/css/first.css", 404),
        ("assets/{build}/js/nothing.js", 404),
        ("assets/{build}/%2e%2e/text/en/refusal.json", 404),
    ],
)
async def test_another_version_gets_pictures_but_no_code_and_keeps_neither(visitor, path, status):
    response = await visitor.request("GET", path.format(**await visitor.call("GET", "assets/version")))
    assert response.status_code == status
    assert response.headers["cache-control"] in ("no-cache", "no-store")


@pytest.mark.parametrize(
    ("accepted", "code"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("nl,en;q=0.5,PT-pt;q=0.8", "pt"),
        ("ar-EG", "ar"),
        ("fr;q=0,es-419;q=0.1", "es"),
        ("zh-Hant-TW,*;q=0.5", "en"),
        (";;q=x,../de,pl;q=abc", "en"),
    ],
)
async def test_the_page_the_manifest_and_refusals_are_in_the_browsers_language(visitor, accepted, code):
    text, headers = catalogue_for(code), {"accept-language": accepted}
    page = html.unescape((await visitor.request("GET", "", headers=headers)).text)
    assert f'<html lang="{text.locale}" dir="{text.direction}"' in page
    assert all(text.say(f"page.{key}") in page for key in ("opening", "too_old", "description"))
    manifest = (await visitor.request("GET", "static/manifest.webmanifest", headers=headers)).json()
    assert (manifest["lang"], manifest["description"]) == (text.locale, text.say("page.description"))
    refusal = (await visitor.request("GET", "nowhere", headers=headers)).json()
    assert refusal["message"] == text.say("refusal.no_such_page")
    assert (await visitor.call("GET", f"text/{code}.json"))[refusal["reason"]] == refusal["message"]


async def test_a_picked_language_outranks_the_browsers_and_each_visit_renews_it(visitor):
    picked = await visitor.request("POST", "api/language", json={"language": "pl"})
    headers = {
        "accept-language": "de",
        "cookie": f"wordmeadow_language={picked.cookies['wordmeadow_language']}",
    }
    page = await visitor.request("GET", "", headers=headers)
    assert '<html lang="pl"' in page.text
    assert page.cookies["wordmeadow_language"] == "pl"
    assert (await visitor.request("POST", "api/language", json={"language": "../en"})).status_code == 400
    page = await visitor.request("GET", "", headers=headers | {"cookie": "wordmeadow_language=gone"})
    assert '<html lang="de"' in page.text


@pytest.mark.parametrize(("headers", "code"), [({}, "fr"), ({"accept-language": "es"}, "es")])
async def test_a_links_preview_is_in_the_language_asked_for_or_else_in_that_of_its_words(
    visitor, headers, code
):
    sent = await visitor.call("POST", "api/rooms", json={"name": "Zoé", "solo": "send", "language": "fr"})
    page = await visitor.request("GET", f"puzzle/{sent['room']}", headers=headers)
    assert f'<html lang="{code}"' in page.text
    assert catalogue_for(code).say("slow.sent_you", name="Zoé") in html.unescape(page.text)
