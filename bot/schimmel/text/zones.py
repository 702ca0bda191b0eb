"""Finds a time zone by its name, its city, its country or a common abbreviation."""

import unicodedata
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from schimmel.text.catalogue import LANGUAGES

# People say EST all year, so each stands for a place and follows its summer time.
_ABBREVIATIONS = {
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
ABBREVIATIONS = {one: zone for zone, names in _ABBREVIATIONS.items() for one in names.split()}
_LIKELY = (*_ABBREVIATIONS, "America/Toronto", "America/Sao_Paulo", "America/Mexico_City")
_LIKELY += ("Europe/Madrid", "Europe/Lisbon", "Asia/Shanghai", "Asia/Jakarta", "Pacific/Auckland")


def suggest(typed: str) -> list[str]:
    """The likeliest first."""
    key, ranks = _key(typed), dict[str, int]()
    for name, zones in _names().items():
        if key in name:
            rank = 0 if name == key else 1 if name.startswith(key) else 2
            ranks |= {zone: min(rank, ranks.get(zone, rank)) for zone in zones}
    return sorted(ranks, key=lambda zone: (ranks[zone], *_likelihood(zone)))


def find(typed: str) -> str | None:
    """None too for a country whose clocks differ from place to place."""
    zones = sorted(_names().get(_key(typed), ()), key=_likelihood)
    seasons = [datetime(2027, month, 15) for month in (1, 7)]  # noqa: DTZ001
    clocks = {tuple(map(ZoneInfo(zone).utcoffset, seasons)) for zone in zones}
    return zones[0] if len(clocks) == 1 else None


def _likelihood(zone: str) -> tuple[int, str]:
    return _LIKELY.index(zone) if zone in _LIKELY else len(_LIKELY), zone


def _key(name: str) -> str:
    letters = unicodedata.normalize("NFD", name.strip().casefold().replace("_", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _names() -> dict[str, set[str]]:
    # Names like Etc/GMT+2 are left out: they ignore summer time, and mean the opposite.
    places = {zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")}
    countries, found = get_global("zone_territories"), dict[str, set[str]]()
    locales = [Locale(language) for language in LANGUAGES]
    for zone in places:
        country = countries.get(zone)
        names = [zone, zone.rpartition("/")[2], "usa" if country == "US" else None]
        for locale in locales:
            names += [locale.time_zones.get(zone, {}).get("city"), locale.territories.get(country)]
        for name in filter(None, names):
            found.setdefault(_key(name), set()).add(zone)
    return found | {name: {zone} for name, zone in ABBREVIATIONS.items()}
