"""What the bot has stored about a person."""

from schimmel.text.catalogue import Words
from schimmel.upkeep.privacy import Holdings
from schimmel.views import clicks
from schimmel.views.panel import RED, Button, Panel, Style


def privacy(holdings: list[Holdings], words: Words) -> Panel:
    title, policy = f"## {words('privacy-title')}", words.lines(f"-# {words('privacy-policy')}")
    if not holdings:
        return Panel((words.lines(title, words("privacy-nothing")),), footer=policy)
    summary = words(
        "privacy-summary",
        servers=len(holdings),
        coins=sum(held.balance or 0 for held in holdings),
        transfers=sum(len(held.transfers) for held in holdings),
        games=sum(len(held.games) for held in holdings),
        events=sum(len(held.events) for held in holdings),
    )
    buttons = (
        Button(words("button-send-data"), clicks.SendData(), "📄"),
        Button(words("button-delete-data"), clicks.AskToErase(), "🗑️", Style.RED),
    )
    return Panel((words.lines(title, summary),), buttons, policy)


def erasure_warning(words: Words) -> Panel:
    confirm = Button(words("button-delete-confirm"), clicks.Erase(), "🗑️", Style.RED)
    return Panel((words.say("privacy-warning"),), (confirm,), colour=RED)
