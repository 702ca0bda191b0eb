"""Rewrites an event of format 5 as format 6 stores it."""

import json
from typing import Any

_Json = dict[str, Any]


def event_of_format_6(state: bytes, live: int, lost_games: str) -> str:
    """Return the new JSON. One that cannot be read is left unreadable, and stops no other.

    `lost_games` names the event's games whose thread was lost.
    """
    text = state.decode(errors="replace")
    try:
        event = json.loads(text)
        plan = event["plan"]
        progress = event["progress"]
        plan["counted_nights"] = _counted_nights(plan["schedule"]["sittings"])
        if live and progress["stage"] != "finished":
            for played in progress["rounds"]:
                for table in played["tables"]:
                    is_a_draw = table["game"] in lost_games and table["idle"] == table["players"]
                    table["points"] = _points(table, plan["options"]["stake"], is_a_draw)
    except (ValueError, LookupError, TypeError):
        return text
    return json.dumps(event, ensure_ascii=False, separators=(",", ":"))


def _counted_nights(sittings: list[_Json]) -> int:
    """Return the count that format 5 worked out from the schedule as it stood."""
    first_planned = {one["night"] for one in sittings if one["status"] != "shabbat"}
    not_left_out = {one["night"] for one in sittings if one["status"] in ("planned", "played")}
    return max(1, len(not_left_out) - max(1, len(first_planned) // 4))


def _points(table: _Json, stake: int, is_a_draw: bool) -> list[int]:
    if is_a_draw:
        return [stake] * len(table["purses"])
    purses = zip(table["players"], table["purses"], strict=False)
    return [0 if user in table["idle"] else purse for user, purse in purses]
