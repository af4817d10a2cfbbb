"""A room played without a server. Each person's device is named after them."""

import itertools
from random import Random

from tests.support.arrangements import with_right
from wordmeadow.rooms import actions, presence, saved, views
from wordmeadow.rooms.apply import apply
from wordmeadow.rooms.context import Context, World
from wordmeadow.rooms.entries import FinishedGame, Line
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settle import settle
from wordmeadow.rules.refusal import Refusal
from wordmeadow.words.judge import judge_clover, judge_field
from wordmeadow.words.packs import PACKS, pack

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
# Too abstract to be in the deck, or kin to any word of it.
CLUES = ("zeal", "whimsy", "idyll", "nostalgia")


class Table:
    """The first name hosts. Teams alternate: Ann and Bo are captains, Cy guesses for A and Di for B."""

    def __init__(self, people=3, *, seed=0, first_id=0, **settings):
        self.room, self.entries, self.lists = Room(key="room", code="BCDF"), [], {}
        self._ids = itertools.count(first_id)
        self.world = World(lambda: 1_800_000_000.0, Random(seed), self._words, judge_clover, judge_field)
        for name in NAMES[:people]:
            self.act(name, actions.Join(name))
        if settings:
            self.act("Ann", actions.Configure(**settings))

    def _words(self, source):
        return pack(source) if source in PACKS else self.lists.get(source)

    def envelope(self, action, seat=None):
        turn = self.room.game.turn if self.room.game else None
        return actions.Act(f"a{next(self._ids)}", action, seat and self.id(seat), self.room.game_number, turn)

    def send(self, device, act):
        context = Context(self.world, device)
        self.room, receipt = apply(self.room, act, context)
        self.entries += context.entries
        return receipt

    def act(self, device, action, seat=None):
        receipt = self.send(device, self.envelope(action, seat))
        if receipt.refusal:
            raise Refusal(receipt.refusal, **receipt.details)
        return self

    def cut_off(self, *devices, off=True):
        context = Context(self.world)
        self.room = settle(self.room, presence.set_cut_off(self.room, devices, off), context)
        self.entries += context.entries
        return self

    def reload(self):
        self.room = saved.decode(saved.encode(self.room), Room)
        return self

    def id(self, name):
        return next(seat.id for seat in self.room.seats if seat.name == name and seat.device)

    def name(self, seat_id):
        return next(seat.name for seat in self.room.seats if seat.id == seat_id)

    def by(self, seat_id, action):
        """Act for a seat from whichever device holds it."""
        return self.act(self.room.seat(seat_id).device, action, self.name(seat_id))

    def you(self, device, seat=None):
        return views.you_view(self.room, device, self.id(seat or device))

    @property
    def table(self):
        return views.table_view(self.room)

    @property
    def games(self):
        return [entry for entry in self.entries if isinstance(entry, FinishedGame)]

    @property
    def notices(self):
        return [entry.notice for entry in self.entries if isinstance(entry, Line)]

    def start(self):
        return self.act(self.room.host, actions.Start())

    def writing(self):
        return self.act("Ann", actions.Configure(game="clover", first=self.id("Ann"))).start()

    def solving(self):
        return self.writing().write_all()

    def write_all(self):
        for seat in self.room.clover.awaited:
            self.by(seat, actions.Write(CLUES))
        return self

    def arrange(self, right=4):
        game = self.room.clover
        for slot, (card, rotation) in enumerate(with_right(game.puzzle.layout, right)):
            if slot not in self.room.draft.locked:
                self.by(self.table.final_say, actions.Place(card, slot, rotation))
        return self.room.draft.arrangement

    def attempt(self, *rights):
        for right in rights:
            arrangement = self.arrange(right)
            self.by(self.table.final_say, actions.FinalSay(arrangement))
        return self

    def finish_clover(self, rights=(4,)):
        while self.room.playing:
            match self.room.clover.phase:
                case "writing":
                    self.write_all()
                case "solving":
                    self.attempt(*((4,) if self.room.clover.puzzle.attempts else rights))
                case "reveal":
                    self.act(self.room.host, actions.GoOn())
        return self

    def field(self, board="starter"):
        return self.act("Ann", actions.Configure(game="field", board=board)).start()

    def clue(self, word="whimsy", number=3):
        return self.by(self.room.field.active.captain, actions.GiveClue(word, number))

    def finish_field(self):
        while self.room.playing:
            game = self.room.field
            if self.room.vote:
                self.by(game.active.captain, actions.Ballot(True))
            elif game.phase == "clue":
                self.clue()
            else:
                self.by(game.active.guessers[0], actions.Reveal(game.words.index(game.visible_words[0])))
        return self
