"""Discord refuses or fails for a while, and no game or event is the worse for it."""

from contextlib import asynccontextmanager

import discord
import pytest

from schimmel.events.state.stages import Stage
from schimmel.outages import Cause
from tests.rigs.club import text
from tests.rigs.onlooker import listings, make_first_moves, said, tables
from tests.rigs.tournament import event_of, everyone
from tests.rigs.traffic import answer_lost, requests

POSTS = "/channels/*/messages"
MESSAGE = "/channels/*/messages/*"
WRITES = "/channels/*/messages*"
THREADS = "/channels/*/threads"
LISTINGS = "/guilds/*/scheduled-events"
HOUR = 3600


@asynccontextmanager
async def failing(club, method, path, status=403, code=50013):
    """With no word on the gateway, so that the bot finds out only by trying."""
    club.env.inject_error(method, path, status=status, code=code, times=None)
    yield
    club.env.backend.faults.clear()


def mark(club):
    return len(club.env.http_requests)


def delete_board(club):
    club.env.backend.delete_message(club.channel.id, club.boards()[-1].id)


async def plan(club, start="in 10 minutes", **options):
    await club.slash(club.owner, "event create", name="Cup", start=start, **options)


async def test_the_throws_go_on_by_edits_while_the_bot_may_not_post(club):
    await club.throws(pace="relaxed")
    async with failing(club, "POST", POSTS):
        await club.chatter(4)
        await club.say(club.thrower(), "roll")
        await club.wait(4)
        assert f"{club.thrower().name} to throw" in club.board()
    await club.wait(10)
    assert len(club.game().throws) == 1
    assert club.depth() == 0


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (503, 0)])
async def test_no_turn_runs_out_while_its_board_cannot_be_shown(club, status, code):
    await club.throws()
    async with failing(club, "*", WRITES, status, code):
        await club.say(club.thrower(), "roll")
        await club.wait(240)
    assert len(club.game().throws) == 1
    await club.wait(11)
    assert f"{club.thrower().name} to throw" in club.board()
    assert len(club.game().throws) == 1


async def test_no_lot_is_sold_on_a_bid_that_the_others_could_not_see(club):
    await club.auction()
    async with failing(club, "*", WRITES, 503, 0):
        await club.say(club.players[0], "3")
        await club.wait(100)
    while "first bids 3" not in club.board():
        await club.wait(1)
    await club.wait(8)
    assert club.game().sales == ()
    await club.wait(3)
    assert len(club.game().sales) == 1


async def test_a_lobby_does_not_start_by_itself_while_its_board_is_away(club):
    await club.lobby()
    async with failing(club, "POST", POSTS):
        delete_board(club)
        await club.wait(240)
    assert not club.game().in_auction


async def test_minutes_of_refusals_lose_the_channel_and_an_edit_shows_the_end(club, caplog):
    await club.throws()
    async with failing(club, "*", WRITES):
        await club.say(club.thrower(), "roll")
        await club.wait(320)
    assert club.game() is None
    assert "its board cannot be shown" in caplog.text
    async with failing(club, "POST", POSTS):
        await club.wait(20)
        assert "I could no longer post here" in club.board()
        assert not club.find_button(club.channel, "Roll")


async def test_a_lock_that_the_bot_has_heard_of_costs_no_request(club):
    await club.throws(pace="relaxed")
    club.deny(view_channel=True, send_messages=True)
    since = mark(club)
    await club.wait(200)
    assert requests(club, "*", "/channels/*", since) == []


async def test_a_board_that_was_given_up_comes_back_when_its_channel_is_opened(club, caplog):
    await plan(club, start="in 9 days")
    club.deny(send_messages=True)
    delete_board(club)
    await club.wait(HOUR)
    assert caplog.text.count("A board is given up (the bot may not post)") == 1
    club.deny()
    await club.wait()
    assert "Signed up" in club.board()


async def test_a_result_that_was_deleted_is_dropped_once_the_next_lobby_is_open(club):
    await club.auction()
    (board,) = club.boards()
    async with failing(club, "*", WRITES, 503, 0):
        await club.say(club.players[0], "3")
        await club.bot.hall.abandon(club.bot.hall.at(club.channel.id))
        await club.slash(club.owner, "schimmel")
        del club.env.backend.messages[club.channel.id][board.id]
    since = mark(club)
    await club.wait(60)
    assert len(requests(club, "*", WRITES, since)) == 1
    assert len(club.boards()) == 1


async def test_a_text_that_discord_refuses_is_not_sent_again(club, caplog):
    await plan(club, start="in 9 days")
    since = mark(club)
    async with failing(club, "*", WRITES, 400, 200000):
        await club.press(club.players[0], "Join")
        await club.wait(6 * HOUR)
    assert len(requests(club, "*", WRITES, since)) == 1
    (line,) = caplog.messages
    assert "200000" in line


async def test_a_board_that_discord_keeps_failing_is_tried_each_minute_for_a_day(club, caplog):
    await plan(club, start="in 9 days")
    async with failing(club, "*", WRITES, 503, 0):
        await club.press(club.players[0], "Join")
        await club.wait(HOUR)
        since = mark(club)
        await club.wait(HOUR)
        assert len(requests(club, "*", WRITES, since)) == 60
        await club.wait(23 * HOUR)
        since = mark(club)
        await club.wait(HOUR)
    assert requests(club, "*", WRITES, since) == []
    assert caplog.text.count("A board is given up") == 1


async def test_an_ended_game_shows_its_result_when_discord_recovers(club):
    await club.throws()
    async with failing(club, "*", "*", 503, 0):
        await club.slash(club.thrower(), "roll")
        await club.wait(2 * HOUR)
        assert (club.game(), "to throw" in club.board()) == (None, True)
    await club.wait(120)
    assert ["wins with" in text(board) for board in club.boards()] == [True]


async def test_an_ended_game_shows_its_result_when_the_bots_role_is_mended(club):
    await club.throws()
    roles = club.env.backend.guilds[club.guild.id].roles
    before = {role.id: role.permissions for role in roles.values()}
    club.deny_in_server(view_channel=True)
    await club.wait(2 * HOUR)
    await club.restart()
    await club.wait(HOUR)
    assert (club.game(), "to throw" in club.board()) == (None, True)
    for role, permissions in before.items():
        club.env.backend.edit_role(club.guild.id, role, {"permissions": permissions})
    await club.wait(10)
    assert ["wins with" in text(board) for board in club.boards()] == [True]
    assert club.bot.boards._boards == {}


@pytest.mark.parametrize("cancelled", [False, True])
async def test_a_sign_up_board_comes_back_when_the_bot_is_given_a_role(club, cancelled):
    await plan(club, start="in 9 days")
    club.deny_in_server(send_messages=True)
    await club.wait()
    delete_board(club)
    if cancelled:
        await club.slash(club.owner, "event cancel")
    await club.wait(3 * HOUR)
    assert club.boards() == []
    role = club.guild.create_role("Games", permissions=discord.Permissions(send_messages=True))
    await club.wait(HOUR)
    # Discord tells a bot of its own roles whatever its intents, and SimCord does not.
    own = {"guild_id": str(club.guild.id), "user": {"id": str(club.bot.user.id)}}
    club.env.backend.add_member_role(club.guild.id, club.bot.user.id, role.id)
    own["user"] |= {"username": "Schimmel", "discriminator": "0", "avatar": None}
    club.bot._connection.parse_guild_member_update(own | {"roles": [str(role.id)]})
    await club.wait(10)
    assert ("cancelled" in club.board()) is cancelled


async def test_a_copy_that_a_lost_answer_has_left_goes_when_discord_recovers(club):
    await club.auction(pace="relaxed")
    async with failing(club, "GET", WRITES, 503, 0), failing(club, "DELETE", WRITES, 503, 0):
        with answer_lost("POST", "/interactions/*"):
            await club.slash(club.players[0], "bid", amount=3)
        await club.wait(HOUR)
        assert len(club.boards()) > 1
    await club.wait(120)
    assert len(club.boards()) == 1


async def test_reposts_back_off_while_another_bot_deletes_them(club):
    await club.auction(pace="relaxed")
    since = mark(club)
    for _ in range(60):
        if club.boards():
            delete_board(club)
        await club.wait(1)
    assert 5 <= len(requests(club, "POST", POSTS, since)) <= 10
    await club.wait(10)
    assert "Lot 1 of 5" in club.board()


async def test_the_call_to_check_in_comes_when_posting_works_again(club):
    await plan(club, start="in 16 minutes")
    await club.press(club.players[0], "Join")
    await club.wait(55)
    async with failing(club, "POST", POSTS):
        await club.wait(20)
    await club.wait(10)
    (call,) = said(club, "Press Check in")
    assert call.ping_user_ids == [club.players[0].id]


async def test_a_call_to_check_in_is_dropped_once_it_is_untrue(club):
    async with failing(club, "POST", POSTS, 503, 0):
        await plan(club, start="in 3 minutes")
        await club.wait(200)
    await club.wait(10)
    assert said(club, "Press Check in") == []
    assert said(club, "is put off")


async def test_news_that_is_refused_for_minutes_is_given_up(club, caplog):
    async with failing(club, "POST", POSTS):
        await plan(club, start="in 14 minutes")
        await club.wait(320)
    assert event_of(club).posted.outbox == ()
    assert caplog.text.count("An event's news is given up") == 1


async def test_a_scoreboard_deleted_during_a_refusal_comes_back_after_it(club):
    await plan(club, start="in 9 days")
    async with failing(club, "POST", POSTS):
        delete_board(club)
        await club.wait(20)
    await club.wait(10)
    assert "Signed up" in club.board()


async def test_a_routine_reconnect_adds_only_its_gap_to_the_clocks(club):
    await plan(club)
    await everyone(club, "Check in", club.players)
    await club.slash(club.owner, "event start")
    await make_first_moves(club, club.players)
    await club.wait(5)
    (thread,) = tables(club)
    round_ends = event_of(club).progress.deadline
    lot_ends = club.game(thread).deadline
    club.bot.outages.begin(Cause.OFFLINE)
    await club.wait(0.1)
    club.bot.outages.end(Cause.OFFLINE)
    await club.wait()
    assert event_of(club).progress.deadline - round_ends == pytest.approx(0.1, abs=0.01)
    assert club.game(thread).deadline - lot_ends == pytest.approx(0.1, abs=0.01)


async def test_a_table_without_a_thread_is_named_and_gets_that_of_a_finished_table(club):
    guests = club.members(*"abcdef")
    await plan(club)
    await everyone(club, "Check in", guests[:3])
    async with failing(club, "POST", THREADS, 503, 0):
        await everyone(club, "Check in", guests[3:])
        await club.slash(club.owner, "event start")
        (thread,) = tables(club)
        first_game = club.game(thread)
        waiting = [guest.name for guest in guests if first_game.seat_of(str(guest.id)) is None]
        assert f"for a table to finish: 3\n-# {', '.join(waiting)}" in club.board()
        while club.game(thread).id == first_game.id:
            await club.wait(10)
        assert sorted(player.name for player in club.game(thread).players) == waiting


async def test_a_short_refusal_of_threads_does_not_put_an_event_off(club):
    await plan(club)
    async with failing(club, "POST", THREADS):
        await everyone(club, "Check in", club.players)
        await club.slash(club.owner, "event start")
        await club.wait(20)
    await club.wait(10)
    assert len(tables(club)) == 1


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [
        (403, 50013, "Give me Create Public Threads"),
        (400, 200001, "A filter blocks this event"),
        (400, 160006, "as many open threads as Discord allows"),
    ],
)
async def test_the_channel_is_told_once_why_a_thread_is_refused(club, status, code, cause):
    await plan(club)
    async with failing(club, "POST", THREADS, status, code):
        await everyone(club, "Check in", club.players)
        await club.wait(320)
        assert len(said(club, cause)) == 1
        await club.wait(620)
    assert event_of(club).stage is Stage.PUT_OFF
    assert [cause in text(message) for message in club.chat()] == [False, True, False]


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [
        (403, 50013, "That takes Create Events"),
        (400, 200000, "a filter keeps its name"),
        (400, 30038, "event list is full"),
    ],
)
async def test_the_channel_is_told_why_a_listing_is_refused(club, status, code, cause):
    async with failing(club, "POST", LISTINGS, status, code):
        await plan(club, start="in 9 days")
        await club.wait(320)
    assert [cause in text(message) for message in club.chat()] == [True]
    await club.slash(club.owner, "event edit", name="Plate")
    assert [listing.name for listing in listings(club)] == ["Plate"]


async def test_a_weekly_event_ends_if_its_channel_is_lost_while_the_bot_is_down(club):
    backend = club.env.backend
    await plan(club, start="in 2 days", repeat="weekly")

    def lose():
        del backend.channels[club.channel.id]
        backend.guilds[club.guild.id].channel_ids.remove(club.channel.id)

    await club.restart(meanwhile=lose)
    await club.wait(2 * HOUR)
    assert event_of(club).settled
    assert (club.bot.live_events.runners(), club.bot.scoreboards._scoreboards) == ([], {})
