from schimmel.store import wallets
from schimmel.upkeep.export import export
from tests.rigs.games import bidding, in_lobby
from tests.rigs.stock import store_game


def test_one_servers_export_leaves_the_others_out(db):
    for guild in (1, 2):
        wallets.ensure(db, wallets.Owner(guild, "7", "Ann"), now=0)
    assert [wallet["guild"] for wallet in export(db, 2, full=False)["wallets"]] == ["2"]
    assert [wallet["guild"] for wallet in export(db, None, full=False)["wallets"]] == ["1", "2"]


def test_only_a_full_export_shows_a_running_games_secret_and_cards(db):
    store_game(db, 1, 10, bidding(secret="hush").sell(seat=0, price=5))
    (public,) = export(db, 1, full=False)["games"]
    assert public.secret is None
    assert public.lots[0].card is None
    (whole,) = export(db, 1, full=True)["games"]
    assert whole.secret == "hush"
    assert whole.lots[0].card is not None


def test_a_full_export_of_a_lobby_has_its_secret_and_no_lots(db):
    store_game(db, 1, 10, in_lobby(secret="hush"))
    (lobby,) = export(db, 1, full=True)["games"]
    assert lobby.secret == "hush"
    assert lobby.lots == ()
