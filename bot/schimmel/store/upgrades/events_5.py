"""Rewrites an event of formats 3 and 4 as format 5 stores it."""

import json
from typing import Any

_Json = dict[str, Any]

_PAUSE_SECONDS = 3600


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
        _fill_outbox(event)
    except (ValueError, LookupError, TypeError, AttributeError):
        return text
    return json.dumps(event, ensure_ascii=False, separators=(",", ":"))


def _start(event: _Json) -> float:
    start: float = event["plan"]["nights"][event["progress"]["night"]]["start"]
    return start


def _fill_outbox(event: _Json) -> None:
    """Number the news as before, so that a piece which was on its way keeps its nonce."""
    posted = event["posted"]
    progress = event["progress"]
    tables = [table for played in progress["rounds"][-1:] for table in played["tables"]]
    final = tables[0]["game"] if tables else ""
    owed = [(news, final if news == "final" else "") for news in posted.pop("news")]
    owed += [("table_result", game) for game in posted.pop("results_to_tell")]
    first = posted.pop("news_count")
    at = posted.pop("news_told_at")
    posted["entries_made"] = first + len(owed)
    posted["outbox"] = [
        {
            "number": number,
            "news": news,
            "at": at,
            "start": _start(event),
            "night": progress["night"],
            "game": game,
        }
        for number, (news, game) in enumerate(owed, start=first)
    ]
