from collections import Counter
from functools import partial

import pytest

from schimmel.events import storage
from schimmel.events.jobs.news import NewsJob
from schimmel.events.rules import entries, rescheduling, rounds, standings, weekly
from schimmel.events.state.event import Event
from schimmel.events.state.progress import Progress
from schimmel.game import auction
from schimmel.outages import Outages
from schimmel_cogs.events.dates import Dates
from tests.rigs.event_simulation import simulate_events
from tests.rigs.events import with_plan, with_roster
from tests.rigs.ports import FakeListings, FakeThreads


def test_events_hold_through_every_fault():
    wanted = {"events finished", "restarts", "half-done requests", "outages", "jumps", "questions"}
    wanted |= {"changes of schedule", "nights with two sittings", "erasures seen half done"}
    wanted |= {"buttons", "typed zones"}
    tally = Counter()
    for seed in range(20):
        tally += simulate_events(seed)
        if seed >= 2 and wanted <= set(tally):
            break
    assert wanted <= set(tally)
    assert tally["events finished"] > tally["events"] / 2


async def nothing(*_):
    return None


async def no_listings(*_):
    return []


def sign_up_all(event, found):
    new = [one for one in found.people if event.roster.entrant(one.id) is None]
    return with_roster(event, entrants=(*event.roster.entrants, *new))


def counting_the_nights_left(event, schedule):
    counted = len(schedule.planned)
    return with_plan(event, schedule=schedule, counted_nights=counted)


@pytest.mark.parametrize(
    ("where", "name", "broken", "found"),
    [
        (FakeThreads, "find", nothing, "two threads"),
        (FakeListings, "find", no_listings, "two listings"),
        (Outages, "holds", lambda *_: False, "a clock ran"),
        (auction, "_admit", lambda game, *_: game, "dropped without a chance"),
        (storage, "pay_prizes", lambda *_: None, "the wrong prizes"),
        (standings, "_merit", lambda row: (row.can_win, row.games), "the wrong prizes"),
        (Event, "played_earlier_tonight", frozenset(), "played twice in a night"),
        (rescheduling, "_telling", lambda before, after, *_: after, "not told a date"),
        (NewsJob, "_note_try", lambda *_: False, "told twice"),
        (rounds, "points_at", lambda table: (12,) * len(table.players), "points without a move"),
        (Dates, "_would_work", lambda *_: True, "a dead button"),
        (Event, "with_schedule", counting_the_nights_left, "the standings changed"),
        (entries, "follow_interest", sign_up_all, "two seats"),
        (weekly, "Event", partial(Event, progress=Progress(called=True)), "state from last week"),
    ],
)
def test_each_check_can_fail(monkeypatch, where, name, broken, found):
    monkeypatch.setattr(where, name, broken)
    with pytest.raises(AssertionError, match=found):
        for seed in range(1, 80, 2):
            simulate_events(seed)
