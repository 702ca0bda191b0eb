import itertools
import json

import pytest

from schimmel.outages import Cause
from schimmel.store import games, schema
from schimmel.store.wallets import Owner
from tests.rigs.club import note

DAY = 86400


def everything_stored(club):
    with schema.reading(club.bot.database.path) as db:
        return "\n".join(db.iterdump())


async def erase(club, member):
    await club.slash(member, "privacy")
    await club.press(member, "Delete my data")
    return note(await club.press(member, "Yes, delete it all"))


async def test_privacy_shows_and_sends_what_is_stored(club):
    first = club.players[0]
    assert "Nothing." in note(await club.slash(first, "privacy"))
    await club.slash(first, "daily")
    await club.lobby()
    assert "Coins: 250\n- Coin transfers: 3\n- Games: 1" in note(await club.slash(first, "privacy"))
    sent = (await club.press(first, "Send me my data")).response
    (server,) = json.loads(await sent.message.attachments[0].read())["servers"]
    assert sorted(transfer["amount"] for transfer in server["transfers"]) == [-50, 50, 250]
    assert server["games"][0]["secret"] is None


async def test_deleting_leaves_no_trace_and_keeps_the_others_history(club):
    (leaver,) = club.members("distinctive name")
    players = [leaver, *club.players[:2]]
    await club.slash(
        club.owner, "coins", action="grant", player=leaver, amount=5, reason="birthday"
    )
    await club.slash(club.owner, "event create", name="Cup", start="in 2 hours")
    await club.press(leaver, "Join")
    await club.auction(players)
    await club.say(leaver, "some private chat")
    assert "private chat" not in everything_stored(club)
    assert "live table" in await erase(club, leaver)
    await club.slash(club.owner, "cancel")
    await club.throws(players)
    await club.finish(players)
    others = club.wallets()

    assert "deleted" in await erase(club, leaver)
    await club.wait(7200)
    for trace in (str(leaver.id), "distinctive", "birthday"):
        assert trace not in everything_stored(club)
    assert club.wallets() == others
    assert "✅" in note(await club.slash(club.owner, "verify"))
    await club.slash(club.owner, "history")
    assert "a former player" in note(await club.press(club.owner, "Replay 1"))


async def test_deleting_is_no_way_to_farm_coins(club):
    first, second, _ = club.players
    for player in (first, second):
        await club.slash(player, "daily")
        await erase(club, player)
    assert "Come back" in note(await club.slash(first, "daily"))
    assert "holds 0" in note(await club.slash(first, "balance"))
    await club.restart(downtime=30 * DAY)
    await club.wait(60)
    assert 'INSERT INTO "erasures"' not in everything_stored(club)
    assert "holds 250" in note(await club.slash(second, "balance"))


async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(club):
    await club.slash(club.owner, "settings", language="de")
    await club.throws()
    club.env.backend.remove_guild(club.guild.id)
    await club.wait()
    await club.restart(downtime=29 * DAY)
    await club.wait(60)
    assert len(club.export()["wallets"]) == 3
    await club.wait(DAY)
    assert str(club.guild.id) not in everything_stored(club)


async def test_a_removal_while_offline_counts_too_and_no_event_brings_the_data_back(club):
    await club.slash(club.owner, "event create", name="Cup", start="in 31 days")
    await club.restart(meanwhile=lambda: club.env.backend.guilds.pop(club.guild.id))
    await club.restart(downtime=30 * DAY)
    club.bot.outages.begin(Cause.OFFLINE)
    await club.wait(60)
    assert "Cup" in everything_stored(club)
    club.bot.outages.end(Cause.OFFLINE)
    await club.wait(2 * DAY)
    assert str(club.guild.id) not in everything_stored(club)


async def test_deleting_takes_a_name_off_a_live_scoreboard_and_leaves_the_others(club):
    first, second, _ = club.players
    await club.slash(club.owner, "event create", name="Cup", start="in 20 minutes")
    for member in (first, second):
        await club.press(member, "Join")
    await erase(club, first)
    assert "Signed up: 1\n-# second" in club.board()
    await club.wait(300)
    assert club.chat()[-1].ping_user_ids == [second.id]


async def test_looking_through_everything_stored_has_a_cooldown(club):
    for _ in range(10):
        assert "Nothing." in note(await club.slash(club.players[0], "privacy"))
    assert "Try again in" in note(await club.slash(club.players[0], "privacy"))


@pytest.mark.parametrize("writes_before", range(3))
async def test_play_again_during_an_erasure_leaves_all_of_it_done_or_none(
    club, monkeypatch, writes_before
):
    (leaver,) = club.members("distinctive name")
    friend = club.players[0]
    await club.throws([friend, leaver])
    await club.finish([friend, leaver])
    last = await club.bot.database.read(games.last_in, club.channel.id)
    await club.slash(leaver, "privacy")
    await club.press(leaver, "Delete my data")
    write = club.bot.database.write
    writes = itertools.count()

    async def write_after_play_again(*arguments):
        if next(writes) == writes_before:
            host = Owner(club.guild.id, str(friend.id), "first")
            await club.bot.hall.open(club.channel.id, host, last.game.options, last.game)
        return await write(*arguments)

    monkeypatch.setattr(club.bot.database, "write", write_after_play_again)
    pressed = await club.press(leaver, "Yes, delete it all")
    await club.wait(1)

    assert club.game() is not None
    if writes_before == 0:
        assert "live table" in note(pressed)
        assert await club.bot.database.read(games.get, club.guild.id, last.game.id) == last
    else:
        assert "deleted" in note(pressed)
        assert "distinctive" not in everything_stored(club)
        assert str(leaver.id) not in everything_stored(club)
