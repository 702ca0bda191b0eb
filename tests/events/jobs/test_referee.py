"""What the referee finds at an event's tables, in a real hall."""

import pytest

from schimmel.events import orders
from schimmel.events.jobs.referee import Referee
from schimmel.game.actions import Arrive, Close
from schimmel.game.refusal import Why, refuse
from schimmel.game.state import Ending
from schimmel.runtime.errors import TryLater
from schimmel.store import games
from schimmel.store.wallets import Owner
from tests.rigs.events import OPTIONS, planned
from tests.rigs.venue import Venue

THREAD = 101


def seated():
    return planned().in_check_in("ab").at_the_deadline().with_threads(1)


def referee_at(venue):
    return Referee(venue.hall, venue.database, venue.discord.ports, venue.clock)


async def at_a_table():
    """Return the story, with its one table dealt, and the venue in which that table runs."""
    story = seated()
    venue = Venue(story)
    (stored,) = story.new_games()
    await venue.database.write(games.add, stored)
    venue.hall.admit([stored])
    return story.dealt(), venue


async def open_a_casual_game(venue):
    await venue.hall.open(THREAD, Owner(1, "z", "Z"), OPTIONS)
    return venue.hall.at(THREAD)


async def test_a_table_that_still_waits_for_its_players_extends_a_round_whose_time_is_up():
    story, venue = await at_a_table()
    referee = referee_at(venue)
    assert await referee.watch_tables(story.event, time_is_up=False) is None
    assert await referee.watch_tables(story.event, time_is_up=True) == orders.ExtendRound()


async def test_a_table_that_is_under_way_is_played_out_when_time_is_up():
    story, venue = await at_a_table()
    table = venue.hall.at(THREAD)
    for guest in "ab":
        await venue.hall.play(table, Arrive(guest))
    assert await referee_at(venue).watch_tables(story.event, time_is_up=True) is None
    assert table.game.ending is Ending.OUT_OF_TIME


async def test_the_table_of_a_cancelled_event_is_called_off_and_not_waited_for():
    story, venue = await at_a_table()
    table = venue.hall.at(THREAD)
    cancelled = story.after(orders.Cancel()).event
    assert await referee_at(venue).watch_tables(cancelled, time_is_up=True) is None
    assert table.game.ending is Ending.CALLED_OFF


async def test_a_close_that_cannot_be_stored_is_tried_again_and_one_that_is_refused_is_not():
    story, venue = await at_a_table()
    cancelled = story.after(orders.Cancel()).event
    venue.disk.works = False
    with pytest.raises(TryLater):
        await referee_at(venue).watch_tables(cancelled, time_is_up=False)

    async def ended_meanwhile(table, action):
        return refuse(Why.OVER)

    venue.hall.play = ended_meanwhile
    assert await referee_at(venue).watch_tables(cancelled, time_is_up=False) is None


async def test_someone_elses_game_in_one_of_its_threads_is_left_alone():
    story = seated()
    venue = Venue(story)
    table = await open_a_casual_game(venue)
    await referee_at(venue).watch_tables(story.event, time_is_up=True)
    assert not table.game.over


async def test_no_table_is_dealt_into_a_thread_that_has_a_game():
    story = seated()
    venue = Venue(story)
    await open_a_casual_game(venue)
    assert await referee_at(venue).deal(story.event) == orders.Deal((), (THREAD,))


async def test_no_more_threads_are_tried_than_there_are_tables():
    story = seated().with_threads(3)
    venue = Venue(story)
    await referee_at(venue).deal(story.event)
    assert venue.discord.asked == [f"thread {THREAD}"]


async def test_a_result_is_found_although_another_game_has_taken_its_thread():
    story, venue = await at_a_table()
    referee = referee_at(venue)
    assert await referee.fetch_results(story.event) is None
    table = venue.hall.at(THREAD)
    await venue.hall.play(table, Close(Ending.OUT_OF_TIME))
    await open_a_casual_game(venue)
    (ended,) = (await referee.fetch_results(story.event)).games
    assert ended.id == table.game.id
