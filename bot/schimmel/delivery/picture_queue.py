"""Has pictures drawn on one thread of their own, away from the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from schimmel.events.standings import Standing
from schimmel.game.state import Game
from schimmel.views.calls import Scene
from schimmel.views.panel import Attachment
from schimmel.views.theme import Theme

log = logging.getLogger(__name__)

_LONGEST_QUEUE = 8
_RUSH = 50  # answers under way


class PictureQueue:
    """Pillow is imported on that thread too, when the first picture is wanted."""

    def __init__(self, draws: bool) -> None:
        self._draws = draws
        self._thread = ThreadPoolExecutor(1, "pictures")
        self._queued = 0
        self._answers: set[asyncio.Task[object]] = set()

    def give_way_to(self, answer: asyncio.Task[object]) -> None:
        """The thread shares Python's lock with the loop, so it would slow a rush of answers."""
        self._answers.add(answer)
        answer.add_done_callback(self._answers.discard)

    async def scene(self, scene: Scene, game: Game, theme: Theme) -> Attachment | None:
        """None in a rush, or when the queue is so long that the moment would have passed."""
        if self._queued >= _LONGEST_QUEUE or len(self._answers) >= _RUSH:
            return None

        def draw() -> Attachment:
            from schimmel.views.pictures import scenes

            return scenes.draw(scene, game, theme)

        return await self._draw(draw)

    async def podium(self, title: str, ranked: list[Standing], theme: Theme) -> Attachment | None:
        def draw() -> Attachment:
            from schimmel.views.pictures import podium

            return podium.draw(title, ranked, theme)

        return await self._draw(draw)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _draw(self, draw: Callable[[], Attachment]) -> Attachment | None:
        if not self._draws:
            return None
        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, draw)
        except Exception:
            log.exception("A picture failed, so its message goes without")
            return None
        finally:
            self._queued -= 1
