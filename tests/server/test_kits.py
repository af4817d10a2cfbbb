import sqlite3
from contextlib import closing
from time import time

import pytest

from tests.kits.printing import pieces, titled
from tests.kits.reading import pages_of
from tests.support.refusals import refused
from wordmeadow.text import catalogue_for
from wordmeadow.words.languages import language_for

NINE = ["volcano", "lava", "crater", "magma", "ash", "café", "island", "plate", "fault"]


@pytest.fixture
def visitor(parties, server):
    """A device that is in no room."""
    return parties.client(server.url)


async def download(visitor, **wish):
    response = await visitor.request("POST", "api/kits/pdf", json=wish)
    assert (response.status_code, response.headers["content-type"]) == (200, "application/pdf")
    return response


async def upload(visitor, words):
    content = "\r\n".join(words).encode("utf-16")
    return (await visitor.call("POST", "api/lists?name=week.txt", content=content))["list"]


async def test_a_preview_lists_every_page_of_the_file_that_its_seed_gives(visitor):
    wish = {"game": "clover", "players": 3, "paper": "letter"}
    preview = await visitor.call("POST", "api/kits/preview", json=wish)
    response = await download(visitor, **wish, seed=preview["seed"])
    titles = [sheet["title"] for sheet in preview["sheets"]]
    assert [page.title for page in pages_of(response.content)] == titles
    assert titles[preview["page"]] == "Keyword cards"
    assert response.content == (await download(visitor, **wish, seed=preview["seed"])).content
    assert response.content != (await download(visitor, **wish)).content


async def test_a_list_that_has_been_printed_is_kept_for_a_fortnight(visitor, server):
    uploaded = await upload(visitor, [*NINE, "tremor"])

    def days_left():
        with closing(sqlite3.connect(server.data / "wordmeadow.sqlite3")) as db:
            [[until]] = db.execute("SELECT expires_at FROM blobs WHERE key = ?", [f"words:{uploaded}"])
        return round((until - time()) / 86400)

    assert days_left() == 1
    await download(visitor, game="field", boards=1, words=uploaded, part="players")
    assert days_left() == 14


async def test_a_preview_draws_the_page_that_is_asked_for_and_names_every_board(visitor):
    wish = {"game": "field", "boards": 4, "tables": 2, "practice": False, "seed": "a"}
    first, last = [await visitor.call("POST", f"api/kits/preview?page={n}", json=wish) for n in (1, 2)]
    assert (first["page"], last["page"], first["svg"] == last["svg"]) == (1, 2, False)
    cards = [sheet["labels"] for sheet in first["sheets"] if sheet["kind"] == "words"]
    assert len({(table, board) for table, *boards in cards for board in boards}) == 8


async def test_a_preview_opens_at_the_hosts_own_words_past_the_practice_board(visitor):
    wish = {"game": "field", "boards": 1, "large": True, "words": await upload(visitor, NINE)}
    preview = await visitor.call("POST", "api/kits/preview", json=wish)
    assert preview["sheets"][preview["page"]]["labels"][0].startswith("Board 1")


async def test_a_glossary_is_printed_from_a_list_with_meanings_and_refused_without(visitor):
    wish = {"game": "field", "boards": 1, "practice": False, "glossary": True}
    explained = await upload(visitor, [f"{word} = {word[::-1]}" for word in NINE])
    [glossary] = titled(pages_of((await download(visitor, **wish, words=explained)).content), "Glossary")
    assert "onaclov" in glossary.text
    with refused("print.no_meanings"):
        await visitor.call("POST", "api/kits/pdf", json={**wish, "words": await upload(visitor, NINE)})


async def test_f17_the_players_sheets_and_the_keys_come_as_separate_files(visitor):
    players, keys = [
        await download(visitor, game="field", seed="a", part=part) for part in ("players", "keys")
    ]
    assert not titled(pages_of(players.content), "Host key")
    assert [page.title for page in pages_of(keys.content)] == ["Host key"] * 4
    assert keys.headers["content-disposition"] == 'attachment; filename="wordmeadow-field-keys.pdf"'
    assert keys.headers["cache-control"] == "no-store"


async def test_an_uploaded_list_is_printed_and_topped_up_only_when_asked(visitor):
    wish = {"game": "field", "words": await upload(visitor, NINE), "boards": 2, "practice": False}
    with refused("print.too_few_words"):
        await visitor.call("POST", "api/kits/pdf", json=wish)
    pages = pages_of((await download(visitor, **wish, top_up=True)).content)
    assert {lines[1].text for _, lines in pieces(pages, "Word cards")} > set(NINE)


async def test_a_word_that_the_fonts_lack_is_left_out_and_named_even_if_the_list_is_then_short(visitor):
    wish = {"game": "field", "boards": 1, "words": await upload(visitor, [*NINE[1:], "ሰላም"])}
    short = await visitor.request("POST", "api/kits/preview", json=wish)
    assert short.json()["details"]["left_out_examples"] == "ሰላም"
    preview = await visitor.call("POST", "api/kits/preview", json=wish | {"top_up": True})
    assert preview["notices"] == [{"reason": "print.left_out", "details": {"count": 1, "examples": "ሰላም"}}]


async def test_a_kit_has_the_deck_and_the_rules_of_the_languages_that_are_asked_for(visitor):
    wish = {"game": "field", "boards": 1, "practice": False, "language": "es", "rules_language": "de"}
    pdf = (await download(visitor, **wish)).content
    cards = pieces(pages_of(pdf), catalogue_for("de").say("paper.title_words"))
    assert len({lines[1].text for _, lines in cards} & {*language_for("es").decks["deck"]}) == 9
    assert b"/Lang (de" in pdf
    welsh = {"words": await upload(visitor, NINE[1:]), "language": "cy", "top_up": True}
    with refused("print.no_deck"):
        await visitor.call("POST", "api/kits/pdf", json=wish | welsh)


@pytest.mark.parametrize("content", [b"", b"%PDF-1.4\n\x00\x01\x02"])
async def test_an_upload_that_is_no_list_is_explained(visitor, content):
    await visitor.call("GET", "api/hello")
    response = await visitor.request("POST", "api/lists", content=content)
    assert response.status_code == 400
    assert response.json()["reason"].startswith("lists.")


@pytest.mark.parametrize("route", ["preview", "pdf"])
@pytest.mark.parametrize(
    ("wish", "reason"),
    [
        ({}, "bad_message"),
        ({"game": "chess"}, "bad_message"),
        ({"game": "clover", "players": 13}, "bad_message"),
        ({"game": "clover", "boards": 1}, "bad_message"),
        ({"game": "field", "size": 4}, "bad_message"),
        ({"game": "field", "tables": 0}, "bad_message"),
        ({"game": "field", "words": "my list.txt"}, "bad_message"),
        ({"game": "field", "words": "pirates"}, "no_such_list"),
        ({"game": "field", "seed": "été"}, "print.bad_seed"),
        ({"game": "field", "boards": 0, "practice": False}, "print.no_boards"),
        ({"game": "field", "size": 5, "practice": True}, "print.practice_is_small"),
        ({"game": "field", "boards": 6, "tables": 17}, "print.too_many_boards"),
    ],
)
async def test_a_bad_wish_is_refused_with_its_cause(visitor, route, wish, reason):
    with refused(reason):
        await visitor.call("POST", f"api/kits/{route}", json=wish)
