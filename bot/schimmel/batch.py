"""Gathers small jobs that can wait, because each trip to the database's thread costs CPU."""

from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from schimmel.clock import Alarm, Clock

_GATHER_SECONDS = 0.5

Key = TypeVar("Key")
Value = TypeVar("Value")


class Batch(Generic[Key, Value]):
    """Hands all that was added to `handle`, half a second after the first of it.

    A later value replaces an earlier one with the same key. What waits when the bot stops is lost.
    """

    def __init__(self, clock: Clock, handle: Callable[[dict[Key, Value]], Awaitable[None]]) -> None:
        self._clock = clock
        self._handle = handle
        self._alarm = Alarm(clock)
        self._waiting: dict[Key, Value] = {}

    def add(self, key: Key, value: Value) -> None:
        if not self._waiting:
            self._alarm.set(self._clock.now() + _GATHER_SECONDS, self.flush)
        self._waiting[key] = value

    async def flush(self) -> None:
        """Hand over now whatever waits."""
        if not self._waiting:
            return
        self._alarm.cancel()
        gathered = self._waiting
        self._waiting = {}
        await self._handle(gathered)
