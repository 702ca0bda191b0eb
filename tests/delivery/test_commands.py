from types import SimpleNamespace

import discord
import pytest
from discord import app_commands

from schimmel.delivery.commands import Translator, describe, register
from schimmel.store.database import Database
from tests.rigs.club import open_club


class Tree(app_commands.CommandTree):
    """/roll and /event cancel, with a list in place of Discord's copy of them."""

    def __init__(self):
        super().__init__(discord.Client(intents=discord.Intents.none(), application_id=1))
        self.at_discord = []
        self.syncs = 0
        event = app_commands.Group(name="event", description="…")
        self.add_command(event)

        @self.command()
        async def roll(interaction: discord.Interaction):
            pass

        @event.command()
        async def cancel(interaction: discord.Interaction):
            pass

        describe(self.walk_commands())

    async def fetch_commands(self):
        return self.at_discord

    async def sync(self):
        self.syncs += 1
        self.at_discord = [SimpleNamespace(name="roll", id=1), SimpleNamespace(name="event", id=2)]
        return self.at_discord


@pytest.fixture
def tree():
    return Tree()


@pytest.fixture
async def database(tmp_path):
    async with Database(tmp_path / "test.db") as database:
        yield database


async def test_unchanged_commands_are_sent_once_and_a_subcommand_has_its_groups_id(tree, database):
    for _ in range(2):
        assert await register(tree, database, may_change=True) == {"roll": 1, "event cancel": 2}
    assert tree.syncs == 1


async def test_a_changed_description_is_sent(tree, database):
    await register(tree, database, may_change=True)
    tree.get_command("roll").description = "Something else"
    await register(tree, database, may_change=True)
    assert tree.syncs == 2


async def test_a_new_translation_is_sent(tree, database):
    await register(tree, database, may_change=True)
    await tree.set_translator(Translator())
    await register(tree, database, may_change=True)
    assert tree.syncs == 2


async def test_commands_that_discord_has_lost_are_sent_again(tree, database):
    await register(tree, database, may_change=True)
    tree.at_discord.pop()
    await register(tree, database, may_change=True)
    assert tree.syncs == 2


async def test_a_process_that_may_not_change_them_takes_the_ids_that_there_are(tree, database):
    tree.at_discord = [SimpleNamespace(name="roll", id=7)]
    assert await register(tree, database, may_change=False) == {"roll": 7}
    assert tree.syncs == 0


async def test_descriptions_are_translated_but_not_names_and_not_into_english(tmp_path):
    async with open_club(tmp_path / "test.db", translates_commands=True) as club:
        (registered,) = [one.json for one in club.env.http_requests if one.method == "PUT"]
    schimmel = next(command for command in registered if command["name"] == "schimmel")
    assert schimmel["description"].startswith("Open a table")
    assert schimmel["description_localizations"]["de"].startswith("Einen Tisch")
    assert schimmel["options"][0]["description_localizations"]["de"].startswith("Münzen")
    bid = next(command for command in registered if command["name"] == "bid")
    for described in (schimmel, bid, *bid["options"]):
        assert described["description"] != "…"
        assert "de" in described["description_localizations"]
        assert "en-GB" not in described["description_localizations"]
        assert not described.get("name_localizations")
