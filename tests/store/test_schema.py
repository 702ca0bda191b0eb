import sqlite3
from contextlib import closing

import pytest

from schimmel.runtime.errors import OperatorError
from schimmel.store import schema
from schimmel.store.database import connect


def test_a_missing_file_is_named(tmp_path):
    with (
        pytest.raises(OperatorError, match=r"There is no database at .*missing\.db"),
        schema.reading(tmp_path / "missing.db"),
    ):
        pass


def test_an_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    with pytest.raises(OperatorError, match=r"Schimmel needs 3\.37"):
        connect(tmp_path / "test.db")


def test_damage_that_only_a_check_finds_is_refused(tmp_path):
    path = tmp_path / "test.db"
    with closing(connect(path)) as db:
        db.execute("INSERT INTO servers (guild) VALUES (1)")
        (page,) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'servers'").fetchone()
        db.execute("PRAGMA writable_schema = ON")
        db.execute("UPDATE sqlite_schema SET rootpage = ? WHERE name = 'events'", (page,))
    with pytest.raises(OperatorError, match="is damaged"), schema.reading(path):
        pass


def test_the_latest_format_is_read_in_place_without_a_copy(tmp_path):
    path = tmp_path / "test.db"
    connect(path).close()
    with schema.reading_as_latest(path) as db:
        (file,) = db.execute("SELECT file FROM pragma_database_list WHERE name = 'main'").fetchone()
    assert path.samefile(file)
