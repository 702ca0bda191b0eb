"""Posting an event's outbox."""

import pytest

from schimmel.events import orders
from schimmel.events.jobs.news import NewsJob
from schimmel.events.state.posted import News
from schimmel.events.state.roster import Entrant
from schimmel.runtime.errors import TryLater
from tests.rigs.events import TWO_TABLES, planned, with_posted
from tests.rigs.ports import FakeDiscord
from tests.rigs.venue import Venue

CHANNEL = 2


@pytest.fixture
def discord():
    return FakeDiscord()


@pytest.fixture
def job(discord):
    return NewsJob(discord.ports, CHANNEL, tried_below=0)


async def test_a_locked_thread_holds_up_neither_another_table_nor_the_channel():
    story = planned().started(TWO_TABLES).played()
    locked, other = story.progress.tables
    venue = Venue(story)
    venue.discord.locked = {locked.thread}
    await venue.run(story.event)
    told = {(entry.news, entry.about.game) for _, entry in venue.discord.told}
    assert told == {(News.CHECK_IN, ""), (News.TABLE_RESULT, other.game)}


def test_what_cannot_be_told_is_dropped_and_nothing_else(job):
    story = planned().started().played()
    story = story.after(job.give_up(story.event, TryLater()))
    assert (story.news, len(story.results_to_tell)) == ((), 1)
    assert job.give_up(story.event, TryLater()) is None


async def test_the_interested_are_signed_up_only_before_news_that_calls_them(job, discord):
    discord.interested = lambda event: [Entrant("a", "A")]
    event = with_posted(planned().event, listing=7)
    assert await job.step(event.telling(News.ANNOUNCED, 0)) == orders.Done(0)
    found = await job.step(event.telling(News.SCHEDULE, 0))
    assert found == orders.InterestedFound(7, (Entrant("a", "A"),))


async def test_without_a_listing_nobody_is_asked_who_is_interested(job, discord):
    assert await job.step(planned().in_check_in().event) == orders.Done(0)
    assert discord.asked == []


async def test_the_news_goes_out_if_discord_will_not_say_who_is_interested(job, discord):
    discord.interested = lambda event: None
    event = with_posted(planned().event, listing=7).telling(News.SCHEDULE, 0)
    assert await job.step(event) == orders.Done(0)
