import itertools
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

import pytest

from schimmel.cli.forget import forget_user
from schimmel.store import games, schema
from schimmel.store.database import StorageError
from schimmel.store.wallets import Owner
from tests.rigs.club import erase, note
from tests.rigs.onlooker import listings, play_until
from tests.rigs.tournament import everyone

DAY = 86400


def everything_stored(club):
    with schema.reading(club.bot.database.path) as db:
        return "\n".join(db.iterdump())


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
    await club.restart(downtime=29 * DAY)
    assert "Cup" in everything_stored(club)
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


async def played_together(club):
    """Return a friend, and someone who is one press away from deleting their data."""
    (leaver,) = club.members("distinctive name")
    friend = club.players[0]
    await club.throws([friend, leaver])
    await club.finish([friend, leaver])
    await club.slash(leaver, "privacy")
    await club.press(leaver, "Delete my data")
    return friend, leaver


def is_gone(club, member):
    stored = everything_stored(club)
    return str(member.id) not in stored and member.name not in stored


@contextmanager
def before_write(club, number, interfere):
    write = club.bot.database.write
    writes = itertools.count()

    async def interfering(*arguments):
        if next(writes) == number:
            await interfere()
        return await write(*arguments)

    with patch.object(club.bot.database, "write", interfering):
        yield


async def a_lock():
    raise StorageError("database is locked")


@pytest.mark.parametrize("writes_before", range(4))
async def test_a_friends_play_again_at_any_step_does_not_stop_an_erasure(club, writes_before):
    friend, leaver = await played_together(club)
    last = await club.bot.database.read(games.last_in, club.channel.id)
    host = Owner(club.guild.id, str(friend.id), "first")
    play_again = partial(club.bot.hall.open, club.channel.id, host, last.game.options, last.game)
    with before_write(club, writes_before, play_again):
        assert "is deleted" in note(await club.press(leaver, "Yes, delete it all"))
    assert [score.name for score in club.game().evening.scores] == ["first"]
    assert is_gone(club, leaver)


@pytest.mark.parametrize("writes_before", range(1, 6))
@pytest.mark.parametrize("killed", [False, True])
async def test_an_erasure_that_is_cut_short_is_finished(club, writes_before, killed):
    friend, leaver = await played_together(club)
    with before_write(club, writes_before, a_lock), patch.object(club.bot.eraser, "go_on"):
        assert "will finish" in note(await club.press(leaver, "Yes, delete it all"))
    assert not is_gone(club, leaver)
    assert "being deleted" in note(await club.slash(leaver, "schimmel", friendly=True))
    await club.slash(friend, "schimmel", friendly=True)
    assert "being deleted" in note(await club.press(leaver, "Join"))

    if killed:
        await club.restart()
    else:
        club.bot.eraser.go_on()
        await club.wait()
    assert is_gone(club, leaver)
    await club.press(leaver, "Join")
    assert len(club.game().players) == 2


async def test_an_erasure_goes_on_by_itself_after_a_lock(club):
    _, leaver = await played_together(club)
    with before_write(club, 1, a_lock):
        await club.press(leaver, "Yes, delete it all")
    await club.wait(2)
    assert is_gone(club, leaver)


async def test_someone_who_declined_a_rematch_leaves_the_evenings_score(club):
    first, second, third = club.players
    await club.throws()
    await club.finish()
    await club.press(first, "Play again")
    await club.press(third, "Not this time")
    await club.press(second, "Join")
    await club.wait(5)
    assert "is deleted" in await erase(club, third)
    assert {score.name for score in club.game().evening.scores} == {"first", "second"}
    assert is_gone(club, third)


async def test_a_rematch_waits_no_longer_for_someone_who_deletes_their_data(club):
    first, second, third = club.players
    await club.throws()
    await club.finish()
    await club.press(first, "Play again")
    await club.press(second, "Join")
    await erase(club, third)
    await club.wait(5)
    assert "Lot 1 of 5" in club.board()


async def test_a_grant_does_not_bring_someone_back_but_their_own_command_does(club):
    first = club.players[0]
    await club.slash(first, "daily")
    await erase(club, first)
    grant = partial(club.slash, club.owner, "coins", action="grant", amount=5, reason="why")
    assert "Only they can" in note(await grant(player=first))
    assert is_gone(club, first)
    await club.slash(first, "balance")
    await grant(player=first)
    assert club.wallets()[0] == 5


async def test_interested_brings_someone_back_only_if_they_press_it_anew(club):
    _, friend, leaver = club.players
    await club.slash(club.owner, "event create", name="Cup", start="in 60 days")
    (listing,) = listings(club)

    async def set_interest(member, interested):
        backend = club.env.backend
        backend.set_scheduled_event_subscription(club.guild.id, listing.id, member.id, interested)
        await club.wait(10)

    await set_interest(leaver, interested=True)
    await erase(club, leaver)
    await club.restart(downtime=40 * DAY)
    await club.wait(60)
    await set_interest(friend, interested=True)
    assert f"Signed up: 1\n-# {friend.name}" in club.board()
    assert is_gone(club, leaver)

    await set_interest(leaver, interested=False)
    await set_interest(leaver, interested=True)
    assert "Signed up: 2" in club.board()


@pytest.mark.parametrize("by", ["themselves", "the operator"])
async def test_a_weekly_champion_who_is_erased_does_not_keep_the_role(club, by):
    role = club.guild.create_role("Champion")
    await club.wait()
    options = {"name": "Cup", "start": "in 10 minutes", "rounds": 1, "repeat": "weekly"}
    await club.slash(club.owner, "event create", role=role, **options)
    await everyone(club, "Check in", club.players)
    await club.slash(club.owner, "event start")
    await play_until(club, " wins ", club.players)
    await club.wait(120)

    def holders():
        members = club.env.backend.guilds[club.guild.id].members
        return [one for one in club.players if role.id in members[one.id].role_ids]

    (champion,) = holders()
    if by == "themselves":
        await erase(club, champion)
    else:
        forget = partial(forget_user, club.bot.database.path, str(champion.id))
        with ThreadPoolExecutor() as shell:  # since the command runs a loop of its own
            await club.restart(meanwhile=lambda: shell.submit(forget).result())
        await club.wait(5)
    assert holders() == []
    assert str(champion.id) not in everything_stored(club)
