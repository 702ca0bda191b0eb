import pytest

from tests.rigs.club import text


@pytest.mark.parametrize("by_button", [False, True])
async def test_a_throw_costs_one_rate_limited_request_at_most(club, by_button):
    await club.throws()
    before = len(club.env.http_requests)
    while club.game():
        await (
            club.press(club.thrower(), "Roll") if by_button else club.slash(club.thrower(), "roll")
        )
    limited = [r for r in club.env.http_requests[before:] if r.path.startswith("/channels")]
    assert len(limited) <= (0 if by_button else len(club.export()["games"][0].throws))
    assert "wins with" in club.board()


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


async def test_a_buried_board_moves_down_at_most_once_a_lot(club):
    await club.auction()
    await club.sell(club.players[0], 1)
    ids = set()
    for amount in range(1, 20):
        await club.say(club.players[amount % 2], str(amount))
        ids.add(club.boards()[-1].id)
    assert len(ids) <= 2
    await club.wait(22)
    assert club.boards() == club.messages(club.channel)[-1:]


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
    await club.wait(30)
    (record,) = club.export()["games"]
    assert record.outcome == ("finished" if cards_up else "cancelled")
    assert club.wallets() == [200 + purse for purse in record.purses]
    assert (club.wallets() != [250] * 3) == cards_up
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
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=1)
    await club.slash(club.owner, "cancel")
    assert "Lot 1" in club.board()
    await club.restart()
    assert "called off" in club.board()


async def test_a_last_board_that_was_held_up_stays_above_the_next_lobby(club):
    await club.auction()
    club.env.inject_error("*", "/channels/*/messages*", status=503, times=1)
    for _ in range(5):
        await club.say(club.owner, "chat")
    await club.slash(club.owner, "cancel")
    await club.lobby()
    await club.wait(5)
    assert ["called off" in text(board) for board in club.boards()] == [True, False]
