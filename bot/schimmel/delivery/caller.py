"""Sends the messages beside a board: calls to the players, and the pictures of the big moments."""

import logging
from collections.abc import Callable
from functools import partial

from schimmel.clock import Clock
from schimmel.delivery.channel import Channel
from schimmel.delivery.faults import DISCORD_FAULTS, is_temporary
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.errors import TryLater
from schimmel.game.state import Game
from schimmel.retries import Backoff, Chore
from schimmel.views.calls import Call
from schimmel.views.panel import Notice
from schimmel.views.theme import Theme

log = logging.getLogger(__name__)

_BACKOFF = Backoff(waits_seconds=(1, 2, 4, 8, 15), gives_up=True)


class Caller:
    """The board waits while this is `busy`, so that a call or a picture lands above it."""

    def __init__(
        self,
        channel: Channel,
        pictures: PictureQueue,
        clock: Clock,
        *,
        is_stale: Callable[[], bool],
        on_end: Callable[[Call, int | None], None],
    ) -> None:
        """No picture is sent once the game `is_stale`. `on_end` gets a call's message, if any."""
        self._channel = channel
        self._pictures = pictures
        self._clock = clock
        self._is_stale = is_stale
        self._on_end = on_end
        self._under_way = 0

    @property
    def busy(self) -> bool:
        return self._under_way > 0

    def send(self, call: Call, game: Game, theme: Theme) -> None:
        """Send it in the background. A picture gets one try, since its moment soon passes."""
        self._under_way += 1
        chore = Chore(
            self._clock,
            partial(self._try, call, game, theme),
            _BACKOFF,
            about=self._channel,
            on_give_up=partial(self._end, call, None),
        )
        chore.wake()

    async def _try(self, call: Call, game: Game, theme: Theme) -> None:
        notice = await self._with_picture(call, game, theme) or call.notice
        message = None
        try:
            if notice is not None:
                nonce = f"{game.id}-{call.scene or 'call'}"
                message = await self._channel.send(notice, nonce)
        except DISCORD_FAULTS as error:
            log.warning("A call was not sent (%s): %s game=%s", error, self._channel, game.id)
            if is_temporary(error) and call.scene is None:
                raise TryLater from error
        self._end(call, message)

    async def _with_picture(self, call: Call, game: Game, theme: Theme) -> Notice | None:
        channel = self._channel
        if call.scene is None or not channel.may("attach_files") or not channel.has_room:
            return None
        picture = await self._pictures.scene(call.scene, game, theme)
        if picture is None or self._is_stale():
            return None
        return Notice(f"{call.caption}\n{picture.legend}".strip(), attachments=(picture,))

    def _end(self, call: Call, message: int | None) -> None:
        self._under_way -= 1
        self._on_end(call, message)
