"""Keeps the bot under Discord's rate limits, which discord.py learns only by hitting them."""

import asyncio
import time


class Gate:
    """Lets a burst through at once, and then one every `interval` seconds."""

    __slots__ = ("_clear_at", "_interval", "_slack", "queue")

    def __init__(self, interval: float, burst: float) -> None:
        self.queue = asyncio.Lock()
        self._interval = interval
        self._slack = (max(1, burst) - 1) * interval
        self._clear_at = 0.0

    @property
    def free(self) -> bool:
        return not self.queue.locked() and self._wait() <= 0

    async def opened(self) -> None:
        if (wait := self._wait()) > 0:
            await asyncio.sleep(wait)

    def count(self) -> None:
        now = time.monotonic()
        self._clear_at = min(max(self._clear_at, now), now + self._slack) + self._interval

    def _wait(self) -> float:
        return self._clear_at - self._slack - time.monotonic() if self._interval else 0


class Limits:
    def __init__(self, share: float = 1, paced: bool = True) -> None:
        """`share` is this process's part of the bot's 50 requests a second."""
        self._second = 1 if paced else 0
        # 42 a second and a burst of 3 leave a tenth of a second for uneven delays on the way.
        self._all = Gate(self._second / (42 * share), 3 * share)
        self._comfort = Gate(self._second / (25 * share), 25 * share)

    @property
    def spare(self) -> bool:
        """Whether there is room for decoration. It gives way well before the boards have to."""
        return self._comfort.free and not self._all.queue.locked()

    def channel_gate(self) -> Gate:
        # At most 5 in any 5 s, and a board never waits more than 1.3 s for its turn.
        return Gate(1.3 * self._second, 2)

    def reaction_gate(self) -> Gate:
        return Gate(0.3 * self._second, 1)

    async def turn(self, channel: Gate | None = None) -> None:
        """Wait until one more request may go."""
        if channel is None:
            async with self._all.queue:
                await self._all.opened()
                self._all.count()
                self._comfort.count()
            return
        async with channel.queue:
            await channel.opened()
            await self.turn()
            channel.count()
