import discord

from schimmel.delivery.client.components import arguments, posting
from schimmel.views import clicks
from schimmel.views.panel import Attachment, Button, Notice, Panel

BUTTONS = tuple(Button(f"Page {page}", clicks.Replay("game", page)) for page in range(6))


def parts_of(panel):
    """As discord.py reads them."""
    (box,) = arguments(panel)["view"].to_components()
    return discord.Container(box, None).children


async def test_lines_stand_between_sections_and_an_empty_section_is_left_out():
    parts = parts_of(Panel(("title", "", "body")))
    assert [part.type.name for part in parts] == ["text_display", "separator", "text_display"]


async def test_buttons_stand_five_to_a_row_above_the_footer():
    _, *rows, footer = parts_of(Panel(("title",), BUTTONS, footer="small print"))
    assert [len(row.children) for row in rows] == [5, 1]
    assert footer.content == "small print"


async def test_a_post_is_silent_unless_it_mentions_someone_or_is_wanted_aloud():
    assert posting(Notice("text"))["silent"]
    assert posting(Panel(("title",)))["silent"]
    assert not posting(Panel(("title",)), aloud=True)["silent"]
    assert not posting(Notice("<@1>", mention=("1",)))["silent"]
    assert not posting(Notice("<@&3>", role=3))["silent"]


async def test_discord_py_is_not_left_waiting_for_clicks():
    for message in (Panel(("title",), BUTTONS), Notice("text", BUTTONS)):
        assert arguments(message)["view"].is_finished()


async def test_a_notice_pings_only_those_whom_it_lists():
    notice = Notice("@everyone <@1> <@2> <@&3> <@&4>", mention=("1",), role=3)
    allowed = arguments(notice)["allowed_mentions"].to_dict()
    assert allowed == {"parse": [], "users": [1], "roles": [3]}


async def test_a_long_alt_text_is_cut_to_discords_limit():
    picture = Attachment("cards.png", b"", description="x" * 2000)
    (file,) = arguments(Notice("text", attachments=(picture,)))["files"]
    assert file.description == "x" * 1024


async def test_a_button_shows_its_emoji_if_it_has_one():
    buttons = (Button("Roll", BUTTONS[0].click, emoji="🎲"), BUTTONS[1])
    _, row = parts_of(Panel(("title",), buttons))
    assert [button.emoji and button.emoji.name for button in row.children] == ["🎲", None]
