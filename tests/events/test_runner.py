"""A runner and its live events, with a real hall and database."""

from dataclasses import replace
from unittest.mock import Mock

from schimmel.events import orders, storage
from schimmel.events.state.stages import Stage
from schimmel.game.actions import Arrive, Close
from schimmel.game.state import Ending
from schimmel.outages import Cause
from tests.rigs.events import HOUR, MINUTE, planned, weekly_night
from tests.rigs.venue import Venue

SHARD = 0
GUILD = 1


async def running(story):
    venue = Venue(story)
    return venue, await venue.run(story.event)


async def at_the_first_round():
    story = planned().in_check_in("ab")
    venue, runner = await running(story.later(story.seconds_left))
    (table,) = venue.hall.tables()
    return venue, runner, table


async def test_check_in_opens_by_the_clock():
    story = planned()
    venue, runner = await running(story)
    await venue.clock.advance(story.seconds_left)
    assert runner.event.stage is Stage.CHECK_IN


async def test_an_order_that_changes_nothing_is_not_stored():
    venue, runner = await running(planned())
    commits = len(venue.disk.commits)
    await runner.give(orders.Tick())
    assert len(venue.disk.commits) == commits


async def test_the_gateway_is_asked_only_before_time_runs_out_on_people_who_are_there():
    story = planned().entered_by("ab")
    venue, runner = await running(story)
    await venue.clock.advance(story.seconds_left + MINUTE)
    assert runner.event.stage is Stage.CHECK_IN
    assert venue.gateway.asked == []

    venue.gateway.works = False
    await venue.clock.advance(runner.event.start - venue.clock.now())
    assert venue.gateway.asked
    assert runner.event.stage is Stage.CHECK_IN


async def test_nothing_is_tried_in_discord_during_an_outage():
    venue, runner = await running(planned())
    venue.outages.begin(Cause.OFFLINE, SHARD)
    await runner.give(orders.Cancel())
    await venue.clock.advance()
    assert venue.discord.told == []
    venue.outages.end(Cause.OFFLINE, SHARD)
    await venue.clock.advance()
    assert venue.discord.told


async def test_two_outages_that_overlap_are_made_up_for_when_both_are_over():
    story = planned().in_check_in("ab")
    venue, runner = await running(story)
    venue.outages.begin(Cause.OFFLINE, SHARD)
    venue.outages.begin(Cause.UNAVAILABLE, GUILD)
    await venue.clock.advance(5 * MINUTE)
    venue.outages.end(Cause.OFFLINE, SHARD)
    await runner.give(orders.Rename("a", "Ann"))
    assert runner.event.progress.deadline == story.progress.deadline


async def test_the_end_of_a_table_wakes_its_event_at_once_and_other_moves_do_not():
    venue, runner, table = await at_the_first_round()
    runner.wake = Mock(wraps=runner.wake)
    await venue.hall.play(table, Arrive("a"))
    runner.wake.assert_not_called()
    await venue.hall.play(table, Close(Ending.OUT_OF_TIME))
    await venue.clock.advance()
    assert runner.event.progress.unscored == []


async def test_the_event_of_a_forgotten_server_stores_and_sends_nothing_more():
    story = planned()
    venue, runner = await running(story)
    before = runner.event
    venue.discord.asked.clear()
    venue.live_events.forget(GUILD)
    await runner.give(orders.Enter("a", "A"))
    runner.listing_changed()
    await venue.clock.advance(HOUR)
    assert await venue.stored(before) == before
    assert venue.discord.asked == []


async def test_a_server_that_is_forgotten_during_a_write_is_not_taken_up_again():
    venue, runner = await running(planned())
    heard = []
    venue.live_events.listeners.append(heard.append)
    venue.disk.meanwhile = lambda: venue.live_events.forget(GUILD)
    await runner.give(orders.Enter("a", "A"))
    assert heard == []


async def test_next_weeks_night_is_stored_with_the_last_news_of_this_one():
    story = weekly_night(listed=False).through_the_night().judged()
    venue, last_week = await running(story)
    live = await venue.database.read(storage.live)
    assert [event.first_week for event in live if not event.over] == [last_week.event.id]


async def test_last_weeks_button_leads_to_this_week_and_to_no_other_event():
    story = weekly_night().through_the_night().judged()
    venue, last_week = await running(story)
    (this_week,) = venue.live_events.upcoming(GUILD)
    await venue.run(replace(planned(start=venue.clock.now() + HOUR).event, id="other"))
    assert await venue.live_events.latest(GUILD, last_week.event.id) is this_week
    assert await venue.live_events.latest(GUILD, "unknown") is None
