"""What any release stored must open whole in this one."""

import io
import json
import re
import shutil
from contextlib import closing

import pytest

from schimmel import __version__
from schimmel.events import storage
from schimmel.game.actions import Shown
from schimmel.outages import Cause, Outages
from schimmel.runtime.clock import ManualClock
from schimmel.runtime.errors import OperatorError
from schimmel.runtime.shards import Shards
from schimmel.store import audit, games, schema, servers
from schimmel.store.database import Database, connect, writing
from schimmel.tables.hall import Hall
from schimmel.upkeep import export, imports, json_stream
from tests.rigs import recount, stored_format
from tests.rigs.sample import SAMPLES

FORMATS = range(1, schema.latest() + 1)
# How the game that was being thrown must end: its secret fixed that when it was stored.
PURSES = dict.fromkeys(FORMATS, (3, 13, 44)) | {1: (4, 11, 45)}
NEXT_FORMAT = "ALTER TABLE servers ADD COLUMN motto TEXT NOT NULL DEFAULT 'new';"


async def always_hears(shard, within):
    return True


def sample(number, folder):
    return shutil.copy(SAMPLES / f"format-{number}.db", folder / "sample.db")


def exported(db):
    json_stream.write(export.export(db, None, full=True), text := io.StringIO())
    return json.loads(text.getvalue())


def assert_whole(path, number):
    """New fields may join the export, but none may go or change."""
    then = json.loads((SAMPLES / f"format-{number}.json").read_text())
    with schema.reading_as_latest(path) as db:
        now = exported(db)
        ((guild, settings),) = servers.all_settings(db).items()
        (event,) = storage.of_server(db, guild)
        assert audit.faults(db) == []
    for part in ("wallets", "games"):
        for old, new in zip(then[part], now[part], strict=True):
            assert old == {field: new[field] for field in old}
    assert (settings.timezone, settings.daily) == ("Asia/Jerusalem", 70)
    assert (
        event.plan.name,
        event.plan.prizes[0],
        len(event.present),
        len(event.progress.unscored),
    ) == ("גביע", 99, 3, 1)


@pytest.mark.parametrize("number", FORMATS)
async def test_a_sample_opens_whole_and_its_games_play_to_their_end(number, tmp_path):
    path, clock = sample(number, tmp_path), ManualClock(2e9)
    async with Database(path) as database:
        assert_whole(path, number)
        outages = Outages(clock, database, Shards(), always_hears)
        hall = Hall(database, clock, outages)
        await hall.load(lambda _: True)
        outages.end(Cause.OFFLINE)
        tables = hall.tables()
        for _ in range(500):
            for table in hall.tables():
                await hall.play(table, Shown(len(table.game.sales), clock.now()))
            await clock.advance(5)
        assert await database.read(audit.faults) == await database.read(games.running) == []
    assert [table.game.outcome for table in tables] == ["finished"] * 4
    assert PURSES[number] in [table.game.purses for table in tables]


@pytest.mark.parametrize("number", FORMATS)
def test_a_samples_full_export_imports(number, tmp_path):
    text = (SAMPLES / f"format-{number}.json").read_text()
    with closing(imports.stage(io.StringIO(text))) as staged, writing(tmp_path / "new.db") as db:
        imports.add_servers(db, staged)
    assert_whole(tmp_path / "new.db", number)


def test_an_export_whose_rows_are_in_key_order_imports_whole(tmp_path):
    """Games that opened at the same moment then come back in another order."""
    text = (SAMPLES / "format-1-rows-by-key.json").read_text()
    with closing(imports.stage(io.StringIO(text))) as staged, writing(tmp_path / "new.db") as db:
        imports.add_servers(db, staged)
        now = exported(db)
    then = json.loads(text)
    games = {game["id"]: game for game in now["games"]}
    assert (now["wallets"], len(games)) == (then["wallets"], 5)
    for old in then["games"]:
        assert old == {field: games[old["id"]][field] for field in old}


def test_the_format_does_not_change_unless_the_version_does():
    """If this fails, follow "A stored format" in docs/contributing.md."""
    assert (SAMPLES / f"release-{__version__}.txt").read_text() == stored_format.description()


def test_the_changelog_begins_with_this_release():
    changelog = (SAMPLES.parents[2] / "CHANGELOG.md").read_text()
    assert re.search(r"(?m)^## (.*)", changelog)[1] == __version__


@pytest.mark.parametrize("number", FORMATS)
def test_a_samples_rankings_follow_from_its_games(number, tmp_path):
    with schema.reading_as_latest(sample(number, tmp_path)) as db:
        assert recount.disagreements_of_any_release(db) == []


def next_release(monkeypatch, script):
    scripts = [*schema.migrations(), script]
    monkeypatch.setattr(schema, "migrations", lambda: scripts)


def test_a_copy_is_taken_before_a_migration(tmp_path, monkeypatch):
    path = sample(1, tmp_path)
    next_release(monkeypatch, NEXT_FORMAT)
    assert_whole(path, 1)  # reading migrates only a scratch copy
    assert not (tmp_path / "backups").exists()
    with closing(connect(path)) as db:
        assert db.execute("SELECT motto FROM servers").fetchall() == [("new",)]
    (copy,) = (tmp_path / "backups").iterdir()
    with schema.reading(copy) as db:
        assert schema.version(db) == 1
    assert_whole(path, 1)


def test_a_migration_that_fails_leaves_the_old_format(tmp_path, monkeypatch):
    path = sample(schema.latest(), tmp_path)
    with monkeypatch.context() as patch:
        next_release(patch, f"DELETE FROM ledger; {NEXT_FORMAT} {NEXT_FORMAT}")
        with pytest.raises(OperatorError):
            connect(path)
    assert_whole(path, schema.latest())
