import sqlite3
from contextlib import closing

import pytest

from tests.rigs.club import note, open_club, text


async def test_an_accepted_bid_shows_at_once_and_chat_is_left_alone(club):
    first, second, _ = club.players
    await club.auction()
    await club.wait(15)
    said, deadline = len(club.chat()), club.game().deadline
    await club.say(second, "12 is too much")
    await club.say(club.owner, "12")
    await club.say(second, "12", club.guild.create_text_channel("elsewhere"))
    assert (len(club.chat()), club.game().lot.price, club.game().deadline) == (said, 0, deadline)
    bid = await club.say(first, "12")
    assert "first bids 12" in club.board()
    assert club.env.backend.messages[club.channel.id][bid.id].reactions[0].emoji == "✅"


async def test_of_two_equal_bids_the_first_stands_and_the_other_player_is_told(club):
    await club.auction()
    await club.say(club.players[0], "12")
    await club.say(club.players[1], "12")
    assert club.game().lot.leader == 0
    assert text(club.chat()[-1]) == "second: The least bid that counts now is 13."


async def test_a_flood_of_refusals_does_not_flood_the_channel(club):
    await club.auction()
    said = len(club.chat())
    for _ in range(10):
        await club.say(club.players[0], "1,000")
        await club.say(club.players[1], "12.5")
    await club.wait(3)
    assert [text(message) for message in club.chat()[said:]] == [
        "first: You can spend 50 at most.",
        "second: Bid whole coins, written plainly, like 12.\nfirst: You can spend 50 at most.",
    ]


async def test_a_bid_after_the_gavel_is_late(club):
    await club.auction()
    await club.wait(20)
    await club.say(club.players[0], "5")
    assert "Too late" in text(club.chat()[-1])
    await club.wait(2)
    assert (len(club.game().sales), club.game().lot.price) == (1, 0)


async def test_editing_deleting_or_repeating_a_bid_changes_nothing(club):
    first, second, _ = club.players
    await club.auction()
    bid = await club.say(first, "+3")
    await club.say(second, "4")
    club.bot.dispatch("message", bid)
    await first.edit(bid, "40")
    await first.delete(bid)
    await club.wait()
    assert [offer.amount for offer in club.game().lot.offers] == [3, 4]


async def test_commands_and_buttons_bid_too(club):
    first, second, third = club.players
    await club.auction()
    assert "first bids 3" in text(await club.slash(first, "bid", amount=3))
    assert "least bid that counts now is 4" in note(await club.slash(second, "bid", amount=3))
    await club.press(second, "+5")
    await club.press(first, "Pass")
    await club.slash(third, "pass")
    assert "Sold to second for 8" in club.board()


async def test_without_the_message_content_intent_a_mention_or_a_reply_bids(tmp_path):
    async with open_club(tmp_path / "test.db", reads_chat=False) as club:
        first, second, _ = club.players
        await club.auction()
        assert "mentioning me" in club.board()
        await club.say(first, "3")
        assert club.game().lot.price == 0
        await club.say(first, f"<@{club.bot.user.id}> 4")
        assert club.game().lot.price == 4
        board = next(m for m in club.channel.history() if m.id == club.boards()[-1].id)
        await club.say(second, "5", reply_to=board)
        assert club.game().lot.price == 5


async def test_a_locked_database_refuses_the_move_and_the_clock_waits(club):
    first, second, _ = club.players
    await club.auction()
    await club.say(first, "3")
    with closing(sqlite3.connect(club.bot.database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await club.say(second, "4")
        assert "cannot save" in text(club.chat()[-1])
        assert "cannot save" in note(await club.slash(first, "daily"))
        await club.wait(60)
    await club.wait(2)
    await club.say(second, "4")
    assert (club.game().sales, club.game().lot.price) == ((), 4)


async def test_clocks_wait_while_the_gateway_is_down(club):
    await club.auction()
    club.bot.dispatch("shard_disconnect", 0)
    await club.wait()
    await club.wait(500)
    club.bot.dispatch("shard_resumed", 0)
    await club.wait()
    assert (club.game().sales, club.game().deadline) == ((), club.bot.clock.now() + 20)


async def test_a_raise_from_a_board_that_is_behind_counts_unless_the_bid_has_jumped(club):
    first, second, third = club.players
    await club.auction()
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=99)
    await club.say(first, "5")
    stale = club.find_button(club.channel, "+1").custom_id
    await club.press(second, "+1")
    assert (stale.endswith(":0:1"), club.game().lot.price) == (True, 6)
    await club.say(first, "14")
    assert "jumped to 14" in note(await club.press(third, "+5"))
    await club.press(third, "Bid 19")
    assert (club.game().lot.leader, club.game().lot.price) == (2, 19)


@pytest.mark.parametrize(
    ("typed", "offered"), [("3", 5), ("-5", 5), ("99", 50), ("4.5", 5), ("7?", 7)]
)
async def test_a_refused_bid_offers_the_one_that_would_count(club, typed, offered):
    await club.auction()
    await club.say(club.players[0], "4")
    await club.say(club.players[1], typed)
    assert club.game().lot.price == 4
    await club.press(club.players[1], f"Bid {offered}")
    assert (club.game().lot.leader or club.game().sales[0].buyer) == 1
    assert club.game().lot.price == offered


async def test_a_question_gets_its_hint_once_a_game(club):
    await club.auction()
    for _ in range(2):
        await club.say(club.players[0], "7?")
        await club.wait(4)
    assert sum("question is no bid" in text(message) for message in club.chat()) == 1


@pytest.mark.parametrize(("late", "offered"), [("25", 25), ("+3", 1), ("all in", 1)])
async def test_a_raise_typed_just_too_late_does_not_buy_the_next_lot(club, late, offered):
    first, second, third = club.players
    await club.auction()
    await club.say(third, "pass")
    await club.say(first, "22")
    await club.wait(22.5)
    await club.say(second, late)
    assert ("Too late" in text(club.chat()[-1]), club.game().lot.price) == (True, 0)
    await club.press(second, f"Bid {offered} on lot 2")
    await club.say(third, "26")
    assert [offer.amount for offer in club.game().lot.offers] == [offered, 26]


async def test_someone_who_has_blocked_the_bot_loses_only_their_own_tick(club):
    await club.auction()
    club.env.inject_error("PUT", "/channels/*/reactions/*", status=403, code=90001, times=1)
    bids = [await club.say(club.players[n % 2], str(n + 1)) for n in range(4)]
    messages = club.env.backend.messages[club.channel.id]
    assert [len(messages[bid.id].reactions) for bid in bids] == [0, 1, 0, 1]


@pytest.mark.parametrize(("command", "options"), [("bid", {"amount": 3}), ("pass", {})])
async def test_a_command_waits_for_a_new_lots_board_before_it_counts(
    club, monkeypatch, command, options
):
    await club.auction()
    before = club.game()
    games_while_waiting = []

    async def wait_for_new_lot(board):
        games_while_waiting.append(club.game())

    board = club.bot.boards.at(club.channel.id)
    monkeypatch.setattr(type(board), "wait_for_new_lot", wait_for_new_lot)
    await club.slash(club.players[0], command, **options)
    assert games_while_waiting == [before]
    assert club.game() != before


async def test_a_bid_without_a_table_is_pointed_to_one(club):
    assert "no game here" in note(await club.slash(club.owner, "bid", amount=3))


async def test_raise_2_is_no_bid_and_gets_a_button_for_each_reading(club):
    first, second, _ = club.players
    await club.auction()
    await club.say(first, "1")
    await club.say(second, "raise 2")
    assert club.game().lot.price == 1
    assert club.find_button(club.channel, "Bid 2")
    await club.press(second, "Bid 3")
    for member, words, price in ((first, "10‼️", 10), (second, "11 ▶️", 11), (first, "13 euros", 13)):
        await club.say(member, words)
        assert club.game().lot.price == price
    await club.say(second, "out")
    assert "passed" in club.board()
