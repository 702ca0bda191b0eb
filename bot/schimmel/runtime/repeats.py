"""The gateway can deliver an event twice."""

from collections import OrderedDict

_REMEMBERED_IDS = 4096  # a repeat follows closely, so the oldest can be forgotten


class Repeats:
    def __init__(self) -> None:
        self._seen = OrderedDict[int, None]()

    def is_new(self, snowflake: int) -> bool:
        """Tell whether this id is seen for the first time, and remember it."""
        if snowflake in self._seen:
            return False
        self._seen[snowflake] = None
        if len(self._seen) > _REMEMBERED_IDS:
            self._seen.popitem(last=False)
        return True
