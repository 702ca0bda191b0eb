import os
import shutil
from contextlib import closing, nullcontext
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest

from schimmel.cli import application, doctor
from schimmel.delivery import invitation
from schimmel.store import backups, files, schema, servers
from schimmel.store.claim import claim
from schimmel.store.database import connect, writing
from tests.rigs.sample import SAMPLES

DATABASE = Path("data/schimmel.db")


@pytest.fixture
def stocked(own_settings):
    DATABASE.parent.mkdir()
    shutil.copy(SAMPLES / "format-2.db", DATABASE)


def test_a_sound_set_up_is_well_and_gets_the_invite_link(schimmel, world, token):
    guild = world.add_guild()
    result = schimmel("doctor")
    assert "ok     The Message Content intent is on." in result.out
    assert f"ok     'server {guild}' gives the bot its permissions." in result.out
    assert "Invite link: https://" in result.out
    assert result.out.endswith("All is well.\n")
    assert result.status == 0


def test_the_offline_doctor_asks_discord_nothing(schimmel, world, token):
    assert schimmel("doctor", "--offline").out.endswith("All is well.\n")
    assert world.traffic.log == []


def test_the_offline_doctor_still_knows_a_placeholder(schimmel, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "paste-your-token-here")
    assert "FAULT  DISCORD_TOKEN is still the example's" in schimmel("doctor", "--offline").out


def test_no_token_is_a_fault_when_discord_is_to_be_asked(schimmel):
    result = schimmel("doctor")
    assert "FAULT  DISCORD_TOKEN is not set" in result.out
    assert result.out.endswith("Faults: 1.\n")


def test_a_bot_in_no_server_is_told_to_be_invited(schimmel, token):
    assert "note   The bot is in no server yet" in schimmel("doctor").out


def test_a_missing_intent_is_a_fault(schimmel, world, token):
    world.content_intent = False
    assert "FAULT  The bot cannot read bids in chat" in schimmel("doctor").out


@pytest.mark.parametrize(
    ("held", "finding"),
    [
        (discord.Permissions(administrator=True), "ok     {} gives the bot its permissions."),
        (invitation.FOR_EVERYTHING, "ok     {} gives the bot its permissions."),
        (
            invitation.FOR_EVERYTHING & ~discord.Permissions(attach_files=True),
            "note   Games work, but not every extra: {} does not give the bot Attach Files.",
        ),
        (
            invitation.FOR_EVERYTHING & ~discord.Permissions(send_messages=True),
            "FAULT  {} does not give the bot Send Messages.",
        ),
    ],
)
def test_a_missing_permission_is_a_fault_only_if_games_need_it(
    schimmel, world, token, held, finding
):
    guild = world.add_guild()
    world.permissions = held.value
    assert finding.format(f"'server {guild}'") in schimmel("doctor").out


async def test_servers_are_listed_past_discords_first_page():
    guilds = [{"id": str(number), "name": f"server {number}"} for number in range(1, 251)]
    pages = {None: guilds[:200], "200": guilds[200:]}

    async def get_guilds(limit, after, with_counts):
        return pages.pop(after)

    client = SimpleNamespace(http=SimpleNamespace(get_guilds=get_guilds))
    listed = await application.servers(client)
    assert [server.name for server in listed] == [guild["name"] for guild in guilds]


@pytest.mark.parametrize("read_only", [DATABASE, DATABASE.parent])
def test_the_database_and_its_folder_must_both_be_writable(
    schimmel, stocked, monkeypatch, read_only
):
    # Real permissions would not stop a test that runs as root.
    real_access = os.access

    def access(path, mode):
        if mode == os.W_OK and path == read_only.absolute():
            return False
        return real_access(path, mode)

    monkeypatch.setattr(os, "access", access)
    assert "FAULT  Cannot write" in schimmel("doctor", "--offline").out


def test_books_that_fail_the_audit_are_not_said_to_balance(schimmel, stocked):
    assert "The ledger balances" in schimmel("doctor", "--offline").out
    with writing(DATABASE) as db:
        db.execute("UPDATE accounts SET balance = 1 WHERE account = 'house'")
    assert "The ledger balances" not in schimmel("doctor", "--offline").out


def test_a_server_on_another_processs_shard_is_pointed_out(schimmel, stocked, monkeypatch):
    with schema.reading_as_latest(DATABASE) as db:
        guild = servers.all_ids(db)[0]
    its_shard = (guild >> 22) % 2
    note = f"Server {guild} is on another process's shard"
    monkeypatch.setenv("SCHIMMEL_SHARD_COUNT", "2")

    monkeypatch.setenv("SCHIMMEL_SHARDS", str(its_shard))
    assert note not in schimmel("doctor", "--offline").out

    monkeypatch.setenv("SCHIMMEL_SHARDS", str(1 - its_shard))
    assert note in schimmel("doctor", "--offline").out


@pytest.mark.parametrize(
    ("switch", "remedy"),
    [
        ({"interactions_endpoint_url": "https://example.com"}, "empty the Interactions Endpoint"),
        ({"bot_require_code_grant": True}, "switch off Requires OAuth2 Code Grant"),
    ],
)
def test_a_switch_in_the_portal_that_stops_the_bot_is_a_fault(
    schimmel, world, token, switch, remedy
):
    world.portal = switch
    result = schimmel("doctor")
    assert remedy in result.out
    assert result.out.endswith("Faults: 1.\n")


def test_a_permission_has_the_name_that_discords_client_gives_it(schimmel, world, token):
    world.add_guild()
    world.permissions = (~discord.Permissions(view_channel=True, administrator=True)).value
    assert "does not give the bot View Channel." in schimmel("doctor").out


def test_a_file_that_was_copied_without_its_log_is_not_called_well(schimmel):
    DATABASE.parent.mkdir()
    DATABASE.touch()
    result = schimmel("doctor", "--offline")
    assert "holds nothing" in result.out
    assert "schimmel.db-wal" in result.out
    assert result.status == 1


BACKUPS = Path("data/backups")
NOW = 1_800_000_000
HOUR = 3600


def test_a_file_in_the_place_of_the_backups_folder_is_a_fault(schimmel, stocked):
    BACKUPS.touch(0o700)
    result = schimmel("doctor", "--offline")
    assert f"FAULT  The bot cannot write in {BACKUPS.absolute()}" in result.out
    assert result.status == 1


def test_a_backups_folder_that_cannot_be_written_is_a_fault(schimmel, stocked, monkeypatch):
    BACKUPS.mkdir()
    real_access = os.access

    def access(path, mode):
        return real_access(path, mode) and not (path == BACKUPS.absolute() and mode & os.W_OK)

    monkeypatch.setattr(os, "access", access)
    assert "FAULT  The bot cannot write in" in schimmel("doctor", "--offline").out


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="needs root")
@pytest.mark.parametrize(
    ("user", "group", "mode", "status"),
    [(0, 0, 0o755, 1), (0, 0, 0o777, 0), (0, 4321, 0o770, 0), (4321, 0, 0o700, 0)],
)
def test_root_is_told_of_a_backups_folder_that_is_closed_to_the_bots_user(
    schimmel, stocked, user, group, mode, status
):
    os.chown(DATABASE, 4321, 4321)
    BACKUPS.mkdir()
    os.chown(BACKUPS, user, group)
    BACKUPS.chmod(mode)
    assert schimmel("doctor", "--offline").status == status


@pytest.fixture
def says_that_copies_have_stopped(schimmel, stocked, monkeypatch):
    monkeypatch.setattr(doctor, "time", SimpleNamespace(time=lambda: NOW))

    def date_back(file, seconds):
        os.utime(file, (NOW - seconds, NOW - seconds))

    def ask(*, up_for=99 * HOUR, copy="daily-2027-01-01.db", copy_age=27 * HOUR, running=True):
        backups.copy(DATABASE, BACKUPS / f"schimmel-{copy}")
        date_back(BACKUPS / f"schimmel-{copy}", copy_age)
        with claim(DATABASE) if running else nullcontext(), closing(connect(DATABASE)):
            date_back(files.run_note(DATABASE), up_for)
            return "FAULT  The bot is running, but" in schimmel("doctor", "--offline").out

    return ask


@pytest.mark.parametrize(
    "bot",
    [
        {},
        {"up_for": 11 * 60},
        {"copy_age": -365 * 24 * HOUR},
        {"copy_age": HOUR, "copy": "daily-2027-01-01.db.partial"},
        {"copy_age": HOUR, "copy": "2027-01-01-120000.db"},
    ],
)
def test_a_running_bot_whose_copies_have_stopped_is_a_fault(says_that_copies_have_stopped, bot):
    assert says_that_copies_have_stopped(**bot)


@pytest.mark.parametrize(
    "bot",
    [
        {"up_for": 5 * 60},
        {"running": False},
        {"copy_age": 25 * HOUR},
        {"copy_age": HOUR, "copy": "damaged-2027-01-01.db"},
    ],
)
def test_no_copy_is_missed_before_it_is_due(says_that_copies_have_stopped, bot):
    assert not says_that_copies_have_stopped(**bot)


def test_no_copy_is_missed_if_none_are_wanted(says_that_copies_have_stopped, monkeypatch):
    monkeypatch.setenv("SCHIMMEL_BACKUPS", "0")
    assert not says_that_copies_have_stopped()
