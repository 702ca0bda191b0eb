"""A server's settings."""

from schimmel.game.options import Options
from schimmel.store.servers import Settings
from schimmel.text.catalogue import Words
from schimmel.text.markup import small_print
from schimmel.views import clicks, narration
from schimmel.views.panel import Button, Panel, Style


def settings(
    chosen: Settings, table: Options, language: str, words: Words, *, offers_rezone: bool
) -> Panel:
    """Show the settings, with `table` as the terms that a new table gets.

    `language` names the server's, which need not be that of `words`.

    It `offers_rezone` to keep the local hours of events that were planned in another zone.
    """
    summary = _summary(chosen, table, language, words)
    if not offers_rezone:
        return Panel(sections=(summary,), footer=words.lines(small_print(words("settings-how"))))
    rezone = Button(words("button-rezone"), clicks.Rezone(), emoji="🕰️", style=Style.GREEN)
    return Panel(sections=(summary, words.say("settings-rezone")), buttons=(rezone,))


def _summary(chosen: Settings, table: Options, language: str, words: Words) -> str:
    channels = " ".join(f"<#{channel}>" for channel in chosen.channels)
    return words.lines(
        f"## {words('settings-title')}",
        words("settings-language", language=language),
        words("settings-timezone", zone=chosen.timezone or "UTC"),
        words("settings-table", terms=narration.terms(table, words)),
        words("house-chips") if table.friendly else None,
        words("settings-channels", channels=channels or words("settings-all-channels")),
        words("settings-daily", amount=chosen.daily),
        words("settings-festive-on") if chosen.festive else words("settings-festive-off"),
    )
