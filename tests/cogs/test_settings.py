import pytest

from schimmel.game.options import Options
from tests.rigs.club import note, open_club


async def test_settings_shape_new_tables_and_survive_a_restart(club):
    chosen = {"timezone": "jerusalem", "stake": 20, "rules": "victorian", "daily": 5}
    await club.slash(club.owner, "settings", **chosen)
    await club.slash(club.owner, "settings", pace="quick")
    await club.restart()
    assert "Asia/Jerusalem" in note(await club.slash(club.owner, "settings"))
    await club.slash(club.players[0], "daily")
    await club.lobby()
    assert club.game().options == Options(20, "victorian", "open", 5, False, "quick")
    assert club.wallets()[0] == 235
    assert "stake 50" in note(await club.slash(club.owner, "settings", reset=True))


async def test_the_language_starts_from_the_servers_locale(tmp_path):
    async with open_club(tmp_path / "test.db", locale="de") as club:
        await club.lobby()
        assert "Am Tisch: 3 von 10" in club.board()
        await club.slash(club.owner, "settings", language="he")
        assert "בשולחן: 3 מתוך 10" in club.board()


async def test_games_keep_to_the_allowed_channels(club):
    parlour = club.guild.create_text_channel("parlour")
    await club.wait()
    await club.slash(club.owner, "settings", channels=f"<#{parlour.id}>")
    assert f"<#{parlour.id}>" in note(await club.slash(club.owner, "schimmel"))
    await club.slash(club.owner, "settings", channels="all")
    await club.lobby()
    assert club.game()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"timezone": "Mars"}, "do not know that time zone"),
        ({"channels": "games"}, "by typing #"),
        ({"channels": "<#123>"}, "by typing #"),
        ({"ante": 40}, "from 0 to 25"),
    ],
)
async def test_a_bad_setting_changes_nothing(club, options, cause):
    assert cause in note(await club.slash(club.owner, "settings", language="de", **options))
    assert "English" in note(await club.slash(club.owner, "settings"))


async def test_time_zones_are_suggested(club):
    choices = await club.owner.autocomplete(club.channel, "settings", "timezone", "new y")
    assert [choice["value"] for choice in choices] == ["America/New_York"]


async def test_managing_needs_the_permission_even_where_discord_shows_the_command(club):
    for command in club.bot.tree.get_commands():
        command.default_permissions = None
    await club.bot.tree.sync()
    first = club.players[0]
    grant = {"action": "grant", "player": first, "amount": 5, "reason": "x"}
    assert "Manage Server" in note(await club.slash(first, "settings", daily=999))
    assert "Manage Server" in note(await club.slash(first, "coins", **grant))
    assert "Manage Events" in note(await club.slash(first, "event create", name="x", start="8pm"))
    assert "Manage Events" in note(await club.slash(first, "event cancel"))


async def test_descriptions_are_registered_in_german_too(club):
    (registered,) = [r.json for r in club.env.http_requests if r.method == "PUT"]
    schimmel = next(command for command in registered if command["name"] == "schimmel")
    assert schimmel["description"].startswith("Open a table")
    assert schimmel["description_localizations"]["de"].startswith("Einen Tisch")
    assert schimmel["options"][0]["description_localizations"]["de"].startswith("Münzen")
    assert not schimmel.get("name_localizations")
