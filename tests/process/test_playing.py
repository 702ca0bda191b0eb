import asyncio
import itertools

import pytest

from schimmel.game.actions import Start
from schimmel.game.state import Phase
from schimmel.store.database import writing
from tests.rigs.games import bidding, in_lobby, throwing
from tests.rigs.loopback import payloads
from tests.rigs.loopback.payloads import BOT, TOKEN
from tests.rigs.loopback.traffic import Fault
from tests.rigs.loopback.world import buttons, text, until
from tests.rigs.stock import store_game


@pytest.mark.cold_start
async def test_a_whole_game_from_the_first_start_to_paid_wallets(world, bot):
    channel = world.add_channel()
    bot.settings["SCHIMMEL_LOG_LEVEL"] = "debug"
    await bot.start()
    await until(lambda: world.commands)
    assert {"schimmel", "roll", "bid"} <= {command["name"] for command in world.commands}
    assert all("de" in command["description_localizations"] for command in world.commands)
    assert f"Database: {bot.database}" in bot.log
    assert f"authorize?client_id={BOT}" in bot.log
    quiet = bot.log

    await world.slash(1, channel, "schimmel", pace="relaxed")
    await world.press(2, channel, "Join")
    await world.press(1, channel, "Start")
    for lot in range(5):
        await world.shows(channel, f"Lot {lot + 1} of 5")
        await world.say(1 + lot % 2, channel, "I bid 9")
        await world.say(2 - lot % 2, channel, "pass")
    await world.shows(channel, "45 in the pot")
    while (game := bot.game()).phase is Phase.THROWING:
        assert (await world.slash(game.turn + 1, channel, "roll")).public
    await world.shows(channel, f"with {max(game.purses)}")
    await until(lambda: any("purses.png" in str(m) for m in world.messages[channel].values()))

    assert bot.wallets() == {1: 200 + game.purses[0], 2: 200 + game.purses[1]}
    assert world.traffic.count(429) == 0
    assert bot.log == quiet
    assert TOKEN not in bot.log


async def test_three_who_press_play_again_at_once_get_one_lobby(world, bot, seat):
    channel = seat(bot, throwing())
    await bot.start()
    while (game := bot.game()).phase is Phase.THROWING:
        await world.slash(game.turn + 1, channel, "roll")
    result = await until(
        lambda: "Play again" in buttons(world.board(channel)) and world.board(channel)
    )
    answers = await asyncio.gather(
        *(world.press(n, channel, "Play again", result) for n in (1, 2, 3))
    )
    assert all(asked.public for asked in answers)
    await world.shows(channel, "Lot 1 of 5")
    assert (len(bot.games()), len(bot.game().players)) == (2, 3)


async def test_a_private_thread_is_joined_or_named_before_a_stake_is_taken(world, bot):
    parent = world.channels[world.add_channel()]
    await bot.start()
    for id, closed in ((5, False), (6, True)):
        world.channels[id] = payloads.thread(id, parent, "private") | {"type": 12}
        world.closed |= {id} if closed else set()
        assert ("private thread" in (await world.slash(id, id, "schimmel")).text) == closed
    assert bot.wallets() == {5: 200}


async def test_someone_who_has_blocked_the_bot_costs_nobody_else_their_tick(world, bot, seat):
    channel = seat(bot, bidding(pace="relaxed"))
    world.blockers.add(1)
    await bot.start()
    await world.shows(channel, "Lot 1")
    amounts = iter(range(1, 40))
    while not world.reacted:
        for user in (1, 2):
            await world.say(user, channel, str(next(amounts)))
            await asyncio.sleep(0.4)
    assert world.traffic.count(403) <= 1


async def test_a_board_over_an_hour_old_is_never_edited(world, bot, seat):
    channel = seat(bot, bidding(pace="relaxed"))
    await bot.start()
    await world.shows(channel, "Lot 1")
    await bot.stop()
    (board,) = world.messages.pop(channel).values()
    old = int(board["id"]) - (3_700_000 << 22)
    world.messages[channel][str(old)] = board | {"id": str(old)}
    with writing(bot.database) as db:
        db.execute("UPDATE games SET board = ?", (old,))
    await bot.start()
    await until(lambda: [one["id"] != str(old) for one in world.boards(channel)] == [True])
    assert world.traffic.count(429) == 0


async def test_privacy_edits_its_deferred_answer(world, bot):
    channel = world.add_channel()
    await bot.start()
    asked = await world.slash(1, channel, "privacy")
    await until(lambda: "Nothing." in asked.text)


async def test_without_the_intent_it_connects_once_and_takes_bids_by_mention(world, bot, seat):
    world.content_intent = False
    channel = seat(bot, bidding())
    await bot.start()
    await world.shows(channel, "mentioning me")
    await world.say(1, channel, "3")
    await world.say(2, channel, f"<@{BOT}> 2")
    await world.shows(channel, "player 2 bids 2")
    assert world.gateway.identified == 1


async def test_what_happens_twice_at_once_counts_once(world, bot, seat):
    lobby, dice = seat(bot, in_lobby("12", "a")), seat(bot, throwing("345", "b"))
    empty = world.add_channel()
    await bot.start()
    await until(lambda: world.board(lobby) and world.board(dice))
    thrower = 3 + bot.game().turn

    async def twice(act, *arguments):
        return await asyncio.gather(act(*arguments), act(*arguments))

    joins, rolls, dailies, tables = await asyncio.gather(
        twice(world.press, 6, lobby, "Join"),
        twice(world.press, thrower, dice, "Roll"),
        twice(world.slash, 7, empty, "daily"),
        asyncio.gather(world.slash(8, empty, "schimmel"), world.slash(9, empty, "schimmel")),
    )
    await world.slash(10, empty, "daily", copies=2)

    for pair in (joins, rolls, tables):
        assert sorted(asked.public for asked in pair) == [False, True]
    assert sum("Come back" in asked.text for asked in dailies) == 1
    assert [len(game.throws) for game in bot.games().values()] == [0, 1, 0]
    assert (bot.wallets()[6], bot.wallets().get(9, 250)) == (200, 250)
    assert world.traffic.count(400) == 0


async def test_a_wallet_with_money_for_one_seat_gets_one(world, bot, seat):
    lobbies = [seat(bot, in_lobby(host, host, stake=100)) for host in "123"]
    await bot.start()
    await until(lambda: all(map(world.board, lobbies)))
    await world.press(9, lobbies[0], "Join")
    answers = await asyncio.gather(*(world.press(9, one, "Join") for one in lobbies[1:]))
    assert sorted(asked.public for asked in answers) == [False, True]
    assert bot.wallets()[9] == 50


async def test_a_burst_of_bids_is_counted_in_order_within_the_limits(world, bot, seat):
    channel = seat(bot, bidding(pace="relaxed"))
    await bot.start()
    await world.shows(channel, "Lot 1")
    for amount in range(1, 31):
        await world.say(1 + amount % 3, channel, str(amount))
    await world.say(2, channel, "30")
    await world.shows(channel, "player 1 bids 30")
    await until(lambda: any("is 31" in text(m) for m in world.messages[channel].values()))
    assert [offer.amount for offer in bot.game().lot.offers] == list(range(1, 31))
    assert world.traffic.count(429) == 0


async def test_bids_that_overtake_the_boards_receipt_count_in_order(world, bot, seat):
    channel = seat(bot, in_lobby().do(Start("1")))
    world.traffic.faults.append(Fault("POST /channels", delay=0.3, after=True))
    await bot.start()
    await world.shows(channel, "Lot 1")
    for amount in (1, 2, 3):
        await world.say(amount, channel, str(amount))
    await world.shows(channel, "player 3 bids 3")
    assert [offer.amount for offer in bot.game().lot.offers] == [1, 2, 3]


async def test_a_bid_just_after_the_board_has_shown_is_in_time(world, bot, seat, monkeypatch):
    channel = seat(bot, bidding("12", "a"))
    await bot.start()
    await world.shows(channel, "Lot 1 of 5")
    shown = []
    world.on_shown = lambda one: "Lot 2 of 5" in text(one) and shown.append(payloads.snowflake())
    await world.say(1, channel, "9")
    await world.say(2, channel, "pass")
    await until(lambda: (game := bot.game()).sales and game.lot.shown and not game.lot.offers)

    with monkeypatch.context() as patch:
        patch.setattr(payloads, "snowflake", lambda: shown[0] + (1 << 22))
        await world.say(2, channel, "7")
    await world.shows(channel, "player 2 bids 7")
    assert bot.game().lot.price == 7


async def test_a_raise_that_is_heard_late_does_not_land_on_the_next_lot(
    world, bot, seat, monkeypatch
):
    channel = seat(bot, bidding("12", "a"))
    await bot.start()
    await world.shows(channel, "Lot 1 of 5")
    board = world.board(channel)["id"]
    await world.say(1, channel, "9")
    await world.say(2, channel, "pass")
    written = payloads.snowflake()
    await until(lambda: (game := bot.game()).sales and game.lot.shown and not game.lot.offers)
    assert (world.board(channel)["id"], world.board(channel)["edited_timestamp"]) == (board, None)

    with monkeypatch.context() as patch:
        patch.setattr(payloads, "snowflake", lambda: written + (1 << 22))
        await world.say(1, channel, "10")
    await until(lambda: any("late" in one["content"] for one in world.messages[channel].values()))
    assert bot.game().lot.offers == ()


async def test_forget_beside_the_bot_refuses_no_move_however_many_games_it_erases(world, bot, seat):
    channel = seat(bot, throwing("12").finish())
    with writing(bot.database) as db:
        for number in range(150):
            play = throwing(["7777", "2"], f"past {number}", friendly=True).finish()
            store_game(db, world.guild_of(channel), channel, play)
    await bot.start()
    forgetting = asyncio.create_task(bot.command("forget", "--user", "7777"))
    for user in itertools.count(10):
        assert "now holds 300" in (await world.slash(user, channel, "daily")).text
        if forgetting.done():
            break
        await asyncio.sleep(0.05)
    assert forgetting.result()[1].startswith("Deleted the data of user 7777.")
    assert not any("7777" in game.people for game in bot.games().values())


async def test_a_raise_that_is_written_while_a_slow_edit_is_on_its_way_is_too_late(
    world, bot, seat
):
    bot.settings["LOOPBACK_HURRY"] = ""
    channel = seat(bot, bidding("12", "a"))
    await bot.start()
    await world.shows(channel, "Lot 1 of 5")
    await world.say(1, channel, "9")
    await world.say(2, channel, "pass")
    await world.shows(channel, "Sold")
    slow = Fault("PATCH /channels/.*/messages", delay=1.5)
    world.traffic.faults.append(slow)
    await until(lambda: not slow.times)

    await world.say(1, channel, "10")
    await until(lambda: any("late" in one["content"] for one in world.messages[channel].values()))
    assert bot.game().lot.offers == ()
