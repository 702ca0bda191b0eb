"""Rewrites an event of formats 3 and 4 as format 5 stores it."""

import json
from collections import Counter, defaultdict
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any

from schimmel.runtime.zone_names import zone_named

_Json = dict[str, Any]

_PAUSE_SECONDS = 3600
_USUAL_STAKE = 50
_WEEKS_AHEAD = 25
_FRIDAY = 4
_SATURDAY = 5
_NIGHT_ENDS = timedelta(hours=5)
_NEWS_NOW = {
    "moved": "schedule",
    "shifted": "schedule",
    "delayed": "schedule",
    "left_out": "schedule",
    "final": "top_table",
    "night_over": "played",
    "night_skipped": "unplayed",
}
_GONE_FROM_THE_PLAN = ("nights", "zone", "usual_start", "skipped", "until", "skip_friday")
_GONE_FROM_THE_PROGRESS = ("night", "last_played", "dates_before", "date_changes", "came")


def event_of_format_5(state: bytes, server_zone: str | None, next_week_made: int) -> str:
    """Return the new JSON. One that cannot be read is left unreadable, and stops no other."""
    text = state.decode(errors="replace")
    try:
        event = json.loads(text)
        plan = event["plan"]
        progress = event["progress"]
        plan["zone"] = plan.get("zone") or server_zone or "UTC"
        progress["next_week_made"] = bool(next_week_made)
        if progress["stage"] == "break" and progress["deadline"] is None:  # a pause had no end
            progress["deadline"] = (progress["alive_at"] or _start(event)) + _PAUSE_SECONDS
        if progress["stage"] == "finished":
            progress["places"] = _places(event)
        plan["schedule"] = _schedule(event)
        _fill_outbox(event)
        _rewrite_rounds(event)
        _rewrite_the_rest(event)
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
        return text
    return json.dumps(event, ensure_ascii=False, separators=(",", ":"))


def _start(event: _Json) -> float:
    start: float = event["plan"]["nights"][event["progress"]["night"]]["start"]
    return start


def _places(event: _Json) -> list[_Json]:
    """Return the places as those releases worked them out, with the rule that a final decides."""
    plan = event["plan"]
    rounds = event["progress"]["rounds"]
    nights = len(plan["nights"])
    has_a_final = nights == 1 and rounds and rounds[-1]["final"] and rounds[-1]["tables"]
    finalists = rounds[-1]["tables"][0]["players"] if has_a_final else []
    points: dict[str, Counter[int]] = defaultdict(Counter)
    chips: Counter[str] = Counter()
    purse_in_final: Counter[str] = Counter()
    moved = set()
    idle_in_final = {}
    for played in rounds:
        for table in played["tables"]:
            for seat, purse in enumerate(table["purses"]):
                user = table["players"][seat]
                is_idle = user in table["idle"]
                idle_in_final[user] = is_idle and played["final"] and user in finalists
                if not is_idle:
                    moved.add(user)
                if table["points"]:
                    points[user][played["night"]] += table["points"][seat]
                    chips[user] += purse - plan["options"].get("stake", _USUAL_STAKE)
                elif not is_idle:
                    purse_in_final[user] = purse

    def merit(user: str) -> tuple[int, ...]:
        can_win = user in moved and user not in event["progress"]["gone"]
        counted = max(1, nights - max(1, nights // 4))
        best = sum(sorted(points[user].values(), reverse=True)[:counted])
        in_final = (user in finalists, not idle_in_final[user], purse_in_final[user])
        return can_win, *in_final, best, chips[user]

    entrants = [one["id"] for one in event["roster"]["entrants"] if not one["removed"]]
    ranked = sorted((user for user in entrants if user in idle_in_final), key=merit, reverse=True)
    return [{"user": user, "place": place} for place, user in enumerate(ranked, start=1)]


def _schedule(event: _Json) -> _Json:
    plan = event["plan"]
    zone = zone_named(plan["zone"])
    sittings = [
        {"night": night["number"], "start": night["start"], "status": _status(event, index)}
        for index, night in enumerate(plan["nights"])
    ]
    schedule = {
        "zone": plan["zone"],
        "skip_friday": plan.get("skip_friday", False),
        "until": plan.get("until"),
    }
    if plan.get("usual_start") is not None:
        sittings += [] if event["progress"]["next_week_made"] else _later_weeks(plan, zone)
        rule = {"weekly": True, "usual_start": plan["usual_start"], "skip_friday": False}
        return schedule | rule | {"sittings": sittings}
    hour, saturday = _hours(plan, zone)
    if event["progress"]["stage"] != "finished":  # whose points stay as they were
        sittings += _nights_left_out(plan, hour, zone)
    first = plan["nights"][0]
    first_evening = _evening(first["start"], zone) - timedelta(days=first["number"] - 1)
    return schedule | {
        "sittings": sorted(sittings, key=lambda sitting: sitting["night"]),
        "usual_start": _on_evening(first_evening, hour, zone),
        "saturday": saturday and saturday.isoformat(),
    }


def _status(event: _Json, index: int) -> str:
    progress = event["progress"]
    has_ended = progress["stage"] in ("judging", "finished")
    if index >= progress["night"] and not has_ended:
        return "planned"
    if any(played["night"] == index for played in progress["rounds"]):
        return "played"
    if not progress["rounds"]:
        return "unplayed"
    # In a finished series it counted as a night without points, and still has to.
    return "planned" if progress["stage"] == "finished" or index > progress["night"] else "unplayed"


def _later_weeks(plan: _Json, zone: tzinfo) -> list[_Json]:
    usual = datetime.fromtimestamp(plan["usual_start"], zone)
    weeks = []
    for later in range(1, _WEEKS_AHEAD):
        start = (usual + timedelta(weeks=later)).timestamp()
        evening = _evening(start, zone).isoformat()
        is_skipped = evening in plan.get("skipped", [])
        if evening <= (plan.get("until") or evening) and start > plan["nights"][0]["start"]:
            status = "skipped" if is_skipped else "planned"
            weeks.append({"night": later + 1, "start": start, "status": status})
    return weeks


def _hours(plan: _Json, zone: tzinfo) -> tuple[time, time | None]:
    """Return the usual hour, and Saturday's if it has its own. Neither was stored."""
    starts = [night["start"] for night in plan["nights"]]
    hour_of = {start: datetime.fromtimestamp(start, zone).time() for start in starts}
    saturdays = [start for start in starts if _evening(start, zone).weekday() == _SATURDAY]
    others = [start for start in starts if start not in saturdays] or starts
    ((usual, _),) = Counter(hour_of[start] for start in reversed(others)).most_common(1)
    own = [hour_of[start] for start in saturdays if hour_of[start] != usual]
    return usual, own[0] if own and plan.get("holiday") else None


def _nights_left_out(plan: _Json, hour: time, zone: tzinfo) -> list[_Json]:
    """Return those that show as gaps in the numbers."""
    left_out = []
    for night, following in zip(plan["nights"], plan["nights"][1:], strict=False):
        for number in range(night["number"] + 1, following["number"]):
            evening = _evening(night["start"], zone) + timedelta(days=number - night["number"])
            for_shabbat = plan.get("skip_friday") and evening.weekday() == _FRIDAY
            start = _on_evening(evening, hour, zone)
            if start < following["start"] - _NIGHT_ENDS.total_seconds():
                status = "shabbat" if for_shabbat else "skipped"
                left_out.append({"night": number, "start": start, "status": status})
    return left_out


def _evening(start: float, zone: tzinfo) -> date:
    return (datetime.fromtimestamp(start, zone) - _NIGHT_ENDS).date()


def _on_evening(evening: date, hour: time, zone: tzinfo) -> float:
    start = datetime.combine(evening, hour, zone)
    is_past_midnight = (start - _NIGHT_ENDS).date() != evening
    return (start + timedelta(days=is_past_midnight)).timestamp()


def _fill_outbox(event: _Json) -> None:
    """Number the news as before, so that a piece which was on its way keeps its nonce."""
    posted = event["posted"]
    owed = [_entry(event, news) for news in posted.pop("news")]
    for game in posted.pop("results_to_tell"):
        owed.append(_entry(event, "table_result") | {"about": {"game": game}})
    first = posted.pop("news_count")
    at = posted.pop("news_told_at")
    posted["entries_made"] = first + len(owed)
    posted["outbox"] = [
        entry | {"number": number, "at": at} for number, entry in enumerate(owed, start=first)
    ]


def _entry(event: _Json, news: str) -> _Json:
    progress = event["progress"]
    nights = [night["number"] for night in event["plan"]["nights"]]
    tonight = nights[progress["night"]]
    entry = {"news": _NEWS_NOW.get(news, news), "start": _start(event), "night": tonight}
    if progress["stage"] == "cancelled" and news in ("night_skipped", "left_out"):
        sittings = event["plan"]["schedule"]["sittings"]
        later = [one["start"] for one in sittings[1:] if one["status"] == "planned"]
        return entry | {"news": "unplayed", "start": later[0] if later else 0}
    if entry["news"] == "schedule":
        slots = [] if news == "delayed" else [1]
        return entry | {"about": {"nights": nights if news != "moved" else [], "slots": slots}}
    if news == "night_over":
        return entry | {"about": {"scored_night": nights[progress["night"] - 1]}}
    if news == "final":
        tables = [table for played in progress["rounds"][-1:] for table in played["tables"]]
        return entry | {"about": {"game": tables[0]["game"] if tables else "none"}}
    return entry


def _rewrite_rounds(event: _Json) -> None:
    """A final whose purses were to decide scores like any game, unless the podium is known."""
    progress = event["progress"]
    rounds = progress["rounds"]
    progress["earlier_rounds"] = sum(played["night"] < progress["night"] for played in rounds)
    for played in rounds:
        played["night"] = event["plan"]["nights"][played["night"]]["number"]
        played["last"] = played.pop("final")
        del played["purses_decide"]
        for table in played["tables"]:
            if table["purses"] and not table["points"]:
                is_past = progress["stage"] == "finished"
                table["points"] = [0] * len(table["purses"]) if is_past else _points(table)


def _points(table: _Json) -> list[int]:
    idle = table["idle"]
    seats = list(zip(table["players"], table["purses"], strict=True))
    purses = [purse for user, purse in seats if user not in idle]
    points = []
    for user, purse in seats:
        beaten = len(idle) + sum(other < purse for other in purses)
        earned = (24 * beaten + 12 * (purses.count(purse) - 1)) // (len(seats) - 1)
        points.append(0 if user in idle else earned)
    return points


def _rewrite_the_rest(event: _Json) -> None:
    plan = event["plan"]
    progress = event["progress"]
    posted = event["posted"]
    progress["answered"] = progress.get("came", [])
    progress["schedule_changes"] = progress.get("date_changes", 0)
    if not event.get("first_week"):
        progress["unreminded_since"] = progress["alive_at"]  # it was announced by then
    plan["has_a_namesake"] = plan.get("host") is None  # so that its threads' names stay alike
    if posted["listed_as"] is not None:
        posted["listed_as"]["channel"] = plan["channel"]
    holders = list(filter(None, [posted["role_holder"]])) if plan.get("role") else []
    winners = [placed["user"] for placed in progress.get("places", [])[:1]]
    is_being_passed_on = any(entry["news"] == "role" for entry in posted["outbox"])
    goes_on = plan["schedule"].get("weekly") and not progress["next_week_made"]
    posted["champions"] = holders
    if winners and plan.get("role") and (is_being_passed_on or goes_on):
        posted["champions"] = winners
        posted["former_champions"] = [user for user in holders if user not in winners]
    del posted["role_holder"]
    for name in _GONE_FROM_THE_PLAN:
        plan.pop(name, None)
    for name in _GONE_FROM_THE_PROGRESS:
        progress.pop(name, None)
