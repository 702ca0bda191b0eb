"""The listing's job, step by step. Each request counts against Discord's limits."""

from dataclasses import replace

import pytest

from schimmel.events import orders
from schimmel.events.jobs.listing import ListingJob
from schimmel.events.rules import listing
from schimmel.events.state.posted import Listing
from schimmel.events.state.roster import Entrant
from schimmel.runtime.clock import ManualClock
from schimmel.runtime.errors import TryLater
from tests.rigs.events import HOUR, START, planned
from tests.rigs.ports import FakeDiscord

LISTING = 7


@pytest.fixture
def discord():
    return FakeDiscord()


def job_for(story, discord):
    return ListingJob(discord.ports.listings, ManualClock(story.now))


def listed(discord):
    story = planned()
    discord.listings[LISTING] = Listing(id=LISTING, start=START, name="Cup")
    return story.after(
        orders.AboutToList(), orders.Listed(LISTING, story.listing_wanted, agreed=True)
    )


def renamed(story):
    return story.after(orders.Edit(orders.Wishes(name="New cup")))


async def test_the_intent_to_list_is_stored_before_the_listing_is_made(discord):
    story = planned()
    job = job_for(story, discord)
    assert await job.step(story.event) == orders.AboutToList()
    assert discord.asked == []
    made = await job.step(story.after(orders.AboutToList()).event)
    assert made == orders.Listed(501, story.listing_wanted, agreed=True)


async def test_the_intent_to_change_it_is_stored_first_too(discord):
    story = renamed(listed(discord))
    assert await job_for(story, discord).step(story.event) == orders.AboutToList()
    assert discord.asked == ["look at listing"]


async def test_a_listing_that_is_up_to_date_costs_no_request(discord):
    story = listed(discord)
    assert await job_for(story, discord).step(story.event) is None
    assert discord.asked == []


async def test_a_hint_costs_one_look_and_no_order_if_nothing_has_changed(discord):
    story = listed(discord)
    job = job_for(story, discord)
    job.may_have_changed()
    assert await job.step(story.event) is None
    assert await job.step(story.event) is None
    assert discord.asked == ["look at listing"]


async def test_a_persons_change_is_followed_before_the_bot_writes_its_own(discord):
    story = renamed(listed(discord))
    theirs = Listing(id=LISTING, start=START + HOUR, name="Cup")
    discord.listings[LISTING] = theirs
    assert await job_for(story, discord).step(story.event) == orders.ListingSeen(theirs)


async def test_from_its_start_on_a_listing_is_neither_looked_at_nor_followed(discord):
    story = replace(listed(discord), now=START)
    job = job_for(story, discord)
    job.may_have_changed()
    assert await job.step(story.event) is None
    assert discord.asked == []
    assert story.after(orders.ListingSeen(Listing(id=LISTING, over=True))).event is story.event


def test_a_listing_that_is_lost_is_not_followed(discord):
    story = listed(discord).after(orders.ListingSeen(Listing(id=LISTING, over=True)))
    assert not listing.can_be_followed(story.event, story.now)


def test_starting_the_listing_by_hand_does_not_move_the_event(discord):
    story = listed(discord)
    begun = Listing(id=LISTING, name="Cup", start=START - HOUR, begun=True)
    assert story.after(orders.ListingSeen(begun)).start == START


async def test_no_listing_is_made_for_a_start_that_discord_would_refuse(discord):
    story = replace(planned().after(orders.AboutToList()), now=START - 5)
    order = await job_for(story, discord).step(story.event)
    assert order == orders.Listed(None, story.listing_wanted)
    assert discord.listings == {}


async def test_a_listing_comes_down_only_after_the_news_that_calls_its_people(discord):
    story = listed(discord).after(orders.Cancel())
    job = job_for(story, discord)
    assert await job.step(story.event) is None
    assert await job.step(story.all_told().event) == orders.Unlisted()
    assert discord.listings == {}


async def test_an_event_that_was_never_listed_has_nothing_to_take_down(discord):
    story = planned(listed=False)
    assert await job_for(story, discord).step(story.event) is None
    assert discord.asked == []


async def test_the_interested_are_read_once_for_a_burst_of_presses(discord):
    discord.interested = lambda event: [Entrant("a", "A")]
    story = listed(discord)
    clock = ManualClock(story.now)
    job = ListingJob(discord.ports.listings, clock)
    for _ in range(2):
        job.interest_may_have_changed()
        assert await job.step(story.event) is None
        await clock.advance(2.5)
    assert await job.step(story.event) == orders.InterestedFound(LISTING, (Entrant("a", "A"),))
    assert await job.step(story.event) is None
    assert discord.asked == ["interested"]


async def test_without_a_listing_a_press_of_interested_costs_no_request(discord):
    story = planned(listed=False)
    clock = ManualClock(story.now)
    job = ListingJob(discord.ports.listings, clock)
    job.interest_may_have_changed()
    await clock.advance(5)
    assert await job.step(story.event) is None
    assert discord.asked == []


def test_when_discord_fails_for_too_long_the_event_goes_on_as_if_it_had_worked(discord):
    story = listed(discord)
    job = job_for(story, discord)
    assert job.give_up(story.event, TryLater()) is None
    assert job.give_up(story.after(orders.Cancel()).event, TryLater()) == orders.Unlisted()
    changed = renamed(story)
    order = job.give_up(changed.event, TryLater())
    assert order == orders.Listed(LISTING, changed.listing_wanted)


def test_asking_for_a_listing_tries_anew_only_if_there_is_none(discord):
    ask = orders.Edit(orders.Wishes(listed=True))
    assert listed(discord).after(ask).posted.listed_as is not None
    lost = listed(discord).after(orders.ListingSeen(Listing(id=LISTING, over=True)))
    assert lost.after(orders.Edit(orders.Wishes(rounds=2))).posted.listed_as is not None
    assert lost.after(ask).posted.listed_as is None
