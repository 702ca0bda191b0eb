"""Has pictures drawn on one thread of their own, away from the event loop.

Pillow shares Python's lock with the event loop, so a busy bot goes without a picture.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from schimmel.game.state import Game
from schimmel.views.calls import Scene
from schimmel.views.panel import Attachment, Notice, with_picture
from schimmel.views.theme import Ranked, Theme

log = logging.getLogger(__name__)

_MAX_QUEUED_PICTURES = 8  # behind more, a picture would come after its moment has passed
_ANSWERS_IN_A_RUSH = 50


class PictureQueue:
    """Draws one picture at a time, or none at all unless it `draws`.

    Pillow is slow to import, so that too happens on the thread, when the first picture is wanted.
    """

    def __init__(self, draws: bool) -> None:
        self._draws = draws
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")
        self._queued_pictures = 0
        self._answers_under_way: set[asyncio.Task[object]] = set()

    def give_way_to(self, answer: asyncio.Task[object]) -> None:
        """Count an answer as under way until its task ends.

        No scene is drawn in a rush of answers: the thread shares Python's global lock with the
        event loop, and would slow them.
        """
        self._answers_under_way.add(answer)
        answer.add_done_callback(self._answers_under_way.discard)

    async def scene(self, scene: Scene, game: Game, theme: Theme) -> Attachment | None:
        """Draw a moment of a game. Return None if the bot is too busy, or drawing fails."""
        if self._queued_pictures >= _MAX_QUEUED_PICTURES:
            return None
        if len(self._answers_under_way) >= _ANSWERS_IN_A_RUSH:
            return None

        def draw() -> Attachment:
            from schimmel.views.pictures import scenes

            return scenes.draw(scene, game, theme)

        return await self._draw(draw)

    async def with_podium(
        self, notice: Notice, title: str, ranked: Sequence[Ranked], theme: Theme
    ) -> Notice | None:
        """Add the first three, however busy the bot is. Return None if drawing fails."""

        def draw() -> Attachment | None:
            from schimmel.views.pictures import podium

            return podium.draw(title, ranked, theme)

        picture = await self._draw(draw)
        return None if picture is None else with_picture(notice, picture)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _draw(self, draw: Callable[[], Attachment | None]) -> Attachment | None:
        if not self._draws:
            return None
        self._queued_pictures += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, draw)
        except Exception:
            log.exception("A picture failed, so its message goes without")
            return None
        finally:
            self._queued_pictures -= 1
