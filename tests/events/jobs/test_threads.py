from schimmel.events import orders
from schimmel.events.jobs.threads import ThreadsJob
from tests.rigs.events import planned
from tests.rigs.ports import FakeDiscord


async def test_threads_are_made_until_there_are_enough_or_discord_refuses():
    job = ThreadsJob(FakeDiscord().ports.threads)
    story = planned().in_check_in("abc")
    made = await job.step(story.event)
    assert made == orders.ThreadMade(thread=501, number=1)
    assert await job.step(story.after(made).event) is None
    assert await job.step(story.after(orders.ThreadRefused()).event) is None
