"""An event's standings, as a line for each player."""

from collections import Counter

from schimmel.events.rules.standings import Standing, standings
from schimmel.events.state.event import Event
from schimmel.text.markup import place
from schimmel.views.theme import Theme


def bare(ranked: list[Standing], theme: Theme) -> list[str]:
    """Return each player's place and name."""
    names = theme.names(ranked)
    return [f"{place(number)} {name}" for number, name in enumerate(names, start=1)]


def with_scores(ranked: list[Standing], theme: Theme) -> list[str]:
    """Return each player's place, name and points, and what placed them if the points did not."""
    words = theme.words
    players_on = Counter(row.points for row in ranked if row.final is None and row.can_win)
    lines = []
    for row, placed in zip(ranked, bare(ranked, theme), strict=True):
        points = words("event-points", points=row.points)
        if row.gone:
            parts = [points, words("event-gone")]
        elif not row.moved:
            parts = [points, words("event-never-moved")]
        elif row.final is not None:
            parts = [words("event-final-purse", purse=row.final), points]
        elif players_on[row.points] > 1:
            parts = [points, words("event-chips", chips=words.signed(row.chips))]
        else:
            parts = [points]
        lines.append(" · ".join([placed, *parts]))
    return lines


def own_place(event: Event, user: str, theme: Theme) -> str:
    """Return someone's line in the standings, and their table if they are playing."""
    words = theme.words
    ranked = standings(event)
    line_of = dict(zip((row.id for row in ranked), with_scores(ranked, theme), strict=True))
    lines = [line_of.get(user, words("event-no-score"))]
    for table in event.progress.unscored:
        if user in table.players:
            lines.append(words("event-your-table", table=f"<#{table.thread}>"))
    return words.lines(*lines)
