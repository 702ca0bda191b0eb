"""An event's standings in full, for anyone: the whole event's, and in a series a night's."""

import math
from functools import partial

from schimmel.events.state.event import Event
from schimmel.text.markup import dotted, plain, small_print
from schimmel.views import clicks, standings_rows
from schimmel.views.pages.pager import pager
from schimmel.views.panel import Button, Panel
from schimmel.views.standings_rows import Line
from schimmel.views.theme import Theme

_LINES_A_PAGE = 15
_ALL_NIGHTS = 0  # in the place of a night's number
_OWN_PAGE = 0  # in the place of a page's number


def first_look(event: Event) -> clicks.Standings:
    """Return what to show first: the reader's own page, and of a night that is on, tonight's."""
    night = _ALL_NIGHTS
    if event.plan.series and event.rounds_running:
        night = event.night.number
    return clicks.Standings(event.id, night, _OWN_PAGE)


def standings(event: Event, wanted: clicks.Standings, reader: str, theme: Theme) -> Panel:
    words = theme.words
    title, lines = _title_and_lines(event, wanted.night, theme)
    users = [line.user for line in lines]
    pages = max(1, math.ceil(len(lines) / _LINES_A_PAGE))
    page = min(wanted.page, pages)
    if page == _OWN_PAGE:
        page = users.index(reader) // _LINES_A_PAGE + 1 if reader in users else 1
    first = (page - 1) * _LINES_A_PAGE
    rows = [
        f"{line.text} 👈" if line.user == reader else line.text
        for line in lines[first : first + _LINES_A_PAGE]
    ]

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
    )


def file_button(event: Event, theme: Theme) -> Button:
    return Button(theme.words("button-file"), clicks.ResultsFile(event.id))


def _title_and_lines(event: Event, number: int, theme: Theme) -> tuple[str, list[Line]]:
    name = plain(event.plan.name)
    for index, night in enumerate(event.plan.nights):
        if night.number == number:
            title = dotted([name, theme.words("event-one-night", night=number)])
            return title, standings_rows.of_night(event, index, theme)
    return name, standings_rows.of_event(event, theme)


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
    latest = event.plan.nights[played[-1]].number
    label = words("event-one-night", night=latest)
    return [Button(label, clicks.Standings(event.id, latest, _OWN_PAGE))]
