"""An event's standings, as a line for each player."""

from collections import Counter
from dataclasses import dataclass

from schimmel.events.rules import seating
from schimmel.events.rules.standings import Standing, standings
from schimmel.events.state.event import Event
from schimmel.text.markup import dotted, isolated, place, small_print
from schimmel.views.theme import Theme


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    user: str | None = None  # None for the cut


def bare(ranked: list[Standing], theme: Theme) -> list[str]:
    """Return each player's place and name."""
    names = theme.names(ranked)
    return [f"{place(number)} {name}" for number, name in enumerate(names, start=1)]


def with_scores(ranked: list[Standing], theme: Theme, by_night: Event | None = None) -> list[str]:
    """Return each player's place, name and points, and what placed them if the points did not.

    With `by_night`, the points are followed by those of each of that series' nights.
    """
    words = theme.words
    players_on = Counter(row.points for row in ranked if row.final is None and row.can_win)
    lines = []
    for row, placed in zip(ranked, bare(ranked, theme), strict=True):
        points = words("event-points", points=row.points)
        if by_night is not None and len(by_night.progress.nights_played) > 1:
            points = f"{points} {_each_night(row, by_night)}"
        if row.gone:
            parts = [points, words("event-gone")]
        elif not row.moved:
            parts = [points, words("event-never-moved")]
        elif row.idle_in_final:
            parts = [points, words("event-idle-in-final")]
        elif row.final is not None:
            parts = [words("event-final-purse", purse=row.final), points]
        elif players_on[row.points] > 1:
            parts = [points, words("event-chips", chips=words.signed(row.chips))]
        else:
            parts = [points]
        lines.append(dotted([placed, *parts]))
    return lines


def of_night(event: Event, night: int, theme: Theme) -> list[Line]:
    """Return one night's table, with a line below those who play its final, or would now."""
    ranked = standings(event, night)
    finalists = {row.id for row in ranked if row.finalist and row.can_win}
    final_is_to_come = not finalists and event.takes_check_ins and night == event.progress.night
    if final_is_to_come:
        finalists = set(seating.finalists(event))
    above = max((n for n, row in enumerate(ranked, start=1) if row.id in finalists), default=0)

    lines = []
    for index, (row, text) in enumerate(zip(ranked, with_scores(ranked, theme), strict=True)):
        if above > 0 and index == above:
            lines.append(Line(small_print(theme.words("event-cut"))))
        if index < above and row.id not in finalists:
            text = dotted([text, theme.words("event-not-here")])
        lines.append(Line(text, row.id))
    return lines


def of_event(event: Event, theme: Theme) -> list[Line]:
    """Return the table that decides the prizes. A series' has each night's points."""
    if not event.plan.series:
        return of_night(event, 0, theme)
    ranked = standings(event)
    texts = with_scores(ranked, theme, by_night=event)
    return [Line(text, row.id) for row, text in zip(ranked, texts, strict=True)]


def _each_night(row: Standing, series: Event) -> str:
    """Return the points of each night, with those that do not count struck out."""
    nights = series.progress.nights_played
    best_first = sorted(nights, key=lambda night: row.nights[night], reverse=True)
    best = best_first[: series.plan.counted_nights]
    terms = [
        str(row.nights[night]) if night in best else f"~~{row.nights[night]}~~" for night in nights
    ]
    return isolated(f"({'+'.join(terms)})")
