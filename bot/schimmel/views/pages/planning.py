"""The answers to an organiser who has planned an event, changed it, or is about to."""

from datetime import datetime

import msgspec

from schimmel.events import timetable
from schimmel.events.rules import new_schedules, rescheduling
from schimmel.events.state.event import Event
from schimmel.events.state.plan import Plan
from schimmel.events.state.schedule import Slot
from schimmel.events.state.stages import Stage
from schimmel.runtime.zone_names import zone_named
from schimmel.text.markup import at_most, moment, plain
from schimmel.views import clicks, schedule, standings_rows
from schimmel.views.clicks import DateStep
from schimmel.views.panel import Button, Notice, Style
from schimmel.views.theme import Theme
from schimmel.views.time_preview import in_words

_MOST_DATES = 20  # which leaves room within Discord's 2,000 characters
_DESCRIPTION_CHARACTERS = 40


def planned(event: Event, server_zone: str | None, theme: Theme, warning: str = "") -> Notice:
    """Say back how the time was read, with each night that is still to come."""
    words = theme.words
    start = event.start
    name = plain(event.plan.name)
    lines = [words("planned", event=name, date=moment(start, "F"), clock=moment(start))]
    dates = event.schedule
    zone = dates.zone_for_a_bare_hour(server_zone)
    if dates.zone_of(event.sitting.slot) != dates.zone:
        zone = dates.zone_of(event.sitting.slot)
    local = plain(_on_the_clock(start, zone))
    if zone is None:
        lines.append(words("planned-utc", local=local))
    else:
        lines.append(words("planned-zone", local=local, zone=zone))
    if len(event.schedule.sittings) > 1 or event.plan.weekly:
        lines += _coming_dates(event, theme)
    if warning:
        lines.append(f"⚠️ {warning}")
    return Notice(words.lines(*lines))


def offer(
    event: Event, step: DateStep, night: int = 0, start: float = 0, slot: Slot = Slot.FIRST
) -> clicks.ChangeDates:
    """Return the click that takes this step, for as long as the event is as it is now."""
    version = rescheduling.version_of(event)
    return clicks.ChangeDates(event.id, version, step, night, round(start), slot=slot)


def other_reading(click: clicks.ChangeDates, zone: str | None, theme: Theme) -> Button:
    when = in_words(click.start, zone, theme.words)
    return Button(theme.words("button-i-meant", when=when)[:80], click, emoji="🕰️")


def question(before: Event, after: Event, asked: clicks.ChangeDates, theme: Theme) -> Notice:
    """Say exactly what a step would do, which `after` shows, and ask whether to take it."""
    words = theme.words
    name = plain(before.plan.name)
    others: list[Button] = []
    if after.stage is Stage.JUDGING:
        lines = _what_ending_does(before, after, theme)
        label = words("button-yes-finish")
    elif after.stage is Stage.CANCELLED:
        lines = [words("ask-finish-unplayed", event=name)]
        if before.plan.weekly:
            lines.append(words("news-no-more-weeks"))
        label = words("button-yes-finish")
    elif asked.step is DateStep.START:
        guests = len(before.expected)
        date = moment(before.start, "F")
        lines = [words("ask-start", event=name, date=date), words("ask-start-calls", count=guests)]
        label = words("button-yes-start")
    else:
        lines = [words("ask-shift", event=name), *_coming_dates(after, theme)]
        label = words("button-yes-shift")
        others = _only_that_night(before, asked, theme)
    yes = msgspec.structs.replace(asked, agreed=True)
    text = words.lines(*lines, words("ask-nothing-yet"))
    return Notice(text, (Button(label, yes, style=Style.RED), *others))


def moved(before: Event, after: Event, server_zone: str | None, theme: Theme) -> Notice:
    """Say what the dates are now, and offer to carry the change further, or to undo it."""
    if after.rounds_running:
        text = theme.words.lines(*_coming_dates(after, theme))
    else:
        text = planned(after, server_zone, theme).text
    has_a_new_hour = after.schedule.usual_start != before.schedule.usual_start
    is_about_the_next = after.sitting != before.sitting or has_a_new_hour
    further = _further_steps(after, theme) if is_about_the_next else []
    return Notice(text, (*further, *undo_dates(before, after, theme)))


def skipped(before: Event, after: Event, theme: Theme) -> Notice:
    """Say which night is left out. Its Undo brings back that one, whatever has changed since."""
    words = theme.words
    left_out = next(one for one in before.coming if one not in after.schedule.sittings)
    lines = [words("organiser-skipped", date=moment(left_out.start, "F"))]
    if after.coming:
        lines.append(words("organiser-next-night", date=moment(after.coming[0].start, "F")))
    undo = undo_button(clicks.BringBack(after.id, left_out.night, round(left_out.start)), theme)
    return Notice(words.lines(*lines), (undo,))


def left_out_already(event: Event, night: int, theme: Theme) -> Notice:
    words = theme.words
    text = words.lines(words("refusal-event_left_out"), *schedule.lines(event, [night], theme))
    return Notice(text, (Button(words("button-bring-back"), clicks.BringBack(event.id, night)),))


def undo_dates(before: Event, after: Event, theme: Theme) -> tuple[Button, ...]:
    """Return an Undo button, if the schedule has changed."""
    change = after.progress.schedule_changes
    if change == before.progress.schedule_changes or after.progress.schedule_before is None:
        return ()
    return (undo_button(clicks.UndoDates(after.id, change), theme),)


def undo_button(click: clicks.Click, theme: Theme) -> Button:
    return Button(theme.words("button-undo"), click, emoji="↩️")


def started(before: Event, after: Event, theme: Theme) -> Notice:
    if after.stage is not Stage.SIGN_UP:  # in which check-in is due at once
        return Notice(theme.words.say("organiser-started"))
    is_early = after.start < before.start
    undo = undo_dates(before, after, theme) if is_early else ()
    return Notice(theme.words.say("organiser-check-in"), undo)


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


def finished(before: Event, after: Event, theme: Theme) -> Notice:
    words = theme.words
    name = plain(after.plan.name)
    if after.stage is Stage.JUDGING:
        return Notice(words.say("organiser-finished", event=name))
    if after.stage is not Stage.CANCELLED:
        text = words.say("organiser-last-night", event=name)
        return Notice(text, undo_dates(before, after, theme))
    if after.plan.weekly:
        undo = undo_button(clicks.UndoCancel(after.id), theme)
        return Notice(words.say("news-weekly_over", event=name), (undo,))
    return cancelled(after, theme)


def edited(before: Event, after: Event, theme: Theme) -> Notice:
    """Name each option that has changed, with its old value and its new one."""
    words = theme.words
    old = _as_options(before.plan, theme)
    changes = [
        words("organiser-change", option=option, old=old[option] or "—", new=new or "—")
        for option, new in _as_options(after.plan, theme).items()
        if new != old[option]
    ]
    if after.plan == before.plan:
        return Notice(words.say("organiser-unchanged", event=plain(after.plan.name)))
    lines = [words("organiser-edited", event=plain(after.plan.name)), *changes]
    if after.schedule != before.schedule:
        lines += _coming_dates(after, theme)
    return Notice(words.lines(*lines), undo_dates(before, after, theme))


def local_start(event: Event) -> str:
    return _on_the_clock(event.start, event.schedule.zone_of(event.sitting.slot))


def _on_the_clock(when: float, zone: str | None) -> str:
    return f"{datetime.fromtimestamp(when, zone_named(zone)):%Y-%m-%d %H:%M}"


def _coming_dates(event: Event, theme: Theme) -> list[str]:
    dates = event.schedule
    latest = max((one.night for one in dates.past), default=0)
    nights = [night for night in dates.nights if night >= latest and not dates.is_over(night)]
    repeats = []
    if dates.weekly:
        shown = schedule.unusual_weeks(dates) + ([event.sitting.night] if dates.also_at else [])
        nights = [week for week in nights if week in shown]
        repeats = [schedule.how_it_repeats(dates, theme)]
    return [*at_most(_MOST_DATES, schedule.lines(event, nights, theme)), *repeats]


def _further_steps(after: Event, theme: Theme) -> list[Button]:
    """Offer the next night's new hour, or its new day, for all later ones."""
    words = theme.words
    dates = after.schedule
    night = after.sitting.night
    same_hour = new_schedules.at_the_hour_of(dates, night)
    following_on = new_schedules.following_on(dates, night)
    buttons = []
    if same_hour.planned != dates.planned:
        click = offer(after, DateStep.SAME_HOUR)
        buttons.append(Button(words("button-same-hour"), click, emoji="🕰️"))
    day_changed = timetable.evening_of_night(dates, night) != timetable.usual_evening(dates, night)
    if day_changed and following_on.planned not in (dates.planned, same_hour.planned):
        label = words("button-every-week") if dates.weekly else words("button-shift-all")
        buttons.append(Button(label, offer(after, DateStep.SHIFT), emoji="📅"))
    return buttons


def _only_that_night(event: Event, asked: clicks.ChangeDates, theme: Theme) -> list[Button]:
    """A start on a later night's evening may have been meant for that night."""
    if asked.step is not DateStep.MOVE or event.plan.weekly:
        return []
    dates = event.schedule
    evening = timetable.evening_of(timetable.local(dates, asked.start, asked.slot))
    return [
        Button(
            theme.words("button-only-night", night=night),
            offer(event, DateStep.MOVE, night, asked.start, asked.slot),
        )
        for night in sorted({sitting.night for sitting in event.coming})
        if timetable.evening_of_night(dates, night) == evening
    ][:1]


def _what_ending_does(before: Event, after: Event, theme: Theme) -> list[str]:
    words = theme.words
    name = plain(before.plan.name)
    lines = [words("ask-finish-week" if before.plan.weekly else "ask-finish", event=name)]
    begun = after.progress.nights_played
    lost = [one for one in before.sittings_left if one in before.coming]
    for sitting in lost:
        if sitting.night in begun:
            lines.append(words("ask-finish-sitting", date=moment(sitting.start, "F")))
    if nights := sorted({sitting.night for sitting in lost}.difference(begun)):
        listed = ", ".join(map(str, nights))
        lines.append(words("ask-finish-nights", nights=listed, count=len(nights)))
    if before.stage is Stage.PLAYING:
        lines.append(words("ask-finish-round"))
    return [*lines, words("ask-finish-places"), *standings_rows.podium(after, theme)]


def _as_options(plan: Plan, theme: Theme) -> dict[str, str]:
    """Return a plan as the options of `/event edit`. Empty for one that is not set."""

    def number(value: int) -> str:
        return theme.words("number", number=value)

    def role(id: int | None) -> str:
        return f"<@&{id}>" if id else ""

    description = plan.description[:_DESCRIPTION_CHARACTERS]
    if description != plan.description:
        description += "…"
    return {
        "name": plain(plan.name),
        "channel": f"<#{plan.channel}>",
        "prize": number(plan.prizes[0]),
        "second_prize": number(plan.prizes[1]),
        "third_prize": number(plan.prizes[2]),
        "role": role(plan.role),
        "ping": role(plan.ping),
        "rounds": number(plan.rounds),
        "minutes": number(plan.minutes),
        "stake": number(plan.options.stake),
        "ante": number(plan.options.ante),
        "rules": plan.options.rules,
        "auction": plan.options.auction,
        "pace": plan.options.pace,
        "listed": str(plan.listed),
        "description": description and plain(description),
        "also_at": schedule.also_at(plan.schedule),
        "until": str(plan.schedule.until or ""),
    }
