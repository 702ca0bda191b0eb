"""Finds a time zone by its name, its city, its country, a common abbreviation or an offset."""

import re
import unicodedata
from datetime import datetime, timedelta
from enum import IntEnum, auto
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from schimmel.text.catalogue import READ_EVERYWHERE, Languages, words_for

# People say EST all year, so each stands for a place and follows its summer time.
_ABBREVIATIONS_BY_ZONE = {
    "UTC": "utc gmt",
    "America/New_York": "est edt et eastern",
    "America/Chicago": "cst cdt ct central",
    "America/Denver": "mst mdt mountain",
    "America/Los_Angeles": "pst pdt pt pacific",
    "Europe/London": "bst uk england",
    "Europe/Berlin": "cet cest mez mesz",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk",
    "Asia/Jerusalem": "idt",
    "Asia/Tokyo": "jst",
    "Australia/Sydney": "aest aedt",
}
_ABBREVIATIONS = {
    abbreviation: zone
    for zone, abbreviations in _ABBREVIATIONS_BY_ZONE.items()
    for abbreviation in abbreviations.split()
}

# Where a name fits several zones, these go first, in this order.
_LIKELY_ZONES = (
    *_ABBREVIATIONS_BY_ZONE,
    "America/Toronto",
    "America/Sao_Paulo",
    "America/Mexico_City",
    "Europe/Madrid",
    "Europe/Lisbon",
    "Asia/Shanghai",
    "Asia/Jakarta",
    "Pacific/Auckland",
)

_OFFSET = re.compile(r"(?:utc|gmt)?(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>00|30|45))?")
_LARGEST_OFFSET_HOURS = 14

# Zones whose clocks agree on both of these days count as one.
_MIDWINTER = datetime(2027, 1, 15)  # noqa: DTZ001
_MIDSUMMER = datetime(2027, 7, 15)  # noqa: DTZ001


class _Fit(IntEnum):
    """Which part of a name someone has typed, the best first."""

    WHOLE = auto()
    START = auto()
    INSIDE = auto()


def suggest(typed: str, languages: Languages = READ_EVERYWHERE) -> list[str]:
    """Return the zones that have `typed` in one of their names, the likeliest first."""
    if offset := _as_offset(typed):
        return [offset]
    wanted = _normalise(typed)
    best_fits: dict[str, _Fit] = {}
    for name, zones in _zones_by_name(languages).items():
        if wanted not in name:
            continue
        fit = _fit(wanted, name)
        for zone in zones:
            best_fits[zone] = min(fit, best_fits.get(zone, fit))
    return sorted(best_fits, key=lambda zone: (best_fits[zone], _likely_first(zone)))


def find(typed: str, languages: Languages = READ_EVERYWHERE) -> str | None:
    """Return the zone of that name. None if it is unknown, or a country with several clocks."""
    if offset := _as_offset(typed):
        return offset
    zones = _zones_by_name(languages).get(_normalise(typed), set())
    clocks = {_winter_and_summer_offsets(zone) for zone in zones}
    if len(clocks) != 1:
        return None
    return min(zones, key=_likely_first)


def _as_offset(typed: str) -> str | None:
    """Return a name such as UTC+2 or UTC-3:30, which keeps the same time all year."""
    found = _OFFSET.fullmatch(_normalise(typed).replace(" ", "").replace("−", "-"))
    if found is None or int(found["hours"]) > _LARGEST_OFFSET_HOURS:
        return None
    name = f"UTC{found['sign']}{int(found['hours'])}"
    return name if found["minutes"] in (None, "00") else f"{name}:{found['minutes']}"


def _fit(wanted: str, name: str) -> _Fit:
    if name == wanted:
        return _Fit.WHOLE
    if name.startswith(wanted):
        return _Fit.START
    return _Fit.INSIDE


def _winter_and_summer_offsets(zone: str) -> tuple[timedelta | None, timedelta | None]:
    clock = ZoneInfo(zone)
    return clock.utcoffset(_MIDWINTER), clock.utcoffset(_MIDSUMMER)


def _likely_first(zone: str) -> tuple[int, str]:
    """Return a key that sorts the likely zones first, and the rest by the alphabet."""
    if zone in _LIKELY_ZONES:
        return _LIKELY_ZONES.index(zone), zone
    return len(_LIKELY_ZONES), zone


def _normalise(name: str) -> str:
    """Return the name in small letters without accents, and with spaces for underscores."""
    letters = unicodedata.normalize("NFD", name.strip().casefold().replace("_", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _zones_by_name(languages: Languages) -> dict[str, set[str]]:
    """Return each normalised name, with the zones that it may mean."""
    locales = [Locale.parse(words_for(language).locale) for language in languages]
    zones_by_name: dict[str, set[str]] = {}
    for zone in available_timezones():
        # Names like EST and Etc/GMT+2 ignore summer time, and the latter means the opposite.
        if "/" not in zone or zone.startswith("Etc/"):
            continue
        for name in _names_of(zone, locales):
            zones_by_name.setdefault(_normalise(name), set()).add(zone)
    for abbreviation, zone in _ABBREVIATIONS.items():
        zones_by_name[abbreviation] = {zone}
    return zones_by_name


def _names_of(zone: str, locales: list[Locale]) -> list[str]:
    """Return the zone's own name, and those of its city and its country in each language."""
    _, _, city = zone.rpartition("/")
    country = get_global("zone_territories").get(zone)
    names: list[str | None] = [zone, city]
    if country == "US":
        names.append("usa")
    for locale in locales:
        names.append(locale.time_zones.get(zone, {}).get("city"))
        names.append(locale.territories.get(country))
    return [name for name in names if name]
