"""A room played without a server. Each person's device is named after them."""

import itertools
from itertools import product
from random import Random
from string import ascii_lowercase

from tests.support import actions
from tests.support.arrangements import with_right
from tests.support.recorder import greeting
from wordmeadow.rooms import opening, saved
from wordmeadow.rooms.apply import apply
from wordmeadow.rooms.change import Change, Context, World
from wordmeadow.rooms.history.entries import ChatLine, FinishedGame
from wordmeadow.rooms.people import presence
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settle import settle
from wordmeadow.rooms.table import Origin
from wordmeadow.rooms.tables.field.alone import with_board
from wordmeadow.rooms.views.history import game_view
from wordmeadow.rooms.views.room import room_view
from wordmeadow.rooms.views.table import roles_view, table_view
from wordmeadow.rooms.views.you import you_view
from wordmeadow.rules.field.key import key_for
from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.field.variants import DAILY
from wordmeadow.rules.refusal import Refusal
from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.lists import WordList

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu", "Max", "Nia")
# Too abstract to be in the deck, or kin to any word of it.
CLUES = ("zeal", "whimsy", "idyll", "nostalgia")


class Table:
    """The first name hosts. Teams alternate: Ann and Bo are captains, Cy guesses for A and Di for B."""

    def __init__(self, people=3, *, seed=0, first_id=0, **settings):
        self.room, self.entries, self.lists = opening.empty("room", "BCDF"), [], {}
        self._ids = itertools.count(first_id)
        self.now = 1_800_000_000.0
        self.world = World(lambda: self.now, Random(seed), self._list)
        for name in NAMES[:people]:
            self.act(name, actions.Join(name))
        if settings:
            self.act("Ann", actions.Configure(**settings))

    def envelope(self, action, seat=None):
        turn = self.room.table.turn if self.room.table else None
        return actions.Act(f"a{next(self._ids)}", action, seat and self.id(seat), self.room.game_number, turn)

    def _list(self, list_id):
        words = self.lists.get(list_id)
        return WordList(tuple(words), {word: word.upper() for word in words}) if words else None

    def send(self, device, act):
        change, receipt = apply(self.room, act, device, self.world)
        self._take(change)
        return receipt

    def amend(self, change):
        """Make a change that no device asked for, as the server does."""
        return self._take(settle(self.room, change, Context(self.world)))

    def _take(self, change):
        self.room = change.room
        self.entries += change.entries
        return self

    def act(self, device, action, seat=None):
        receipt = self.send(device, self.envelope(action, seat))
        if receipt.refusal:
            raise Refusal(receipt.refusal, **receipt.details)
        return self

    def cut_off(self, *devices, off=True):
        return self.amend(Change(presence.set_cut_off(self.room, devices, off)))

    def reload(self):
        self.room = saved.decode(saved.encode(self.room), Room)
        return self

    def id(self, name):
        return next(seat.id for seat in self.room.seats if seat.name == name)

    def name(self, seat_id):
        return next(seat.name for seat in self.room.seats if seat.id == seat_id)

    def by(self, seat_id, action):
        """Act for a seat from whichever device holds it."""
        return self.act(self.room.seat(seat_id).device, action, self.name(seat_id))

    def you(self, device, seat=None):
        return you_view(self.room, device, self.id(seat or device))

    @property
    def table(self):
        return table_view(self.room, roles_view(self.room))

    @property
    def view(self):
        return room_view(self.room)

    def sent_to(self, device, look=None):
        return greeting(self.room, device, look)

    @property
    def sent(self):
        """The first frame that the host's device would be sent."""
        return self.sent_to(self.room.host)

    @property
    def game(self):
        """The rules' state, secrets and all."""
        return self.room.table and self.room.table.game

    @property
    def draft(self):
        return getattr(self.room.table, "draft", None)

    @property
    def vote(self):
        return getattr(self.room.table, "vote", None)

    @property
    def missing(self):
        return self.view.lobby.missing

    @property
    def games(self):
        """The history, as it is sent."""
        return [game_view(game) for game in self.saved_games]

    @property
    def saved_games(self):
        return [entry for entry in self.entries if isinstance(entry, FinishedGame)]

    @property
    def notices(self):
        return [entry.notice for entry in self.entries if isinstance(entry, ChatLine)]

    def start(self):
        return self.act(self.room.host, actions.Start())

    def writing(self):
        return self.act("Ann", actions.Configure(game="clover", first=self.id("Ann"))).start()

    def solving(self):
        return self.writing().write_all()

    def write_all(self):
        for seat in self.game.awaited:
            self.by(seat, actions.Write(CLUES))
        return self

    def arrange(self, right=4):
        game = self.game
        for slot, (card, rotation) in enumerate(with_right(game.puzzle.layout, right)):
            if slot not in self.draft.locked:
                self.by(self.table.final_say, actions.Place(card, slot, rotation))
        return self.draft.arrangement

    def attempt(self, *rights):
        for right in rights:
            arrangement = self.arrange(right)
            self.by(self.table.final_say, actions.FinalSay(arrangement))
        return self

    def finish_clover(self, rights=(4,)):
        while self.room.playing:
            match self.game.phase:
                case "writing":
                    self.write_all()
                case "solving":
                    self.attempt(*((4,) if self.game.puzzle.attempts else rights))
                case "reveal":
                    self.act(self.room.host, actions.GoOn())
        return self

    def field(self, board="starter"):
        return self.act("Ann", actions.Configure(game="field", board=board)).start()

    def clue(self, word="whimsy", number=3):
        return self.by(self.game.active.captain, actions.GiveClue(word, number))

    def finish(self):
        """Play whatever is on the table to its end."""
        return getattr(self, f"finish_{self.room.table.kind}")()

    def finish_slow(self):
        for puzzle in self.game.puzzles:
            if not puzzle.finished:
                self.by(puzzle.maker, actions.Write(CLUES))
        for puzzle, seat in product(self.game.puzzles, self.game.players):
            solve = self.game.solve_of(seat, puzzle.number)
            if seat != puzzle.maker and not (solve and solve.revealed):
                self.by(seat, actions.OpenPuzzle(puzzle.number))
                self.by(
                    seat, actions.TryPuzzle(puzzle.number, len(solve.attempts) if solve else 0, puzzle.layout)
                )
        return self

    def daily_field(self):
        """For a table of one."""
        key, context = key_for(DAILY, self.world.rng), Context(self.world)
        script = (
            tuple(Clue("whimsy", 1, meant=(card,)) for card, role in enumerate(key.roles) if role == "A"),
        )
        words = [f"word{letter}" for letter in ascii_lowercase[:25]]
        return self.amend(
            with_board(self.room, words, key, script, Origin("daily", "2026-01-05"), DEFAULT, context)
        )

    def finish_together(self):
        while self.room.playing:
            game, seat = self.game, self.game.awaited[0]
            card = min(set(range(25)) - game.search.closed_to(game.side_of(seat)))
            self.by(seat, actions.GiveClue("whimsy", 1) if game.phase == "clue" else actions.Reveal(card))
        return self

    def finish_field(self):
        while self.room.playing:
            game = self.game
            if self.vote:
                self.by(game.active.captain, actions.Ballot(True))
            elif game.phase == "clue":
                self.clue("idyll" if game.race.turn.struck else "whimsy")
            else:
                self.by(game.active.guessers[0], actions.Reveal(game.words.index(game.visible_words[0])))
        return self
