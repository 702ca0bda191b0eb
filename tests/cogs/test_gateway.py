"""Connections that come and go, and channels, threads and servers that are deleted."""

from unittest.mock import patch

import pytest
from simcord.backend import serializers

from schimmel.runtime.errors import TryLater
from schimmel.store import rows
from tests.rigs.club import note, text
from tests.rigs.onlooker import listings, make_first_moves, play_until, said, tables
from tests.rigs.tournament import event_of

HOUR = 3600
DAY = 24 * HOUR


async def shard(club, news):
    """Pass on what discord.py would report of the bot's one shard."""
    for listener in club.bot.extra_events[f"on_shard_{news}"]:
        await listener(0)
    await club.wait()


async def server_goes_down(club):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.wait()


async def server_arrives(club, *, invited):
    """Discord says `unavailable: false` of a server that is back, and nothing of a new one."""
    backend = club.env.backend
    payload = dict(serializers.guild_create_payload(backend, backend.guilds[club.guild.id]))
    if invited:
        del payload["unavailable"]
    backend.emit("GUILD_CREATE", payload)
    await club.wait()


async def plan(club, channel=None, start="in 10 minutes", **options):
    await club.slash(club.owner, "event create", channel, name="Cup", start=start, **options)


async def begin(club, **options):
    await plan(club, **options)
    for member in club.players:
        await club.press(member, "Check in")
    await club.slash(club.owner, "event start")


@pytest.mark.parametrize(("back", "bids_were_missed"), [("resumed", False), ("ready", True)])
async def test_no_lot_is_sold_while_the_bot_is_offline(club, back, bids_were_missed):
    await club.auction()
    await shard(club, "disconnect")
    await club.wait(120)
    await shard(club, back)
    assert "Lot 1 of 5" in club.board()
    assert ("please bid again" in club.board()) == bids_were_missed
    await club.wait(25)
    assert "Lot 2 of 5" in club.board()


async def test_no_lot_is_sold_while_the_server_is_unavailable(club):
    await club.auction()
    await server_goes_down(club)
    await club.wait(120)
    await server_arrives(club, invited=False)
    assert "Lot 1 of 5" in club.board()
    assert "please bid again" in club.board()
    await club.wait(25)
    assert "Lot 2 of 5" in club.board()


async def test_a_new_connection_tells_whether_the_server_is_available(club):
    await club.auction()
    server = club.bot.get_guild(club.guild.id)
    server.unavailable = True
    await shard(club, "ready")
    await club.wait(120)
    assert "Lot 1 of 5" in club.board()

    server.unavailable = False
    await shard(club, "ready")
    await club.wait(25)
    assert "Lot 2 of 5" in club.board()


async def test_a_new_connection_does_not_double_a_call_that_is_being_tried_again(club):
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    host, guest, _ = club.players
    await club.slash(host, "party")
    await club.press(guest, "Join")
    await club.press(host, "Start")
    club.env.backend.faults.clear()
    await shard(club, "ready")
    await club.wait(10)
    assert len(said(club, "The auction begins", tables(club)[0])) == 1


async def test_a_restart_does_not_call_players_to_an_auction_that_has_begun(club):
    await club.auction()
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    club.env.backend.delete_message(club.channel.id, club.boards()[0].id)
    await club.wait()
    await shard(club, "ready")
    await club.wait(5)
    assert len(said(club, "The auction begins")) == 1
    assert "Lot 1 of 5" in club.board()


async def test_deleting_a_channel_cancels_its_event_and_no_other(club):
    doomed = club.guild.create_text_channel("doomed")
    await club.wait()
    await plan(club, doomed, start="in 2 hours")
    await plan(club, start="in 3 hours")
    _, kept = listings(club)
    club.env.backend.delete_channel(doomed.id)
    await club.wait()
    assert listings(club) == [kept]
    assert "signed up" in note(await club.press(club.players[0], "Join"))


async def test_an_event_that_has_been_played_in_outlasts_its_channel(club):
    other = club.guild.create_text_channel("other")
    await begin(club, rounds=1, prize=10)
    await play_until(club, "The last round ends", club.players)
    await make_first_moves(club, club.players)
    club.env.backend.delete_channel(club.channel.id)
    await club.wait(60)
    assert "Final standings" in note(await club.slash(club.owner, "event list", other))
    assert [wallet["balance"] for wallet in club.export()["wallets"]] == [260]


@pytest.mark.parametrize("deleted", ["thread", "its channel"])
async def test_a_game_in_a_thread_that_goes_is_called_off_at_once(club, deleted):
    club.env.backend.create_thread(club.channel.id, "aside", club.owner.id)
    await club.wait()
    (thread,) = club.channel.threads
    await club.auction(channel=thread)
    club.env.backend.delete_channel(thread.id if deleted == "thread" else club.channel.id)
    await club.wait()
    assert [game.outcome for game in club.export()["games"]] == ["cancelled"]
    assert club.wallets() == [250] * 3


async def test_a_board_that_goes_in_a_purge_is_posted_again(club):
    await club.auction()
    everything = [message.id for message in club.public()]
    club.env.backend.bulk_delete_messages(club.channel.id, everything)
    await club.wait()
    assert "Lot 1 of 5" in club.board()


async def bot_is_removed(club):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.wait()


async def test_an_event_waits_in_mid_round_while_the_bot_is_removed_and_is_then_played_out(club):
    await begin(club, rounds=1, prize=10)
    await bot_is_removed(club)
    sent = len(club.env.http_requests)
    await club.wait(20 * 60)
    assert club.env.http_requests[sent:] == []

    await server_arrives(club, invited=True)
    (thread,) = tables(club)
    assert "Lot 1 of 5" in club.board(thread)
    await play_until(club, "Final standings", club.players)
    assert [wallet["balance"] for wallet in club.export()["wallets"]] == [260]


async def test_a_planned_event_keeps_its_guests_and_listing_through_a_removal(club, caplog):
    caplog.set_level("INFO")
    await plan(club, start="in 9 days")
    await club.press(club.players[0], "Join")
    before = listings(club)
    await bot_is_removed(club)
    await club.wait(2 * DAY)
    await server_arrives(club, invited=True)
    await club.press(club.players[1], "Join")
    await club.wait(10)
    assert ["Signed up: 2" in text(board) for board in club.boards()] == [True]
    assert listings(club) == before
    lines = [line for line in caplog.messages if f"server={club.guild.id}" in line]
    assert [line.split()[0] for line in lines] == ["Removed", "A", "Added", "Back"]
    assert "Its events wait, and its data goes on 2026-01-31" in lines[1]


async def test_a_start_with_another_applications_token_cancels_no_event(club, caplog):
    caplog.set_level("INFO")
    await plan(club, start="in 20 minutes", repeat="weekly")
    guilds = club.env.backend.guilds
    home = guilds[club.guild.id]
    await club.restart(meanwhile=guilds.clear)
    await club.wait(10 * 60)
    assert event_of(club).stage == "sign_up"

    await club.restart(meanwhile=lambda: guilds.update({home.id: home}))
    assert "checked in" in note(await club.press(club.players[0], "Check in"))
    assert [caplog.text.count(words) for words in ("without the bot", "Back in a server")] == [1, 1]


async def test_thirty_days_after_a_removal_nothing_is_left_of_an_event_in_mid_round(club):
    await begin(club, prize=10)
    await bot_is_removed(club)
    await club.wait(30 * DAY - HOUR)
    assert len(club.export()["games"]) == 1
    await club.wait(2 * HOUR)
    assert club.export()["games"] == []
    bot = club.bot
    assert (len(bot.hall), bot.live_events.runners()) == (0, [])
    assert (bot.boards._boards, bot.scoreboards._scoreboards) == ({}, {})
    assert not bot.outages.holds(club.guild.id)


async def test_a_game_that_a_removal_has_ended_says_so_when_the_bot_is_back(club):
    await club.throws()
    await bot_is_removed(club)
    await club.wait(DAY)
    await server_arrives(club, invited=True)
    assert ["wins with" in text(board) for board in club.boards()] == [True]


async def test_the_log_tells_of_a_removal_from_a_server_that_never_played(club, caplog):
    caplog.set_level("INFO")
    await bot_is_removed(club)
    assert ("Removed from a server" in caplog.text, "data goes" in caplog.text) == (True, False)


async def test_a_removal_while_news_is_being_tried_again_is_no_error(club, caplog):
    await plan(club, start="in 2 hours")
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await club.slash(club.owner, "event move", start="in 3 hours")
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.wait(10)
    assert [record for record in caplog.records if record.exc_info] == []


@pytest.mark.parametrize("invited", [True, False], ids=["joined", "during an outage"])
async def test_a_server_that_takes_the_bot_back_keeps_its_wallets(club, invited):
    await club.slash(club.players[0], "daily")
    await bot_is_removed(club)
    await club.wait(DAY)
    await server_arrives(club, invited=invited)
    await club.wait(31 * DAY)
    assert club.wallets()[0] == 300


async def test_no_server_is_deleted_while_the_bot_cannot_hear_discord(club):
    await club.slash(club.players[0], "daily")
    await bot_is_removed(club)
    await shard(club, "disconnect")
    await club.wait(31 * DAY)
    assert club.wallets()[0] == 300
    await shard(club, "resumed")
    assert club.wallets()[0] is None


@pytest.mark.parametrize("killed", [False, True])
async def test_a_deletion_finishes_before_its_server_can_play_again(club, killed):
    first, second, _ = club.players
    await club.slash(club.owner, "settings", daily=70)
    await club.slash(first, "daily")
    await club.lobby([first])
    await bot_is_removed(club)
    with patch.object(rows, "delete", side_effect=TryLater):
        await club.wait(30 * DAY + HOUR)
        await server_arrives(club, invited=True)
        if killed:
            await club.restart()
        assert "still deleting" in note(await club.slash(first, "daily"))
        assert "still deleting" in note(await club.press(second, "Join"))
    await club.wait(60)
    assert "now holds 300" in note(await club.slash(first, "daily"))
