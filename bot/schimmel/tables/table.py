"""A game in memory, and what its listeners are told."""

import asyncio
from dataclasses import dataclass, field

from schimmel.game.actions import Action
from schimmel.game.state import Game
from schimmel.outages import Gap
from schimmel.runtime.clock import Alarm
from schimmel.store.games import StoredGame


@dataclass(eq=False, slots=True)
class Table:
    """One live game in a channel. Only the hall changes it."""

    stored: StoredGame  # as it is on disk
    alarm: Alarm  # for whatever is due next: a reminder, a computer's move or the deadline
    gap: Gap | None = None  # an outage that its clock has yet to make up for
    held_since: float | None = None  # when time would have run out, had its board been seen
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def game(self) -> Game:
        return self.stored.game

    @property
    def guild(self) -> int:
        return self.stored.guild

    @property
    def channel(self) -> int:
        return self.stored.channel

    def __str__(self) -> str:
        return f"server={self.guild} channel={self.channel} game={self.game.id}"


@dataclass(frozen=True, slots=True)
class Change:
    """A move that is safely on disk."""

    table: Table
    before: Game | None  # None when the table has just opened
    after: Game
    action: Action | None = None  # None when the table has just opened
