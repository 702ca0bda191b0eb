"""What the bot has stored about a person."""

from schimmel.text.catalogue import Words
from schimmel.text.markup import small_print
from schimmel.upkeep.privacy import Holdings
from schimmel.views import clicks
from schimmel.views.panel import RED, Button, Panel, Style


def privacy(holdings: list[Holdings], words: Words) -> Panel:
    """Sum up what all servers hold on someone, with buttons to get it and to delete it."""
    title = f"## {words('privacy-title')}"
    policy = words.lines(small_print(words("privacy-policy")))
    if not holdings:
        return Panel(sections=(words.lines(title, words("privacy-nothing")),), footer=policy)
    summary = words(
        "privacy-summary",
        servers=len(holdings),
        coins=sum(held.balance or 0 for held in holdings),
        transfers=sum(len(held.transfers) for held in holdings),
        games=sum(len(held.games) for held in holdings),
        events=sum(len(held.events) for held in holdings),
        seasons=sum(len(held.seasons) for held in holdings),
        channels=sum(len(held.called_in) for held in holdings),
    )
    buttons = (
        Button(words("button-send-data"), clicks.SendData(), emoji="📄"),
        Button(words("button-delete-data"), clicks.AskToErase(), emoji="🗑️", style=Style.RED),
    )
    return Panel(sections=(words.lines(title, summary),), buttons=buttons, footer=policy)


def erasure_warning(words: Words) -> Panel:
    confirm = Button(words("button-delete-confirm"), clicks.Erase(), emoji="🗑️", style=Style.RED)
    return Panel(sections=(words.say("privacy-warning"),), buttons=(confirm,), colour=RED)
