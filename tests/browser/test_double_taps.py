"""Each control, in every phase and seating, is tapped twice, 100 to 350 ms apart. Only one tap may count.

The controls are found on the page. A new game needs only its scenes, in double_taps/scenes.py.
"""

import asyncio

import pytest

from tests.browser.double_taps.devices import AtEvent, Device, InRoom
from tests.browser.double_taps.explorer import EVERY_TAP, Explorer
from tests.browser.double_taps.scenes import COMPANIONS, EVENT, GAMES, PAGES
from wordmeadow.server.http.bundler.source import WEB

# So that the search cannot come to nothing unnoticed.
LANDMARKS = {
    ("clover", "phones"): {"Done", "Ask the table", "Finish the game", "Play again", "Catch up"},
    ("clover", "shared"): {"Next: Bo", "Ask the table", "Check it now", "Finish the game"},
    ("clover", "screen"): {"Bo agrees", "Ann: Keep it", "Finish the game"},
    ("field", "phones"): {"Give clue", "Reveal …", "Challenge it", "Agree to end", "Go to the game"},
    ("field", "shared"): {"I’m Ann", "hold-key", "Give clue", "Ann: Concede", "Play again"},
    ("field", "screen"): {"Give clue", "Reveal …", "Ann: Concede"},
    ("slow", "phones"): {"Done", "All puzzles"},
    ("slow", "shared"): {"Look back at the game"},
    ("slow", "screen"): {"Look back at the game"},
    ("together", "phones"): {"Give clue", "Reveal …", "Look back at the game"},
    ("together", "shared"): {"hold-key", "Give clue", "Reveal …"},
    ("together", "screen"): {"Reveal …"},
}

# To the guard, each event then comes long after the last change, and nothing leaves the hit test.
GUARD_OFF = """() => {
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => Infinity });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("[data-settling][data-settling] { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(sheet);
}"""


async def explore(players, device, scenes, *, prepare="", **options):
    explorer = Explorer(device, **options)
    await device.open(players)
    if prepare:
        await device.page.evaluate(prepare)
    for scene in scenes:
        await explorer.explore(scene)
    await device.close()
    return explorer


async def harmless(*searches):
    """Most of a search is waiting, so they run side by side. Returns the labels that were tapped."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(search) for search in searches]
    explorers = [task.result() for task in tasks]
    harms = [harm for explorer in explorers for harm in explorer.harms]
    assert not harms, "\n".join(harms)
    return {label for explorer in explorers for label in explorer.tapped}


def is_the_rooms(scene, path):
    """The lobby's and the header's sheets are alike in every seating, and have their own test."""
    return scene.name == "lobby" or path[0]["inHeader"]


def test_every_kind_that_the_page_knows_has_its_scenes():
    assert set(GAMES) == {path.parent.name for path in WEB.glob("js/games/**/kind.js")}


@pytest.mark.parametrize("seating", ["phones", "shared", "screen"])
@pytest.mark.parametrize("name", GAMES)
async def test_a_double_tap_does_no_harm_in_a_game(players, name, seating):
    game, seen = GAMES[name], set()
    # No result is left behind on a big screen.
    scenes = [scene for scene in game.scenes if not (scene.later and seating == "screen")]
    # The lobby is the room's. What a game adds to it is tapped with the room's sheets.
    scenes = scenes if name == "clover" or EVERY_TAP else scenes[1:]
    if seating == "phones":
        shares = [(person, scenes) for person in game.roles]
    else:
        shares = [(seating, scenes[at::3]) for at in range(3)]
    searches = [
        explore(players, InRoom(game, who), share, seen=seen, follow=lambda *at: not is_the_rooms(*at))
        for who, share in shares
    ]
    assert LANDMARKS[name, seating] <= await harmless(*searches)


async def test_a_double_tap_does_no_harm_in_the_sheets_of_a_room(players):
    seen, clover = set(), GAMES["clover"]
    places = [*((game, game.scenes[0]) for game in GAMES.values()), (clover, clover.scenes[1])]
    searches = [
        explore(players, InRoom(game, 0), [scene], seen=seen, follow=is_the_rooms) for game, scene in places
    ]
    assert {"Make host", "End the game", "Delete the room", "step-on"} <= await harmless(*searches)


async def test_a_double_tap_does_no_harm_in_the_companion_or_at_home(players):
    seen, scenes = set(), (*COMPANIONS, *PAGES)
    searches = [explore(players, Device(), scenes[at::4], seen=seen) for at in range(4)]
    assert {"0 right", "Finish the game", "Play again", "Reveal …", "Create"} <= await harmless(*searches)


async def test_a_double_tap_does_no_harm_at_an_event(players):
    organising = set()
    tapped = await harmless(
        *(explore(players, AtEvent("organiser"), EVENT[at::2], seen=organising) for at in range(2)),
        explore(players, AtEvent("player"), EVENT[:-1], follow=lambda *at: not is_the_rooms(*at)),
        explore(players, AtEvent("stranger"), EVENT[:1]),
    )
    assert {"Form tables", "Pause", "End the round", "Delete everything", "Join"} <= tapped


async def test_without_the_guard_the_search_finds_harm(players):
    scenes = [scene for scene in COMPANIONS if scene.name == "clover: first attempt"]
    explorer = await explore(players, Device(), scenes, prepare=GUARD_OFF, follow=lambda *_: False)
    assert any("0 right: the second tap reached" in harm for harm in explorer.harms)
