"""Clover's moves apart from solving: writing, going on, and remakes."""

import dataclasses
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.lobby import supply
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables import votes
from wordmeadow.rooms.tables.clover import actions
from wordmeadow.rooms.tables.clover.table import CloverTable
from wordmeadow.rooms.tables.judging import judged
from wordmeadow.rooms.tables.kind import table_of
from wordmeadow.rules.clover import play
from wordmeadow.rules.clover.cards import keywords_from
from wordmeadow.rules.clover.deal import keywords_needed
from wordmeadow.rules.clover.slow.state import SlowGame
from wordmeadow.rules.clover.state import Clue, Game, Puzzle, RemakeReason
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.words.judge import Ruling, judge_clover

AnyGame = TypeVar("AnyGame", Game, SlowGame)


def played(room: Room, game: Game) -> Change:
    return Change(room.with_table(table_of(room, CloverTable).with_game(game)))


def ruling(room: Room, puzzle: Puzzle, side: int, clue: str) -> Ruling:
    return judge_clover(clue, keywords_from(puzzle.square, side), room.language)


def judged_clues(room: Room, seat: Seat, puzzle: Puzzle, typed: Sequence[str]) -> list[Clue]:
    return [
        Clue(*judged(room, clue, partial(ruling, room, puzzle, side), side=side), by=seat.holder.id)
        for side, clue in enumerate(typed)
    ]


def write(room: Room, action: actions.Write, context: Context) -> Change:
    game, seat = table_of(room, CloverTable).game, room.seat(context.seat)
    clues = judged_clues(room, seat, play.unfinished_puzzle(game, seat.id), action.clues)
    return played(room, play.write(game, seat.id, clues))


def reopen(room: Room, action: actions.Reopen, context: Context) -> Change:
    return played(room, play.reopen(table_of(room, CloverTable).game, context.seat))


def redeal(room: Room, action: actions.Redeal, context: Context) -> Change:
    game = table_of(room, CloverTable).game
    room, game, keywords = new_keywords(room, game, context)
    return played(room, play.redeal(game, context.seat, keywords, context.world.rng))


def go_on(room: Room, action: actions.GoOn, context: Context) -> Change:
    table = table_of(room, CloverTable)
    after = play.go_on(table.game)
    require(context.device == room.host or context.seat in may_go_on(room, table.game), "not_yours_to_go_on")
    require(table.vote is None, "vote_open")
    return played(room, after)


def may_go_on(room: Room, game: Game) -> tuple[str, ...]:
    """Besides the host: the maker (C20), or any player when the maker is not a person who is here."""
    return (room.people_present(game.awaited) or game.players) if game.phase == "reveal" else ()


def propose_remake(room: Room, action: actions.ProposeRemake, context: Context) -> Change:
    table = table_of(room, CloverTable)
    play.require_remakeable(table.game)
    require(context.seat in room.players, "not_playing")
    require(table.vote is None, "vote_open")
    vote = votes.Vote(context.seat, action.reason, yes=(context.seat,))
    return Change(room.with_table(replace(table, vote=vote)))


def count_vote(room: Room, table: CloverTable, context: Context) -> Change:
    """Close the vote on a remake, if its outcome is certain."""
    if table.vote is None or (carried := votes.outcome(room, table.vote)) is None:
        return Change(room)
    room, game = room.with_table(replace(table, vote=None)), table.game
    if not carried:
        return Change(room).announcing("not_remade")
    supplied, game, keywords = new_keywords(room, game, context)
    try:
        after = play.remake(
            game, msgspec.convert(table.vote.reason, RemakeReason), keywords, context.world.rng
        )
    except Refusal:
        return Change(room).announcing("no_words_left")
    return played(supplied, after).announcing("remade" if game.puzzle.maker in game.players else "dropped")


def new_keywords(room: Room, game: AnyGame, context: Context) -> tuple[Room, AnyGame, list[str]]:
    """The words for one more puzzle. A list that has run out, with no deck behind it, repeats (C27)."""
    needed, own = keywords_needed(1, game.decoys), supply.own_words(room, context.world)
    if not game.short_list:
        supplied, keywords = supply.draw(room, needed, context.world, game.keywords)
        if len(keywords) < needed and len(own) < needed:
            keywords = supply.topped_up_in_english(keywords, needed, context.world, game.keywords)
        if len(keywords) == needed or len(own) < needed:
            return supplied, game, keywords
    # By pure chance, so that the puzzles that the maker has seen say nothing of the new decoy (C10).
    return room, dataclasses.replace(game, short_list=True), context.world.rng.sample(own, needed)
