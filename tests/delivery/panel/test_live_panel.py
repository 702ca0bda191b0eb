"""The live panel by itself: which request follows which, when one fails or is overtaken."""

import asyncio
from functools import partial
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import discord
import pytest

from schimmel.delivery.client.echoes import Echoes
from schimmel.delivery.client.pacer import Ticket
from schimmel.delivery.panel import writes
from schimmel.delivery.panel.live_panel import LivePanel
from schimmel.delivery.panel.subject import Needs
from schimmel.runtime.clock import ManualClock
from schimmel.views.panel import Panel
from tests.rigs.errors import http_error

MESSAGE = 10
HOUR = 3600
LOOP_PASSES_TO_SETTLE = 40
MOST_REQUESTS = 20  # more than that, and the panel spins


class Scene:
    """A panel that shows `text`, with its channel. `sent` lists its requests."""

    def __init__(self, monkeypatch, *, age_seconds=0, message=MESSAGE):
        self.clock = ManualClock(writes.posted_at(MESSAGE) + age_seconds)
        self.text = "first"
        self.sent = []
        self.nonces = []
        self.faults = []  # each of the next requests raises one
        self.tickets = []
        self.turns_wait = False
        self._last_message = MESSAGE
        self.channel = Mock(may_post=True, gate="gate", old_edit_gate="old edit gate")
        self.channel.wait_for_slow_answers = AsyncMock()
        self.channel.echoes = Echoes(self.clock)
        self.channel.depth_of.return_value = 0
        self.channel.history = AsyncMock(return_value=[])
        self.channel.pacer.ticket = self._ticket
        self.subject = AsyncMock(
            needs=lambda: Needs(stays_put=True),
            snapshot=lambda: self.text,
            draw=lambda text: Panel((text,)),
        )
        for request in ("edit", "post", "answer_in_place", "answer_below"):
            monkeypatch.setattr(writes, request, self._request(request))
        self.panel = LivePanel(self.subject, self.channel, self.clock, message)

    async def change(self, text):
        self.text = text
        self.panel.subject_changed()
        await self.settle()

    async def settle(self):
        for _ in range(LOOP_PASSES_TO_SETTLE):
            await asyncio.sleep(0)

    def _ticket(self, guild, priority, gate):
        assert len(self.tickets) < MOST_REQUESTS, "the panel spins"
        ticket = Ticket(guild, priority, gate)
        self.tickets.append(ticket)
        if not self.turns_wait:
            ticket.grant()
        return ticket

    def _request(self, name):
        async def request(*arguments, **keywords):
            self.sent.append((name, arguments[-1].sections[0]))
            self.nonces.append(keywords.get("nonce"))
            if self.faults:
                raise self.faults.pop(0)
            if name in ("edit", "answer_in_place"):
                return writes.Written(shown_at=0)
            self._last_message += 1
            return writes.Written(shown_at=0, new_message=self._last_message)

        def write(*arguments, **keywords):
            return writes.Write(partial(request, *arguments, **keywords), lambda echo: None)

        return write


@pytest.fixture
async def scene(monkeypatch):
    scene = Scene(monkeypatch)
    yield scene
    await scene.clock.stop()


def click():
    return SimpleNamespace(message=SimpleNamespace(id=MESSAGE))


def command():
    return SimpleNamespace(message=None)


async def test_a_change_is_one_edit_at_the_channels_own_gate(scene):
    await scene.change("second")
    assert scene.sent == [("edit", "second")]
    assert [ticket.gate for ticket in scene.tickets] == ["gate"]
    assert scene.subject.has_shown.await_args.args == ("second", 0)
    scene.subject.posted_as.assert_not_awaited()


async def test_a_panel_without_a_message_is_posted_and_its_subject_is_told(monkeypatch):
    scene = Scene(monkeypatch, message=None)
    await scene.change("first")
    assert scene.sent == [("post", "first")]
    scene.subject.posted_as.assert_awaited_once_with(MESSAGE + 1)


async def test_an_old_message_waits_at_the_gate_for_old_edits_too(monkeypatch):
    scene = Scene(monkeypatch, age_seconds=HOUR)
    await scene.change("second")
    assert [ticket.gate for ticket in scene.tickets] == ["old edit gate", "gate"]
    assert scene.sent == [("edit", "second")]


async def test_a_command_is_answered_with_the_panel_and_the_old_copy_goes(scene):
    assert await scene.panel.answer(command())
    assert scene.sent == [("answer_below", "first")]
    scene.channel.discard.assert_called_once_with(MESSAGE)


async def test_an_answer_takes_the_place_of_an_edit_that_waits_for_its_turn(scene):
    scene.turns_wait = True
    await scene.change("second")
    await scene.panel.answer(click())
    scene.text = "not yet announced"
    await scene.settle()
    assert [ticket.granted.result() for ticket in scene.tickets] == [False]
    assert scene.sent == [("answer_in_place", "second")]


async def test_an_answer_below_that_fails_is_looked_for_since_it_may_have_been_posted(scene):
    scene.faults = [http_error(500)]
    with pytest.raises(discord.HTTPException):
        await scene.panel.answer(command())
    await scene.settle()
    scene.channel.history.assert_awaited_once()


async def test_finding_its_own_message_is_no_cause_to_write(scene):
    await scene.change("second")
    scene.channel.history.return_value = [Mock(id=MESSAGE)]
    scene.panel.find_copies()
    await scene.settle()
    assert scene.sent == [("edit", "second")]


async def test_an_edit_that_is_denied_is_followed_by_a_post(scene):
    scene.faults = [http_error(403, code=50013)]
    await scene.change("second")
    assert scene.sent == [("edit", "second"), ("post", "second")]


async def test_a_text_that_discord_refuses_is_not_sent_again(scene):
    scene.faults = [http_error(400, code=50035)]
    await scene.change("second")
    assert scene.sent == [("edit", "second")]
    assert scene.panel.state.given_up


async def test_a_post_that_was_made_and_deleted_is_repeated_with_a_new_nonce(monkeypatch):
    scene = Scene(monkeypatch, message=None)
    scene.faults = [http_error(404, code=10008)]
    await scene.change("first")
    first, second = scene.nonces
    assert first != second


async def test_posts_that_are_denied_back_off(monkeypatch):
    scene = Scene(monkeypatch, message=None)
    scene.faults = [http_error(403, code=50013)] * MOST_REQUESTS
    await scene.change("first")
    assert len(scene.sent) == 2
