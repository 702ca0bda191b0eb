"""Events as format 5 stored them: with points out of 24, and no count of nights."""

import json
from contextlib import closing

import msgspec
import pytest

from schimmel.events import storage
from schimmel.events.orders import Cancel, Skip
from schimmel.events.rules.standings import standings
from schimmel.game.state import Ending
from schimmel.store import schema
from tests.rigs.events import TWO_TABLES, planned


def upgraded(story, lost_games=()):
    old = msgspec.to_builtins(story.event)
    del old["plan"]["counted_nights"]
    for played in old["progress"]["rounds"]:
        for table in played["tables"]:
            table["points"] = [12 for _ in table["purses"]]
    with closing(schema.scratch()) as db:
        schema.migrate(db, to=5)
        db.execute("INSERT INTO servers (guild) VALUES (1)")
        row = (not story.settled, json.dumps(old))
        db.execute("INSERT INTO events VALUES (1, 'cup', ?, ?), (1, 'bad', 1, '{}')", row)
        for game in lost_games:
            insert = "INSERT INTO games VALUES (1, ?, 1, 'finished', 0, 'cup', NULL, 0, '', ?)"
            db.execute(insert, (game, '{"ending":"channel_lost"}'))
        schema.migrate(db)
        return storage.get(db, 1, "cup")


def points(event):
    return {row.id: row.points for row in standings(event)}


def test_an_event_keeps_the_count_of_nights_that_it_had():
    assert upgraded(planned(nights=8)).plan.counted_nights == 6
    assert upgraded(planned(nights=8).after(Skip(3))).plan.counted_nights == 5
    assert upgraded(planned(nights=8, skip_friday=True)).plan.counted_nights == 6
    assert upgraded(planned()).plan.counted_nights == 1


@pytest.mark.parametrize("orders", [(), (Cancel(),)], ids=["in play", "may come back"])
def test_an_event_in_play_has_all_of_its_games_scored_anew(orders):
    story = planned(nights=3).through_the_night("ab").started("abc").played(idle="c")
    assert points(upgraded(story.after(*orders))) == {"a": 309, "b": 306, "c": 0}


def test_a_table_that_was_lost_at_once_becomes_a_draw():
    story = planned().started(TWO_TABLES).played(TWO_TABLES, tables=1, ending=Ending.CHANNEL_LOST)
    assert set(points(upgraded(story, [story.games[0].id])).values()) == {50}


def test_a_finished_event_keeps_its_points_and_its_places():
    finished = planned().through_the_night("ab").judged()
    for story in (finished, finished.all_told().at_the_deadline()):
        rows = standings(upgraded(story))
        assert [(row.place, row.id, row.points) for row in rows] == [(1, "a", 24), (2, "b", 24)]
