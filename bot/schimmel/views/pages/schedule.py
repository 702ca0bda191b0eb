"""All of an event's dates, for anyone."""

from schimmel.events.state.event import Event
from schimmel.text.markup import plain, small_print
from schimmel.views import schedule
from schimmel.views.panel import Panel
from schimmel.views.theme import Theme

_WEEKS_SHOWN = 4  # besides any that are moved or left out


def page(event: Event, reader: str, theme: Theme) -> Panel:
    words = theme.words
    dates = event.schedule
    nights = dates.nights
    repeats = None
    if dates.weekly and event.over:
        nights = [event.sitting.night]
    elif dates.weekly:
        nights = sorted({*nights[:_WEEKS_SHOWN], *schedule.unusual_weeks(dates)})
        repeats = schedule.how_it_repeats(dates, theme)
    yours, choices = schedule.choice_of_sitting(event, reader, theme)
    head = words.lines(f"### {plain(event.plan.name)}", repeats)
    rows = words.lines(*schedule.lines(event, nights, theme), small_print(words("schedule-zone")))
    return Panel((head, rows, words.lines(yours)), choices)
