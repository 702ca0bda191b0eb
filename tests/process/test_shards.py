from schimmel.game.state import Phase
from schimmel.store import schema, servers
from schimmel.store.database import writing
from tests.rigs.games import bidding, throwing
from tests.rigs.loopback.process import Process
from tests.rigs.loopback.world import until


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


async def test_a_server_that_removes_the_bot_between_two_sessions_is_noticed(world, bot):
    gone, stays = world.add_channel(), world.add_channel(world.add_guild())
    await bot.start()
    for channel in (gone, stays):
        await world.slash(1, channel, "daily")
    world.guilds.remove(world.guild_of(gone))
    await world.gateway.invalidate()
    await until(lambda: "without the bot" in bot.log)
    (line,) = [line for line in bot.log.splitlines() if "without the bot" in line]
    assert line.endswith(f"server={world.guild_of(gone)}")


async def test_a_server_on_another_processs_shard_is_never_deleted(world, bot):
    elsewhere = world.add_guild(shard=1)
    bot.settings |= {"SCHIMMEL_SHARD_COUNT": "2", "SCHIMMEL_SHARDS": "0"}
    bot.database.parent.mkdir()
    with writing(bot.database) as db:
        for guild in (elsewhere, elsewhere + (1 << 22)):
            servers.ensure(db, guild)
            servers.set_removal_time(db, guild, 0)
    await bot.start()
    await until(lambda: "Deleting the data" in bot.log)
    with schema.reading(bot.database) as db:
        assert servers.all_ids(db) == [elsewhere]
