"""Making a thread or a listing. Discord takes no nonce for those, so a repeat makes a second."""

from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any, Generic, TypeVar

from schimmel.delivery.client.echoes import Echoes
from schimmel.delivery.client.faults import DISCORD_FAULTS, may_take_effect
from schimmel.delivery.client.wire import OTHER_REQUEST_SECONDS
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater

Thing = TypeVar("Thing")


class Maker(Generic[Thing]):
    def __init__(self, clock: Clock) -> None:
        self.echoes = Echoes[Thing](clock)
        self._clock = clock
        self._in_doubt: set[Hashable] = set()

    async def make(
        self,
        key: Hashable,
        request: Callable[[], Coroutine[Any, Any, Thing]],
        is_it: Callable[[Thing], bool],
        if_late: Callable[[Thing], Coroutine[Any, Any, None]],
    ) -> Thing:
        """Make the thing that `key` stands for. For `if_late`, see `Echoes.confirm`.

        A try that fails early may still be at work in Discord, so it gets as long as one that is
        never answered. Until then this raises `TryLater`, and the caller looks for the thing again.
        """
        if key in self._in_doubt:
            raise TryLater
        doubt_ends_at = self._clock.now() + OTHER_REQUEST_SECONDS
        try:
            return await self.echoes.confirm(
                request(), lambda thing: thing if is_it(thing) else None, if_late
            )
        except DISCORD_FAULTS as error:
            if may_take_effect(error):
                self._in_doubt.add(key)
                self._clock.call_at(doubt_ends_at, partial(self._end_doubt, key))
            raise

    async def _end_doubt(self, key: Hashable) -> None:
        self._in_doubt.discard(key)
