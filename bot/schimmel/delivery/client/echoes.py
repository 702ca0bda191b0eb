"""The gateway tells of each write that takes effect, whatever becomes of the write's own answer.

So a write is confirmed by its answer or by that echo, whichever comes first. And one that seemed to
fail is listened for a while longer, because it may yet take effect, even after a later one.
"""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

from schimmel.delivery.client.faults import DISCORD_FAULTS, may_take_effect
from schimmel.runtime.clock import Clock

_LISTENS_FOR_SECONDS = 10 * 60  # after a write has failed

Thing = TypeVar("Thing")
Result = TypeVar("Result")

_unanswered: set[asyncio.Task[Any]] = set()  # asyncio itself keeps no hold on a task


class Echoes(Generic[Thing]):
    """Matches what the gateway tells of one kind of thing with the writes that it may stem from."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # Each listener returns whether a thing is its write's echo.
        self._awaited: list[Callable[[Thing], bool]] = []
        self._failed: list[Callable[[Thing], bool]] = []

    def heard(self, thing: Thing) -> None:
        """Take in a thing that has been made or changed.

        A repeat looks just like the try before it, so a write that is awaited has the first claim.
        """
        for listener in (*self._awaited, *reversed(self._failed)):
            if listener(thing):
                return

    async def confirm(
        self,
        request: Coroutine[Any, Any, Result],
        recognise: Callable[[Thing], Result | None],
        if_late: Callable[[Result], Coroutine[Any, Any, None]] | None = None,
    ) -> Result:
        """Make a request, and return its result as soon as that is known. Raise Discord's faults.

        `recognise` returns the result for the request's echo, and None for any other thing.
        `if_late` is given the result if an echo comes after this has raised. That can be the echo
        of a repeat, so it has to look whether anything is wrong.
        """
        echo: asyncio.Future[Result] = asyncio.Future()

        def take_echo(thing: Thing) -> bool:
            result = None if echo.done() else recognise(thing)
            if result is not None:
                echo.set_result(result)
            return result is not None

        answer = asyncio.create_task(request)
        self._awaited.append(take_echo)
        try:
            await asyncio.wait((answer, echo), return_when=asyncio.FIRST_COMPLETED)
        except asyncio.CancelledError:
            answer.cancel()
            raise
        finally:
            self._awaited.remove(take_echo)

        if echo.done():
            _let_finish(answer)
            return echo.result()
        try:
            return answer.result()
        except DISCORD_FAULTS as error:
            if if_late is not None and may_take_effect(error):
                self._go_on_listening(recognise, if_late)
            raise

    def _go_on_listening(
        self,
        recognise: Callable[[Thing], Result | None],
        if_late: Callable[[Result], Coroutine[Any, Any, None]],
    ) -> None:
        def take_echo(thing: Thing) -> bool:
            result = recognise(thing)
            if result is not None:
                self._clock.spawn(partial(if_late, result))
            return result is not None

        async def stop() -> None:
            self._failed.remove(take_echo)

        self._failed.append(take_echo)
        self._clock.call_later(_LISTENS_FOR_SECONDS, stop)


def _let_finish(answer: asyncio.Task[Result]) -> None:
    """Let a request run on, because discord.py learns the rate limits from its answer."""

    def forget(_: object) -> None:
        _unanswered.remove(answer)
        with suppress(asyncio.CancelledError, *DISCORD_FAULTS):
            answer.result()  # anything else is a bug, which asyncio logs

    _unanswered.add(answer)
    answer.add_done_callback(forget)
