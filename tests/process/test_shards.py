from schimmel.game.state import Phase
from tests.rigs.games import bidding, throwing
from tests.rigs.loopback.process import Process


def shard(number):
    return {"SCHIMMEL_SHARD_COUNT": "2", "SCHIMMEL_SHARDS": str(number)}


async def test_one_process_becomes_two_and_a_server_moves_in_mid_game(world, bot, seat, tmp_path):
    stays, moves = world.add_guild(shard=0), world.add_guild(shard=1)
    here = seat(bot, bidding("12", "a", pace="relaxed"), stays)
    there = seat(bot, throwing("34", "b", pace="relaxed"), moves)
    await bot.start()
    await world.shows(there, "50 in the pot")
    await world.slash(3, there, "settings", daily=7, festive=False)
    await world.slash(3, there, "event create", name="Cup", start="in 2 days")
    await world.shows(there, "Cup")
    board = world.boards(there)[0]
    assert (await world.press(3 + bot.game().turn, there, "Roll", board)).public
    await bot.stop()
    left_behind = bot.game()

    # The first process now leaves the other shard's server alone, though it still has its data.
    bot.settings |= shard(0)
    await bot.start()
    _, exported, _ = await bot.command("export", "--full", "--guild", str(moves))
    async with Process(world, tmp_path / "second", **shard(1)) as second:
        (second.folder / "server.json").write_text(exported)
        assert (await second.command("import", "server.json"))[0] == 0
        await second.start()
        assert sorted(world.gateway.sessions) == [0, 1]
        while (game := second.game()).phase is Phase.THROWING:
            assert (await world.slash(3 + game.turn, there, "roll")).public
        await world.slash(3, there, "daily")
        assert "is cancelled" in (await world.slash(3, there, "event cancel")).text
        assert (await world.slash(1, here, "bid", amount=4)).public

        assert game.throws == throwing("34", "b").finish().game.throws
        assert second.wallets() == {3: 207 + game.purses[0], 4: 200 + game.purses[1]}
        assert bot.game() == left_behind
    await bot.stop()
    assert (await bot.command("forget", "--guild", str(moves)))[0] == 0
    assert (bot.wallets(), bot.game().lot.price) == ({1: 200, 2: 200}, 4)
    assert sum(request.route.startswith("PUT /app") for request in world.traffic.log) == 1
