"""Mentions those who have asked to be called when a table or a party opens in their channel."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from schimmel.delivery.client import faults
from schimmel.delivery.client.channel import Channel, Channels
from schimmel.delivery.client.faults import DISCORD_FAULTS
from schimmel.events.runner import Runner
from schimmel.game.actions import Called
from schimmel.game.state import Phase
from schimmel.runtime.clock import Clock
from schimmel.runtime.retries import Backoff, Chore
from schimmel.settings import ServerSettings
from schimmel.store import call_list
from schimmel.store.database import Database, StorageError
from schimmel.tables.hall import Hall
from schimmel.tables.table import Table
from schimmel.views import calls
from schimmel.views.panel import Notice

_BACKOFF = Backoff((1, 2, 4, 8), patience_seconds=2 * 60)


class CallList:
    """A call is counted before it is sent, so a crash can lose one but never repeat it."""

    def __init__(
        self,
        hall: Hall,
        channels: Channels,
        database: Database,
        settings: ServerSettings,
        clock: Clock,
    ) -> None:
        self._hall = hall
        self._channels = channels
        self._database = database
        self._settings = settings
        self._clock = clock

    async def would_call(self, channel: int, but: Collection[str]) -> bool:
        return bool(await self._database.read(call_list.due, channel, but, self._clock.now()))

    async def to_table(self, table: Table) -> None:
        """Call them to a lobby that has just opened, unless it goes on with an evening."""
        if table.game.evening is not None:
            return
        channel = self._channels.to(table.guild, table.channel)
        users = await self._claim(channel, table.game.people)
        if not users:
            return
        await self._hall.play(table, Called())
        notice = calls.table_has_opened(table.game, users, self._settings.theme(table.guild))
        self._send(channel, notice, table.game.id, lambda: table.game.phase is Phase.LOBBY)

    async def to_party(self, runner: Runner) -> None:
        party = runner.event
        channel = self._channels.to(party.guild, party.plan.channel)
        users = await self._claim(channel, party.engaged)
        if users:
            notice = calls.party_has_opened(party, users, self._settings.theme(party.guild))
            self._send(channel, notice, party.id, lambda: runner.event.seats_latecomers)

    async def _claim(self, channel: Channel, but: Collection[str]) -> list[str]:
        """Most channels have no list, and they cost no write."""
        with suppress(StorageError):
            if await self.would_call(channel.api.id, but):
                now = self._clock.now()
                return await self._database.write(
                    call_list.claim, channel.guild, channel.api.id, but, now
                )
        return []

    def _send(
        self, channel: Channel, notice: Notice, id: str, is_wanted: Callable[[], bool]
    ) -> None:
        work = partial(_try, channel, notice, f"{id}-list", is_wanted)
        Chore(self._clock, work, _BACKOFF, what="A call", about=channel).wake()


async def _try(channel: Channel, notice: Notice, nonce: str, is_wanted: Callable[[], bool]) -> None:
    if not is_wanted():
        return
    channel.require_posting()
    try:
        await channel.send(notice, nonce)
    except DISCORD_FAULTS as error:
        raise faults.try_later(error) from error
