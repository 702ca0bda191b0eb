"""What an event has yet to tell: where each entry goes, and when it is no longer worth telling."""

from dataclasses import replace

from schimmel.events.state.event import Event
from schimmel.events.state.posted import Entry, News
from schimmel.events.state.stages import Stage

PODIUM_OWED_SECONDS = 86400
_COUNTDOWNS = (News.CHECK_IN, News.BACK)


def channel_of(event: Event, entry: Entry) -> int:
    if entry.news is News.TABLE_RESULT:
        return event.progress.table_of(entry.about.game).thread
    if entry.news is News.ANNOUNCED and event.plan.announced_in is not None:
        return event.plan.announced_in
    return entry.about.old_channel or event.plan.channel


def owed_to(event: Event, channel: int) -> list[Entry]:
    """Return the entries for one channel or thread, in the order in which they are told."""
    return [entry for entry in event.posted.outbox if channel_of(event, entry) == channel]


def waits_out_locks(entry: Entry) -> bool:
    """Only the event's own channel is worth waiting for."""
    return entry.news not in (News.TABLE_RESULT, News.NEW_CHANNEL)


def all_told(event: Event) -> bool:
    """Return whether the event's own channel has heard everything."""
    return not owed_to(event, event.plan.channel)


def done(event: Event, number: int) -> Event:
    return _with_only(event, [entry for entry in event.posted.outbox if entry.number != number])


def without_overtaken(event: Event) -> Event:
    """Drop what has become untrue. An entry that is on its way still lands before any later one."""
    kept = [entry for entry in event.posted.outbox if not _is_overtaken(event, entry)]
    return _with_only(event, kept)


def _is_overtaken(event: Event, entry: Entry) -> bool:
    if entry.about.game:  # a round that is played again drops its tables
        return all(table.game != entry.about.game for table in event.progress.tables)
    if entry.news is News.NEW_CHANNEL:  # it has a board to take away
        return False
    if entry.news in _COUNTDOWNS and not event.takes_check_ins:
        return True
    if entry.news is News.REMINDER and event.stage is not Stage.SIGN_UP:
        return True
    later = [other for other in event.posted.outbox if other.number > entry.number]
    return any(_overtakes(other, entry) for other in later)


def _overtakes(later: Entry, entry: Entry) -> bool:
    if later.news is News.CANCELLED:
        return True
    if entry.news is News.SCHEDULE:  # a later one tells its nights too
        return later.news is News.SCHEDULE
    return (later.news, later.night, later.about) == (entry.news, entry.night, entry.about)


def _with_only(event: Event, entries: list[Entry]) -> Event:
    return replace(event, posted=replace(event.posted, outbox=tuple(entries)))
