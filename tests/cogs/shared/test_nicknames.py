"""A new nickname shows everywhere, and an old one costs next to nothing."""

import sqlite3
from unittest.mock import patch

import pytest

from schimmel.game.actions import Rename
from schimmel.store import games, wallets
from schimmel.store.database import StorageError
from tests.rigs.club import text


def rename(club, member, name):
    club.env.backend.guilds[club.guild.id].members[member.id].nick = name


async def name_on_wallet(club, member):
    _, name = await club.bot.database.read(wallets.find, club.guild.id, str(member.id))
    return name


def watch(part, method):
    return patch.object(part, method, wraps=getattr(part, method))


@pytest.mark.parametrize("how", ["chat", "command"])
async def test_a_new_nickname_shows_on_the_board_with_the_next_move(club, how):
    first = club.players[0]
    await club.auction()
    rename(club, first, "Judah")
    if how == "chat":
        await club.say(first, "3")
    else:
        await club.slash(first, "bid", amount=3)
    assert "Judah bids 3" in club.board()


async def test_a_new_nickname_during_the_throws_reaches_the_board_and_the_wallet(club):
    first = club.players[0]
    await club.throws()
    rename(club, first, "Judah")
    await club.say(first, "good luck")
    await club.wait(1)
    assert "Judah" in club.board()
    assert await name_on_wallet(club, first) == "Judah"


async def test_a_throw_under_an_unchanged_name_costs_no_read(club):
    await club.throws()
    with watch(club.bot.database, "read") as read:
        for player in club.players:
            await club.slash(player, "roll")
    assert club.game().throws
    read.assert_not_called()


async def test_a_new_nickname_shows_in_the_rankings_the_evening_and_the_roster(club):
    first, second, _ = club.players
    await club.slash(club.owner, "event create", name="Cup", start="in 9 days")
    await club.press(second, "Join")
    await club.throws()
    await club.finish()
    await club.press(first, "Play again")
    await club.press(second, "Join")
    rename(club, second, "Miriam")
    assert "Miriam" in text(await club.slash(second, "leaderboard"))
    sign_up, _, lobby, _ = map(text, club.boards())
    assert "Miriam" in sign_up
    assert "Miriam" in lobby and "second" not in lobby


async def test_new_nicknames_reach_the_wallets_of_people_who_have_never_played(club):
    first, second, _ = club.players
    await club.slash(first, "daily")
    await club.slash(second, "daily")
    rename(club, first, "Miriam")
    rename(club, second, "Judah")
    await club.slash(first, "help")
    await club.slash(second, "help")
    await club.wait(1)
    assert await name_on_wallet(club, first) == "Miriam"
    assert await name_on_wallet(club, second) == "Judah"


async def test_a_nickname_that_could_not_be_stored_goes_in_with_the_next_command(club):
    first = club.players[0]
    await club.slash(first, "daily")
    rename(club, first, "Miriam")
    with patch.object(club.bot.database, "write_unsynced", side_effect=StorageError("full")):
        await club.slash(first, "help")
        await club.wait(1)
    assert await name_on_wallet(club, first) != "Miriam"
    await club.slash(first, "help")
    await club.wait(1)
    assert await name_on_wallet(club, first) == "Miriam"


async def test_a_nickname_that_a_board_could_not_take_shows_with_the_next_move(club):
    first = club.players[0]
    await club.auction()
    rename(club, first, "Judah")
    with patch.object(games, "save", side_effect=sqlite3.OperationalError("full")):
        await club.slash(first, "help")
    assert "Judah" not in club.board()
    await club.wait(3)
    await club.slash(first, "bid", amount=3)
    assert "Judah bids 3" in club.board()


async def test_an_unchanged_name_costs_no_write(club):
    await club.slash(club.owner, "daily")
    with watch(club.bot.database, "write_unsynced") as write:
        await club.slash(club.owner, "help")
    write.assert_not_called()


async def test_an_unchanged_name_is_no_move_at_a_table(club):
    with watch(club.bot.hall, "play") as play:
        await club.auction()
    actions = [call.args[1] for call in play.call_args_list]
    assert actions
    assert not any(isinstance(action, Rename) for action in actions)


async def test_an_unchanged_name_is_no_order_to_an_event(club):
    first = club.players[0]
    await club.slash(club.owner, "event create", name="Cup", start="in 9 days")
    await club.press(first, "Join")
    (runner,) = club.bot.live_events.upcoming(club.guild.id)
    with watch(runner, "give") as give:
        await club.slash(first, "help")
    give.assert_not_called()
