"""An event's dates, as a line for each sitting. Discord shows them in each reader's own time."""

from collections.abc import Collection

from babel.dates import format_date, get_day_names, get_timezone_location

from schimmel.events import timetable
from schimmel.events.holidays import presets
from schimmel.events.state.event import Event
from schimmel.events.state.schedule import Schedule, Sitting, Slot, Status
from schimmel.text.markup import dotted, moment
from schimmel.views import clicks
from schimmel.views.panel import Button, Style
from schimmel.views.theme import Theme


def lines(event: Event, nights: Collection[int], theme: Theme) -> list[str]:
    """Return these nights' sittings. A night that is left out as a whole has one line."""
    found = []
    taken = {one.start for one in event.schedule.planned}
    for night in nights:
        sittings = event.schedule.of_night(night)
        is_left_out = all(one.left_out and one.status is sittings[0].status for one in sittings)
        for sitting in sittings[:1] if is_left_out else sittings:
            # Where another night has moved to its time, that must not also show as struck out.
            if not (sitting.left_out and sitting.start in taken):
                found.append(_line(event, sitting, theme, as_a_whole=is_left_out))
    return found


def tonights_starts(event: Event, theme: Theme) -> list[str]:
    """Say when the next sitting starts, and when any other of its night does."""
    words = theme.words
    if event.schedule.also_at is None:
        return [words("event-starts", date=moment(event.start, "F"), clock=moment(event.start))]
    tonight = [one for one in event.sittings_left if one.night == event.sitting.night]
    return [
        words(
            "event-sitting-starts",
            sitting=sitting_name(event.schedule, one.slot, theme),
            date=moment(one.start, "F"),
        )
        for one in tonight
    ]


def sitting_name(schedule: Schedule, slot: Slot, theme: Theme) -> str:
    """Call a sitting after its place. Where both are in one zone, there is an early and a late."""
    words = theme.words
    zone = schedule.zone_of(slot)
    if schedule.zone_of(Slot.FIRST) != schedule.zone_of(Slot.SECOND):
        is_a_city = "/" in zone
        city = get_timezone_location(zone, words.locale, return_city=True) if is_a_city else zone
        return words("sitting-in", city=city)
    usual = timetable.usual_night(schedule, 1)
    return words("sitting-early") if usual[0].slot is slot else words("sitting-late")


def how_it_repeats(schedule: Schedule, theme: Theme) -> str:
    """Say when a weekly night usually is, and until when."""
    words = theme.words
    usual = timetable.local(schedule, schedule.usual_start)
    weekday = get_day_names("wide", locale=words.locale)[usual.weekday()]
    hour = f"{usual:%H:%M} {schedule.zone}"
    if schedule.also_at is not None:
        hour = f"{hour} + {also_at(schedule)}"
    if schedule.until is None:
        return words("event-weekly", weekday=weekday, hour=hour)
    until = format_date(schedule.until, "long", locale=words.locale)
    return words("event-weekly-until", weekday=weekday, hour=hour, until=until)


def also_at(schedule: Schedule) -> str:
    if schedule.also_at is None:
        return ""
    return f"{schedule.also_at.hour:%H:%M} {schedule.zone_of(Slot.SECOND)}"


def unusual_weeks(schedule: Schedule) -> list[int]:
    """Return the weeks that `how_it_repeats` does not tell: those moved or left out."""
    return [
        week
        for week in schedule.nights
        if schedule.of_night(week) != timetable.usual_night(schedule, week)
    ]


def button(event: Event, theme: Theme) -> Button:
    return Button(theme.words("button-schedule"), clicks.ShowSchedule(event.id))


def choice_of_sitting(event: Event, user: str, theme: Theme) -> tuple[str, tuple[Button, ...]]:
    """Say to which sitting a guest is called, with a button for each. Empty without a choice."""
    guest = next((one for one in event.roster.signed_up if one.id == user), None)
    if guest is None or event.schedule.also_at is None or event.play_has_ended:
        return "", ()
    buttons = tuple(
        Button(
            sitting_name(event.schedule, slot, theme),
            clicks.ChooseSitting(event.id, slot),
            emoji="✅" if slot is guest.slot else None,
            style=Style.GREEN if slot is guest.slot else Style.GREY,
        )
        for slot in Slot
    )
    name = sitting_name(event.schedule, guest.slot, theme)
    return theme.words("sitting-yours", sitting=name), buttons


def _line(event: Event, sitting: Sitting, theme: Theme, *, as_a_whole: bool) -> str:
    words = theme.words
    schedule = event.schedule
    names = []
    if not schedule.weekly and len(schedule.nights) > 1:
        names.append(words("event-one-night", night=sitting.night))
    if schedule.also_at is not None and not as_a_whole:
        names.append(sitting_name(schedule, sitting.slot, theme))
    date = moment(sitting.start, "F")
    if sitting.left_out:
        date = f"~~{date}~~"
    when = f"{dotted(names)}: {date}" if names else date
    return dotted([when, _remark(event, sitting, theme)])


def _remark(event: Event, sitting: Sitting, theme: Theme) -> str:
    words = theme.words
    if sitting.status is Status.PLAYED:
        return words("sitting-played")
    if sitting.left_out:
        return words(f"left-out-{sitting.status}")
    if event.over:
        return words("left-out-unplayed")
    holiday = presets().get(event.plan.holiday or "")
    is_jewish = holiday is not None and holiday.calendar == "hebrew"
    if (event.schedule.skip_friday or is_jewish) and timetable.on_shabbat(event.schedule, sitting):
        return words("sitting-on-shabbat")
    return ""
