from unittest.mock import patch

import pytest

from schimmel.game import engine
from schimmel.game.actions import Cancel
from schimmel.store import backups, games
from schimmel.store.database import StorageError
from schimmel.upkeep import restoring
from tests.rigs.club import open_club, text


async def throw_by(club, how):
    if how == "button":
        return await club.press(club.thrower(), "Roll")
    return await (club.slash if how == "command" else club.say)(club.thrower(), "roll")


@pytest.mark.parametrize("how", ["button", "command"])
async def test_a_throw_that_is_answered_costs_no_request_but_clean_up(club, how):
    await club.throws()
    before = len(club.env.http_requests)
    while club.game():
        await throw_by(club, how)
    limited = [r for r in club.env.http_requests[before:] if r.path.startswith("/channels")]
    assert {request.method for request in limited} == ({"DELETE"} if how == "command" else set())
    assert "wins with" in club.board()


@pytest.mark.parametrize("how", ["button", "command", "chat"])
@pytest.mark.parametrize(("seats", "lines"), [(2, 2), (4, 5), (10, 1)])
async def test_the_board_is_in_view_for_every_move_and_little_is_left(tmp_path, how, seats, lines):
    async with open_club(tmp_path / "test.db", seed=3, art=True) as club:
        club.players = players = club.members(*(f"friend {n}" for n in range(seats)))
        await club.auction()
        table = club.bot.hall.at(club.channel.id)
        while game := club.game():
            await club.chatter(lines)
            if not (waiting := engine.awaited(game)):
                await club.wait(2)
                continue
            assert club.depth() < 4
            if game.in_auction:
                await club.say(players[waiting[0]], "pass" if game.lot.price else "3")
                await club.say(players[waiting[0]], "12.5")
            else:
                await throw_by(club, how)
        inn_opened = table.game.inn_open
        left = [message for message in club.public() if message.author_id == club.bot.user.id]
        assert (club.depth(), len(club.boards()), len(left)) == (0, 1, 4 + inn_opened)
        assert club.find_button(club.channel, "Play again").message_id == left[-1].id


async def test_the_board_stays_put_until_chat_buries_it_and_the_old_copy_still_counts(club):
    await club.throws()
    club.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013, times=99)
    old = club.channel.history()[-1]
    for _ in range(3):
        await club.press(club.thrower(), "Roll")
    await club.chatter(3)
    assert club.boards()[-1].id == old.id
    await club.chatter(1)
    assert club.depth() == 0
    await club.thrower().click(old, custom_id=club.find_button(club.channel, "Roll").custom_id)
    assert len(club.game().throws) == 4


async def test_a_board_over_an_hour_old_is_posted_anew(club):
    await club.auction()
    old = club.boards()[-1].id
    await club.restart(downtime=3600)
    assert [board.id > old for board in club.boards()] == [True]


async def test_a_board_posted_just_before_a_crash_is_not_left_frozen(club):
    await club.auction()
    path, early = club.bot.database.path, club.bot.database.path.with_name("early.db")
    backups.copy(path, early)
    await club.slash(club.owner, "schimmel")
    await club.restart(meanwhile=lambda: restoring.restore(path, early, now=0))
    await club.say(club.players[0], "3")
    assert ["first bids 3" in text(board) for board in club.boards()] == [True]


async def test_schimmel_brings_a_running_board_back_into_view(club):
    await club.auction()
    await club.say(club.owner, "hello")
    await club.slash(club.owner, "schimmel")
    assert club.boards() == club.messages(club.channel)[-1:]
    assert len(club.export()["games"]) == 1


async def test_a_deleted_board_is_posted_again(club):
    await club.auction()
    club.env.backend.delete_message(club.channel.id, club.boards()[0].id)
    await club.wait()
    assert "Lot 1 of 5" in club.board()


@pytest.mark.parametrize("loss", ["channel", "server", "permission", "while offline"])
@pytest.mark.parametrize("cards_up", [False, True])
async def test_losing_the_channel_frees_it_and_spares_nobody_a_loss(club, loss, cards_up):
    await (club.throws() if cards_up else club.auction())
    backend = club.env.backend

    def delete_unnoticed():
        del backend.channels[club.channel.id]
        backend.guilds[club.guild.id].channel_ids.remove(club.channel.id)

    if loss == "permission":
        club.deny(view_channel=True)
    elif loss == "server":
        backend.remove_guild(club.guild.id)
    elif loss == "channel":
        backend.delete_channel(club.channel.id)
    else:
        await club.restart(meanwhile=delete_unnoticed)
    await club.wait(330 if loss == "permission" else 30)
    (record,) = club.export()["games"]
    assert record.outcome == ("finished" if cards_up else "cancelled")
    assert club.wallets() == [200 + purse for purse in record.purses]
    assert (club.wallets() != [250] * 3) == cards_up
    await club.wait(600)
    if loss in ("server", "permission"):  # its result is owed, in case the bot is let back in
        await club.wait(30 * 86400)
        await club.restart()
        await club.wait(700)
    assert (len(club.bot.hall), club.bot.boards._boards) == (0, {})


@pytest.mark.parametrize(
    ("status", "code"), [(403, 50013), (404, 10008), (429, 0), (500, 0), (503, 0)]
)
async def test_the_board_catches_up_after_discord_fails(club, status, code):
    await club.auction()
    for method, path in (("PATCH", "/channels/*/messages/*"), ("POST", "/channels/*/messages")):
        club.env.inject_error(method, path, status=status, code=code, times=2)
    await club.say(club.players[0], "7")
    await club.wait(8)
    assert "first bids 7" in club.board()


async def test_a_game_that_ended_unseen_gets_its_last_board_after_a_restart(club):
    await club.auction()
    club.env.inject_error("*", "/channels/*/messages*", status=503, times=1)
    await club.bot.hall.play(club.bot.hall.at(club.channel.id), Cancel("9", moderator=True))
    await club.wait()
    assert "Lot 1" in club.board()
    await club.restart()
    assert "called off" in club.board()


async def test_a_last_board_that_was_held_up_stays_above_the_next_lobby(club):
    await club.auction()
    await club.chatter(2)
    club.env.inject_error("*", "/channels/*/messages*", status=503, times=1)
    await club.bot.hall.play(club.bot.hall.at(club.channel.id), Cancel("9", moderator=True))
    await club.wait()
    await club.lobby()
    await club.wait(5)
    assert ["called off" in text(board) for board in club.boards()] == [True, False]


async def stored_board(club):
    return (await club.bot.database.read(games.last_in, club.channel.id)).board


async def test_which_message_is_the_board_is_stored_until_the_result_shows(club):
    await club.throws()
    await club.slash(club.thrower(), "roll")
    assert [await stored_board(club)] == [board.id for board in club.boards()]
    await club.finish()
    await club.wait(5)
    assert await stored_board(club) is None


async def test_a_restart_finds_a_board_whose_move_was_not_stored(club):
    await club.throws()
    with patch.object(club.bot.database, "write_unsynced", side_effect=StorageError("full")):
        await club.slash(club.thrower(), "roll")
    await club.restart()
    await club.wait(5)
    assert [await stored_board(club)] == [board.id for board in club.boards()]
