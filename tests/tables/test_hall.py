import asyncio
import math

import pytest

from schimmel.game import engine, lobby
from schimmel.game.actions import (
    AddComputer,
    Bid,
    Cancel,
    Join,
    Resume,
    Shown,
    ShownLate,
    Start,
    Tick,
)
from schimmel.game.options import Options
from schimmel.game.refusal import Why, refuse
from schimmel.game.state import Ending, Phase
from schimmel.outages import Cause
from schimmel.store import call_list, games
from schimmel.store.games import StoredGame
from schimmel.store.wallets import Owner
from schimmel.tables.hall import Hall
from tests.rigs.games import throwing
from tests.rigs.house import House
from tests.rigs.stock import store_game

GUILD = 1
CHANNEL = 10
HOST = Owner(GUILD, "1", "Ada")
LOBBY_SECONDS = 180
LOT_SECONDS = 20
GUEST = Join("2", "Ben", agreed=50)


@pytest.fixture
def house():
    return House()


@pytest.fixture
def heard(house):
    """The actions that the hall's listeners are told of."""
    actions = []
    house.hall.listeners.append(lambda change: actions.append(change.action))
    return actions


async def open_table(house):
    return (await house.hall.open(CHANNEL, HOST, Options())).table


async def first_lot(house, second_player=GUEST):
    table = await open_table(house)
    for action in (second_player, Start("1"), Shown(lot=0, at=0)):
        await house.hall.play(table, action)
    return table


async def admit(house, game):
    stored = StoredGame(GUILD, CHANNEL, 0, "secret", game)
    await house.database.write(games.add, stored)
    house.hall.admit([stored])
    return house.hall.at(CHANNEL)


def pass_an_outage(house, *, missed_messages=False):
    house.outages.begin(Cause.UNAVAILABLE, GUILD)
    house.outages.end(Cause.UNAVAILABLE, GUILD, missed_messages=missed_messages)


async def test_a_channel_has_one_table(house):
    table = await open_table(house)
    assert await house.hall.open(CHANNEL, HOST, Options()) == refuse(Why.TABLE_TAKEN)
    assert house.hall.at(CHANNEL) is table


async def test_a_table_can_go_on_with_an_evening(house):
    last = throwing("12", "last secret").finish()
    await house.database.write(store_game, GUILD, CHANNEL, last)
    change = await house.hall.open(CHANNEL, HOST, Options(), last.game)
    assert lobby.missing(change.after) == ("2",)


async def test_a_process_takes_up_only_its_own_servers_games(house):
    await open_table(house)
    hall = Hall(house.database, house.clock, house.outages)
    await hall.load(lambda guild: guild != GUILD)
    assert len(hall) == 0
    await hall.load(lambda guild: guild == GUILD)
    assert len(hall) == 1


async def test_a_move_that_is_refused_or_changes_nothing_is_not_published(house, heard):
    table = await open_table(house)
    heard.clear()
    assert await house.hall.play(table, Start("1")) == refuse(Why.TOO_FEW)
    await house.hall.play(table, Tick())
    assert heard == []


async def test_a_move_that_cannot_be_stored_has_not_happened(house):
    table = await open_table(house)
    house.disk.works = False
    assert await house.hall.play(table, GUEST) == refuse(Why.STORAGE)
    assert len(table.game.players) == 1


async def test_a_game_that_ends_frees_its_channel_and_its_alarm(house):
    await house.hall.play(await open_table(house), Cancel("1"))
    assert house.hall.at(CHANNEL) is None
    assert house.clock.next_due() == math.inf


@pytest.mark.logs_a_trace
async def test_a_listener_that_fails_does_not_keep_a_move_from_the_others(house, heard):
    table = await open_table(house)
    house.hall.listeners.insert(0, lambda change: 1 / 0)
    await house.hall.play(table, GUEST)
    assert heard[-1] == GUEST


async def test_the_gavel_falls_after_a_fresh_heartbeat(house):
    table = await first_lot(house)
    await house.clock.advance(LOT_SECONDS)
    assert table.game.phase is Phase.SOLD
    assert house.gateway.asked == [(LOT_SECONDS, 0)]


async def test_another_deadline_makes_do_with_what_was_heard_in_the_last_second(house):
    await open_table(house)
    await house.clock.advance(LOBBY_SECONDS)
    assert house.gateway.asked == [(LOBBY_SECONDS, 1)]


async def test_the_gavel_waits_while_the_bot_hears_nothing(house):
    table = await first_lot(house)
    house.gateway.works = False
    await house.clock.advance(100)
    assert table.game.phase is Phase.BIDDING
    house.gateway.works = True
    await house.clock.advance(2)
    assert table.game.deadline == house.clock.now() + LOT_SECONDS


async def test_a_bid_that_arrives_during_the_heartbeat_puts_the_gavel_off(house):
    table = await first_lot(house)
    house.gateway.meanwhile = lambda: house.hall.play(table, Bid("2", 5))
    await house.clock.advance(LOT_SECONDS + 9)
    assert table.game.phase is Phase.BIDDING
    await house.clock.advance(1)
    assert table.game.sales[0].price == 5


async def test_a_game_that_ends_during_the_heartbeat_leaves_no_alarm(house):
    table = await first_lot(house)
    house.gateway.meanwhile = lambda: house.hall.abandon(table)
    await house.clock.advance(LOT_SECONDS)
    assert house.clock.next_due() == math.inf


async def test_a_computer_bids_by_itself_and_needs_no_heartbeat(house):
    table = await first_lot(house, AddComputer("1"))
    await house.clock.advance(2)
    assert table.game.lot.leader == 1
    assert house.gateway.asked == []


async def test_a_thrower_is_reminded_at_half_time(house):
    game = throwing(friendly=True).game
    table = await admit(house, game)
    await house.clock.advance(game.deadline - 6)
    assert table.game.reminded


async def test_after_an_outage_the_clock_restarts_once_and_with_no_heartbeat(house, heard):
    table = await first_lot(house)
    await house.clock.advance(15)
    heard.clear()
    pass_an_outage(house)
    await house.clock.advance(1)
    await house.hall.play(table, Bid("2", 5))
    assert heard == [Resume(missed_messages=False), Bid("2", 5)]
    assert house.gateway.asked == []


async def test_a_move_that_comes_first_after_an_outage_finds_the_clock_restarted(house, heard):
    table = await first_lot(house)
    pass_an_outage(house)
    await house.hall.play(table, Bid("2", 5))
    assert heard[-2:] == [Resume(missed_messages=False), Bid("2", 5)]


async def test_a_move_is_refused_if_the_restart_before_it_cannot_be_stored(house):
    table = await first_lot(house)
    pass_an_outage(house)
    house.disk.works = False
    assert await house.hall.play(table, Tick()) == refuse(Why.STORAGE)


async def test_two_outages_in_a_row_keep_the_news_of_missed_messages(house):
    table = await first_lot(house)
    pass_an_outage(house, missed_messages=True)
    pass_an_outage(house)
    await house.clock.advance()
    assert table.game.interrupted


async def test_an_outage_that_ends_while_the_last_is_made_up_for_is_not_forgotten(house):
    table = await first_lot(house)
    pass_an_outage(house)
    house.disk.meanwhile = lambda: pass_an_outage(house, missed_messages=True)
    await house.clock.advance()
    await house.hall.play(table, Bid("2", 5))
    assert table.game.interrupted


async def test_a_restart_that_could_not_be_stored_is_made_later_in_full(house):
    table = await first_lot(house)
    pass_an_outage(house, missed_messages=True)
    house.disk.works = False
    await house.clock.advance(1)
    house.disk.works = True
    await house.clock.advance(1)
    assert table.game.interrupted


async def test_a_gavel_whose_write_fails_without_an_outage_falls_two_seconds_later(house):
    # That happens when the next write has already worked by the time the failure is heard of.
    house.database.on_health = lambda works: None
    table = await first_lot(house)
    house.disk.works = False
    await house.clock.advance(LOT_SECONDS)
    house.disk.works = True
    await house.clock.advance(2)
    assert table.game.phase is Phase.SOLD


@pytest.mark.logs_a_trace
async def test_a_deadline_that_meets_a_bug_is_tried_again_after_half_a_minute(house, monkeypatch):
    table = await first_lot(house)
    with monkeypatch.context() as patch:
        patch.setattr(engine, "apply", lambda *_: 1 / 0)
        await house.clock.advance(LOT_SECONDS)
    await house.clock.advance(19)  # the first thing due was the reminder, at 10 s
    assert table.game.phase is Phase.BIDDING
    await house.clock.advance(1)
    assert table.game.phase is Phase.SOLD


async def test_an_abandoned_table_ends_as_soon_as_that_can_be_stored(house, caplog):
    table = await first_lot(house)
    house.disk.works = False
    await house.hall.abandon(table)
    await house.clock.advance(5)
    assert not table.game.over
    house.disk.works = True
    await house.clock.advance(1)
    assert table.game.ending is Ending.CHANNEL_LOST
    assert caplog.text.count("Ended a game because its channel is gone") == 1


async def test_abandoning_a_game_that_is_over_does_nothing(house):
    table = await open_table(house)
    await house.hall.play(table, Cancel("1"))
    await house.hall.abandon(table)
    assert house.clock.next_due() == math.inf


async def tournament_table(house):
    people = [("1", "Ada"), ("2", "Ben")]
    return await admit(house, lobby.open_refereed(Options(friendly=True), people, "secret", 0))


async def test_the_chat_of_someone_who_has_arrived_does_not_queue_behind_moves(house):
    table = await tournament_table(house)
    await house.hall.arrive(table, "2")
    async with table.lock:
        again = asyncio.create_task(house.hall.arrive(table, "2"))
        await asyncio.sleep(0)
        assert again.done()


async def test_only_a_seated_player_arrives_at_a_tournament_table(house):
    table = await tournament_table(house)
    await house.hall.arrive(table, "9")
    await house.hall.arrive(table, "2")
    assert [player.arrived for player in table.game.players] == [False, True]


async def test_an_ordinary_table_takes_no_note_of_arrivals(house):
    table = await first_lot(house)
    await house.hall.arrive(table, "2")
    assert not table.game.players[1].arrived


async def test_only_a_bid_of_a_wrong_amount_counts_as_a_try(house, heard):
    table = await first_lot(house)
    await house.hall.play(table, Bid("2", 5, lot=3))
    assert table.game.lot.tried == ()
    await house.hall.play(table, Bid("2", 500))
    assert table.game.lot.tried == (1,)


async def test_taking_a_seat_answers_the_calls_so_far(house):
    occasion = call_list.Occasion(guild=GUILD, channel=CHANNEL, subject="game", host="1")

    def call_ben(db):
        call_list.switch(db, GUILD, CHANNEL, "2")
        return call_list.claim(db, occasion, but=(), now=10**6)

    assert await house.database.write(call_ben) == ["2"]
    await house.hall.play(await open_table(house), GUEST)
    assert house.disk.execute("SELECT unanswered FROM call_list").fetchall() == [(0,)]


async def test_a_game_that_ends_is_counted_for_its_players(house):
    table = await first_lot(house)
    while not table.game.over:
        await house.hall.play(table, Shown(lot=len(table.game.sales), at=0))
        await house.hall.play(table, Bid("1", 2, lot=len(table.game.sales)))
        await house.clock.advance(table.game.deadline - house.clock.now())
    assert house.disk.execute("SELECT count(*) FROM seats").fetchone() == (2,)


async def test_a_late_board_does_not_begin_the_wait_for_a_board_anew(house):
    table = await first_lot(house)
    house.hall.ask_before_deadlines(lambda table: False)
    await house.clock.advance(LOT_SECONDS + 5)
    held_since = table.held_since
    await house.hall.play(table, ShownLate(0))
    assert held_since is not None
    assert table.held_since == held_since


async def test_a_computer_moves_although_the_board_cannot_be_seen(house):
    table = await first_lot(house, AddComputer("1"))
    house.hall.ask_before_deadlines(lambda table: False)
    await house.clock.advance(3)
    assert table.game.lot.offers or table.game.lot.passed


async def test_a_move_that_gets_in_before_the_alarm_is_not_followed_by_an_early_reminder(house):
    table = await first_lot(house, AddComputer("1"))
    table.alarm.set(0, lambda: house.hall._on_alarm(table))
    await house.clock.advance()
    assert not table.game.lot.offers
    assert not table.game.lot.passed
