"""Telling an event's news and making its threads, step by step."""

import pytest

from schimmel.errors import TryLater
from schimmel.events import orders
from schimmel.events.errands import Errands
from schimmel.events.state.posted import News
from schimmel.events.state.roster import Entrant
from tests.rigs.events import planned, with_posted
from tests.rigs.venue import Ports


@pytest.fixture
def ports():
    return Ports()


@pytest.fixture
def errands(ports):
    return Errands(ports.all)


async def test_a_table_hears_its_result_before_the_channel_hears_its_news(errands, ports):
    story = planned().started().played()
    (game,) = story.games
    assert story.posted.news
    assert await errands.tell_news(story.event) == orders.ResultTold(game.id)
    assert ports.told == [game.id]


def test_what_cannot_be_told_is_skipped_in_the_same_order(errands):
    story = planned().started().played()
    skipped = errands.skip_news(story.event, TryLater())
    assert skipped == orders.ResultTold(story.games[0].id)
    assert errands.skip_news(story.after(skipped).event, TryLater()) == orders.NewsTold()


async def test_the_interested_are_signed_up_only_before_news_that_calls_them(errands, ports):
    ports.interested_people = [Entrant("a", "A")]
    event = with_posted(planned().event, listing=7)
    assert await errands.tell_news(event.telling(News.ANNOUNCED)) == orders.NewsTold()
    found = await errands.tell_news(event.telling(News.MOVED))
    assert found == orders.InterestedFound(7, (Entrant("a", "A"),))


async def test_without_a_listing_nobody_is_asked_who_is_interested(errands, ports):
    assert await errands.tell_news(planned().in_check_in().event) == orders.NewsTold()
    assert ports.asked == []


async def test_the_news_goes_out_if_discord_will_not_say_who_is_interested(errands, ports):
    ports.interested_people = None
    event = with_posted(planned().event, listing=7).telling(News.MOVED)
    assert await errands.tell_news(event) == orders.NewsTold()


async def test_threads_are_made_until_there_are_enough_or_discord_refuses(errands):
    story = planned().in_check_in("abc")
    made = await errands.make_thread(story.event)
    assert made == orders.ThreadMade(thread=501, number=1)
    assert await errands.make_thread(story.after(made).event) is None
    assert await errands.make_thread(story.after(orders.ThreadRefused()).event) is None
