"""A row that cannot be read stops nothing but itself."""

import sqlite3
from contextlib import closing

from schimmel.events.state.stages import Stage
from schimmel.game.state import Phase
from tests.rigs import recount
from tests.rigs.club import note
from tests.rigs.onlooker import tables
from tests.rigs.tournament import event_of, everyone, play_round


async def restart_after(club, statement):
    def tamper():
        with closing(sqlite3.connect(club.bot.database.path, isolation_level=None)) as db:
            db.execute(statement)

    await club.restart(meanwhile=tamper)


async def test_an_unreadable_game_gives_its_stakes_back_and_the_rest_play_on(club, caplog):
    elsewhere = club.guild.create_text_channel("elsewhere")
    others = club.members("fourth", "fifth")
    await club.throws(others, elsewhere)
    await club.throws()
    game = club.game().id
    await restart_after(club, f"UPDATE games SET state = '{{}}' WHERE id = '{game}'")

    assert f"game {game} cannot be read, and is set aside" in caplog.text
    assert club.wallets() == [250, 250, 250]
    await club.finish(others, elsewhere)
    assert sum(club.wallets(others)) == 500
    await club.auction()
    assert club.game().phase is Phase.BIDDING


async def test_history_and_statistics_pass_over_an_unreadable_game(club):
    await club.throws()
    await club.finish()
    await restart_after(club, "UPDATE games SET state = 'x'")
    club.recount = recount.disagreements_of_any_release  # the season keeps a lost game's points
    assert "Replay" not in note(await club.slash(club.owner, "history"))
    assert "Staked games: 1" in note(await club.slash(club.players[0], "stats"))


async def test_an_unreadable_event_leaves_room_for_a_new_one(club, caplog):
    await club.slash(club.owner, "event create", name="Cup", start="in 2 hours")
    await restart_after(club, "UPDATE events SET state = '{}'")
    assert "cannot be read, and is set aside" in caplog.text
    await club.slash(club.owner, "event create", name="New cup", start="in 2 hours")
    assert event_of(club).plan.name == "New cup"


async def test_a_round_ends_although_one_of_its_tables_is_unreadable(club):
    guests = club.members(*(f"guest {number}" for number in range(8)))
    await club.slash(club.owner, "event create", name="Cup", start="in 10 minutes", rounds=1)
    await everyone(club, "Check in", guests)
    await club.slash(club.owner, "event start")
    spoilt = club.game(tables(club)[0]).id
    await restart_after(club, f"UPDATE games SET state = '{{}}' WHERE id = '{spoilt}'")
    assert len(event_of(club).progress.unscored) == 1
    await play_round(club, guests)
    assert event_of(club).stage is Stage.BREAK


async def test_unreadable_settings_give_way_to_the_usual_ones(club):
    await club.slash(club.owner, "settings", language="de")
    await restart_after(club, "UPDATE servers SET settings = 'x'")
    await club.throws()
    await club.finish()
    assert "wins" in club.board() or "share" in club.board()
