"""Sends the messages beside a board: calls to the players, and the pictures of the big moments.

Only these make a phone buzz. They are plain messages, because the push for a panel has no text.
Words never wait for a picture: the notice is posted first, and an edit adds the picture.
"""

import logging
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from schimmel.delivery.client.channel import NOTICE_BACKOFF, Channel
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.game.state import Game
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater
from schimmel.runtime.retries import Chore
from schimmel.views.calls import Call
from schimmel.views.panel import Notice, with_picture
from schimmel.views.theme import Theme

log = logging.getLogger(__name__)

# How long the board waits, so that the message lands above it.
_BOARD_WAITS_FOR_A_PICTURE_SECONDS = 2.5  # within 3 s, with its own way to the channel
_BOARD_WAITS_FOR_A_CALL_SECONDS = 30  # the first lot's clock must not start before people are told


class ItsBoard(Protocol):
    """What mentions need from the board that they stand beside."""

    def snapshot(self) -> Game: ...

    def is_superseded(self) -> bool:
        """Return whether the channel has gone on to another game."""

    async def call_landed(self, call: Call, message: int) -> None: ...

    def wait_is_over(self) -> None: ...


@dataclass(eq=False, frozen=True, slots=True)
class _Outgoing:
    call: Call
    game: Game  # as it was when the call was due
    theme: Theme
    nonce: str


class Mentions:
    def __init__(
        self, board: ItsBoard, channel: Channel, pictures: PictureQueue, clock: Clock
    ) -> None:
        self._board = board
        self._channel = channel
        self._pictures = pictures
        self._clock = clock
        self._awaited: set[_Outgoing] = set()  # by the board
        self._passing: dict[int, Call] = {}  # by message: those that are yet to be deleted

    @property
    def board_must_wait(self) -> bool:
        return bool(self._awaited)

    def send(self, call: Call, game: Game, theme: Theme) -> None:
        """Send a call in the background, and try again for as long as it is wanted."""
        # A passing call can recur, and Discord refuses the nonce of a deleted message.
        kind = f"{game.moved_at:.0f}{call.mark}" if call.passing else call.name
        outgoing = _Outgoing(call, game, theme, nonce=f"{game.id}-{kind}")
        if not call.passing:
            self._awaited.add(outgoing)
            self._clock.call_later(_board_waits_seconds(call), partial(self._release, outgoing))
        about = f"{self._channel} game={game.id}"
        work = partial(self._try, outgoing)
        Chore(self._clock, work, NOTICE_BACKOFF, what="A call", about=about).wake()

    def clear_away(self) -> None:
        """Delete the passing calls that are no longer wanted."""
        for message, call in list(self._passing.items()):
            if not self._is_wanted(call):
                del self._passing[message]
                self._channel.discard(message)

    async def _try(self, outgoing: _Outgoing) -> None:
        call = outgoing.call
        if call.notice is None:
            message = await self._send_picture_alone(outgoing)
        else:
            message = await self._channel.post_once(
                call.notice,
                outgoing.nonce,
                is_wanted=partial(self._is_wanted, call),
                if_late=partial(self._keep_track, call),
                illustrated=None if call.scene is None else partial(self._draw, outgoing),
            )
        if message is not None:
            await self._keep_track(call, message)
            await self._board.call_landed(call, message)
        await self._release(outgoing)

    async def _keep_track(self, call: Call, message: int) -> None:
        if call.passing:
            self._passing[message] = call
            self.clear_away()  # its moment may have passed while it was on its way

    async def _send_picture_alone(self, outgoing: _Outgoing) -> int | None:
        """Return the picture's message, if any. It gets one try: its moment soon passes."""
        picture = await self._draw(outgoing) if self._channel.may("attach_files") else None
        if picture is None:
            return None
        try:
            return await self._channel.post_once(picture, outgoing.nonce)
        except TryLater as fault:
            log.warning("A picture was not sent (%s): %s", fault, self._channel)
            return None

    async def _draw(self, outgoing: _Outgoing) -> Notice | None:
        """Return the call as it is with its picture, or None if it has to do without."""
        if not self._channel.has_room:
            return None
        call = outgoing.call
        assert call.scene is not None
        picture = await self._pictures.scene(call.scene, outgoing.game, outgoing.theme)
        if picture is None or self._board.is_superseded():
            return None
        return with_picture(Notice(call.caption), picture)

    def _is_wanted(self, call: Call) -> bool:
        return call.is_wanted(self._board.snapshot())

    async def _release(self, outgoing: _Outgoing) -> None:
        """Let the board go on, if it still waits for this."""
        if outgoing in self._awaited:
            self._awaited.remove(outgoing)
            self._board.wait_is_over()


def _board_waits_seconds(call: Call) -> float:
    if call.scene is None:
        return _BOARD_WAITS_FOR_A_CALL_SECONDS
    return _BOARD_WAITS_FOR_A_PICTURE_SECONDS
