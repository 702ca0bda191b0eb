"""A server's settings."""

from schimmel.game.options import Options
from schimmel.store.servers import Settings
from schimmel.text.catalogue import Words
from schimmel.views import clicks, narration
from schimmel.views.panel import Button, Panel, Style


def settings(chosen: Settings, table: Options, words: Words, old_zone: str | None) -> Panel:
    """`old_zone` is given if events were planned in it."""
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
    if old_zone is None:
        return Panel((text,), footer=words.lines(f"-# {words('settings-how')}"))
    keep = Button(words("button-rezone"), clicks.Rezone(old_zone), "🕰️", Style.GREEN)
    return Panel((text, words.say("settings-rezone")), (keep,))
