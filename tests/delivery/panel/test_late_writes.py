"""A request that seemed to fail may take effect all the same, and the gateway then tells of it."""

import pytest

from tests.rigs.club import open_club, text
from tests.rigs.onlooker import listings, play_until, said, tables
from tests.rigs.tournament import event_of
from tests.rigs.traffic import never_answered, requests, taking_effect_late, uploads_failing

POSTS = "/channels/*/messages"
MESSAGE = "/channels/*/messages/*"
THREADS = "/channels/*/threads"
LISTINGS = "/guilds/*/scheduled-events"
ANSWERS = "/interactions/*"
REMINDER_SECONDS = 6


async def plan(club, start="in 10 minutes", **options):
    await club.slash(club.owner, "event create", name="Cup", start=start, **options)


async def check_in(club):
    for member in club.players:
        await club.press(member, "Check in")


def open_threads(club):
    threads = [club.env.backend.channels[thread.id] for thread in club.channel.threads]
    return [thread for thread in threads if not thread.thread_metadata.archived]


async def test_a_whole_auction_is_played_though_no_write_is_ever_answered(club, caplog):
    with never_answered("PATCH", MESSAGE), never_answered("POST", POSTS):
        await club.throws()
    assert [sale.price for sale in club.game().sales] == [8] * 5
    assert ["to throw" in text(board) for board in club.boards()] == [True]
    assert len(said(club, "The auction begins")) == 1
    assert caplog.messages == []


async def test_a_thread_and_a_listing_that_are_never_answered_are_made_once(club, caplog):
    with never_answered("POST", THREADS), never_answered("POST", LISTINGS):
        await plan(club)
        await check_in(club)
        await club.slash(club.owner, "event start")
    assert (len(tables(club)), len(club.channel.threads)) == (1, 1)
    assert [listing.id for listing in listings(club)] == [event_of(club).posted.listing]
    assert caplog.messages == []


async def test_an_edit_that_lands_after_a_newer_one_is_put_right_at_once(club):
    first, second, _ = club.players
    await club.auction()
    with taking_effect_late("PATCH", MESSAGE):
        await club.say(first, "3")
        await club.press(second, "+1")
        await club.wait(2)
        assert "second bids 4" in club.board()
    assert "first bids 3" in club.board()
    await club.wait()
    assert "second bids 4" in club.board()


async def test_a_late_edit_that_changes_nothing_costs_no_request(club):
    await club.auction()
    with taking_effect_late("PATCH", MESSAGE):
        await club.say(club.players[0], "3")
        await club.wait(2)
    sent = len(club.env.http_requests)
    await club.wait()
    assert club.env.http_requests[sent:] == []


async def test_a_late_edit_does_not_bring_join_back_to_a_cancelled_lobby(club):
    host, guest, _ = club.players
    await club.lobby([host])
    club.env.inject_error("POST", ANSWERS, status=503)
    with taking_effect_late("PATCH", MESSAGE):
        await club.press(guest, "Join")
        for member in (guest, host):
            await club.slash(member, "leave")
        await club.wait(60)
        assert club.bot.boards._boards == {}
    assert club.find_button(club.channel, "Join")
    await club.wait()
    assert club.find_button(club.channel, "Join") is None
    assert len(club.boards()) == 1


async def test_a_post_that_lands_late_leaves_one_board_which_is_up_to_date(club):
    second = club.players[1]
    await club.auction(pace="relaxed")
    with taking_effect_late("POST", POSTS):
        await club.chatter(4)
        await club.wait(2)
        await club.say(second, "4")
    await club.wait()
    assert ["second bids 4" in text(board) for board in club.boards()] == [True]


async def test_a_reminder_that_lands_after_its_turn_is_cleared_away(club):
    await club.throws()
    with taking_effect_late("POST", POSTS):
        await club.wait(REMINDER_SECONDS)
        await club.slash(club.thrower(), "roll")
        await club.wait(2)
    assert [message for message in club.chat() if message.components]
    await club.wait()
    assert [message for message in club.chat() if message.components] == []


@pytest.mark.parametrize(("seconds", "made"), [(8, 1), (29, 1), (60, 2)])
async def test_a_listing_that_is_made_late_is_the_only_one(club, seconds, made):
    with taking_effect_late("POST", LISTINGS):
        await plan(club, start="in 2 days")
        await club.wait(seconds)
    await club.wait(30)
    assert [listing.id for listing in listings(club)] == [event_of(club).posted.listing]
    assert len(requests(club, "POST", LISTINGS)) == made


@pytest.mark.parametrize(("seconds", "made"), [(8, 1), (60, 2)])
@pytest.mark.parametrize("may_delete", [True, False])
async def test_a_thread_that_is_made_late_is_the_only_open_one(club, seconds, made, may_delete):
    if not may_delete:
        club.deny_in_server(manage_threads=True)
    await plan(club)
    with taking_effect_late("POST", THREADS):
        await check_in(club)
        await club.wait(seconds)
    await club.wait(30)
    assert tuple(thread.id for thread in open_threads(club)) == event_of(club).posted.threads
    assert len(requests(club, "POST", THREADS)) == made
    assert len(club.channel.threads) == (1 if may_delete else made)


async def test_a_late_edit_of_the_listing_is_not_taken_for_a_persons(club):
    await plan(club, start="in 2 days")
    with taking_effect_late("PATCH", f"{LISTINGS}/*"):
        await club.slash(club.owner, "event move", start="in 3 days")
        await club.slash(club.owner, "event move", start="in 4 days")
        await club.wait(10)
        meant = event_of(club).start
        listed = listings(club)[0].scheduled_start_time
    await club.wait(10)
    assert event_of(club).start == meant
    assert listings(club)[0].scheduled_start_time == listed


async def test_the_winner_is_named_although_no_picture_can_be_uploaded(tmp_path):
    async with open_club(tmp_path / "test.db", art=True) as club:
        await plan(club, rounds=1)
        await check_in(club)
        await club.slash(club.owner, "event start")
        with uploads_failing() as uploads:
            await play_until(club, "Final standings", club.players)
            await club.wait(600)
        (podium,) = said(club, "🥇")
        assert podium.attachments == []
        assert uploads.count("podium.png") == 1
