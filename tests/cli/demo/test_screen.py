import pytest
from discord import MessageType

from schimmel.cli.demo import markdown
from schimmel.cli.demo.screen import Screen


@pytest.fixture
def look(club, capsys):
    """Return what the owner's screen prints when it is brought up to date."""
    screen = Screen(club, club.words, club.owner.id, terminal_echoes=False)

    def look():
        screen.update(club.channel)
        return capsys.readouterr().out

    return look


async def test_chat_is_printed_once_under_each_name(club, look):
    await club.say(club.players[0], "hello")
    await club.say(club.owner, "good evening")
    assert look() == "first: hello\nVisitor: good evening\n"
    assert look() == ""


async def test_what_the_terminal_has_shown_is_not_printed_again(club, capsys):
    await club.say(club.owner, "good evening")
    Screen(club, club.words, club.owner.id, terminal_echoes=True).update(club.channel)
    assert capsys.readouterr().out == ""


async def test_a_private_answer_is_marked_and_only_its_owner_sees_it(club, look):
    await club.slash(club.players[0], "roll")
    assert look() == ""
    await club.slash(club.owner, "roll")
    assert look().startswith("Schimmel (only you see this): ")


async def test_a_private_panel_is_marked_too(club, look):
    await club.slash(club.owner, "history")
    assert "only you see this" in look().splitlines()[-1]


async def test_discords_own_line_about_a_thread_is_left_out(club, look):
    await club.say(club.players[0], "Table 1")
    club.messages(club.channel)[-1].type = MessageType.thread_created.value
    assert look() == ""


async def test_chat_names_its_files_and_buttons(club, look):
    await club.say(club.players[0], "Look")
    message = club.messages(club.channel)[-1]
    message.attachments = [{"filename": "cards.png"}]
    message.components = [{"components": [{"label": "Bid 1"}]}]
    assert look() == "first: Look 📎 cards.png [Bid 1]\n"


async def test_a_board_shows_only_the_buttons_that_can_be_pressed(club, look):
    await club.say(club.players[0], "to become a board")
    message = club.messages(club.channel)[-1]
    message.content = ""
    buttons = [{"label": "Join"}, {"label": "Start", "disabled": True}]
    message.components = [{"components": [{"content": "A lobby"}, *buttons]}]
    printed = look()
    assert "Join" in printed
    assert "Start" not in printed


async def test_a_lot_gets_a_frame_and_a_bid_only_a_line(club, look):
    await club.auction()
    assert "│ 🎴 Lot 1 of 5" in look()
    await club.say(club.players[0], "12")
    assert look().split() == ["first:", "12", "first", "bids", "12"]


async def test_markdown_is_spelled_out(club):
    in_a_minute = round(club.bot.clock.now() + 60)
    for written, read in {
        "## A **bold** `word`": "A bold word",
        r"a\_b 🪙": "a_b ¢",
        f"<@{club.owner.id}> <@&5><#{club.channel.id}>": "@owner @role #games",
        "</event list:5>": "/event list",
        f"<t:{in_a_minute}:R>": "in 60 s",
        "<t:86400:f>": "1970-01-02 00:00",
    }.items():
        assert markdown.render(written, club, club.words).plain == read
