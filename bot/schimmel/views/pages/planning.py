"""The answers to an organiser who has planned an event, or changed its dates."""

from collections.abc import Sequence

from schimmel.events.holidays import presets
from schimmel.events.rules import local_times
from schimmel.events.rules.rescheduling import coming_nights, undo
from schimmel.events.state.event import Event
from schimmel.events.state.plan import Night
from schimmel.events.state.stages import Stage
from schimmel.game.refusal import Refusal
from schimmel.text.markup import moment, plain
from schimmel.views import clicks, scoreboard
from schimmel.views.panel import Button, Notice
from schimmel.views.theme import Theme


def planned(
    event: Event,
    server_zone: str | None,
    theme: Theme,
    left_out: Sequence[Night] = (),
    warning: str | None = None,
) -> Notice:
    """Say back how the time was read, with each night of a series that is still to come."""
    words = theme.words
    plan = event.plan
    start = event.start
    lines = [words("planned", event=plain(plan.name), date=moment(start, "F"), clock=moment(start))]
    local = plain(local_start(event))
    if server_zone is None:
        lines.append(words("planned-utc", local=local))
    else:
        lines.append(words("planned-zone", local=local, zone=plan.zone))
    if plan.series:
        nights = [*plan.nights[event.progress.night :], *left_out]
        for night in sorted(nights, key=lambda night: night.start):
            lines.append(_night(event, night, theme, is_left_out=night in left_out))
    if plan.usual_start not in (None, start):
        lines.append(words("news-this-week-only"))
    if plan.weekly:
        lines.append(scoreboard.how_it_repeats(event, theme))
    if warning:
        lines.append(f"⚠️ {warning}")
    return Notice(words.lines(*lines))


def moved(before: Event, after: Event, server_zone: str | None, theme: Theme, now: float) -> Notice:
    """Say what the dates are now, and offer to carry the change further, or to undo it."""
    words = theme.words
    dates = after.plan.dates
    same_hour = local_times.at_the_same_hour(after)
    buttons = []
    if same_hour != dates:
        buttons.append(Button(words("button-same-hour"), clicks.SameHour(after.id), emoji="🕰️"))
    day_changed = local_times.evening(after, after.start) != local_times.evening(
        after, before.start
    )
    if day_changed and local_times.following_on(after) not in (dates, same_hour):
        label = words("button-every-week") if after.plan.weekly else words("button-shift-all")
        buttons.append(Button(label, clicks.ShiftAll(after.id), emoji="📅"))
    text = planned(after, server_zone, theme).text
    if after.plan.nights[-1] != before.plan.nights[-1] and not after.last_night:
        text = f"{words.say('planned-all-moved')}\n{text}"
    return Notice(text, (*buttons, *undo_dates(before, after, theme, now)))


def skipped(before: Event, after: Event, theme: Theme, now: float) -> Notice:
    """Say which night is left out, and which is the next."""
    words = theme.words
    coming = [night.start for night in coming_nights(after, now)]
    left_out = next(night for night in coming_nights(before, now) if night.start not in coming)
    lines = [words("organiser-skipped", date=moment(left_out.start, "F"))]
    if coming:
        lines.append(words("organiser-next-night", date=moment(coming[0], "F")))
    return Notice(words.lines(*lines), undo_dates(before, after, theme, now))


def undo_dates(before: Event, after: Event, theme: Theme, now: float) -> tuple[Button, ...]:
    """Return an Undo button, if the dates have changed in a way that can be undone."""
    change = after.progress.date_changes
    if change == before.progress.date_changes or isinstance(undo(after, change, now), Refusal):
        return ()
    return (undo_button(clicks.UndoDates(after.id, change), theme),)


def undo_button(click: clicks.Click, theme: Theme) -> Button:
    return Button(theme.words("button-undo"), click, emoji="↩️")


def cancelled(event: Event, theme: Theme) -> Notice:
    """Say all that a cancellation ends, and offer the smaller step that may have been meant."""
    words = theme.words
    lines = [words("news-cancelled", event=plain(event.plan.name))]
    buttons = [undo_button(clicks.UndoCancel(event.id), theme)]
    if event.plan.weekly:
        lines.append(words("news-no-more-weeks"))
        buttons.append(Button(words("button-this-week"), clicks.ThisWeekOnly(event.id)))
    elif event.plan.series:
        lines.append(words("organiser-series-cancelled"))
    return Notice(words.lines(*lines), tuple(buttons))


def finished(before: Event, after: Event, theme: Theme, now: float) -> Notice:
    words = theme.words
    name = plain(after.plan.name)
    if after.stage is Stage.CANCELLED and after.plan.weekly:
        undo_it = undo_button(clicks.UndoCancel(after.id), theme)
        return Notice(words.say("news-weekly_over", event=name), (undo_it,))
    if after.stage is Stage.CANCELLED:
        return cancelled(after, theme)
    if after.plan.weekly:
        text = words.say("organiser-last-night", event=name)
        return Notice(text, undo_dates(before, after, theme, now))
    return Notice(words.say("organiser-finished", event=name))


def edited(event: Event, theme: Theme) -> str:
    words = theme.words
    repeats = scoreboard.how_it_repeats(event, theme) if event.plan.weekly else None
    return words.lines(words("organiser-edited", event=plain(event.plan.name)), repeats)


def second_night(event: Event, theme: Theme) -> Notice:
    """Ask before the next night is used up on the day of the last."""
    words = theme.words
    text = words.lines(
        words("refusal-event_same_day"),
        words("organiser-next-night", date=moment(event.start, "F")),
    )
    click = clicks.PlayTodayAgain(event.id, event.night.number)
    return Notice(text, (Button(words("button-same-day"), click),))


def local_start(event: Event) -> str:
    return f"{local_times.local(event, event.start):%Y-%m-%d %H:%M}"


def _night(event: Event, night: Night, theme: Theme, *, is_left_out: bool) -> str:
    words = theme.words
    line = words("planned-night", night=night.number, date=moment(night.start, "F"))
    if is_left_out:
        return f"{line} · {words('planned-left-out')}"
    holiday = presets().get(event.plan.holiday or "")
    minds_shabbat = event.plan.skip_friday or (holiday is not None and holiday.calendar == "hebrew")
    if minds_shabbat and local_times.on_shabbat(event, night.start):
        return f"{line} · {words('planned-shabbat')}"
    return line
