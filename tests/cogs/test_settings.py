import pytest

from schimmel.game.options import Options
from tests.rigs.club import note, open_club


async def test_settings_shape_new_tables_and_survive_a_restart(club):
    chosen = {"timezone": "israel", "stake": 20, "rules": "victorian", "daily": 5}
    await club.slash(club.owner, "settings", **chosen)
    await club.slash(club.owner, "settings", pace="quick")
    await club.restart()
    assert "Asia/Jerusalem" in note(await club.slash(club.owner, "settings"))
    await club.slash(club.players[0], "daily")
    await club.lobby()
    assert club.game().options == Options(
        stake=20, rules="victorian", auction="open", ante=5, friendly=False, pace="quick"
    )
    assert club.wallets()[0] == 235
    assert "stake 50" in note(await club.slash(club.owner, "settings", reset=True))


async def test_the_language_starts_from_the_servers_locale(tmp_path):
    async with open_club(tmp_path / "test.db", locale="de") as club:
        await club.lobby()
        assert "Ein Platz kostet 50" in club.board()
        await club.slash(club.owner, "settings", language="he")
        assert "מקום עולה 50" in club.board()


async def test_games_keep_to_the_allowed_channels(club):
    parlour = club.guild.create_text_channel("parlour")
    await club.wait()
    await club.slash(club.owner, "settings", channels=f"<#{parlour.id}>")
    assert f"<#{parlour.id}>" in note(await club.slash(club.owner, "schimmel"))
    await club.slash(club.owner, "settings", channels="all")
    await club.lobby()
    assert club.game()


async def test_a_category_allows_its_channels_and_a_deleted_place_falls_back_to_all(club):
    category = club.guild.create_category("fun")
    inside = club.guild.create_text_channel("inside", category=category)
    await club.wait()
    await club.slash(club.owner, "settings", channels=f"<#{category.id}>")
    await club.lobby(channel=inside)
    assert "are played in" in note(await club.slash(club.owner, "schimmel"))
    club.env.backend.delete_channel(category.id)
    await club.wait()
    await club.lobby()
    assert len(club.bot.hall) == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"timezone": "Mars"}, "do not know that time zone"),
        ({"timezone": "United States"}, "could be several"),
        ({"channels": "games"}, "by typing #"),
        ({"channels": "<#123>"}, "by typing #"),
        ({"ante": 40}, "from 0 to 25"),
    ],
)
async def test_a_bad_setting_changes_nothing(club, options, cause):
    assert cause in note(await club.slash(club.owner, "settings", language="de", **options))
    assert "English" in note(await club.slash(club.owner, "settings"))


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        *[(typed, "America/New_York") for typed in ("new y", "EST", "united states")],
        *[(typed, "Asia/Jerusalem") for typed in ("Israel", "ישראל", "jerus")],
        *[(typed, "Europe/Berlin") for typed in ("Germany", "deutschl", "CET", "berlin")],
        ("Wien", "Europe/Vienna"),
    ],
)
async def test_the_first_time_zone_suggested_is_the_likely_one(club, typed, zone):
    choices = await club.owner.autocomplete(club.channel, "settings", "timezone", typed)
    assert choices[0]["value"] == zone


async def test_managing_is_hidden_until_the_owner_hands_it_to_a_role(club):
    role = club.guild.create_role("Helpers")
    (helper,) = club.members("helper", roles=[role])
    await club.wait()
    assert not {"settings", "coins", "event create"} & set(helper.available_commands(club.channel))
    for command in await club.bot.tree.fetch_commands():
        club.guild.set_command_permissions(command, {role: True})
    assert "Daily coins: 9" in note(await club.slash(helper, "settings", daily=9))
    plan = {"name": "Cup", "start": "8pm"}
    assert "Manage Server" in note(await club.slash(helper, "event create", prize=1001, **plan))
    assert "starts" in note(await club.slash(helper, "event create", prize=1000, **plan))


@pytest.mark.parametrize("typed", ["{games} and more", ",", "{too_many}"])
async def test_the_channels_are_a_few_mentions_and_nothing_else(club, typed):
    too_many = " ".join(club.guild.create_text_channel(f"room-{n}").mention for n in range(26))
    await club.wait()
    channels = typed.format(games=club.channel.mention, too_many=too_many)
    assert "by typing #" in note(await club.slash(club.owner, "settings", channels=channels))
    assert "Channels: all" in note(await club.slash(club.owner, "settings"))


async def test_a_setting_can_be_zero_or_off(club):
    shown = note(await club.slash(club.owner, "settings", daily=0, festive=False))
    assert "Daily coins: 0" in shown
    assert "gelt: off" in shown


async def test_a_reset_keeps_only_what_is_given_with_it(club):
    await club.slash(club.owner, "settings", daily=5, stake=20)
    shown = note(await club.slash(club.owner, "settings", reset=True, daily=7))
    assert "Daily coins: 7" in shown
    assert "stake 50" in shown


async def test_a_new_zone_offers_to_keep_the_hours_of_events_but_not_of_parties(club):
    await club.slash(club.players[0], "party")
    offer = "planned in another time zone"
    assert offer not in note(await club.slash(club.owner, "settings", timezone="Berlin"))
    await club.slash(club.owner, "event create", name="Cup", start="tomorrow 19:00")
    assert offer not in note(await club.slash(club.owner, "settings"))
    assert offer in note(await club.slash(club.owner, "settings", timezone="Israel"))
    assert "Cup starts" in note(await club.press(club.owner, "Keep their local hours"))
    assert "out of date" in note(await club.press(club.owner, "Keep their local hours"))
