import copy
from unittest.mock import AsyncMock, Mock

import discord
import pytest

from schimmel.runtime.telemetry import Telemetry
from schimmel.store.database import StorageError
from tests.rigs.club import note, open_club
from tests.rigs.tournament import checked_in

ANSWERS = "/interactions/*/callback"


@pytest.fixture
def telemetry():
    return Mock(Telemetry)


@pytest.fixture
async def club(tmp_path, telemetry):
    async with open_club(tmp_path / "test.db", telemetry=telemetry) as club:
        yield club


async def test_a_button_that_no_release_made_is_out_of_date(club):
    view = discord.ui.View().add_item(discord.ui.Button(label="Strange", custom_id="schimmel:what"))
    view.stop()
    await club.bot.get_channel(club.channel.id).send("old", view=view)
    assert "out of date" in note(await club.press(club.owner, "Strange"))


async def test_a_click_that_the_gateway_delivers_twice_counts_once(club):
    await club.auction()
    heard = AsyncMock()
    club.bot.add_listener(heard, "on_interaction")
    await club.press(club.players[0], "+1")
    requests = len(club.env.http_requests)
    club.bot.dispatch("interaction", heard.call_args.args[0])
    await club.wait()
    assert club.game().lot.price == 1
    assert len(club.env.http_requests) == requests


async def test_a_command_is_not_taken_for_a_click(club):
    heard = AsyncMock()
    club.bot.add_listener(heard, "on_interaction")
    await club.slash(club.owner, "balance")
    requests = len(club.env.http_requests)
    new_command = copy.copy(heard.call_args.args[0])
    new_command.id += 1
    club.bot.dispatch("interaction", new_command)
    await club.wait()
    assert len(club.env.http_requests) == requests


async def test_commands_clicks_and_refusals_are_timed_under_their_names(club, telemetry):
    await club.lobby(club.players[:2])
    await club.slash(club.owner, "verify")
    names = [call.args[0] for call in telemetry.answered.call_args_list]
    assert names == ["schimmel", "join", "declined"]


async def test_a_time_that_cannot_be_read_is_explained_and_is_no_bug(club, telemetry):
    answer = await club.slash(club.owner, "event create", name="Cup", start="whenever")
    assert "8pm" in note(answer)
    assert not telemetry.failed.called


async def test_a_write_that_the_database_refuses_is_explained(club, monkeypatch):
    monkeypatch.setattr(club.bot.database, "write", AsyncMock(side_effect=StorageError("full")))
    assert "cannot save" in note(await club.slash(club.owner, "daily"))


async def test_after_a_lost_answer_the_caller_hears_that_it_may_have_counted(
    club, telemetry, caplog
):
    club.env.inject_error("POST", ANSWERS, status=503, times=1)
    assert "may have counted" in note(await club.slash(club.owner, "daily"))
    assert telemetry.answer_lost.call_count == 1
    assert f"server={club.guild.id} channel={club.channel.id}" in caplog.text


@pytest.mark.parametrize("command", ["daily", "verify"], ids=["answer", "refusal"])
async def test_a_caller_who_cannot_be_reached_at_all_is_reported_once(
    club, telemetry, caplog, command
):
    await club.lobby()
    club.env.inject_error("POST", ANSWERS, status=503, times=2)
    await club.slash(club.owner, command)
    assert telemetry.answer_lost.call_count == 1
    assert f"game={club.game().id}" in caplog.text


async def test_any_command_or_chat_at_an_events_table_is_a_sign_of_life(club):
    await checked_in(club, club.players)
    await club.slash(club.owner, "event start")
    (thread,) = club.channel.threads

    await club.slash(club.players[0], "balance", thread)
    await club.say(club.players[1], "good evening", thread)
    arrived = {player.name for player in club.game(thread).players if player.arrived}
    assert arrived == {"first", "second"}
