"""The three rankings, and the naming of a season's champion."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date
from functools import partial

from schimmel.store.rankings import Measure, Ranking, Rung
from schimmel.text.markup import at_most, dotted, place, small_print
from schimmel.views import clicks
from schimmel.views.narration import month_name
from schimmel.views.pages.pager import pager
from schimmel.views.panel import Button, Notice, Panel
from schimmel.views.theme import Theme

_MOST_SHARING_A_TITLE = 3  # who are named


@dataclass(frozen=True, slots=True)
class Season:
    today: date
    champions: dict[str, list[Rung]]  # of earlier months, the latest first


def leaderboard(ranking: Ranking, measure: Measure, theme: Theme) -> Panel:
    """Show the ranking by coins or by wins."""
    words = theme.words
    title = f"## {words(f'leaderboard-{measure}')}"
    return Panel(_places(title, ranking, measure, theme), _buttons(ranking, measure, theme))


def season(ranking: Ranking, this: Season, theme: Theme) -> Panel:
    words = theme.words
    today = this.today
    _, days_in_month = monthrange(today.year, today.month)
    title = f"## {words('leaderboard-season', month=month_name(f'{today:%Y-%m}', words))}"
    days_left = words("season-days-left", days=days_in_month - today.day)
    champions = [
        f"🏆 {month_name(month, words)}: {_names(firsts, theme)}"
        for month, firsts in this.champions.items()
    ]
    return Panel(
        (
            *_places(f"{title}\n{days_left}", ranking, Measure.SEASON, theme),
            words.lines(*champions),
        ),
        _buttons(ranking, Measure.SEASON, theme),
        footer=words.lines(small_print(words("season-rule"))),
    )


def crowning(month: str, podium: list[Rung], theme: Theme) -> Notice:
    """Name last month's champion. It mentions nobody, since nobody asked."""
    words = theme.words
    firsts = [rung for rung in podium if rung.place == 1]
    name = month_name(month, words)
    headline = words("season-champion", month=name, names=_names(firsts, theme), count=len(firsts))
    return Notice(words.lines(headline, *_lines(podium, Measure.SEASON, theme)))


def _places(head: str, ranking: Ranking, measure: Measure, theme: Theme) -> tuple[str, str]:
    """Return the page's places, and the reader's own if it is on another page."""
    words = theme.words
    rungs = _lines(ranking.rungs, measure, theme) or [words("leaderboard-empty")]
    own_place = ""
    if ranking.own and ranking.own not in ranking.rungs:
        own_place = words.lines(words("leaderboard-own"), *_lines([ranking.own], measure, theme))
    return words.lines(head, *rungs), own_place


def _lines(rungs: list[Rung], measure: Measure, theme: Theme) -> list[str]:
    words = theme.words
    lines = []
    for rung, name in zip(rungs, theme.names(rungs), strict=True):
        score = [str(rung.score)]
        if measure is Measure.SEASON:
            points, wins = rung.points_and_wins
            score = [words("event-points", points=points), words("season-wins", wins=wins)]
        lines.append(dotted([f"{place(rung.place)} {name}", *score]))
    return lines


def _names(rungs: list[Rung], theme: Theme) -> str:
    return ", ".join(at_most(_MOST_SHARING_A_TITLE, list(theme.names(rungs))))


def _buttons(ranking: Ranking, measure: Measure, theme: Theme) -> tuple[Button, ...]:
    others = [
        Button(theme.words(f"button-by-{other}"), clicks.Ranks(other, page=1))
        for other in Measure
        if other is not measure
    ]
    return *pager(partial(clicks.Ranks, measure), ranking.page, ranking.pages, theme), *others
