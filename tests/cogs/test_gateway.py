"""Connections that come and go, and channels, threads and servers that are deleted."""

import pytest
from simcord.backend import serializers

from tests.rigs.club import note
from tests.rigs.onlooker import listings, make_first_moves, play_until, said, tables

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
    await play_until(club, "The final ends", club.players)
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


async def test_a_server_that_removes_the_bot_ends_its_event_and_is_soon_left_alone(club):
    await begin(club, prize=10)
    club.env.backend.remove_guild(club.guild.id)
    await club.wait()
    (game,) = club.export()["games"]
    assert game.outcome != "running"

    await club.wait(2 * HOUR)
    sent = len(club.env.http_requests)
    await club.wait(DAY)
    assert club.env.http_requests[sent:] == []
    assert club.export()["wallets"] == []


async def test_a_removal_while_news_is_being_tried_again_is_no_error(club, caplog):
    await plan(club, start="in 2 hours")
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await club.slash(club.owner, "event move", start="in 3 hours")
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.wait(10)
    assert [record for record in caplog.records if record.exc_info] == []


async def test_a_server_that_takes_the_bot_back_keeps_its_wallets(club):
    await club.slash(club.players[0], "daily")
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.wait(DAY)
    await server_arrives(club, invited=True)
    await club.wait(31 * DAY)
    assert club.wallets()[0] == 300
