import math
import re
from functools import partial

import discord
import pytest

from schimmel.cli import self_test
from schimmel.delivery import emoji
from schimmel.delivery.client.pacer import Pacer
from schimmel.views.icons import UNICODE
from tests.rigs.loopback import payloads
from tests.rigs.loopback.traffic import Fault

PERSON = 1


@pytest.fixture
def channel(world):
    return world.add_channel()


@pytest.fixture
def try_channel(schimmel, world, token, monkeypatch):
    """Run the self-test with no pauses. Return its output, without the steps' times."""
    monkeypatch.setattr(self_test, "Pacer", partial(Pacer, paced=False))
    world.emoji += [{"id": "1", "name": emoji.label(name)} for name in UNICODE]

    def try_channel(channel):
        return re.sub(r" \(\d+ ms\)", "", schimmel("doctor", "--channel", channel).out)

    return try_channel


def faults(output):
    return re.findall(r"(?m)^FAULT +(.*)", output)


def refuse(world, route, status=403):
    world.traffic.faults.append(Fault(route, status, times=math.inf))


def add_message(world, channel, **fields):
    message = payloads.message(world.channels[channel], PERSON, {"content": "hello"}) | fields
    world.messages[channel][message["id"]] = message
    return message["id"]


def test_a_sound_channel_passes_each_step_and_is_left_as_it_was(try_channel, world, channel):
    output = try_channel(channel)
    assert faults(output) == []
    for step in ("Edit a scoreboard", "Post a picture", "Put a tick", "Make a second thread"):
        assert f"ok     {step}\n" in output
    assert list(world.channels) == [channel]
    assert world.messages[channel] == {}
    assert world.listings == {}


def test_an_unknown_channel_is_the_only_fault(try_channel):
    (fault,) = faults(try_channel(5))
    assert fault.endswith("Check the id, and give the bot View Channel.")


def test_a_category_is_no_place_for_a_game(try_channel, world, channel):
    world.channels[channel]["type"] = discord.ChannelType.category.value
    assert faults(try_channel(channel)) == [
        "Nobody can write there. Give the id of a text channel."
    ]


def test_after_one_refused_board_no_more_is_posted_there(try_channel, world, channel):
    refuse(world, f"POST /channels/{channel}/messages")
    (fault,) = faults(try_channel(channel))
    assert fault.startswith("Post the lobby board")


@pytest.mark.parametrize(
    ("route", "status", "remedy"),
    [
        ("GET .*/emojis", 403, "Make room for them in the developer portal."),
        ("POST .*/threads", 403, "Give the bot Create Public Threads."),
        ("POST .*/scheduled-events", 403, "Give the bot Create Events."),
        ("POST .*/scheduled-events", 400, "Report this line as a bug."),
        ("POST .*/scheduled-events", 503, "Try again in a few minutes."),
    ],
)
def test_a_failed_step_gets_the_remedy_for_its_cause(
    try_channel, world, channel, route, status, remedy
):
    refuse(world, route, status)
    (fault,) = faults(try_channel(channel))
    assert fault.endswith(remedy)


def test_no_tick_is_tried_if_the_chat_cannot_be_read(try_channel, world, channel):
    refuse(world, "GET .*/messages")
    output = try_channel(channel)
    assert "Give the bot Read Message History there." in output
    assert "Put a tick" not in output


def test_a_thread_that_cannot_be_deleted_is_archived(try_channel, world, channel):
    refuse(world, r"DELETE /channels/\d+$")
    assert faults(try_channel(channel)) == []
    assert [thread["thread_metadata"]["archived"] for thread in world.threads()] == [True, True]


def test_a_block_fails_each_step_with_its_cause_and_nothing_more_is_sent(
    try_channel, world, channel
):
    world.on_shown = lambda message: world.traffic.block(3400)
    first, *_ = faults(try_channel(channel))
    assert "Discord has blocked this host's address until" in first
    assert world.traffic.count(429) == 1


def test_discords_line_about_the_thread_goes_and_peoples_messages_stay(try_channel, world, channel):
    chat = add_message(world, channel)
    reply = add_message(world, channel, message_reference={"channel_id": str(channel)})

    def announce_the_thread(message):
        if message["channel_id"] != str(channel):
            add_message(world, channel, message_reference={"channel_id": message["channel_id"]})

    world.on_shown = announce_the_thread
    assert faults(try_channel(channel)) == []
    assert list(world.messages[channel]) == [chat, reply]


def test_an_empty_history_means_that_it_may_not_be_read(try_channel, world, channel):
    world.permissions = (~discord.Permissions(read_message_history=True)).value
    assert faults(try_channel(channel))[-1].endswith("Give the bot Read Message History there.")


@pytest.mark.parametrize(
    "route",
    [
        "GET .*/emojis",
        "POST .*/messages",
        "PATCH .*/messages",
        "GET .*/messages",
        "POST .*/threads",
    ],
)
def test_a_reply_that_makes_no_sense_fails_its_step_and_the_rest_run(
    try_channel, world, channel, route
):
    world.traffic.faults.append(Fault(route, 200))
    output = try_channel(channel)
    assert len(faults(output)) == 1
    assert "ok     Edit a scoreboard\n" in output
    assert "ok     List an event\n" in output
