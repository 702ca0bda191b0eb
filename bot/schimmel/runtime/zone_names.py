"""Turns the name of a time zone, as settings and events store it, into its clock."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

_OFFSET = re.compile(r"UTC(?P<sign>[+-])(?P<hours>\d+)(?::(?P<minutes>\d\d))?")


@lru_cache
def zone_named(name: str | None) -> tzinfo:
    """`name` is a place such as Europe/Berlin, an offset such as UTC+5:30, or None for UTC."""
    found = _OFFSET.fullmatch(name or "")
    if found is None:
        return ZoneInfo(name or "UTC")
    offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
    return timezone(offset if found["sign"] == "+" else -offset)


def local_day(time: float, name: str | None) -> str:
    """Return the date in that zone, as 2027-12-24. A migration calls it, so it must not change."""
    return datetime.fromtimestamp(time, zone_named(name)).date().isoformat()
