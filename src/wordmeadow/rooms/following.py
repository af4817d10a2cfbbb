"""Making a room match its event's plan. An event changes its rooms in this way alone."""

from collections.abc import Sequence

from msgspec.structs import replace

from wordmeadow.rooms import actions, configuring, games
from wordmeadow.rooms.change import Change, Context, World
from wordmeadow.rooms.finishing import log_if_over
from wordmeadow.rooms.lobby import supply
from wordmeadow.rooms.people import members
from wordmeadow.rooms.plan import Belonging, Deal, Member, Plan
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Settings
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.refusal import Refusal, require


def follow(room: Room, context: Context, plan: Plan) -> Change:
    was = room.event or Belonging(plan.event, plan.table)
    if plan.revision <= was.revision:
        return Change(room)
    if was.paused and not plan.paused and room.table and room.playing:
        # The pause is not held against the turn's timer.
        room = room.with_table(replace(room.table, since=context.world.clock()))
    now = replace(was, revision=plan.revision, paused=plan.paused)
    change = Change(replace(room, event=now, settings=_in_mid_game(room.settings, plan.settings)))
    due = plan.deal if plan.deal and plan.deal.number > was.deal else None
    if room.playing and (due or plan.deal is None):
        change = change.then(_ended, context)
    if due:
        change = change.then(members.afresh)
    change = change.then(members.seat, plan.members, plan.organisers)
    return change.then(_dealt, now, due, context) if due else change


def missing(settings: Settings, people: Sequence[Member]) -> tuple[Reason, ...]:
    """What would stand in the way of a deal for these people."""
    room = members.seat(Room(key="", settings=settings), people, ()).room
    return games.missing(room, games.next_players(room))


def chosen(settings: Settings, action: configuring.Configure | actions.UseWords, world: World) -> Settings:
    """The settings as a host's action would leave them in a room."""
    room, context = Room(key="", settings=settings), Context(world)
    if isinstance(action, actions.UseWords):
        return supply.use_words(room, action, context).room.settings
    settings = configuring.configure(room, action, context).room.settings
    require(not settings.slow, "slow.not_at_event")
    return settings


def _in_mid_game(dealt: Settings, wanted: Settings) -> Settings:
    """The game, its options and its words wait for the next deal."""
    same_list = dealt.own_words and wanted.own_words and dealt.own_words.id == wanted.own_words.id
    own_words = wanted.own_words if same_list else dealt.own_words
    words = replace(wanted, language=dealt.language, pack=dealt.pack, own_words=own_words)
    return replace(words, game=dealt.game, options=dealt.options)


def _ended(room: Room, context: Context) -> Change:
    return games.end_game(room, actions.EndGame(), context).then(log_if_over, context)


def _dealt(room: Room, belonging: Belonging, deal: Deal, context: Context) -> Change:
    """A table that cannot be dealt waits, and is tried again with the next plan."""
    settings = _in_mid_game(deal.settings, room.settings)
    dealt = replace(belonging, deal=deal.number, rounds=(*belonging.rounds, deal.round))
    ready = games.draw_lots(replace(room, settings=settings, event=dealt), actions.DrawLots(), context)
    try:
        return ready.then(games.start, actions.Start(), context)
    except Refusal:
        return Change(room)
