"""What an event tells its channel and its tables. A call carries the button that it asks for."""

from dataclasses import replace

from schimmel.events.rules import seating
from schimmel.events.rules.standings import standings, winners
from schimmel.events.state.event import Event
from schimmel.events.state.posted import Entry, News
from schimmel.events.state.progress import EventTable
from schimmel.events.state.roster import Entrant
from schimmel.events.state.stages import Stage
from schimmel.text.markup import mentions, moment, plain
from schimmel.views import scoreboard, standings_rows
from schimmel.views.pages.standings import file_button
from schimmel.views.panel import Button, Notice
from schimmel.views.theme import Theme

_MENTIONS_A_MESSAGE = 70  # which leaves room for the text within Discord's 2,000 characters

_MENTIONS_THE_GUESTS = (
    News.CHECK_IN,
    News.MOVED,
    News.SHIFTED,
    News.LEFT_OUT,
    News.BACK_ON,
    News.BACK,
    News.CANCELLED,
    News.PUT_OFF_IDLE,
    News.PUT_OFF_OUTAGE,
    News.PUT_OFF_LATE,
    News.PUT_OFF_FEW,
    News.PUT_OFF_NO_THREADS,
    News.PUT_OFF_PAUSE,
)
_PINGS_THE_ROLE = (News.ANNOUNCED, News.CHECK_IN)
_HAS_JOIN = (News.ANNOUNCED, News.CHECK_IN, News.DELAYED, News.BACK_ON, News.BACK, News.NIGHT_OVER)
_HAS_WITHDRAW = (News.MOVED, News.SHIFTED, News.CHECK_IN)


def notices(event: Event, entry: Entry, theme: Theme) -> list[Notice]:
    """Return the messages that tell an entry of the outbox."""
    if entry.news is News.TABLE_RESULT:
        return [table_result(event, event.progress.table_of(entry.game), theme)]
    if entry.news is News.PODIUM:
        return list(filter(None, [podium(event, theme)]))
    return _announcement(event, entry, theme)


def _announcement(event: Event, entry: Entry, theme: Theme) -> list[Notice]:
    """Return the news as a message, or as several if there are too many people to mention."""
    news = entry.news
    text = _text(event, entry, theme)
    buttons = _buttons(event, news, theme)
    users = [entrant.id for entrant in _people_to_mention(event, news)]
    notices = []
    for first in range(0, len(users), _MENTIONS_A_MESSAGE):
        some = tuple(users[first : first + _MENTIONS_A_MESSAGE])
        notices.append(Notice(f"{text}\n{mentions(some)}", buttons, mention=some))
    if not notices:
        notices.append(Notice(text, buttons))
    role = event.plan.ping
    if role is not None and news in _PINGS_THE_ROLE:
        notices[0] = replace(notices[0], text=f"<@&{role}>\n{notices[0].text}", role=role)
    return notices


def table_result(event: Event, table: EventTable, theme: Theme) -> Notice:
    """Return what a finished table has earned, and what comes next for its players."""
    words = theme.words
    if table.points:
        lines = [words("table-standings"), *_points_earned(event, table, theme)]
    else:
        lines = _final_places(event, table, theme)
    if event.progress.round_of(table).final or not event.rounds_running:
        lines.append(words("table-done", channel=f"<#{event.plan.channel}>"))
        return Notice(words.lines(*lines))

    lines.append(_what_next(event, theme))
    dropped = tuple(one.id for one in event.roster.signed_up if one.id in table.dropped)
    if not dropped:
        return Notice(words.lines(*lines))
    lines.append(words("table-dropped", players=mentions(dropped)))
    come_back = scoreboard.enter_button(event, theme)
    return Notice(words.lines(*lines), (come_back,), mention=dropped)


def podium(event: Event, theme: Theme) -> Notice | None:
    """Return the last word of an event, or None if nobody can win it."""
    words = theme.words
    plan = event.plan
    placed = winners(event)
    if not placed:
        return None
    winner = placed[0].id
    lines = []
    if plan.series:
        lines.append(_nights_winner(event, event.progress.night, theme))
    lines.append(words("news-podium", event=plain(plan.name), winner=mentions([winner])))
    for row, prize in zip(standings_rows.with_scores(placed, theme), plan.prizes, strict=False):
        lines.append(f"{row} · {theme.coins(prize)}" if prize else row)
    if any(plan.prizes):
        lines.append(f"-# {words('news-prize')}")
    buttons = (scoreboard.standings_button(event, theme), file_button(event, theme))
    return Notice(words.lines(*lines), buttons, mention=(winner,))


def _people_to_mention(event: Event, news: News) -> list[Entrant]:
    if news not in _MENTIONS_THE_GUESTS:
        return []
    return event.present if news is News.BACK and event.rounds_running else event.roster.signed_up


def _text(event: Event, entry: Entry, theme: Theme) -> str:
    """Return the news in words. Every kind is offered the same values, and uses what it needs."""
    words = theme.words
    news = entry.news
    table = event.progress.table_of(entry.game) if entry.game else None
    seated = [one for one in event.roster.entrants if table and one.id in table.players]
    text = words(
        f"news-{news}",
        event=plain(event.plan.name),
        date=moment(entry.start, "F"),
        clock=moment(event.progress.deadline or entry.start),  # an outage moves a countdown
        channel=f"<#{event.plan.channel}>",
        names=", ".join(theme.names(seated)),
        table=f"<#{table.thread}>" if table else "",
    )
    if news is News.NIGHT_OVER:
        return words.lines(_nights_winner(event, entry.night - 1, theme), text)
    if news is News.MOVED and event.plan.usual_start not in (None, entry.start):
        return words.lines(f"{text} {words('news-this-week-only')}")
    if news is News.CANCELLED and event.plan.weekly:
        return words.lines(f"{text} {words('news-no-more-weeks')}")
    return words.lines(text)


def _buttons(event: Event, news: News, theme: Theme) -> tuple[Button, ...]:
    if event.over:
        return ()
    buttons = []
    if news in _HAS_JOIN:
        buttons.append(scoreboard.enter_button(event, theme))
    if news is News.NIGHT_OVER:
        buttons.append(scoreboard.standings_button(event, theme))
    if news in _HAS_WITHDRAW:
        buttons.append(scoreboard.withdraw_button(event, theme))
    return tuple(buttons)


def _final_places(event: Event, table: EventTable, theme: Theme) -> list[str]:
    ranked = standings(event)
    lines = zip(ranked, standings_rows.with_scores(ranked, theme), strict=True)
    return [line for row, line in lines if row.id in table.players]


def _points_earned(event: Event, table: EventTable, theme: Theme) -> list[str]:
    """Return the players' places on that night, each with what this game gave."""
    words = theme.words
    ranked = standings(event, event.progress.round_of(table).night)
    earned = dict(zip(table.players, table.points, strict=True))
    lines = []
    for row, placed in zip(ranked, standings_rows.bare(ranked, theme), strict=True):
        if row.id in earned:
            total = words("event-points", points=row.points)
            gain = (
                words("event-never-moved") if row.id in table.idle else words.signed(earned[row.id])
            )
            lines.append(f"{placed} · {total} ({gain})")
    return lines


def _what_next(event: Event, theme: Theme) -> str:
    words = theme.words
    deadline = event.progress.deadline
    if not event.ordinary_rounds_all_begun:
        what = words("table-round")
    elif seating.tables_in_next_round(event) > 1:
        what = words("table-final")
    else:
        what = words("table-final-for-all")
    if event.progress.paused or deadline is None:
        return f"{what} {words('event-paused')}"
    if event.stage is Stage.BREAK:
        return f"{what} {words('event-break', clock=moment(deadline))}"
    return f"{what} {words('table-others', clock=moment(deadline))}"


def _nights_winner(event: Event, night: int, theme: Theme) -> str:
    """Return a line that names them, or an empty one. `night` is an index into the plan's."""
    able = [row for row in standings(event, night) if row.can_win]
    if not able:
        return ""
    (name,) = theme.names(able[:1])
    return theme.words("news-night-winner", name=name, night=event.plan.nights[night].number)
