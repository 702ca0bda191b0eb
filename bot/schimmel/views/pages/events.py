"""An organiser's pages: what was planned, the list of events, and one event's roster."""

from collections.abc import Sequence
from functools import partial

from schimmel.events import local_times
from schimmel.events.event import Event, Night, Stage
from schimmel.events.standings import standings
from schimmel.text.markup import moment, plain
from schimmel.views import clicks, scoreboard
from schimmel.views.pages.pager import pager
from schimmel.views.panel import Button, Notice, Panel
from schimmel.views.theme import Theme

_A_PAGE, _ROOM = 25, 1400


def planned(
    event: Event,
    zone: str | None,
    theme: Theme,
    left_out: Sequence[Night] = (),
    warning: str | None = None,
) -> Notice:
    """Say back how the time was read."""
    words, local = theme.words, plain(f"{local_times.local(event, event.start):%Y-%m-%d %H:%M}")

    def night(one: Night) -> str:
        line = words("planned-night", night=one.number, date=moment(one.start, "F"))
        if one in left_out:
            return f"{line} · {words('planned-left-out')}"
        shabbat = local_times.on_shabbat(event, one.start)
        return f"{line} · {words('planned-shabbat')}" if shabbat else line

    nights = sorted((*event.nights[event.night :], *left_out), key=lambda one: one.start)
    start, name = event.start, plain(event.name)
    return Notice(
        words.lines(
            words("planned", event=name, date=moment(start, "F"), clock=moment(start)),
            words("planned-zone", local=local, zone=event.zone or zone)
            if zone
            else words("planned-utc", local=local),
            *map(night, nights if event.series else ()),
            words("event-weekly") if event.weekly else None,
            warning and f"⚠️ {warning}",
        )
    )


def overview(events: list[Event], theme: Theme) -> Panel:
    words, rows = theme.words, []
    for number, event in enumerate(events, 1):
        shown, people = list[str](), _people(event, theme)
        if event.over:
            people = scoreboard.places(standings(event), theme)
        for row in people:
            if sum(map(len, shown)) + len(row) > _ROOM // len(events):
                break
            shown.append(row)
        rows += [
            f"**{number}** · {_title(event, theme)}",
            f"-# {' · '.join([_state(event, theme), *shown, *['…'] * (shown != people)])}",
        ]
    buttons = [Button(str(n), clicks.Roster(event.id, 1)) for n, event in enumerate(events, 1)]
    text = words.lines(f"## {words('events-title')}", *rows or [words("event-none")])
    return Panel((text,), tuple(buttons))


def roster(event: Event, page: int, theme: Theme) -> Panel:
    words, people = theme.words, _people(event, theme)
    pages = max(1, -(-len(people) // _A_PAGE))
    page = min(max(1, page), pages)
    head = words.lines(f"### {_title(event, theme)}", _state(event, theme))
    rows = words.lines(*people[(page - 1) * _A_PAGE :][:_A_PAGE])
    return Panel((head, rows), pager(partial(clicks.Roster, event.id), page, pages, theme))


def _title(event: Event, theme: Theme) -> str:
    return f"{plain(event.name[:40])} · {moment(event.start, 'f')}"


def _state(event: Event, theme: Theme) -> str:
    words, entered = theme.words, len(event.signed_up)
    if event.stage is Stage.FINISHED:
        return words("event-finished")
    if event.over:
        return words("event-cancelled") if event.cancelled_in else words("event-not-played")
    if event.stage in (Stage.SIGN_UP, Stage.PUT_OFF):
        return words("event-signed-up", count=entered)
    return words("event-checked-in", count=len(event.present), entered=entered)


def _people(event: Event, theme: Theme) -> list[str]:
    if event.over:
        return scoreboard.rows(standings(event), theme)
    people = sorted(event.signed_up, key=lambda one: not one.present)
    names = zip(people, theme.bare_names(people), strict=True)
    return [f"{'✅ ' * one.present}{plain(name)}" for one, name in names]
