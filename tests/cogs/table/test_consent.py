"""No coin leaves a wallet unless its owner pressed, or typed, something that showed that stake."""

import asyncio

import pytest

from schimmel.cli.demo.room import components
from schimmel.game.actions import ChangeTerms, Join
from schimmel.game.options import PartialOptions
from schimmel.game.refusal import Why
from tests.rigs.club import note
from tests.rigs.games import in_lobby


def labels(message):
    return [part["label"] for part in components(message.components) if "label" in part]


@pytest.mark.parametrize("terms", [{"stake": 10}, {"friendly": True}])
async def test_a_join_that_queues_behind_a_raise_takes_nothing(club, terms):
    host, guest, _ = club.players
    await club.lobby([host], **terms)
    hall = club.bot.hall
    table = hall.at(club.channel.id)
    raised = ChangeTerms(str(host.id), PartialOptions(stake=100, friendly=False))
    join = Join(str(guest.id), "guest", agreed=table.game.options.at_risk)
    _, refusal = await asyncio.gather(hall.play(table, raised), hall.play(table, join))
    assert refusal.why is Why.STAKE_RAISED
    assert club.wallets([host, guest]) == [150, None]


async def test_a_join_from_an_old_board_is_offered_the_new_stake(club):
    host, guest, _ = club.players
    await club.lobby([host], stake=10)
    old_join = club.find_button(club.channel, "Join").custom_id
    club.env.inject_error("DELETE", "/channels/*/messages/*", status=403, times=9)
    old_board = club.channel.history()[-1]
    await club.slash(host, "schimmel", stake=100)
    assert "100 coins now" in note(await guest.click(old_board, custom_id=old_join))
    assert club.wallets([guest]) == [None]
    await club.press(guest, "Join for 100")
    assert club.wallets([guest]) == [150]


async def test_a_guest_who_becomes_the_host_has_not_accepted_the_raise_by_changing_the_pace(club):
    host, guest, _ = club.players
    await club.lobby([host, guest], stake=10)
    await club.slash(host, "schimmel", stake=100)
    await club.slash(host, "leave")
    await club.slash(guest, "schimmel", pace="quick")
    assert club.wallets([guest]) == [240]
    await club.press(guest, "Join")
    assert club.wallets([guest]) == [150]


async def test_a_host_who_ends_a_friendly_table_without_naming_a_stake_sees_it_first(club):
    host = club.players[0]
    await club.lobby([host], friendly=True)
    await club.slash(host, "schimmel", friendly=False)
    assert club.wallets([host]) == [None]
    assert "A seat takes 50" in club.board()
    await club.press(host, "Join")
    assert club.wallets([host]) == [200]


async def test_play_again_shows_the_stake_that_it_takes(club):
    host, guest, _ = club.players
    await club.lobby([host, guest], stake=10)
    await club.slash(host, "schimmel", stake=100)
    await club.wait(180)
    assert labels(club.boards()[-1]) == ["Play again for 100"]
    await club.press(guest, "Play again")
    assert club.wallets([guest]) == [150]


async def test_play_again_names_no_stake_where_it_takes_none(club):
    await club.lobby(club.players[:1], friendly=True)
    await club.wait(180)
    assert labels(club.boards()[-1]) == ["Play again"]


def test_terms_that_do_not_fit_together_are_refused():
    assert in_lobby().attempt(ChangeTerms("1", PartialOptions(ante=26))).why is Why.BAD_ANTE
