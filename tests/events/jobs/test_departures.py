"""When an event asks Discord who is still in the server."""

from schimmel.events import orders
from schimmel.events.jobs.departures import DeparturesJob
from tests.rigs.events import HOUR, planned
from tests.rigs.venue import Venue


def job_at(venue):
    return DeparturesJob(venue.discord.ports.members, venue.hall, venue.clock)


async def test_the_roster_is_looked_up_once_an_hour_before_check_in():
    story = planned().entered_by("ab")
    venue = Venue(story)
    job = job_at(venue)
    venue.discord.left_the_server = {"a"}
    await venue.clock.advance(story.seconds_left - HOUR)
    assert await job.step(story.event) == orders.Gone("a")
    assert await job.step(story.event) is None
    assert venue.discord.asked == ["member b", "member a"]


def test_the_roster_is_not_looked_up_once_check_in_is_open():
    story = planned().in_check_in("ab")
    assert job_at(Venue(story)).due_at(story.event) is None


async def test_those_who_are_late_for_a_table_are_looked_up_once():
    story = planned().in_check_in("ab").at_the_deadline().with_threads(1)
    venue = Venue(story)
    job = job_at(venue)
    venue.hall.admit(story.new_games())
    await venue.clock.advance(15)
    for _ in range(2):
        assert await job.step(story.dealt().event) is None
    assert sorted(venue.discord.asked) == ["member a", "member b"]


async def test_a_table_that_has_just_ended_waits_for_nobody():
    story = planned().started()
    venue = Venue(story)
    assert await job_at(venue).step(story.event) is None
