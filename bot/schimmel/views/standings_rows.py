"""An event's standings, as a line for each player."""

from schimmel.events.rules.standings import Standing, prizes, standings
from schimmel.events.state.event import Event
from schimmel.text.markup import at_most, dotted, isolated, place
from schimmel.views.theme import Theme

_MOST_ON_A_PODIUM = 12  # more than three only where a place is shared


def bare(ranked: list[Standing], theme: Theme) -> list[str]:
    """Return each player's place and name."""
    names = theme.names(ranked)
    return [f"{place(row.place)} {name}" for row, name in zip(ranked, names, strict=True)]


def with_scores(ranked: list[Standing], theme: Theme, by_night: Event | None = None) -> list[str]:
    """Return each player's place, name and points, and why they cannot win if they cannot.

    With `by_night`, the points are followed by those of each of that series' nights.
    """
    words = theme.words
    lines = []
    for row, placed in zip(ranked, bare(ranked, theme), strict=True):
        points = words("event-points", points=row.points)
        if by_night is not None and len(by_night.progress.nights_played) > 1:
            points = f"{points} {_each_night(row, by_night)}"
        remark = ""
        if row.gone:
            remark = words("event-gone")
        elif not row.moved:
            remark = words("event-never-moved")
        lines.append(dotted([placed, points, remark]))
    return lines


def podium(event: Event, theme: Theme) -> list[str]:
    """Return the winners, each with their prize."""
    lines = []
    rows = with_scores(standings(event), theme)
    for row, (_, coins) in zip(rows, prizes(event), strict=False):
        lines.append(dotted([row, theme.words("event-coins", coins=coins) if coins else ""]))
    return at_most(_MOST_ON_A_PODIUM, lines)


def _each_night(row: Standing, series: Event) -> str:
    """Return the points of each night, with those that do not count struck out."""
    nights = series.progress.nights_played
    points = row.points_by_night
    best = sorted(nights, key=points.__getitem__, reverse=True)[: series.plan.counted_nights]
    terms = [str(points[night]) if night in best else f"~~{points[night]}~~" for night in nights]
    return isolated(f"({'+'.join(terms)})")
