"""The gateway can deliver an event twice."""

from collections import OrderedDict

_REMEMBERED = 4096


class Repeats:
    def __init__(self) -> None:
        self._seen = OrderedDict[int, None]()

    def is_new(self, snowflake: int) -> bool:
        if snowflake in self._seen:
            return False
        self._seen[snowflake] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        return True
