from unittest.mock import AsyncMock, Mock

import pytest

from schimmel.delivery.client.faults import BLOCKED_BY_USER
from schimmel.delivery.table.bid_feedback import BidFeedback
from schimmel.runtime.clock import ManualClock
from schimmel.views import clicks
from schimmel.views.panel import Button, Notice
from tests.rigs.channel import RecordingChannel
from tests.rigs.errors import http_error


@pytest.fixture
def clock():
    return ManualClock(1000)


@pytest.fixture
def channel(clock):
    return RecordingChannel(clock)


@pytest.fixture
def feedback(channel, clock):
    return BidFeedback(channel, clock)


def tries_to_tick(feedback, author=1, error=None):
    """Have a bid ticked, which must never wait. Return whether Discord was asked to."""
    bid = Mock(author=Mock(id=author), add_reaction=AsyncMock(side_effect=error))
    with pytest.raises(StopIteration):
        feedback.tick(bid).send(None)
    return bid.add_reaction.called


async def test_a_bid_right_after_another_goes_without_its_tick(feedback, clock):
    assert tries_to_tick(feedback)
    assert not tries_to_tick(feedback)
    await clock.advance(0.3)
    assert tries_to_tick(feedback)


async def test_ticks_give_way_when_the_bot_is_busy(feedback, channel):
    channel.has_room = False
    assert not tries_to_tick(feedback)


async def test_no_tick_is_tried_without_the_permission(feedback, channel):
    channel.denied.add("add_reactions")
    assert not tries_to_tick(feedback)


async def test_one_forbidden_tick_ends_them_for_everyone(feedback, clock):
    assert tries_to_tick(feedback, author=1, error=http_error(403, code=50013))
    await clock.advance(1)
    assert not tries_to_tick(feedback, author=2)


async def test_a_block_ends_only_that_users_ticks(feedback, clock):
    assert tries_to_tick(feedback, author=1, error=http_error(403, code=BLOCKED_BY_USER))
    await clock.advance(1)
    assert not tries_to_tick(feedback, author=1)
    assert tries_to_tick(feedback, author=2)


async def test_ticks_go_on_after_a_passing_fault(feedback, clock):
    assert tries_to_tick(feedback, error=http_error(503))
    await clock.advance(1)
    assert tries_to_tick(feedback)


def test_each_user_has_one_hint(feedback):
    assert feedback.claim_hint("1")
    assert not feedback.claim_hint("1")
    assert feedback.claim_hint("2")


async def test_refusals_share_a_message_with_each_users_latest_and_no_button_twice(
    feedback, channel, clock
):
    offer = Button("Bid 5", clicks.Bid("game", lot=0, amount=5))
    feedback.refuse("1", Notice("too high"))
    feedback.refuse("1", Notice("too low", buttons=(offer,)))
    feedback.refuse("2", Notice("not whole", buttons=(offer,)))
    await clock.advance()
    assert channel.sent == [Notice("too low\nnot whole", buttons=(offer,))]


async def test_refusals_are_cut_to_the_length_of_a_message(feedback, channel, clock):
    feedback.refuse("1", Notice("x" * 2001))
    await clock.advance()
    assert channel.sent == [Notice("x" * 2000)]


async def test_a_refusal_is_deleted_after_twenty_seconds(feedback, channel, clock):
    feedback.refuse("1", Notice("too low"))
    await clock.advance(19)
    assert channel.discarded == []
    await clock.advance(1)
    assert channel.discarded == [1]


@pytest.mark.parametrize(("status", "quiet_seconds"), [(503, 3), (403, 63)])
async def test_after_a_denial_the_next_refusal_waits_a_minute_longer(
    feedback, channel, clock, status, quiet_seconds
):
    channel.while_sending.side_effect = [http_error(status), None]
    feedback.refuse("1", Notice("lost"))
    await clock.advance()
    feedback.refuse("1", Notice("next"))
    await clock.advance(quiet_seconds - 1)
    assert channel.sent == []
    await clock.advance(1)
    assert channel.sent == [Notice("next")]


async def test_the_games_end_deletes_its_refusals_once_and_sends_no_more(feedback, channel, clock):
    feedback.refuse("1", Notice("posted"))
    await clock.advance()
    feedback.refuse("1", Notice("waiting"))
    feedback.close()
    assert channel.discarded == [1]
    await clock.advance(60)
    assert channel.discarded == [1]
    assert channel.sent == [Notice("posted")]


async def test_a_refusal_that_lands_after_the_games_end_is_deleted(feedback, channel, clock):
    channel.while_sending.side_effect = feedback.close
    feedback.refuse("1", Notice("too low"))
    await clock.advance()
    assert channel.discarded == [1]
