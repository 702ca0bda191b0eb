"""What is not a move. test_bids.py and test_play.py have what is."""

import copy
from unittest.mock import AsyncMock

import discord
import pytest

from tests.rigs.club import text


async def heard_at_the_table(club, message):
    """Hand the cog a message that the bot's first look has let through."""
    await club.bot.get_cog("Chat").on_chat_at_a_table(message)
    await club.wait()


async def test_roll_in_a_lobby_is_chat(club):
    await club.lobby()
    await club.say(club.players[0], "roll")
    assert club.chat() == []


async def test_after_the_auction_a_number_is_chat_and_a_typed_throw_needs_no_tick(club):
    await club.throws()
    await club.wait(3)
    said = club.chat()
    await club.say(club.thrower(), "12")
    assert club.chat() == said
    throw = await club.say(club.thrower(), "roll")
    assert len(club.game().throws) == 1
    assert club.env.backend.messages[club.channel.id][throw.id].reactions == []


async def test_a_message_is_dropped_if_its_table_has_just_ended(club):
    await heard_at_the_table(club, await club.say(club.players[0], "12"))
    assert club.chat() == []


async def test_a_message_is_dropped_if_its_author_has_just_lost_their_seat(club):
    await club.auction()
    said = club.chat()
    await heard_at_the_table(club, await club.say(club.owner, "12"))
    assert club.chat() == said


@pytest.mark.parametrize(
    ("field", "value", "price"),
    [
        ("type", discord.MessageType.default, 12),
        ("type", discord.MessageType.thread_created, 0),
        ("guild", None, 0),
    ],
    ids=["typed", "a thread is named 12", "the server is not cached"],
)
async def test_only_what_a_player_typed_in_a_server_is_a_bid(club, field, value, price):
    await club.auction()
    message = copy.copy(await club.say(club.players[0], "hello"))
    message.content = "12"
    setattr(message, field, value)
    await heard_at_the_table(club, message)
    assert club.game().lot.price == price


async def test_a_question_with_no_bid_to_offer_gets_no_hint_and_keeps_it_for_later(club):
    first, second, _ = club.players
    await club.auction()
    said = club.chat()
    await club.say(first, "3")
    await club.say(first, "7?")
    assert club.chat() == said
    await club.say(second, "4")
    await club.say(first, "7?")
    assert "question is no bid" in text(club.chat()[-1])


async def test_a_fraction_is_refused_every_time(club):
    await club.auction()
    for _ in range(2):
        await club.say(club.players[0], "4.5")
        await club.wait(4)
    assert sum("whole coins" in text(message) for message in club.chat()) == 2


async def test_only_a_persons_short_message_is_read_for_a_wish(club):
    heard = AsyncMock()
    club.bot.add_listener(heard, "on_short_message")
    await club.say(club.owner, "a long story " * 20)
    await club.bot.get_channel(club.channel.id).send("roll")
    await club.wait()
    heard.assert_not_awaited()
    await club.say(club.owner, "roll")
    heard.assert_awaited_once()


async def test_an_onlookers_chat_is_not_passed_to_the_table(club):
    await club.auction()
    heard = AsyncMock()
    club.bot.add_listener(heard, "on_chat_at_a_table")
    await club.chatter(1)
    heard.assert_not_awaited()
