from dataclasses import replace

import pytest

from schimmel.game.actions import ChangeTerms
from schimmel.game.options import PartialOptions
from schimmel.game.state import Ending
from schimmel.store import audit, games, ledger, wallets
from schimmel.store.games import StoredGame
from tests.rigs.games import bidding, in_lobby, throwing, with_player
from tests.rigs.stock import store_game

GUILD = 1
CHANNEL = 10


def add(db, play):
    stored = StoredGame(GUILD, CHANNEL, opened_at=0, secret=play.secret, game=play.game)
    games.add(db, stored)
    return stored


def save(db, stored, game):
    games.save(db, stored.game, replace(stored, game=game, moves=stored.moves + 1))


def balances(db):
    return [balance for _, balance in wallets.balances(db, GUILD)]


def test_a_channel_has_one_running_game(db):
    add(db, in_lobby(secret="first"))
    with pytest.raises(games.ChannelTaken):
        add(db, in_lobby(secret="second"))


def test_a_move_is_not_saved_over_one_that_it_did_not_see(db):
    stored = add(db, in_lobby())
    save(db, stored, stored.game)
    with pytest.raises(ValueError, match="changed outside this process"):
        save(db, stored, stored.game)


def test_a_finished_game_pays_out_its_purses_and_closes_its_table(db):
    play = throwing(stake=50).finish()
    store_game(db, GUILD, CHANNEL, play)
    assert balances(db) == [200 + purse for purse in play.game.purses]
    assert ledger.balance(db, GUILD, ledger.table(play.game.id)) is None
    assert games.running(db) == []


def test_bids_move_no_coins_and_a_cancelled_game_returns_the_stakes(db):
    play = bidding(stake=50).sell(seat=0, price=30)
    stored = add(db, play)
    assert balances(db) == [200, 200, 200]
    save(db, stored, play.game.called_off(Ending.CALLED_OFF))
    assert balances(db) == [250, 250, 250]


def test_a_friendly_game_touches_no_wallet(db):
    store_game(db, GUILD, CHANNEL, throwing(friendly=True).finish())
    assert balances(db) == []


def test_a_raised_stake_is_taken_only_from_the_host_who_raised_it(db):
    play = in_lobby(stake=50)
    stored = add(db, play)
    play.do(ChangeTerms("1", PartialOptions(stake=80)))
    save(db, stored, play.game)
    assert balances(db) == [170, 200, 200]
    assert audit.faults(db) == []


def test_a_name_that_looks_like_someones_id_does_not_seat_them(db):
    play = in_lobby("12")
    play.game = with_player(play.game, 0, name="77")
    stored = add(db, play)
    assert games.running_with(db, "77") == []
    assert games.running_with(db, "2") == [stored]


def test_only_games_that_are_live_are_looked_at_if_asked(db):
    over = throwing(secret="over").finish()
    running = in_lobby("45", secret="running")
    store_game(db, GUILD, CHANNEL, over)
    store_game(db, GUILD, CHANNEL, running)
    db.execute("UPDATE games SET state = '{}'")
    assert games.unreadable(db, live_only=True) == [(GUILD, running.game.id)]
    assert len(games.unreadable(db)) == 2
