"""On which days, and at which hours, a series plays."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo

from schimmel.events.state.plan import Night

NIGHT_ENDS_HOUR = 5  # until then it is still the evening before

_FRIDAY = 4
_SATURDAY = 5
_AFTER_SHABBAT = time(21)


def evening_of(moment: datetime) -> date:
    """Return the date of the evening to which a local time belongs."""
    return (moment - timedelta(hours=NIGHT_ENDS_HOUR)).date()


def on_evening(evening: date, hour: time, zone: tzinfo) -> float:
    """Return that hour of that evening. Midnight is at its end."""
    day = evening + timedelta(days=1) if hour.hour < NIGHT_ENDS_HOUR else evening
    return datetime.combine(day, hour, zone).timestamp()


@dataclass(frozen=True, slots=True)
class Timetable:
    start: time
    zone: tzinfo
    skip_friday: bool = False
    saturday: time | None = None

    def nights(self, first: date, count: int) -> list[Night]:
        """Return the nights that are played among `count` evenings in a row."""
        nights = []
        for index in range(count):
            evening = first + timedelta(days=index)
            if not self.skip_friday or evening.weekday() != _FRIDAY:
                nights.append(Night(index + 1, self._start_on(evening)))
        return nights

    def _start_on(self, evening: date) -> float:
        usual = on_evening(evening, self.start, self.zone)
        if evening.weekday() != _SATURDAY:
            return usual
        if self.saturday is not None:
            return on_evening(evening, self.saturday, self.zone)
        if self.skip_friday:
            return max(usual, on_evening(evening, _AFTER_SHABBAT, self.zone))
        return usual


def nights_in_a_row(
    first: float, count: int, zone: tzinfo, *, skip_friday: bool = False
) -> list[Night]:
    """Return a series that starts at `first`, and at the same local hour on the days after."""
    local = datetime.fromtimestamp(first, zone)
    timetable = Timetable(time(local.hour, local.minute), zone, skip_friday)
    nights = timetable.nights(evening_of(local), count)
    if nights:  # the first keeps its seconds, and is never made earlier
        nights[0] = replace(nights[0], start=max(first, nights[0].start))
    return nights
