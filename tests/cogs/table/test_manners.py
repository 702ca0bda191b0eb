"""The bot notifies only those whom it calls, and names what it lacks before anything starts."""

from unittest.mock import patch

import pytest

from tests.rigs.club import note, open_club
from tests.rigs.onlooker import said
from tests.rigs.traffic import requests

EPHEMERAL, SILENT = 64, 4096
NEW_MESSAGE = 4  # the kind of answer
HOUR = 3600


def notifying(club):
    """The bot's public posts and answers that are not silent."""
    bodies = [request.json for request in requests(club, "POST", "/channels/*/messages")]
    for answer in requests(club, "POST", "/interactions/*"):
        if answer.json["type"] == NEW_MESSAGE:
            bodies.append(answer.json["data"])
    return [body for body in bodies if not body.get("flags", 0) & (EPHEMERAL | SILENT)]


async def plan(club, start="in 10 minutes", **options):
    return await club.slash(club.owner, "event create", name="Cup", start=start, **options)


async def test_a_whole_game_notifies_with_its_lobby_and_its_one_call(tmp_path):
    async with open_club(tmp_path / "test.db", art=True) as club:
        await club.throws()
        await club.chatter(5)
        await club.finish()
        await club.slash(club.owner, "leaderboard")
        call, lobby = notifying(club)
        assert "A seat takes" in str(lobby["components"])
        assert "The auction begins" in call["content"]


async def test_a_lobby_that_is_posted_again_is_silent(club):
    await club.lobby()
    await club.chatter(4)
    assert club.depth() == 0
    assert len(notifying(club)) == 1


async def test_a_party_notifies_once_and_an_events_scoreboard_never(club):
    await plan(club, start="in 9 days")
    assert notifying(club) == []
    await club.slash(club.owner, "party")
    await club.chatter(8)
    assert club.depth() < 4
    assert len(notifying(club)) == 1


async def test_a_reminder_is_a_plain_message_with_roll_and_goes_with_the_turn(club):
    await club.throws()
    dawdler = club.thrower()
    await club.wait(6)
    (reminder,) = said(club, "It is your turn to throw")
    assert reminder.ping_user_ids == [dawdler.id]
    assert club.find_button(club.channel, "Roll").message_id == reminder.id
    await club.press(dawdler, "Roll")
    assert len(club.game().throws) == 1
    assert said(club, "It is your turn to throw") == []


async def test_the_call_to_play_again_is_a_plain_message_and_goes_when_all_are_back(club):
    first, second, third = club.players
    await club.throws()
    await club.finish()
    await club.press(first, "Play again")
    (call,) = said(club, "Another game?")
    assert call.ping_user_ids == [second.id, third.id]
    await club.press(second, "Join")
    assert said(club, "Another game?") == [call]
    await club.press(third, "Join")
    assert said(club, "Another game?") == []


async def test_a_sign_up_board_stays_one_message_for_days(club):
    await plan(club, start="in 9 days")
    (board,) = club.boards()
    for member in club.players:
        await club.wait(20 * HOUR)
        await club.chatter(5)
        await club.press(member, "Join")
    await club.restart(downtime=HOUR)
    assert [one.id for one in club.boards()] == [board.id]
    assert "Signed up: 3" in club.board()


async def test_a_hundred_lines_of_chat_move_the_check_in_a_few_times(club):
    await plan(club, start="in 15 minutes")
    since = len(club.env.http_requests)
    for _ in range(100):
        await club.chatter(1)
        await club.wait(8)
    assert 1 <= len(requests(club, "POST", "/channels/*/messages", since)) <= 4


async def test_the_commands_are_for_server_installs_only(club):
    (registration,) = requests(club, "PUT", "/applications/*/commands")
    assert {tuple(command["integration_types"]) for command in registration.json} == {(0,)}


@pytest.mark.parametrize("command", ["schimmel", "party"])
async def test_a_server_that_has_the_app_without_the_bot_gets_the_invite_link(club, command):
    with patch.object(club.bot, "get_guild", return_value=None):
        answer = note(await club.slash(club.owner, command))
    assert f"oauth2/authorize?client_id={club.bot.application_id}" in answer
    assert club.boards() == []


async def test_a_channel_that_the_bot_cannot_see_is_named_as_its_own_lack(club):
    elsewhere = club.guild.create_text_channel("office")
    club.deny(view_channel=True)
    await club.wait()
    answer = note(await plan(club, channel=elsewhere, channel_option=club.channel))
    assert f"I am missing permissions in <#{club.channel.id}>: View Channel" in answer


async def test_create_events_counts_only_if_a_role_gives_it(club):
    club.deny_in_server(create_events=True)
    club.allow(create_events=True)
    await club.wait()
    assert "I am missing Create Events in this server" in note(await plan(club))
    assert "starts" in note(await plan(club, listed=False))


async def test_a_voice_channels_chat_needs_connect(club):
    club.channel = club.guild.create_voice_channel("lounge")
    club.deny(connect=True)
    await club.wait()
    assert "permissions here: Connect." in note(await club.slash(club.owner, "schimmel"))
