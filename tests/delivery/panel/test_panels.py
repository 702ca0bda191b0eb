"""Boards and scoreboards in a busy channel, and on a slow or faulty way to Discord."""

import asyncio
import gc
from dataclasses import astuple
from unittest.mock import Mock, patch

import pytest

from schimmel.store import backups
from schimmel.store.database import StorageError
from schimmel.upkeep import restoring
from schimmel.views.panel import Attachment
from tests.rigs.club import note, open_club, text
from tests.rigs.onlooker import play_until, said, tables
from tests.rigs.traffic import (
    answer_lost,
    held_up,
    overtaking_its_answer,
    patiently,
    queued,
    requests,
)

HOUR = 3600
REMINDER_SECONDS = 6  # half of a turn
POSTS = "/channels/*/messages"
MESSAGE = "/channels/*/messages/*"


async def plan(club, channel=None, start="in 10 minutes", name="Cup", **options):
    await club.slash(club.owner, "event create", channel, name=name, start=start, **options)


async def rooms(club, *names):
    channels = [club.guild.create_text_channel(name) for name in names]
    await club.wait()
    return channels


async def tap(club, member, label, channel=None):
    """Press a button, without waiting for the bot's background work."""
    channel = channel or club.channel
    message_id, button, _ = astuple(club.find_button(channel, label))
    (message,) = [one for one in channel.history() if one.id == message_id]
    return await member.click(message, custom_id=button)


async def bury(club, channel):
    for _ in range(4):
        await club.owner.send(channel, "just chatting")


def mark(club):
    return len(club.env.http_requests)


def served(club, since, *channels):
    """The names of these channels, in the order of their first post or edit."""
    names = {str(channel.id): channel.name for channel in channels}
    writes = requests(club, "P[OA]*", f"{POSTS}*", since)
    return list(dict.fromkeys(names[request.path.split("/")[2]] for request in writes))


def mentioned(club, since):
    """Whom the bot has notified since then. An edit would take that off the message itself."""
    posts = requests(club, "POST", POSTS, since)
    return [int(user) for post in posts for user in post.json["allowed_mentions"].get("users", [])]


async def sell_all_but_show_no_cards(club):
    """Stop in the two seconds between the last gavel and the cards."""
    first, *others = club.players
    await club.auction()
    for _ in range(4):
        await club.sell(first, 1)
    await club.say(first, "1")
    for member in others:
        await club.say(member, "pass")


async def test_an_edit_that_lands_after_a_newer_answer_is_put_right(club):
    first, second, _ = club.players
    await club.auction()
    async with held_up(club, "PATCH"):
        await first.send(club.channel, "3")
        await tap(club, second, "+5")
        assert "second bids" in club.board()
    assert "second bids" in club.board()
    assert len(club.boards()) == 1


async def test_a_refused_text_does_not_keep_a_newer_one_from_being_tried(club):
    first, second, _ = club.players
    await club.auction()
    club.env.inject_error("PATCH", MESSAGE, status=400, code=200000, times=1)
    async with held_up(club, "PATCH"):
        await first.send(club.channel, "3")
        await second.send(club.channel, "4")
    assert "second bids" in club.board()


async def test_a_scoreboard_does_not_jump_over_a_new_lobby(club):
    await club.slash(club.owner, "party")
    await club.chatter(3 - club.depth())
    (scoreboard,) = club.boards()
    await club.slash(club.owner, "schimmel")
    assert club.boards()[0].id == scoreboard.id

    await club.chatter(1)
    assert "Party" in club.board()


async def test_more_panels_than_fit_a_screen_come_to_rest(club):
    for number in range(5):
        await plan(club, name=f"Cup {number}")
    await club.wait(250)
    await club.chatter(4)
    since = mark(club)
    await club.wait(30)
    assert requests(club, "POST", POSTS, since) == []
    assert len(club.boards()) == 5


async def test_a_bid_is_shown_before_a_buried_board_comes_back(club):
    buried, bidding = await rooms(club, "buried", "bidding")
    for channel in (buried, bidding):
        await club.auction(channel=channel)
    since = mark(club)
    async with queued(club):
        await bury(club, buried)
        await club.players[0].send(bidding, "3")
    assert served(club, since, buried, bidding) == ["bidding", "buried"]


async def test_a_board_that_is_already_in_the_queue_moves_up_for_a_bid(club):
    buried, bidding = await rooms(club, "buried", "bidding")
    for channel in (buried, bidding):
        await club.auction(channel=channel)
    since = mark(club)
    async with queued(club):
        await bury(club, buried)
        await bury(club, bidding)
        await club.players[0].send(bidding, "3")
    assert served(club, since, buried, bidding) == ["bidding", "buried"]


async def test_a_bid_is_shown_before_a_reminder(club):
    dawdling, bidding = await rooms(club, "dawdling", "bidding")
    await club.auction(channel=bidding, pace="relaxed")
    await club.throws(channel=dawdling)
    since = mark(club)
    async with queued(club) as queue:
        await queue.wait(REMINDER_SECONDS)
        await club.players[0].send(bidding, "3")
    assert served(club, since, dawdling, bidding) == ["bidding", "dawdling"]


async def test_a_bid_is_shown_before_a_throw_that_nobody_waits_for(club):
    unwatched, bidding = await rooms(club, "unwatched", "bidding")
    await club.auction(channel=bidding, pace="relaxed")
    await club.throws(channel=unwatched)
    for member in club.players:
        await club.press(member, "Auto-roll", unwatched)
    since = mark(club)
    async with queued(club) as queue:
        await queue.wait(2)
        await club.players[0].send(bidding, "3")
    assert served(club, since, unwatched, bidding) == ["bidding", "unwatched"]


async def test_a_bid_is_shown_before_a_countdown_is_put_right(club):
    late, bidding = await rooms(club, "late", "bidding")
    await club.auction(channel=bidding, pace="relaxed")
    await club.throws(channel=late)
    club.env.inject_error("PATCH", MESSAGE, status=503, times=2)
    await club.say(club.thrower(channel=late), "roll", late)
    await club.wait(1)
    async with queued(club) as queue:
        await queue.wait(2)
        await queue.let_one_through()  # the throw, so late that the next turn gets a fresh clock
        since = mark(club)
        await club.players[0].send(bidding, "3")
    assert served(club, since, late, bidding) == ["bidding", "late"]


async def test_a_check_in_is_shown_before_a_sign_up(club):
    later, now = await rooms(club, "later", "now")
    await plan(club, later, start="in 3 hours")
    await plan(club, now)
    since = mark(club)
    async with queued(club):
        await tap(club, club.players[0], "Join", later)
        await tap(club, club.players[0], "Check in", now)
    assert served(club, since, later, now) == ["now", "later"]


async def test_bids_that_arrive_while_the_board_waits_share_one_request(club):
    await club.auction()
    since = mark(club)
    async with queued(club):
        for price, member in enumerate(club.players, 3):
            await member.send(club.channel, str(price))
    assert len(requests(club, "P[OA]*", f"{POSTS}*", since)) == 1
    assert "third bids 5" in club.board()


async def test_an_answer_takes_the_place_of_an_edit_that_still_waits(club):
    first, second, _ = club.players
    await club.auction()
    since = mark(club)
    async with queued(club):
        await first.send(club.channel, "3")
        await tap(club, second, "+5")
    assert requests(club, "PATCH", MESSAGE, since) == []
    assert "second bids" in club.board()


async def test_a_repost_whose_answer_was_lost_is_sent_again_with_its_nonce(club):
    await club.auction()
    since = mark(club)
    with answer_lost("POST", POSTS):
        await club.chatter(4)
    await club.wait(2)
    first, again = requests(club, "POST", POSTS, since)
    assert first.json["nonce"] == again.json["nonce"]


async def test_a_bid_that_overtakes_the_receipt_for_its_lot_counts(club):
    first, second, third = club.players
    await club.auction()
    await club.say(first, "3")
    for member in (second, third):
        await club.say(member, "pass")

    def bid_at_once():
        club.env.backend.create_message(club.channel.id, second.id, "4")

    with overtaking_its_answer("Lot 2 of 5", bid_at_once):
        await club.wait(2)
    assert "second bids 4" in club.board()


async def test_private_answers_do_not_bury_a_board(club):
    await club.auction()
    (board,) = club.boards()
    for _ in range(5):
        note(await club.press(club.players[0], "Rules"))
        club.env.backend.announce_message_create(club.messages(club.channel)[-1])
        await club.wait()
    await club.chatter(1)
    assert club.boards() == [board]


async def test_the_bots_own_message_counts_once_towards_burying_a_board(club):
    await plan(club)
    await club.wait(250)
    (board,) = club.boards()
    assert club.depth() == 1  # the call to check in
    await club.chatter(2)
    assert club.boards() == [board]


async def test_deleted_chat_no_longer_buries_a_board(club):
    await club.auction()
    await club.slash(club.owner, "schimmel")
    (board,) = club.boards()
    lines = [await club.say(club.owner, "just chatting") for _ in range(3)]
    club.env.backend.bulk_delete_messages(club.channel.id, [line.id for line in lines])
    await club.chatter(3)
    assert club.boards() == [board]


async def test_an_old_copy_is_deleted_once_discord_works_again(club):
    await club.auction(pace="relaxed")
    club.env.inject_error("DELETE", MESSAGE, status=503)
    await club.chatter(4)
    assert len(club.boards()) == 2
    await club.wait(30)
    assert len(club.boards()) == 1


async def test_an_old_copy_that_cannot_be_deleted_is_tried_once(club):
    await club.auction(pace="relaxed")
    club.env.inject_error("DELETE", MESSAGE, status=403, code=50013, times=None)
    await club.chatter(4)
    await club.wait(30)
    assert len(requests(club, "DELETE", MESSAGE)) == 1


async def test_a_bot_that_may_not_read_the_history_does_not_ask_for_it(club):
    await club.auction()
    club.deny(read_message_history=True)
    since = mark(club)
    await club.restart()
    assert requests(club, "GET", POSTS, since) == []


async def test_the_cards_are_listed_in_words_if_no_file_may_be_attached(tmp_path):
    async with open_club(tmp_path / "test.db", art=True) as club:
        club.deny(attach_files=True)
        await club.throws()
        (cards,) = said(club, "The cards are up!")
        assert cards.attachments == []
        assert "for 8" in text(cards)


async def test_the_cards_come_with_a_picture_and_the_opening_call_without(tmp_path):
    async with open_club(tmp_path / "test.db", art=True) as club:
        await club.throws()
        call, cards = club.chat()
        assert "The auction begins" in text(call)
        assert call.attachments == []
        assert [file["filename"] for file in cards.attachments] == ["cards.png"]


async def test_a_picture_that_is_refused_leaves_the_cards_in_words(tmp_path):
    async with open_club(tmp_path / "test.db", art=True) as club:
        await sell_all_but_show_no_cards(club)
        club.env.inject_error("PATCH", MESSAGE, status=403, code=50013)
        await club.wait(2)
        (cards,) = said(club, "The cards are up!")
        assert cards.attachments == []
        assert "for 1" in text(cards)


async def test_a_last_picture_that_is_slow_to_draw_does_not_land_below_the_next_lobby(club):
    await club.throws()
    drawn = asyncio.Event()

    async def slow_scene(*_):
        if club.game() is None:
            await patiently(club, drawn.wait)
            return Attachment("end.png", b"picture", "The purses")
        return None

    with patch.object(club.bot.pictures, "scene", slow_scene):
        while club.game():
            await club.thrower().slash(club.channel, "roll")
        await club.players[0].slash(club.channel, "schimmel")
        drawn.set()
        await club.wait()
    assert not any(message.attachments for message in club.public())


async def test_a_busy_server_gets_the_cards_in_words(tmp_path):
    async with open_club(tmp_path / "test.db", art=True) as club:
        with patch.object(club.bot.pacer, "has_room", return_value=False):
            await club.throws()
        (cards,) = said(club, "The cards are up!")
        assert cards.attachments == []


async def test_a_busy_server_goes_without_going_once(club):
    await club.auction()
    with patch.object(club.bot.pacer, "has_room", return_value=False):
        await club.wait(15)
    assert "Going once" not in club.board()
    await club.wait(3)
    assert "Going twice" in club.board()


async def test_a_busy_channel_goes_without_going_once(club):
    await club.auction()
    await club.wait(10)
    channel = club.bot.channels.in_use(club.channel.id)
    with (
        patch.object(channel, "gate", Mock(free=False)),
        patch.object(club.bot.pacer, "ticket", side_effect=AssertionError("it asked for a turn")),
    ):
        await club.wait(5)
    assert "Going once" not in club.board()


async def test_the_opening_call_is_tried_again(club):
    await club.lobby()
    club.env.inject_error("POST", POSTS, status=503, times=2)
    await club.press(club.players[0], "Start")
    await club.wait(3)
    assert len(said(club, "The auction begins")) == 1


@pytest.mark.parametrize(("status", "fewest", "most"), [(400, 1, 1), (403, 2, 10), (503, 2, 10)])
async def test_the_auction_goes_on_without_a_call_that_keeps_failing(club, status, fewest, most):
    await club.lobby(pace="relaxed")
    club.env.inject_error("POST", POSTS, status=status, times=None)
    await club.press(club.players[0], "Start")
    await club.wait(50)
    calls = [one for one in requests(club, "POST", POSTS) if "auction begins" in str(one.json)]
    assert fewest <= len(calls) <= most
    await club.say(club.players[0], "3")
    assert "first bids 3" in club.board()


async def test_the_throws_wait_under_three_seconds_for_cards_that_keep_failing(club):
    await sell_all_but_show_no_cards(club)
    club.env.inject_error("POST", POSTS, status=503, times=None)
    await club.wait(2)
    await club.wait(2.9)
    assert club.find_button(club.channel, "Roll")


async def test_a_bot_that_cannot_read_chat_posts_a_board_that_takes_replies(tmp_path):
    async with open_club(tmp_path / "test.db", reads_chat=False) as club:
        await club.auction()
        (board,) = club.boards()
        assert board.interaction_metadata is None


async def test_a_reminder_is_not_repeated_after_a_restart(club):
    await club.throws()
    since = mark(club)
    await club.wait(REMINDER_SECONDS)
    assert mentioned(club, since) == [club.thrower().id]
    await club.restart()
    assert mentioned(club, since) == [club.thrower().id]


async def test_a_player_has_half_a_turn_from_when_their_reminder_arrives(club):
    await club.throws()
    dawdler = club.thrower()
    club.env.inject_error("POST", POSTS, status=503, times=2)
    await club.wait(REMINDER_SECONDS + 3)
    await club.wait(REMINDER_SECONDS - 1)
    assert club.game().throws == ()
    assert club.thrower() is dawdler


async def test_a_call_to_play_again_that_never_got_a_board_is_made_after_a_restart(club):
    first, second, third = club.players
    await club.throws()
    await club.finish()
    club.env.inject_error("POST", "*", status=503, times=None)
    await club.press(first, "Play again")
    since = mark(club)
    await club.restart(meanwhile=club.env.backend.faults.clear)
    assert mentioned(club, since) == [second.id, third.id]


async def test_a_turn_that_shows_late_gets_its_whole_time(club):
    await club.throws()
    club.env.inject_error("PATCH", MESSAGE, status=503, times=2)
    await club.say(club.thrower(), "roll")
    since = mark(club)
    await club.wait(3)
    await club.wait(REMINDER_SECONDS - 1)
    assert mentioned(club, since) == []
    await club.wait(1)
    assert mentioned(club, since) == [club.thrower().id]


async def test_a_first_turn_that_shows_late_gets_its_whole_time_too(club):
    await sell_all_but_show_no_cards(club)
    club.env.inject_error("POST", POSTS, status=503, times=2)  # the cards, which come after 3 s
    await club.wait(2)
    since = mark(club)
    await club.wait(2.5)
    await club.wait(REMINDER_SECONDS - 1)
    assert mentioned(club, since) == []
    await club.wait(1)
    assert mentioned(club, since) == [club.thrower().id]


async def test_showing_a_turn_again_gives_it_no_more_time(club):
    await club.throws()
    await club.wait(REMINDER_SECONDS - 1)
    since = mark(club)
    await club.chatter(4)
    await club.wait(1)
    assert mentioned(club, since) == [club.thrower().id]


async def test_a_lot_whose_clock_could_not_be_started_is_shown_again(club):
    await club.auction()
    await club.say(club.players[0], "3")
    for member in club.players[1:]:
        await club.say(member, "pass")
    async with queued(club) as queue:
        await queue.wait(2)
        write = club.bot.database.write
        failures = [StorageError("the disk is full")]

        async def failing_once(*given):
            if failures:
                raise failures.pop()
            return await write(*given)

        club.bot.database.write = failing_once
    await club.wait(25)
    assert failures == []
    assert "Lot 3 of 5" in club.board()


async def test_a_game_that_is_over_lets_go_of_its_channel(club):
    await club.auction()
    await club.slash(club.owner, "cancel")
    await club.wait(60)
    gc.collect()
    assert club.bot.channels.in_use(club.channel.id) is None


async def test_an_event_that_is_over_lets_go_of_its_channel(club):
    await plan(club)
    await club.slash(club.owner, "event cancel")
    await club.wait(2 * HOUR)
    gc.collect()
    assert club.bot.channels.in_use(club.channel.id) is None


async def test_a_scoreboard_posted_just_before_a_crash_is_not_left_frozen(club):
    await plan(club)
    await club.wait(250)
    path = club.bot.database.path
    early = path.with_name("early.db")
    backups.copy(path, early)
    await club.chatter(4)
    await club.restart(meanwhile=lambda: restoring.restore(path, early, now=0))
    await club.press(club.players[0], "Check in")
    assert ["Checked in: 1" in text(board) for board in club.boards()] == [True]


async def test_an_old_scoreboard_that_is_wrong_is_put_right_after_a_restart(club):
    await plan(club, start="in 9 days")
    club.env.inject_error("PATCH", MESSAGE, status=503, times=None)
    await club.press(club.players[0], "Join")
    await club.restart(downtime=2 * HOUR, meanwhile=club.env.backend.faults.clear)
    assert ["Signed up: 1" in text(board) for board in club.boards()] == [True]


async def test_a_buried_scoreboard_comes_back_for_a_new_round_and_no_sooner(club):
    await plan(club, rounds=1)
    for member in club.players:
        await club.press(member, "Check in")
    await club.slash(club.owner, "event start")
    await club.chatter(4)
    (buried,) = club.boards()
    await club.slash(club.owner, "event edit", name="Plate")
    assert club.boards() == [buried]

    await play_until(club, "The games start", club.players)
    assert club.boards() == [buried]
    await play_until(club, "The last round ends", club.players)
    assert club.depth() <= 1


async def test_a_buried_scoreboard_stays_where_it_is_when_the_event_is_cancelled(club):
    await plan(club, start="in 3 hours")
    await club.chatter(4)
    (buried,) = club.boards()
    await club.slash(club.owner, "event cancel")
    assert club.boards() == [buried]
    assert "cancelled" in club.board()


@pytest.mark.parametrize("posted", ["nothing", "everything"])
async def test_a_restart_leaves_a_new_table_with_one_call_and_one_board(club, posted):
    await plan(club)
    for member in club.players:
        await club.press(member, "Check in")
    if posted == "nothing":
        club.env.inject_error("POST", POSTS, status=503, times=None)
    await club.slash(club.owner, "event start")
    await club.restart(meanwhile=club.env.backend.faults.clear)
    (thread,) = tables(club)
    call, board = club.public(thread)
    assert len(call.ping_user_ids) == 3
    assert "Lot 1 of 5" in text(board)


async def test_a_bid_on_an_old_copy_of_the_board_is_acknowledged(club):
    await club.auction()
    club.env.inject_error("DELETE", MESSAGE, status=403, code=50013, times=None)
    (old,) = [message for message in club.channel.history() if message.components]
    await club.chatter(4)
    button = club.find_button(club.channel, "+1").custom_id
    result = await club.players[0].click(old, custom_id=button)
    await club.wait()
    assert result.acknowledged
    assert "first bids 1" in club.board()
