"""An organiser's pages: the list of events, and one event's roster."""

import math
from functools import partial

from schimmel.events.rules.standings import standings
from schimmel.events.state.event import Event
from schimmel.events.state.stages import Stage
from schimmel.text.markup import moment, plain
from schimmel.views import clicks, scoreboard, standings_rows
from schimmel.views.pages.pager import pager
from schimmel.views.panel import Button, Panel
from schimmel.views.theme import Theme

_PEOPLE_A_PAGE = 25
_CHARACTERS_FOR_NAMES = 1400  # in the list, shared by its events
_TITLE_CHARACTERS = 40


def overview(events: list[Event], theme: Theme) -> Panel:
    """Return the list of events, with a numbered button for each one's roster."""
    words = theme.words
    lines = [f"## {words('events-title')}"]
    buttons = []
    for number, event in enumerate(events, start=1):
        people = standings_rows.bare(standings(event), theme) if event.over else _who(event, theme)
        shown = _as_many_as_fit(people, _CHARACTERS_FOR_NAMES // len(events))
        lines.append(f"**{number}** · {_title(event)}")
        lines.append(f"-# {' · '.join([_summary(event, theme), *shown])}")
        buttons.append(Button(str(number), clicks.Roster(event.id, page=1)))
    if not events:
        lines.append(words("event-none"))
    return Panel((words.lines(*lines),), tuple(buttons))


def roster(event: Event, page: int, theme: Theme) -> Panel:
    """Return one page of those who have signed up or, once it is over, of the standings."""
    words = theme.words
    if event.over:
        people = standings_rows.with_scores(standings(event), theme)
    else:
        people = _who(event, theme)
    pages = max(1, math.ceil(len(people) / _PEOPLE_A_PAGE))
    page = min(max(1, page), pages)
    first = (page - 1) * _PEOPLE_A_PAGE
    head = words.lines(f"### {_title(event)}", _summary(event, theme))
    rows = words.lines(*people[first : first + _PEOPLE_A_PAGE])
    return Panel((head, rows), pager(partial(clicks.Roster, event.id), page, pages, theme))


def _as_many_as_fit(names: list[str], characters: int) -> list[str]:
    shown: list[str] = []
    for name in names:
        characters -= len(name)
        if characters < 0:
            return [*shown, "…"]
        shown.append(name)
    return shown


def _title(event: Event) -> str:
    return f"{plain(event.plan.name[:_TITLE_CHARACTERS])} · {moment(event.start, 'f')}"


def _summary(event: Event, theme: Theme) -> str:
    if event.over:
        return scoreboard.how_it_ended(event, theme)
    signed_up = len(event.roster.signed_up)
    if event.stage in (Stage.SIGN_UP, Stage.PUT_OFF):
        return theme.words("event-signed-up", count=signed_up)
    return theme.words("event-checked-in", count=len(event.present), entered=len(event.expected))


def _who(event: Event, theme: Theme) -> list[str]:
    """Return the names of all who have signed up, those who are present first and ticked."""
    present = event.present
    people = [*present, *(one for one in event.roster.signed_up if one not in present)]
    names = [plain(name) for name in theme.bare_names(people)]
    return [f"✅ {name}" for name in names[: len(present)]] + names[len(present) :]
