"""Reading stored JSON, so that one bad row stops nothing but itself."""

from collections.abc import Callable
from typing import Generic, TypeVar

import msgspec

Value = TypeVar("Value")


class Decoder(Generic[Value]):
    """Give it bytes, by `CAST(… AS BLOB)`. As text, a row that is not UTF-8 fails its query."""

    def __init__(
        self, kind: type[Value], makes_sense: Callable[[Value], bool] = lambda value: True
    ) -> None:
        self._decoder = msgspec.json.Decoder(kind)
        self._makes_sense = makes_sense

    def read(self, stored: bytes) -> Value | None:
        """Return None for one that is unreadable. `upkeep.health` names those."""
        try:
            value = self._decoder.decode(stored)
        except (msgspec.MsgspecError, UnicodeError, RecursionError):
            return None
        return value if self._makes_sense(value) else None
