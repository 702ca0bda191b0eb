"""What an event tells its channel and its tables. A call carries the button that it asks for."""

from dataclasses import replace

from schimmel.events.rules import seating
from schimmel.events.rules.standings import standings, winners
from schimmel.events.state.event import Event
from schimmel.events.state.posted import Entry, News
from schimmel.events.state.progress import EventTable
from schimmel.events.state.schedule import Slot
from schimmel.events.state.stages import Stage
from schimmel.text.markup import at_most, mentions, moment, plain, small_print
from schimmel.views import clicks, schedule, scoreboard, standings_rows
from schimmel.views.pages.standings import file_button
from schimmel.views.panel import Button, Notice
from schimmel.views.theme import Theme

_MESSAGE_CHARACTERS = 1950  # which leaves room for a role within Discord's 2,000
_MENTION_CHARACTERS = 24
_MOST_DATES = 16
_MOST_NAMED = 5

_PUTS_OFF = (
    News.PUT_OFF_IDLE,
    News.PUT_OFF_OUTAGE,
    News.PUT_OFF_LATE,
    News.PUT_OFF_FEW,
    News.PUT_OFF_NO_THREADS,
    News.PUT_OFF_PAUSE,
)
_CALLS_THIS_SITTING = (News.CHECK_IN, News.BACK, *_PUTS_OFF)
_CALLS_EVERYONE = (News.REMINDER, News.BACK_ON, News.CANCELLED)
_PINGS_THE_ROLE = (News.ANNOUNCED, News.CHECK_IN)
_ENDS_A_SITTING = (News.PLAYED, News.TOO_FEW, News.UNPLAYED)
_HAS_JOIN = (News.ANNOUNCED, News.CHECK_IN, News.BACK_ON, News.BACK, News.PLAYED)
_HAS_SCHEDULE = (News.ANNOUNCED, News.REMINDER, News.SCHEDULE)
_HAS_WITHDRAW = (News.REMINDER, News.SCHEDULE, News.CHECK_IN)


def notices(event: Event, entry: Entry, theme: Theme) -> list[Notice]:
    """Return the messages that tell an entry of the outbox."""
    if entry.news is News.TABLE_RESULT:
        return [table_result(event, event.progress.table_of(entry.about.game), theme)]
    if entry.news is News.PODIUM:
        return list(filter(None, [podium(event, theme)]))
    return _announcement(event, entry, theme)


def _announcement(event: Event, entry: Entry, theme: Theme) -> list[Notice]:
    """Return the news as a message, or as several if there are too many people to mention."""
    headline, *details = filter(None, _lines(event, entry, theme))
    buttons = _buttons(event, entry, theme)
    users = _people_to_mention(event, entry)
    text = theme.words.lines(headline, *details)
    notices: list[Notice] = []
    while users or not notices:
        room = (_MESSAGE_CHARACTERS - len(text)) // _MENTION_CHARACTERS
        some, users = tuple(users[:room]), users[room:]
        notices.append(Notice(f"{text}\n{mentions(some)}".strip(), buttons, mention=some))
        text = theme.words.lines(headline)
    role = event.plan.ping
    if role is not None and entry.news in _PINGS_THE_ROLE and _is_the_nights_first_call(event):
        notices[0] = replace(notices[0], text=f"<@&{role}>\n{notices[0].text}", role=role)
    return notices


def table_result(event: Event, table: EventTable, theme: Theme) -> Notice:
    """Return what a finished table has earned, and what comes next for its players."""
    words = theme.words
    lines = [words("table-standings"), *_points_earned(event, table, theme)]
    if event.progress.round_of(table).last or not event.rounds_running:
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
    first = tuple(row.id for row in winners(event) if row.place == 1)[:_MOST_NAMED]
    if not first:
        return None
    lines = []
    if plan.series:
        lines.append(_nights_leader(event, event.sitting.night, theme))
    name = plain(plan.name)
    lines.append(words("news-podium", event=name, winners=mentions(first), count=len(first)))
    lines += standings_rows.podium(event, theme)
    if any(plan.prizes):
        lines.append(small_print(words("news-prize")))
    buttons = (scoreboard.standings_button(event, theme), file_button(event, theme))
    return Notice(words.lines(*lines), buttons, mention=first)


def _is_the_nights_first_call(event: Event) -> bool:
    """A role cannot choose a sitting, so it hears of each night once."""
    return all(sitting.night != event.sitting.night for sitting in event.schedule.past)


def _people_to_mention(event: Event, entry: Entry) -> list[str]:
    news = entry.news
    if entry.about.lone_guest is not None:
        return [entry.about.lone_guest]
    if news is News.BACK and event.rounds_running:
        guests = event.present
    elif news in _CALLS_THIS_SITTING:
        guests = event.expected
    elif news in _CALLS_EVERYONE:
        guests = event.roster.signed_up
    else:
        moved = set(entry.about.slots)  # a sitting that has been taken off is among them
        guests = [one for one in event.roster.signed_up if moved & {one.slot, event.slot_of(one)}]
    return [guest.id for guest in guests]


def _lines(event: Event, entry: Entry, theme: Theme) -> list[str]:
    words = theme.words
    news = entry.news
    lines = [] if news is News.PLAYED else [_headline(event, entry, theme)]
    if entry.about.scored_night is not None and event.sittings_left:
        lines.append(_nights_leader(event, entry.about.scored_night, theme))
    if news is News.PLAYED or (news in _ENDS_A_SITTING and entry.start > entry.at):
        lines.append(
            words("news-next", event=plain(event.plan.name), date=moment(entry.start, "F"))
        )
        lines.append(_other_sitting(event, theme) if entry.start == event.start else "")
    elif news is News.SCHEDULE or (news is News.BACK_ON and _has_other_dates(event)):
        lines += _dates(event, entry, theme)
    elif news is News.REMINDER or (news is News.ANNOUNCED and event.schedule.also_at):
        lines += schedule.tonights_starts(event, theme)
    elif news is News.PRIZES:
        lines += scoreboard.prizes(event, theme) or [words("news-no-prize")]
    elif news is News.CANCELLED and event.plan.weekly:
        lines.append(words("news-no-more-weeks"))
    elif news is News.CHECK_IN:
        lines.append(_other_sitting(event, theme))
    elif news in _PUTS_OFF:
        lines.append(scoreboard.end_of_the_wait(event, theme))
    return lines


def _headline(event: Event, entry: Entry, theme: Theme) -> str:
    """Return the news in words. Every kind is offered the same values, and uses what it needs."""
    game = entry.about.game
    table = event.progress.table_of(game) if game else None
    seated = [one for one in event.roster.entrants if table and one.id in table.players]
    return theme.words(
        f"news-{entry.news}",
        event=plain(event.plan.name),
        date=moment(entry.start, "F"),
        clock=moment(event.progress.deadline or entry.start),  # an outage moves a countdown
        channel=f"<#{event.plan.channel}>",
        names=", ".join(theme.names(seated)),
        table=f"<#{table.thread}>" if table else "",
    )


def _has_other_dates(event: Event) -> bool:
    return len(event.schedule.sittings) > 1 and not event.over


def _dates(event: Event, entry: Entry, theme: Theme) -> list[str]:
    """Return the nights that have changed, as they are now, and the next."""
    dates = event.schedule
    nights = [night for night in entry.about.nights if not dates.is_over(night)]
    if dates.weekly:
        nights = [week for week in schedule.unusual_weeks(dates) if week in nights]
    if event.awaited and (entry.about.slots or not nights or dates.weekly):
        nights = sorted({*nights, event.awaited[0].night})
    lines = at_most(_MOST_DATES, schedule.lines(event, nights, theme))
    if dates.also_at is None and entry.about.slots == (Slot.SECOND,):
        lines.insert(0, theme.words("news-one-sitting"))
    if dates.weekly:
        lines.append(small_print(schedule.how_it_repeats(dates, theme)))
    if entry.news is News.SCHEDULE and event.stage is Stage.CHECK_IN and event.present:
        lines.append(theme.words("news-check-ins-stand"))
    return lines


def _other_sitting(event: Event, theme: Theme) -> str:
    """Name the later sitting of the night that is next, if it has one."""
    later = [one for one in event.sittings_left[1:] if one.night == event.sitting.night]
    if not later:
        return ""
    return small_print(theme.words("news-other-sitting", date=moment(later[0].start, "F")))


def _buttons(event: Event, entry: Entry, theme: Theme) -> tuple[Button, ...]:
    words = theme.words
    news = entry.news
    if entry.about.lone_guest is not None:
        return (Button(words("button-computers"), clicks.PlayComputers(), emoji="🤖"),)
    if event.play_has_ended:
        return ()
    buttons = []
    if news in _HAS_JOIN or (news is News.SCHEDULE and event.stage is Stage.CHECK_IN):
        buttons.append(scoreboard.enter_button(event, theme))
    if news is News.CHECK_IN:
        buttons.append(
            Button(words("button-not-tonight"), clicks.NotTonight(event.id, entry.night))
        )
    if news in _HAS_SCHEDULE or (news is News.CHECK_IN and event.schedule.also_at):
        buttons.append(schedule.button(event, theme))
    if entry.about.scored_night is not None:
        buttons.append(scoreboard.standings_button(event, theme))
    if news in _HAS_WITHDRAW:
        buttons.append(scoreboard.withdraw_button(event, theme))
    return tuple(buttons)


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
        what = words("table-last-round")
    else:
        what = words("table-last-game")
    if event.progress.paused or deadline is None:
        return f"{what} {words('event-paused')}"
    if event.stage is Stage.BREAK:
        return f"{what} {words('event-break', clock=moment(deadline))}"
    return f"{what} {words('table-others', clock=moment(deadline))}"


def _nights_leader(event: Event, night: int, theme: Theme) -> str:
    """Name a night's winner or, while it has a sitting left, its leader. Empty if there is none."""
    first = [row for row in standings(event, night) if row.can_win and row.place == 1]
    if not first:
        return ""
    names = ", ".join(theme.names(first[:_MOST_NAMED]))
    if any(sitting.night == night for sitting in event.sittings_left):
        return theme.words("news-night-leader", names=names, points=first[0].points)
    return theme.words("news-night-winner", name=names, night=night)
