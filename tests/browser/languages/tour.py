"""One phone goes through the main screens in one language, and plays each game with that language's words.

It stops at each screen for `look(name, reader, room)`. The other players are sockets.
"""

from playwright.async_api import expect

from tests.browser.clover import clue_inputs, lay_over_socket, pairs_on
from tests.browser.languages.reader import Reader
from tests.browser.together import key_of, words
from tests.support.arrangements import layout_from
from tests.support.events import Crowd
from wordmeadow.words.languages import language_for

NAMES = {"ja": ("さくら", "ひろし", "ゆうた", "Maya"), "ar": ("ليلى", "عمر", "يوسف", "Maya")}
_USUAL_NAMES = ("Hanna", "Łukasz", "Inês", "Maximilian")


class Tour:
    def __init__(self, players, code, look, **options):
        self.players, self.code, self._look, self._options = players, code, look, options
        self.names, self.language = NAMES.get(code, _USUAL_NAMES), language_for(code)
        self.me = self.room = None

    async def look(self, name, shown=None):
        if shown:
            await self.me.shows(shown)
        await expect(self.me.page.locator(".waiting")).to_have_count(0)
        await self._look(name, self.me, self.room)

    async def look_at_sheet(self, name):
        await self.look(name, "dialog[open]")
        await self.me.press("ui.close")

    async def open(self, route="", client=None):
        self.me = await Reader.open(self.players, self.code, route, client=client, **self._options)
        return self.me

    async def seat(self, people, **settings):
        """The first is the host, and has the page."""
        clients = await self.players.seated(*self.names[:people], language=self.code, **settings)
        self.room = clients[0].room
        await self.open(f"room/{self.room}", clients[0])
        return clients

    async def start(self, host):
        await self.me.press("lobby.start")
        await host.until(lambda: host.game)
        assert host["table"]["language"] == self.code

    def clues(self, shown):
        """Four of the deck's words that have nothing to do with those shown."""
        deck = self.language.decks["deck"]
        assert set(shown) <= set(deck)
        return [word for word in deck[::37] if " " not in word and word not in shown][:4]

    async def look_back(self, name, pages):
        await self.me.press("history.open")
        for page in range(pages):
            await self.look(f"{name} debrief {page + 1}", ".debrief")
            await self.me.page.locator(".stepper > .button").last.click()


async def way_in(tour):
    me = await tour.open()
    await tour.look("home", ".hero")
    for opener in ("page.language", "page.preferences", "home.solo_teams"):
        await me.press(opener)
        await tour.look_at_sheet(opener)

    ann, ben, _ = await tour.seat(3)
    host = tour.me
    await tour.open(f"room/{ann.room}")
    await tour.look("door", ".door")
    tour.me = host
    await tour.look("lobby", ".lobby")
    await host.press("menu.title")
    await tour.look_at_sheet("menu")
    for item in ("invite", "options"):
        await host.from_menu(item)
        await tour.look_at_sheet(item)
    await host.page.locator(".seats button").nth(1).click()
    await tour.look_at_sheet("a seat")
    await host.page.locator(".lobby-game button").last.click()
    await tour.look("words", "dialog[open]")
    await host.press("words.own")
    await host.front.get_by_role("textbox").fill("\n".join([*tour.clues([]), *tour.clues([])]))
    await host.press("words.preview")
    await host.shows(".list-entries")
    await tour.look_at_sheet("own words")
    await ann.act("configure", game="field")
    await tour.look("lobby of Field", ".team-lists")
    await ben.act("say", text=" ".join(tour.clues([])))
    await host.page.evaluate("scrollTo(0, 0)")
    await host.page.locator(".chat-button").click()
    await tour.look("chat", ".chat-line")


async def _write(tour, ann):
    """Returns the clues."""
    me = tour.me
    pairs = await pairs_on(me.page)
    clues = tour.clues([word for pair in pairs for word in pair])
    await clue_inputs(me.page).first.fill(pairs[0][0])
    await tour.look("writing, with a ruling", ".ruling .note.bad")
    await ann.act("configure", judge="off")
    await expect(me.page.locator(".ruling .note")).to_have_count(0)
    for side, clue in enumerate(clues):
        await clue_inputs(me.page).nth(side).fill(clue)
    await me.press("clover.done")
    return clues


async def _arrange(me, square, clues):
    for slot in range(4):
        keyword = square[slot][slot]
        await me.word(".card", keyword).click()
        await me.press("clover.put_by_in", keyword=keyword, clue=clues[slot], number=slot + 1)


async def clover(tour):
    ann, ben = await tour.seat(2)
    await ann.act("configure", first=ben.seat)
    await tour.start(ann)
    me, clues = tour.me, await _write(tour, ann)
    await me.says("clover.clues_in")
    await tour.look("Clover, waiting")
    await ben.act("write", clues=clues)
    await me.says("clover.solve", maker=tour.names[1])
    await tour.look("Clover, solving")
    await ben.act("propose_remake", reason="illegal_clue")
    await tour.look("Clover, a vote", ".ballot")
    await me.press("clover.remake_no")
    await _arrange(me, ben["you"]["hand"]["square"], clues)
    await me.press("clover.check")
    await me.says("clover.perfect")
    await tour.look("Clover, revealed")
    await me.press("clover.next")
    await ben.until(lambda: ben.seat in ben["clover"]["awaited"] and ben["clover"]["presented"])
    await ben.act("agree", arrangement=await lay_over_socket(ben, ann, right=2))
    await me.says("clover.second_attempt")
    await tour.look("Clover, watching")
    await ben.act("agree", arrangement=await lay_over_socket(ben, ann))
    await me.press("clover.finish")
    await me.says("clover.total", count=10, of=12)
    await tour.look("Clover, result")
    await tour.look_back("Clover", 3)
    await me.from_menu("history")
    await tour.look("history", ".records")


async def slow(tour):
    ann, ben = await tour.seat(2, slow=True)
    await tour.start(ann)
    me, clues = tour.me, await _write(tour, ann)
    square = (await ben.sync())["you"]["hand"]["square"]
    await ben.act("write", clues=clues)
    await me.says("slow.to_solve")
    await tour.look("slow Clover, overview")
    await me.press("slow.solve_label", name=tour.names[1])
    await _arrange(me, square, clues)
    await tour.look("slow Clover, solving")
    await me.press("clover.check")
    await me.says("clover.perfect")
    await tour.look("slow Clover, revealed")
    [mine] = (each["number"] for each in ben["slow"]["puzzles"] if each["maker"] == ann.seat)
    await ben.act("open_puzzle", puzzle=mine)
    [cards] = (each["puzzle"]["cards"] for each in ben["you"]["boards"] if each["puzzle"]["number"] == mine)
    arrangement = layout_from(ann["you"]["hand"]["square"], cards)
    await ben.act("try_puzzle", puzzle=mine, attempt=0, arrangement=arrangement)
    await me.says("history.total", count=12, of=12)
    await tour.look("slow Clover, result")


async def field(tour):
    """On the small board as Team A's captain, and then on the large one as a guesser."""
    ann, ben, cy, di = await tour.seat(4, game="field", board="fresh", judge="off")
    await tour.start(ann)
    me, key, clues = tour.me, ann["you"]["key"], tour.clues(ann["field"]["words"])
    if ben.seat in ann["field"]["awaited"]:
        await ben.act("give_clue", word=clues[3], number=1)
        await di.act("stop")
    await me.says("field.give_clue", team="A")
    await tour.look("Field, captain")
    await me.give_clue(clues[0])
    await me.says("field.guessing", clue=clues[0])
    await ben.act("challenge")
    await tour.look("Field, a challenge", ".ballot")
    await ben.act("ballot", yes=False)
    await cy.act("reveal", card=key.index("A"))
    await cy.act("reveal", card=key.index("stop"))
    await me.says("field.by_stop_card", loser="A")
    await tour.look("Field, lost")
    await tour.look_back("Field", len(cy["field"]["turns"]) + 1)

    await me.press("room.to_lobby")
    await ann.until(lambda: not ann.game)
    await ann.act("configure", board="large")
    for client, team, captain in ((cy, "A", True), (ann, "A", False), (ben, "B", True), (di, "B", False)):
        await ann.act("choose_team", player=client.seat, team=team, captain=captain)
    await tour.start(ann)
    key, board = (await cy.sync())["you"]["key"], ann["field"]["words"]
    clues = tour.clues(board)
    if ben.seat in ann["field"]["awaited"]:
        await ben.act("give_clue", word=clues[3], number=1)
        await di.act("reveal", card=key.index("neutral"))
    await cy.act("give_clue", word=clues[0], number="unlimited")
    first, *others, last = (card for card, role in enumerate(key) if role == "A")
    await me.reveal(board[first])
    await ann.until(lambda: ann["field"]["revealed"][first])
    for card in others:
        await ann.act("reveal", card=card)
    await me.word("button.plot", board[last]).click()
    await tour.look("large Field, guessing")
    await me.press("field.reveal", word=board[last])
    await me.says("field.you_win", winner="A")
    await tour.look("large Field, won")


async def together(tour):
    ann, ben = await tour.seat(2, game="field", board="together", judge="off")
    await tour.start(ann)
    keys = {"A": await key_of(ann), "B": await key_of(ben)}
    me, board = tour.me, ann["together"]["words"]
    clues = tour.clues(board)
    await me.says("together.give_first_clue")
    await tour.look("together, the key")
    await me.give_clue(clues[0])
    await ben.until(lambda: ben["together"]["phase"] == "guessing")
    for word in (*words(keys, on_a="target")[1:], words(keys, "neutral", "neutral")[0]):
        await ben.act("reveal", card=board.index(word))
    await ben.act("give_clue", word=clues[1], number=6)
    await me.says("together.your_guess", clue=clues[1])
    await tour.look("together, guessing")
    left = words(keys, on_a="target")[0]
    first, *others = (word for word in words(keys, on_b="target") if keys["A"][word] != "target")
    await me.reveal(first)
    await ann.until(lambda: ann["together"]["guessed"]["A"][board.index(first)])
    for word in others:
        await ann.act("reveal", card=board.index(word))
    await ann.act("stop")
    await me.says("together.give_clue")
    await tour.look("together, a later clue")
    await me.give_clue(clues[2])
    await ben.until(lambda: len(ben["together"]["turns"]) == 3)
    await ben.act("reveal", card=board.index(left))
    await me.says("together.won")
    await tour.look("together, won")
    await tour.look_back("together", 1)


async def help_and_paper(tour):
    me = await tour.open("rules")
    await tour.look("rules", ".chapters")
    for game in ("clover", "field", "together"):
        await me.go(f"learn/{game}")
        await me.page.locator(".choices .button").first.click()
        for page in range(4):
            await tour.look(f"lesson of {game} {page + 1}", ".lesson")
            await me.page.locator(".stepper > .button").last.click()
        await me.shows(".hero")
    await me.go("companion")
    await tour.look("companion", ".companion-choice")
    await me.go("companion/clover")
    for seat, name in enumerate(tour.names[:3]):
        await me.page.get_by_role("textbox").nth(seat).fill(name)
    await tour.look("companion, Clover's players")
    await me.press("companion.start")
    await tour.look("companion, Clover", ".companion-counts")
    for game, deal in (("field", "companion.deal"), ("together", "together.deal_keys")):
        await me.go(f"companion/{game}")
        await me.press(deal)
        await tour.look(f"companion, {game}", ".field-grid")
    await me.go("dailies")
    await tour.look("dailies", ".daily-calendar")


async def event(tour):
    async with Crowd(tour.players.server.url) as crowd:
        organiser = await crowd.open(language=tour.code)
        pupil, *_ = await crowd.admit(*tour.names)
        await tour.open(f"event/{crowd.event}", pupil)
        await tour.look("event, waiting", ".event-place")
        me = await tour.open("events", organiser)
        await tour.look("events", ".event-earlier")
        await me.go(f"event/{crowd.event}")
        await tour.look("event, gathering", ".gathering")
        await me.press("event.start")
        await tour.look("event, tables", ".event-table[data-state=playing]")
        await me.page.locator(".event-table").first.click()
        await tour.look_at_sheet("event, a table")


GAMES = (clover, slow, field, together)
AROUND_THE_GAMES = (way_in, help_and_paper, event)
