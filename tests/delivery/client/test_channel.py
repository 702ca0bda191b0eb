import asyncio
from unittest.mock import Mock

from schimmel.delivery.client.channel import Channel
from schimmel.delivery.client.pacer import Pacer
from schimmel.runtime.clock import ManualClock
from schimmel.views.panel import Notice


async def test_a_fourth_post_waits_until_one_of_three_that_were_only_echoed_is_answered():
    clock = ManualClock(0)
    channel = Channel(Mock(), Pacer(clock, paced=False), clock, guild=1, channel=2)
    answers = []

    async def send(content, **_):
        answers.append(asyncio.Future())
        channel.echoes.heard(Mock(id=len(answers), content=content, components=[]))
        return await answers[-1]

    channel.api.send = send
    assert [await channel.post_once(Notice(text), None) for text in "abc"] == [1, 2, 3]
    fourth = asyncio.create_task(channel.post_once(Notice("d"), None))
    await asyncio.wait([fourth], timeout=0.05)
    assert len(answers) == 3

    answers[0].set_exception(TimeoutError())
    assert await fourth == 4
