"""Faults that need real requests: hangs, replies that make no sense, nonces, rations and pages."""

import asyncio
import math
import signal
import sqlite3
from contextlib import closing

from schimmel.game.actions import Bid, Start
from tests.rigs.games import bidding, in_lobby
from tests.rigs.loopback.night import open_check_in_early, seat_guests
from tests.rigs.loopback.traffic import Fault
from tests.rigs.loopback.world import buttons, text, until


async def test_an_edit_that_is_never_answered_is_sent_again_and_the_lot_waits(world, bot, seat):
    bot.settings["LOOPBACK_HURRY"] = "lots"
    channel = seat(bot, bidding("12", pace="quick"))
    await bot.start()
    await world.shows(channel, "Lot 1")
    world.traffic.faults.append(Fault("PATCH /channels", delay=600))
    await world.say(1, channel, "7")
    await until(lambda: "player 1 bids 7" in text(world.board(channel)) or bot.game().sales)
    await world.say(2, channel, "9")
    await until(lambda: bot.game().sales)
    assert bot.game().sales[0].price == 9
    assert bot.log.count("no answer in time") == 1


async def test_a_picture_that_gets_500s_is_tried_once_and_its_cards_come_in_words(world, bot, seat):
    play = bidding("12")
    for _ in range(4):
        play.sell(0, 2)
    channel = seat(bot, play)
    world.traffic.faults.append(Fault(r"\w+ /channels", 500, times=math.inf, with_a_file=True))
    await bot.start()
    await world.shows(channel, "Lot 5")
    await world.press(1, channel, "+1")
    await world.press(2, channel, "Pass")
    await world.shows(channel, "to throw")
    await until(lambda: "A picture was not sent" in bot.log)
    assert world.traffic.count(500) == 1
    (cards,) = [one for one in world.messages[channel].values() if "cards are up!" in text(one)]
    assert "for 2" in text(cards)


async def test_a_post_that_fails_after_landing_and_is_deleted_gets_a_new_nonce(world, bot, seat):
    channel = seat(bot, bidding().do(Bid("1", 3)))
    world.traffic.faults.append(Fault("POST /channels", 503, takes_effect_in=0.5))
    await bot.start()
    await world.delete(await until(lambda: world.board(channel)))
    await world.shows(channel, "player 1 bids 3")
    posts = [one.status for one in world.traffic.log if one.route.startswith("POST /channels")]
    assert posts.count(404) == 1  # an edit may meet the deletion too, which does no harm
    assert not bot.game().over


async def test_an_answer_whose_reply_cannot_be_parsed_leaves_one_board(world, bot, seat):
    channel = seat(bot, bidding(pace="relaxed"))
    await bot.start()
    await world.shows(channel, "Lot 1")
    world.traffic.faults.append(Fault("POST /interactions", 200, after=True))
    await world.slash(1, channel, "bid", amount=3)
    await until(lambda: len(world.boards(channel)) == 1)
    await world.say(2, channel, "4")
    await world.shows(channel, "player 2 bids 4")
    assert len(world.boards(channel)) == 1


async def test_a_sign_up_board_over_an_hour_old_is_edited_within_discords_ration(world, bot):
    channel = world.add_channel()
    await bot.start()
    await world.slash(1, channel, "event create", name="Cup", start="in 9 days")
    await until(lambda: bot.event().posted.scoreboard)
    await bot.stop(signal.SIGKILL)
    old = world.age(world.board(channel), 7200)
    with closing(sqlite3.connect(bot.database)) as db, db:
        stored = "json_set(state, '$.posted.scoreboard', ?)"
        db.execute(f"UPDATE events SET state = {stored}", (int(old["id"]),))
    await bot.start()
    for user in range(1, 7):
        await world.press(user, channel, "Join")
    await world.shows(channel, "Signed up: 6")
    assert [board["id"] for board in world.boards(channel)] == [old["id"]]
    assert world.traffic.count(429) == 0


async def test_each_of_150_who_are_interested_is_called_once(world, bot):
    channel = world.add_channel()
    world.interested = set(range(1000, 1150))
    await bot.start()
    await world.slash(1, channel, "event create", name="Cup", start="in 9 days")
    await until(lambda: bot.event().posted.listing)
    await open_check_in_early(world, channel, 1)
    await until(lambda: bot.event().stage == "check_in" and not bot.event().posted.outbox)
    assert world.pings == dict.fromkeys(world.interested, 1)
    assert bot.event().roster.entrant("1149").name == "guest 1149"


async def test_twenty_guests_get_their_four_tables_at_once(world, bot):
    channel = world.add_channel()
    await bot.start()
    await seat_guests(world, channel, list(range(1, 21)))
    await until(
        lambda: [bool(world.board(int(one["id"]))) for one in world.threads()] == [True] * 4
    )
    assert world.traffic.count(429) == 0


async def test_a_bid_counts_although_its_board_is_never_answered(world, bot, seat):
    channel = seat(bot, in_lobby("12").do(Start("1")))
    world.traffic.faults.append(Fault("POST /channels", delay=600, after=True))
    await bot.start()
    await world.shows(channel, "Lot 1")
    await world.say(1, channel, "3")
    await until(lambda: bot.game().lot.price == 3, patience=4)
    assert len(world.boards(channel)) == 1


async def test_a_name_that_automod_blocks_is_given_as_the_cause(world, bot):
    channel = world.add_channel()
    await bot.start()
    await world.slash(1, channel, "event create", name="Rude", start="in 10 minutes")
    await until(lambda: world.board(channel) and "Check in" in buttons(world.board(channel)))
    board = world.board(channel)
    await until(lambda: world.listings and not bot.event().posted.outbox)
    world.blocked_word = "Rude"
    for user in (1, 2):
        await world.press(user, channel, "Check in", board)
    said = world.messages[channel].values()
    await until(lambda: any("A filter blocks this event" in text(message) for message in said))
    await until(lambda: "A board is given up" in bot.log)
    assert "200000" in bot.log


async def test_only_a_new_table_and_the_call_to_its_players_notify(world, bot):
    channel = world.add_channel()
    await bot.start()
    await world.slash(1, channel, "schimmel")
    await world.press(2, channel, "Join")
    await world.press(1, channel, "Start")
    await world.shows(channel, "Lot 1")
    for amount, user in enumerate((1, 2, 1, 2), start=1):
        await world.slash(user, channel, "bid", amount=amount)
    lobby, call = world.pushed
    assert "A seat takes" in text(lobby)
    assert "The auction begins" in call["content"]


async def test_a_lot_is_open_as_soon_as_its_second_post_lands(world, bot, seat):
    channel = seat(bot, in_lobby().do(Start("1")))
    world.traffic.faults.append(Fault("POST /channels", 403, code=50013))
    world.traffic.faults.append(Fault("PATCH /channels", delay=600, times=math.inf))
    await bot.start()
    await world.shows(channel, "Lot 1")
    await world.say(1, channel, "3")
    await until(lambda: bot.game().lot.price == 3)


async def test_a_repeated_post_that_gets_an_older_board_back_is_edited(world, bot, seat):
    channel = seat(bot, bidding())
    world.traffic.faults.append(Fault("POST /channels", 503, after=True))
    await bot.start()
    await world.shows(channel, "Lot 1")
    await world.say(1, channel, "3")
    await world.shows(channel, "player 1 bids 3")
    assert len(world.boards(channel)) == 1


async def test_an_event_is_known_again_by_the_name_that_discord_has_kept(world, bot):
    channel = world.add_channel()
    name = "❄️ Cup 👩‍👩‍👧"
    await bot.start()
    await world.slash(1, channel, "event create", name=name, start="in 9 days", description="🕯️")
    await until(lambda: bot.event().posted.listing_agreed)
    (listing,) = world.listings.values()
    assert listing["name"] != name

    edited = await world.slash(1, channel, "event edit", description="Latkes at six", event="❄️")
    assert "no such event" not in edited.text
    await until(lambda: "Latkes at six" in listing["description"])
    assert bot.event().plan.name == name


async def test_suggestions_that_come_too_late_are_a_lost_answer_like_any_other(world, bot):
    channel = world.add_channel()
    await bot.start()
    world.traffic.faults.append(Fault("POST /interactions", 404, code=10062))
    await world.slash(1, channel, "event create", name="Cup", start="in 9 days")
    await until(lambda: "An answer did not reach Discord" in bot.log)
    assert "Traceback" not in bot.log


async def test_a_second_copy_on_the_same_token_gets_one_line_with_its_remedy(world, bot):
    channel = world.add_channel()
    await bot.start()
    world.traffic.faults.append(Fault("POST /interactions", 400, code=40060, times=4))
    await asyncio.gather(*(world.slash(user, channel, "balance") for user in (1, 2)))
    (line,) = bot.log.split("is ready")[1].strip().splitlines()
    assert "a second copy of the bot runs on this token. Stop that copy" in line
