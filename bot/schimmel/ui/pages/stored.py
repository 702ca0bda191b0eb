"""What the bot has stored about a server, or about a person."""

from discord import ButtonStyle

from schimmel.game.options import Options
from schimmel.store.servers import Settings
from schimmel.ui import narration
from schimmel.ui.panel import RED, Button, Panel
from schimmel.ui.words import Words
from schimmel.upkeep.privacy import Holdings


def settings(chosen: Settings, table: Options, words: Words) -> Panel:
    channels = " ".join(f"<#{channel}>" for channel in chosen.channels)
    text = words.lines(
        f"## {words('settings-title')}",
        words("settings-language", language=words("language")),
        words("settings-timezone", zone=chosen.timezone or "UTC"),
        words("settings-table", terms=narration.terms(table, words)),
        words("house-chips") if table.friendly else None,
        words("settings-channels", channels=channels or words("settings-all-channels")),
        words("settings-daily", amount=chosen.daily),
        words("settings-festive-on") if chosen.festive else words("settings-festive-off"),
    )
    return Panel((text,), footer=words.lines(f"-# {words('settings-how')}"))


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
        Button(words("button-send-data"), ("send-data",), "📄"),
        Button(words("button-delete-data"), ("ask-erase",), "🗑️", ButtonStyle.danger),
    )
    return Panel((words.lines(title, summary),), buttons, policy)


def erasure_warning(words: Words) -> Panel:
    confirm = Button(words("button-delete-confirm"), ("erase",), "🗑️", ButtonStyle.danger)
    return Panel((words.say("privacy-warning"),), (confirm,), colour=RED)
