import json
import re

import pytest

from tests.support.client import Client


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
