"""A round: seating it, dealing its tables, keeping them in order, and scoring them."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from schimmel.events.orders import Deal
from schimmel.events.rules import entries, lifecycle, seating
from schimmel.events.rules.standings import points_at
from schimmel.events.state.event import Event
from schimmel.events.state.posted import About, News
from schimmel.events.state.progress import EventTable, Round
from schimmel.events.state.stages import Stage
from schimmel.game.actions import Action, Bar, Close
from schimmel.game.options import MIN_SEATS
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import Ending, Game

_EXTENSION_SECONDS = 60  # as long as a table waits for its players


def seat(event: Event, now: float) -> Event:
    """Begin the next round, whose tables then wait for threads. With too few, end the sitting."""
    tables = tuple(tuple(players) for players in seating.next_tables(event))
    if sum(len(players) for players in tables) < MIN_SEATS:
        return lifecycle.end_sitting(event, now)
    begun = Round(
        night=event.sitting.night,
        number=event.progress.round_number + 1,
        last=event.ordinary_rounds_all_begun,
        waiting=tables,
    )
    progress = replace(event.progress, rounds=(*event.progress.rounds, begun))
    if begun.number == 1:
        progress = replace(progress, schedule_before=None)  # too late for an Undo
    return replace(event, progress=progress).at_stage(Stage.PLAYING, until=None)


def threads_wanted(event: Event) -> int:
    """Return how many threads there should be by now. They are slow to make, so it looks ahead."""
    progress = event.progress
    if progress.waiting:
        in_play = {table.thread for table in progress.unscored}
        return len(in_play.intersection(event.posted.threads)) + len(progress.waiting)
    if event.stage in (Stage.CHECK_IN, Stage.BREAK) and len(event.present) >= MIN_SEATS:
        return seating.tables_in_next_round(event)
    return 0


def free_threads(event: Event) -> list[int]:
    """Return the threads that a waiting table may have: unused ones, then finished tables'."""
    progress = event.progress
    used = {table.thread for table in progress.current_tables}
    in_play = {table.thread for table in progress.unscored}
    free = [thread for thread in event.posted.threads if thread not in in_play]
    return sorted(free, key=lambda thread: thread in used)


def has_nowhere_to_play(event: Event) -> bool:
    posted = event.posted
    return bool(event.progress.waiting) and posted.threads_refused and not posted.threads


def deal(event: Event, order: Deal, now: float) -> Event | Refusal:
    """Turn waiting tables into games. The round's clock starts anew, so each gets its full time.

    Refused if the seating or the options have changed since the referee made the games.
    """
    event = _without_threads(event, order.unusable_threads)
    if not order.games:
        return event
    dealt = [
        EventTable(stored.game.id, stored.channel, _players_of(stored.game))
        for stored in order.games
    ]
    waiting = event.progress.waiting
    same_seating = waiting[: len(dealt)] == tuple(table.players for table in dealt)
    same_options = all(stored.game.options == event.plan.options for stored in order.games)
    if not same_seating or not same_options:
        return refuse(Why.STALE)

    has_a_top_table = event.progress.last_round_begun and len(waiting) > 1
    if has_a_top_table and not event.progress.current_tables:
        event = event.telling(News.TOP_TABLE, now, about=About(game=dealt[0].game))
    event = _with_tables(event, (*event.progress.current_tables, *dealt), waiting[len(dealt) :])
    return event.with_deadline(now + event.plan.minutes * 60)


def awaits_result_of(event: Event, game: Game) -> bool:
    awaited = any(table.game == game.id for table in event.progress.unscored)
    return awaited and not event.over


def actions_due(event: Event, game: Game, *, time_is_up: bool) -> list[Action]:
    """Return what has to be done to a live game in one of the event's threads."""
    if not awaits_result_of(event, game):
        return [Close(Ending.CALLED_OFF)]
    if time_is_up:
        return [Close(Ending.OUT_OF_TIME)]
    actions: list[Action] = []
    for player in game.players:
        is_out = entries.is_removed(event, player.id) or player.id in event.progress.gone
        if is_out != player.barred:
            actions.append(Bar(player.id, barred=is_out))
    return actions


def extend(event: Event, now: float) -> Event:
    if not event.progress.unscored:
        return event
    return event.with_deadline(now + _EXTENSION_SECONDS)


def score(event: Event, games: Iterable[Game], now: float) -> Event:
    """Record games that have ended. With the last of a round, go on to what follows it."""
    ended = [game for game in games if awaits_result_of(event, game)]
    if not ended:
        return event
    for game in ended:
        event = _record(event, game, now)
    if event.progress.unscored or event.progress.waiting:
        return event
    return _end_round(event, now)


def give_up_round(event: Event, why: News, now: float) -> Event:
    return lifecycle.sitting_cannot_go_on(without_open_round(event), why, now)


def without_open_round(event: Event) -> Event:
    """Drop the round that is being played. It is played again if the event goes on."""
    if event.stage is not Stage.PLAYING:
        return event
    return replace(event, progress=replace(event.progress, rounds=event.progress.rounds[:-1]))


def _record(event: Event, game: Game, now: float) -> Event:
    """Note the purses and points, and check out those who made no move although they could have."""
    table = next(one for one in event.progress.unscored if one.game == game.id)
    idle = tuple(player.id for player in game.players if not player.acted)
    scored = replace(table, purses=game.purses, idle=idle)
    scored = replace(scored, points=points_at(scored))
    if game.ending is Ending.CHANNEL_LOST:
        if idle == table.players:  # nobody could move, so it is a draw
            scored = replace(scored, points=(game.options.stake,) * len(idle))
        event = _without_threads(event, [table.thread])
    else:
        dropped = tuple(entrant.id for entrant in event.present if entrant.id in idle)
        scored = replace(scored, dropped=dropped)
        event = entries.check_out(event, dropped)
        event = event.telling(News.TABLE_RESULT, now, about=About(game=game.id))
    tables = tuple(scored if one is table else one for one in event.progress.current_tables)
    return _with_tables(event, tables, event.progress.waiting)


def _end_round(event: Event, now: float) -> Event:
    progress = event.progress
    nobody_moved = all(table.idle == table.players for table in progress.current_tables)
    if nobody_moved:
        return give_up_round(event, News.PUT_OFF_IDLE, now)
    # People came, so an early start stands.
    event = replace(event, progress=replace(event.progress, brought_forward_from=None))
    if progress.last_round_begun:
        return lifecycle.end_sitting(event, now)
    if progress.paused:
        return event.at_stage(Stage.BREAK, until=now + lifecycle.PAUSE_SECONDS)
    return event.at_stage(Stage.BREAK, until=now + lifecycle.BREAK_SECONDS)


def _with_tables(
    event: Event, tables: tuple[EventTable, ...], waiting: tuple[tuple[str, ...], ...]
) -> Event:
    """Return it with these tables in the current round."""
    *earlier, current = event.progress.rounds
    rounds = (*earlier, replace(current, tables=tables, waiting=waiting))
    return replace(event, progress=replace(event.progress, rounds=rounds))


def _without_threads(event: Event, lost: Collection[int]) -> Event:
    kept = tuple(one for one in event.posted.threads if one not in lost)
    return replace(event, posted=replace(event.posted, threads=kept))


def _players_of(game: Game) -> tuple[str, ...]:
    return tuple(player.id for player in game.players)
