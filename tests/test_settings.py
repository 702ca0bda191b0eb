from dataclasses import replace
from datetime import UTC, datetime

import pytest

from schimmel.runtime.clock import ManualClock
from schimmel.settings import ServerSettings
from schimmel.store.database import Database

GUILD = 1
NOON_BEFORE_HANUKKAH = datetime(2026, 12, 3, 12, tzinfo=UTC).timestamp()
DAY_SECONDS = 24 * 60 * 60


@pytest.fixture
def clock():
    return ManualClock(NOON_BEFORE_HANUKKAH)


@pytest.fixture
async def settings(tmp_path, clock):
    async with Database(tmp_path / "test.db") as database:
        yield ServerSettings(database, clock, lambda guild: "de", reads_chat=True)


async def choose(settings, **choices):
    await settings.change(GUILD, lambda old: replace(old, **choices))


async def test_a_server_speaks_its_locale_until_it_chooses_a_language(settings):
    assert settings.words(GUILD)("card-bell") == "Glocke"
    await choose(settings, language="en")
    assert settings.words(GUILD)("card-bell") == "Bell"


async def test_a_holiday_begins_by_the_servers_own_date(settings):
    assert settings.festival(GUILD) is None
    await choose(settings, timezone="Pacific/Auckland")
    assert settings.festival(GUILD).night == 1


async def test_a_server_can_switch_holidays_off(settings, clock):
    await clock.advance(DAY_SECONDS)
    assert settings.festival(GUILD).night == 1
    await choose(settings, festive=False)
    assert settings.festival(GUILD) is None


async def test_a_change_is_stored(settings):
    await choose(settings, daily=7)
    settings.forget(GUILD)
    assert settings.of(GUILD).daily == 50
    await settings.load()
    assert settings.of(GUILD).daily == 7
