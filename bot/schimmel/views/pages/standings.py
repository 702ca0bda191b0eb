"""An event's standings in full, for anyone: the whole event's, and in a series a night's."""

import math
from functools import partial

from schimmel.events.rules import standings as rules
from schimmel.events.rules.standings import Standing
from schimmel.events.state.event import Event
from schimmel.text.markup import dotted, plain, small_print
from schimmel.views import clicks, scoreboard, standings_rows
from schimmel.views.pages.pager import pager
from schimmel.views.panel import Button, Panel
from schimmel.views.theme import Theme

_LINES_A_PAGE = 15
_ALL_NIGHTS = 0  # in the place of a night's number
_OWN_PAGE = 0  # in the place of a page's number


def first_look(event: Event) -> clicks.Standings:
    """Return what to show first: the reader's own page, and of a night that is on, tonight's."""
    night = _ALL_NIGHTS
    if event.plan.series and event.rounds_running:
        night = event.sitting.night
    return clicks.Standings(event.id, night, _OWN_PAGE)


def standings(event: Event, wanted: clicks.Standings, reader: str, theme: Theme) -> Panel:
    words = theme.words
    title, ranked, lines = _table(event, wanted.night, theme)
    users = [row.id for row in ranked]
    pages = max(1, math.ceil(len(lines) / _LINES_A_PAGE))
    page = min(wanted.page, pages)
    if page == _OWN_PAGE:
        page = users.index(reader) // _LINES_A_PAGE + 1 if reader in users else 1
    if reader in users:
        lines[users.index(reader)] += " 👈"
    first = (page - 1) * _LINES_A_PAGE
    rows = lines[first : first + _LINES_A_PAGE]

    head = [f"### {title}"]
    if reader not in users:
        head.append(small_print(words("event-no-score")))
    for table in event.progress.unscored:
        if reader in table.players:
            head.append(words("event-your-table", table=f"<#{table.thread}>"))
    turning = pager(partial(clicks.Standings, event.id, wanted.night), page, pages, theme)
    return Panel(
        (words.lines(*head), words.lines(*rows)),
        buttons=(*turning, *_other_table(event, wanted.night, theme), file_button(event, theme)),
        footer=words.lines(*map(small_print, scoreboard.how_it_scores(event, theme))),
    )


def file_button(event: Event, theme: Theme) -> Button:
    return Button(theme.words("button-file"), clicks.ResultsFile(event.id))


def _table(event: Event, night: int, theme: Theme) -> tuple[str, list[Standing], list[str]]:
    """Return a title, and the standings with their lines: a night's, or the whole event's."""
    name = plain(event.plan.name)
    if night == _ALL_NIGHTS:
        ranked = rules.standings(event)
        return name, ranked, standings_rows.with_scores(ranked, theme, by_night=event)
    ranked = rules.standings(event, night)
    title = dotted([name, theme.words("event-one-night", night=night)])
    return title, ranked, standings_rows.with_scores(ranked, theme)


def _other_table(event: Event, number: int, theme: Theme) -> list[Button]:
    """Return the button that leads from a night's table to the series', or to the latest night."""
    words = theme.words
    played = event.progress.nights_played
    if number != _ALL_NIGHTS:
        return [
            Button(words("event-all-nights"), clicks.Standings(event.id, _ALL_NIGHTS, _OWN_PAGE))
        ]
    if not event.plan.series or not played:
        return []
    latest = played[-1]
    label = words("event-one-night", night=latest)
    return [Button(label, clicks.Standings(event.id, latest, _OWN_PAGE))]
