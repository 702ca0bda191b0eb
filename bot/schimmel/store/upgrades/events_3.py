"""Rewrites an event of formats 1 and 2, which was one flat object, as format 3 stores it."""

import json
from typing import Any

_Json = dict[str, Any]

# What format 2 assumed for each field that format 1 did not have.
_FORMAT_2_DEFAULTS: _Json = {
    "runners_up": [0, 0],
    "role_holder": None,
    "ping": None,
    "origin": None,
    "listed": True,
    "zone": None,
    "weekly": None,
    "family": None,
    "host": None,
    "alive_at": None,
    "brought_forward": None,
    "cancelled_in": None,
    "barred": [],
    "waiting": [],
    "threads_made": 0,
    "told_at": 0,
    "listed_as": None,
}


def event_in_parts(state: str) -> str:
    """Return the new JSON. One that cannot be read stays as it is, and stops no other."""
    try:
        flat = _FORMAT_2_DEFAULTS | json.loads(state)
        event = {
            "id": flat["id"],
            "guild": flat["guild"],
            "plan": _plan(flat),
            "roster": _roster(flat),
            "progress": _progress(flat),
            "posted": _posted(flat),
            "first_week": flat["family"],
        }
    except (ValueError, LookupError, TypeError, AttributeError, ZeroDivisionError):
        return state
    return json.dumps(event, ensure_ascii=False, separators=(",", ":"))


def _plan(flat: _Json) -> _Json:
    same = ("name", "channel", "nights", "rounds", "options", "minutes", "role", "ping", "listed")
    return {name: flat[name] for name in (*same, "zone", "host", "holiday")} | {
        "prizes": [flat["prize"], *flat["runners_up"]],
        "announced_in": flat["origin"],
        "usual_start": flat["weekly"],
    }


def _roster(flat: _Json) -> _Json:
    once_each = {entrant["id"]: entrant for entrant in reversed(flat["entrants"])}
    entrants = [
        {
            "id": entrant["id"],
            "name": entrant["name"],
            "withdrawn": entrant.get("withdrawn", False),
            "removed": entrant["removed"],
        }
        for entrant in flat["entrants"]
        if once_each[entrant["id"]] is entrant  # a long Interested list could enter someone twice
    ]
    return {"entrants": entrants, "removed_hashes": flat["barred"]}


def _progress(flat: _Json) -> _Json:
    stage = flat["stage"]
    if stage == "seating":  # it is no stage now, so the one before it ends once more
        stage = "break" if flat["round"] else "check_in"
    # A pause before a night's first round was left over from an earlier night.
    paused = flat["paused"] and stage != "sign_up"
    present = [entrant["id"] for entrant in flat["entrants"] if entrant["present"]]
    return {
        "stage": stage,
        "deadline": flat["deadline"],
        "alive_at": flat["alive_at"],
        "paused": paused,
        "night": flat["night"],
        "checked_in": list(dict.fromkeys(present)),
        "rounds": _rounds(flat),
        "brought_forward_from": flat["brought_forward"],
        "cancelled_in": flat["cancelled_in"],
        "gone": [entrant["id"] for entrant in flat["entrants"] if entrant.get("gone")],
    }


def _rounds(flat: _Json) -> list[_Json]:
    one_night = len(flat["nights"]) == 1
    tables: dict[tuple[int, int], list[_Json]] = {}
    for match in flat["matches"]:
        table = {name: match[name] for name in ("game", "thread", "players", "purses")}
        is_a_final = match["round"] > flat["rounds"]
        table["points"] = [] if is_a_final and one_night else _points(match["purses"])
        table["idle"] = match.get("idle", [])
        if is_a_final and flat["stage"] == "finished":
            # Not moving in a final cost nothing then, and the podium must stay as it was.
            table["idle"] = [user for user in table["idle"] if not _has_moved(flat, user)]
        table["dropped"] = match.get("dropped", [])
        tables.setdefault((match["night"], match["round"]), []).append(table)
    current = (flat["night"], flat["round"])
    if flat["round"] and flat["waiting"]:
        tables.setdefault(current, [])  # all of its tables may still wait for a thread
    return [
        {
            "night": night,
            "number": number,
            "final": number > flat["rounds"],
            "purses_decide": number > flat["rounds"] and one_night,
            "tables": tables[night, number],
            "waiting": flat["waiting"] if (night, number) == current else [],
        }
        for night, number in sorted(tables)
    ]


def _points(purses: list[int]) -> list[int]:
    """Return the points that those releases gave, and announced."""
    points = []
    for purse in purses:
        beaten = sum(1 for other in purses if other < purse)
        tied = purses.count(purse) - 1
        points.append((24 * beaten + 12 * tied) // (len(purses) - 1))
    return points


def _has_moved(flat: _Json, user: str) -> bool:
    games = [match for match in flat["matches"] if user in match["players"]]
    return any(user not in match.get("idle", []) for match in games)


def _posted(flat: _Json) -> _Json:
    listed_as = None
    # `listed_for` was the listing's start, or 0 while one might exist.
    if flat["listed_for"] and flat["listed_as"]:
        name, _, minutes = flat["listed_as"].rpartition(" ")
        listed_as = {"name": name, "start": flat["listed_for"], "minutes": int(minutes)}
    return {
        "scoreboard": flat["board"],
        "listing": flat["listing"],
        "listed_as": listed_as,
        "listing_agreed": listed_as is not None,
        "listing_may_exist": flat["listed_for"] is not None,
        "threads": flat["threads"],
        "threads_made": max(flat["threads_made"], len(flat["threads"])),
        "news": flat["news"],
        "results_to_tell": [match["game"] for match in flat["matches"] if match.get("untold")],
        "news_count": flat["told"],
        "news_told_at": flat["told_at"],
        "role_holder": flat["role_holder"],
    }
