import gc
import logging
import os
import shutil

import pytest

from schimmel.store.database import connect
from tests.rigs.club import open_club


def pytest_collection_finish():
    """Spare the garbage collector from going through all that was imported, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """No test reads the developer's .env, token or database."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper().startswith(("SCHIMMEL", "DISCORD", "BOT_TOKEN")):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def no_logged_traces(request, caplog):
    """The bot catches and logs its bugs, so the log is where a test would miss one."""
    yield
    traces = [r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.WARNING]
    if not request.node.get_closest_marker("logs_a_trace"):
        assert not traces, logging.Formatter().format(traces[0])


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """A copy of it spares a test all the migrations."""
    path = tmp_path_factory.mktemp("empty") / "test.db"
    connect(path).close()
    return path


@pytest.fixture
async def club(tmp_path, empty_database):
    shutil.copy(empty_database, tmp_path / "test.db")
    async with open_club(tmp_path / "test.db") as club:
        yield club
