"""The listing's errands, step by step. Each request counts against Discord's limits."""

from dataclasses import replace

import pytest

from schimmel.clock import ManualClock
from schimmel.errors import TryLater
from schimmel.events import orders
from schimmel.events.lister import Lister
from schimmel.events.rules import listing
from schimmel.events.state.posted import Listing
from schimmel.events.state.roster import Entrant
from tests.rigs.events import HOUR, START, planned
from tests.rigs.venue import Ports

LISTING = 7


@pytest.fixture
def ports():
    return Ports()


def lister_for(story, ports):
    return Lister(ports.all.listings, ManualClock(story.now))


def listed(ports):
    story = planned()
    ports.listings[LISTING] = Listing(id=LISTING, start=START, name="Cup")
    return story.after(
        orders.AboutToList(), orders.Listed(LISTING, story.listing_wanted, agreed=True)
    )


def renamed(story):
    return story.after(orders.Edit(orders.Wishes(name="New cup")))


async def test_the_intent_to_list_is_stored_before_the_listing_is_made(ports):
    story = planned()
    lister = lister_for(story, ports)
    assert await lister.keep_listing(story.event) == orders.AboutToList()
    assert ports.asked == []
    made = await lister.keep_listing(story.after(orders.AboutToList()).event)
    assert made == orders.Listed(501, story.listing_wanted, agreed=True)


async def test_the_intent_to_change_it_is_stored_first_too(ports):
    story = renamed(listed(ports))
    assert await lister_for(story, ports).keep_listing(story.event) == orders.AboutToList()
    assert ports.asked == ["look at listing"]


async def test_a_listing_that_is_up_to_date_costs_no_request(ports):
    story = listed(ports)
    assert await lister_for(story, ports).keep_listing(story.event) is None
    assert ports.asked == []


async def test_a_hint_costs_one_look_and_no_order_if_nothing_has_changed(ports):
    story = listed(ports)
    lister = lister_for(story, ports)
    lister.may_have_changed()
    assert await lister.keep_listing(story.event) is None
    assert await lister.keep_listing(story.event) is None
    assert ports.asked == ["look at listing"]


async def test_a_persons_change_is_followed_before_the_bot_writes_its_own(ports):
    story = renamed(listed(ports))
    theirs = Listing(id=LISTING, start=START + HOUR, name="Cup")
    ports.listings[LISTING] = theirs
    assert await lister_for(story, ports).keep_listing(story.event) == orders.ListingSeen(theirs)


async def test_from_its_start_on_a_listing_is_neither_looked_at_nor_followed(ports):
    story = replace(listed(ports), now=START)
    lister = lister_for(story, ports)
    lister.may_have_changed()
    assert await lister.keep_listing(story.event) is None
    assert ports.asked == []
    assert story.after(orders.ListingSeen(Listing(id=LISTING, over=True))).event is story.event


def test_a_listing_that_is_lost_is_not_followed(ports):
    story = listed(ports).after(orders.ListingSeen(Listing(id=LISTING, over=True)))
    assert not listing.can_be_followed(story.event, story.now)


def test_starting_the_listing_by_hand_does_not_move_the_event(ports):
    story = listed(ports)
    begun = Listing(id=LISTING, name="Cup", start=START - HOUR, begun=True)
    assert story.after(orders.ListingSeen(begun)).start == START


async def test_no_listing_is_made_for_a_start_that_discord_would_refuse(ports):
    story = replace(planned().after(orders.AboutToList()), now=START - 5)
    order = await lister_for(story, ports).keep_listing(story.event)
    assert order == orders.Listed(None, story.listing_wanted)
    assert ports.listings == {}


async def test_a_listing_comes_down_only_after_the_news_that_calls_its_people(ports):
    story = listed(ports).after(orders.Cancel())
    lister = lister_for(story, ports)
    assert await lister.keep_listing(story.event) is None
    assert await lister.keep_listing(story.all_told().event) == orders.Unlisted()
    assert ports.listings == {}


async def test_an_event_that_was_never_listed_has_nothing_to_take_down(ports):
    story = planned(listed=False)
    assert await lister_for(story, ports).keep_listing(story.event) is None
    assert ports.asked == []


async def test_the_interested_are_read_once_for_a_hint_and_only_from_a_listing(ports):
    ports.interested_people = [Entrant("a", "A")]
    story = listed(ports)
    lister = lister_for(story, ports)
    assert await lister.read_interest(story.event) is None
    lister.interest_may_have_changed()
    assert await lister.read_interest(planned().event) is None
    found = await lister.read_interest(story.event)
    assert found == orders.InterestedFound(LISTING, (Entrant("a", "A"),))
    assert ports.asked == ["interested"]


def test_when_discord_fails_for_too_long_the_event_goes_on_as_if_it_had_worked(ports):
    story = listed(ports)
    lister = lister_for(story, ports)
    assert lister.skip_listing(story.event, TryLater()) is None
    assert lister.skip_listing(story.after(orders.Cancel()).event, TryLater()) == orders.Unlisted()
    changed = renamed(story)
    order = lister.skip_listing(changed.event, TryLater())
    assert order == orders.Listed(LISTING, changed.listing_wanted)


def test_asking_for_a_listing_tries_anew_only_if_there_is_none(ports):
    ask = orders.Edit(orders.Wishes(listed=True))
    assert listed(ports).after(ask).posted.listed_as is not None
    lost = listed(ports).after(orders.ListingSeen(Listing(id=LISTING, over=True)))
    assert lost.after(orders.Edit(orders.Wishes(rounds=2))).posted.listed_as is not None
    assert lost.after(ask).posted.listed_as is None
