"""Reads the lines that are typed or piped in, without blocking the bot."""

import asyncio
import math
import queue
import sys
import threading
from contextlib import suppress

_POLL_SECONDS = 0.02
_STANDARD_INPUT = 0


class Keyboard:
    def __init__(self, descriptor: int = _STANDARD_INPUT) -> None:
        self.is_terminal = sys.stdin is not None and sys.stdin.isatty()
        self._descriptor = descriptor
        self._lines = queue.Queue[str | None](maxsize=1)  # None marks the end of the input
        threading.Thread(target=self._read, daemon=True).start()

    async def line(self, timeout_seconds: float = math.inf) -> str | None:
        """Return the next line, or None if none comes in time. Raises EOFError at the end."""
        seconds_left = timeout_seconds
        while self._lines.empty():
            if seconds_left <= 0:
                return None
            seconds_left -= _POLL_SECONDS
            await asyncio.sleep(_POLL_SECONDS)
        line = self._lines.get()
        if line is None:
            raise EOFError
        return line

    def _read(self) -> None:
        # Unbuffered, because a thread that waits in sys.stdin can abort the interpreter's exit.
        with suppress(OSError), open(self._descriptor, "rb", buffering=0, closefd=False) as raw:
            for raw_line in raw:
                line = raw_line.decode("utf-8-sig", errors="replace")
                self._lines.put(line.strip())
        self._lines.put(None)
