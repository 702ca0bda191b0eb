from datetime import UTC, datetime

import pytest

from tests.rigs.club import note, text


async def test_a_wallet_opens_with_250_and_leaves_out_the_stake(club):
    first = club.players[0]
    assert note(await club.slash(first, "balance")) == "Your wallet holds 250 coins."
    await club.lobby()
    assert "200 coins.\nAnother 50" in note(await club.slash(first, "balance"))


async def test_daily_pays_once_in_each_utc_day(club):
    first = club.players[0]
    await club.restart(downtime=86399)
    assert "holds 300" in note(await club.slash(first, "daily"))
    assert "Come back" in note(await club.slash(first, "daily"))
    await club.wait(1)
    assert "holds 350" in note(await club.slash(first, "daily"))


async def test_hanukkah_brings_gelt_and_a_festive_table_unless_turned_off(club):
    first, second, _ = club.players
    third_night = datetime(2026, 12, 6, 20, tzinfo=UTC).timestamp()
    await club.restart(downtime=third_night - club.bot.clock.now())
    assert "18 of holiday gelt" in note(await club.slash(first, "daily"))
    await club.lobby([first])
    assert "Hanukkah, night 3" in club.board()
    await club.slash(club.owner, "settings", festive=False)
    await club.slash(second, "daily")
    assert club.wallets([first, second]) == [268, 300]
    assert "Hanukkah" not in club.board()


@pytest.mark.parametrize(
    ("action", "amount", "answer", "balance"),
    [
        ("grant", 100, "gets 100, and now has 350. Reason: quiz", 350),
        ("take", 250, "gives up 250", 0),
        ("take", 251, "holds only 250", 250),
        ("grant", 2**53 - 1, "from 1 to 1,000,000", 250),
        ("grant", -5, "from 1 to 1,000,000", 250),
    ],
)
async def test_granting_and_taking_coins(club, action, amount, answer, balance):
    first = club.players[0]
    await club.slash(first, "balance")
    options = {"action": action, "player": first, "amount": amount, "reason": "quiz"}
    assert answer in text(await club.slash(club.owner, "coins", **options))
    assert club.wallets([first]) == [balance]


async def test_a_server_can_turn_daily_coins_off(club):
    await club.slash(club.owner, "settings", daily=0)
    assert "no daily coins" in note(await club.slash(club.players[0], "daily"))


async def test_a_bot_gets_no_wallet(club):
    robot = club.guild.add_member(club.env.create_user("robot", bot=True))
    options = {"action": "grant", "player": robot, "amount": 5, "reason": "quiz"}
    assert "Bots have no wallets" in note(await club.slash(club.owner, "coins", **options))
    assert club.wallets([robot]) == [None]
