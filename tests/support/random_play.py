"""Seeded random play: mostly moves that take a game forward, and often moves that must be refused."""

from tests.support import actions as a
from wordmeadow.rules.clover.cards import Placement

CLUES = ("zeal", "whimsy", "idyll", "nostalgia", "moon", "seven", "zorblax", "ice cream", "")


def random_step(table, rng):
    """A device, and an action from it. It reads only what the whole table can see."""
    room = table.room
    seats = [seat for seat in room.seats if seat.device]
    awaited = [seat for seat in seats if room.table and seat.id in room.table.awaited]
    seat = rng.choice(awaited if awaited and rng.random() < 0.8 else seats)
    device = seat.device if rng.random() < 0.9 else rng.choice([*room.devices, "stranger"])
    choices = _room_actions(room, seats, rng) if rng.random() < 0.15 else moves(room, rng)
    action = rng.choice(choices)
    if isinstance(action, a.HostAction):
        device = room.host
    return device, table.envelope(action, seat.name)


def moves(room, rng):
    if not room.playing:
        return [a.Start()]
    if getattr(room.table, "vote", None):
        return [a.Ballot(rng.random() < 0.6), a.GoOn()]
    return MOVES[room.table.kind](room.table, rng)


def _field_moves(table, rng):
    clue = a.GiveClue(rng.choice(CLUES), rng.randrange(5), (rng.randrange(9),))
    reveal = a.Reveal(rng.randrange(len(table.game.words) + 1))
    return [clue, clue, reveal, reveal, a.Stop(), a.Challenge()]


def _clover_moves(table, rng):
    draft = table.draft
    if draft is None:
        return [a.Write(tuple(rng.choices(CLUES[:5], k=4))), a.GoOn()]
    loose = [card for card in range(len(draft.rotations)) if card not in draft.slots]
    if None in draft.slots:
        return [a.Place(rng.choice(loose), draft.slots.index(None), rng.randrange(4))]
    place = a.Place(rng.randrange(9), rng.choice([None, 0, 1, 2, 3]), rng.randrange(4))
    return [place, a.Agree(draft.arrangement), a.Agree(draft.arrangement), a.FinalSay(draft.arrangement)]


def _slow_moves(table, rng):
    game = table.game
    number = rng.randrange(len(game.puzzles))
    solve = rng.choice([each for each in game.solves if not each.revealed] or [None])
    tries = []
    if solve:
        # Right cards must stay, and the first attempt is its solver's to know.
        guess = tuple(Placement(card, rng.randrange(4)) for card in rng.sample(range(5), 4))
        tries = [a.TryPuzzle(solve.puzzle, len(solve.attempts), (*solve.attempts, guess)[0])] * 3
    return [a.Write(tuple(rng.choices(CLUES[:5], k=4))), a.OpenPuzzle(number), *tries]


def _together_moves(table, rng):
    return [*_field_moves(table, rng), a.LetBegin()]


KIND_SETTINGS = {
    "clover": {"game": "clover"},
    "field": {"game": "field"},
    "slow": {"game": "clover", "slow": True},
    "together": {"game": "field", "board": "together"},
}
MOVES = {"clover": _clover_moves, "field": _field_moves, "together": _together_moves, "slow": _slow_moves}


def _room_actions(room, seats, rng):
    player, other = rng.choice(seats).id, rng.choice(seats).id
    guess = tuple(Placement(card, rng.randrange(4)) for card in rng.sample(range(5), 4))
    choices = [
        *(a.Reopen(), a.Disagree(), a.FinalSay(guess), a.ProposeRemake("hint"), a.AskIdea()),
        *(a.Say("hello"), a.OfferToEnd(rng.random() < 0.5), a.JoinTeam(rng.choice("AB")), a.DrawLots()),
        *(a.MarkAway(player, rng.random() < 0.3), a.MakeHost(player), a.Join(f"New {rng.randrange(99)}")),
        *(a.ClaimSeat(player), a.HandOver(player, rng.choice([None, other])), a.AddGuest("Gran", other)),
        *(a.AnswerClaim(claim.number, True) for claim in room.claims),
        a.Configure(judge=rng.choice(["enforce", "advise", "off"])),
    ]
    if len(seats) > 4 and rng.random() < 0.3:
        choices += [a.Remove(player), a.CloseGame()]
    return choices
