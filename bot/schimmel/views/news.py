"""What an event tells its channel and its tables. A call carries the button that it asks for."""

from dataclasses import replace

from schimmel.events import local_times
from schimmel.events.event import Event, EventTable, News, Stage
from schimmel.events.standings import points, standings, winners
from schimmel.text.markup import mentions, moment, plain
from schimmel.views import scoreboard
from schimmel.views.panel import Notice
from schimmel.views.theme import Theme

_MENTIONS_A_MESSAGE = 70
_QUIET = (
    News.ANNOUNCED,
    News.DELAYED,
    News.FINAL,
    News.NIGHT_OVER,
    News.NIGHT_SKIPPED,
    News.AS_PLANNED,
    News.PARTY_OFF,
)
_INVITING = (News.ANNOUNCED, News.CHECK_IN, News.DELAYED, News.BACK_ON, News.NIGHT_OVER)


def announcement(event: Event, news: News, theme: Theme, now: float) -> list[Notice]:
    """More than one, if there are too many people to mention at once."""
    words, start = theme.words, event.start
    if event.stage is Stage.CHECK_IN:
        start = event.deadline or start
    elif event.weekly and event.over:
        start = local_times.next_week(event, now)
    finalists = [one for one in event.entrants for m in event.this_round if one.id in m.players]
    role = event.ping if news in (News.ANNOUNCED, News.CHECK_IN) else None
    text = words.lines(
        _nights_winner(event, event.night - 1, theme) if news is News.NIGHT_OVER else None,
        words(
            f"news-{news}",
            event=plain(event.name),
            date=moment(start, "F"),
            clock=moment(start),
            channel=f"<#{event.channel}>",
            names=", ".join(theme.names(finalists[:5])),
            table=" ".join(f"<#{match.thread}>" for match in event.this_round[:1]),
        ),
    )
    buttons = []
    if news in _INVITING and not event.over:
        buttons.append(scoreboard.enter_button(event, theme))
    if news in (News.MOVED, News.CHECK_IN) and not event.over:
        buttons.append(scoreboard.withdraw_button(event, theme))
    users = [] if news in _QUIET else [entrant.id for entrant in event.signed_up]
    notices = [
        Notice(f"{text}\n{mentions(some)}".strip(), tuple(buttons), some)
        for first in range(0, len(users) or 1, _MENTIONS_A_MESSAGE)
        for some in [tuple(users[first : first + _MENTIONS_A_MESSAGE])]
    ]
    if role:
        notices[0] = replace(notices[0], text=f"<@&{role}>\n{notices[0].text}", role=role)
    return notices


def table_result(event: Event, table: EventTable, theme: Theme) -> Notice:
    words, ranked = theme.words, standings(event)
    purses = dict(zip(table.players, table.purses, strict=True))
    decides = table.round > event.rounds and not event.series
    listed = scoreboard.rows(ranked, theme) if decides else scoreboard.places(ranked, theme)
    rows = []
    for one, row in zip(ranked, listed, strict=True):
        if one.id in purses:
            gain = words.signed(points(purses[one.id], table.purses))
            total = words("event-points", points=one.points)
            rows.append(row if decides else f"{row} · {total} ({gain})")
    more = table.round <= event.rounds and event.under_way
    dropped = tuple(one.id for one in event.signed_up if one.id in table.dropped and more)
    text = words.lines(
        None if decides else words("table-standings"),
        *rows,
        _what_next(event, theme) if more else words("table-done", channel=f"<#{event.channel}>"),
        words("table-dropped", players=mentions(dropped)) if dropped else None,
    )
    return Notice(text, (scoreboard.enter_button(event, theme),) if dropped else (), dropped)


def podium(event: Event, theme: Theme) -> Notice | None:
    words, placed = theme.words, winners(event)
    if not placed:
        return None
    rows = [
        f"{row} · {theme.coins(prize)}" if prize else row
        for row, prize in zip(scoreboard.rows(placed, theme), event.prizes, strict=False)
    ]
    text = words.lines(
        _nights_winner(event, event.night, theme) if event.series else None,
        words("news-podium", event=plain(event.name), winner=mentions([placed[0].id])),
        *rows,
        f"-# {words('news-prize')}" if any(event.prizes) else None,
    )
    return Notice(text, mention=(placed[0].id,))


def _what_next(event: Event, theme: Theme) -> str:
    words, clock = theme.words, moment(event.deadline or 0)
    what = words("table-final") if event.round >= event.rounds else words("table-round")
    if event.paused or event.deadline is None:
        return f"{what} {words('event-paused')}"
    if event.stage is Stage.BREAK:
        return f"{what} {words('event-break', clock=clock)}"
    return f"{what} {words('table-others', clock=clock)}"


def _nights_winner(event: Event, index: int, theme: Theme) -> str | None:
    best = [one for one in standings(event, index) if one.can_win][:1]
    if not best:
        return None
    night = event.nights[index].number
    return theme.words("news-night-winner", name=theme.names(best)[0], night=night)
