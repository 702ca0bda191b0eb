from unittest.mock import AsyncMock

import pytest

from schimmel.cli.demo.typed_lines import enter
from tests.rigs.club import text


def said_by(club, member):
    messages = club.messages(club.channel)
    return [message.content for message in messages if message.author_id == member.id]


@pytest.mark.parametrize(
    ("line", "command", "options"),
    [
        ("", "roll", {}),
        ("/", "roll", {}),
        ("/odds", "odds", {}),
        ("/bid 12", "bid", {"amount": 12}),
        ("/bid amount:12", "bid", {"amount": 12}),
        ("/schimmel friendly:yes", "schimmel", {"friendly": True}),
        (
            "/event create 'Winter Cup' 20:00",
            "event create",
            {"name": "Winter Cup", "start": "20:00"},
        ),
    ],
)
async def test_a_command_takes_options_in_order_or_by_name(club, line, command, options):
    member = AsyncMock()
    await enter(club, member, club.channel, line)
    member.slash.assert_awaited_once_with(club.channel, command, **options)


@pytest.mark.parametrize("line", ["/nonsense", "/event", "/bidding"])
async def test_an_unknown_command_gets_the_list_of_all(club, line):
    with pytest.raises(ValueError, match=r"/roll .*/event create"):
        await enter(club, club.owner, club.channel, line)


async def test_an_option_of_the_wrong_kind_is_named(club):
    with pytest.raises(ValueError, match="amount"):
        await enter(club, club.owner, club.channel, "/bid much")


async def test_a_buttons_label_presses_it(club):
    await club.lobby()
    await enter(club, club.owner, club.channel, "join")
    assert "owner" in text(club.boards()[-1])
    assert said_by(club, club.owner) == []


async def test_bids_and_passes_go_to_the_chat(club):
    await club.auction()
    first, second, _ = club.players
    await enter(club, first, club.channel, "12")
    await enter(club, second, club.channel, "Pass")
    assert said_by(club, first) == ["12"]
    assert said_by(club, second) == ["Pass"]


async def test_help_is_answered_though_it_mentions_nobody(club):
    await enter(club, club.players[0], club.channel, "help")
    assert "Type /schimmel" in text(club.messages(club.channel)[-1])
