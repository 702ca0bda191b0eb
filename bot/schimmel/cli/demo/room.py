"""A simulated server with the real bot in it, on a clock that moves only when told."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random
from typing import Any

import simcord

from schimmel.app import SchimmelBot, Setup
from schimmel.clock import ManualClock
from schimmel.game import computer, engine
from schimmel.game.actions import Bid
from schimmel.game.state import Character, Game, Phase
from schimmel.store.database import Database
from schimmel_cogs import make_cogs

SIMCORD_EPOCH = datetime(2026, 1, 1, tzinfo=UTC).timestamp()


def simulated_bot(database: Database, now: float, rng: Random, **setup: Any) -> SchimmelBot:
    def new_secret() -> str:
        return rng.randbytes(32).hex()

    clock = ManualClock(now)
    return SchimmelBot(
        Setup(database, clock=clock, new_secret=new_secret, simulated=True, **setup), make_cogs
    )


def components(parts: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for part in parts:
        yield part
        yield from components(part.get("components", []))


def waits_for(game: Game, user: str) -> bool:
    seat = game.seat_of(user)
    if game.phase is Phase.BIDDING:
        return game.lot.shown is not None and seat in engine.awaited(game)
    return game.phase is Phase.THROWING and seat in engine.awaited(game)


@dataclass
class Room:
    env: simcord.Env
    bot: SchimmelBot
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle

    def game(self, channel: simcord.ChannelHandle | None = None) -> Game | None:
        table = self.bot.hall.at((channel or self.channel).id)
        return table.game if table else None

    def messages(self, channel: simcord.ChannelHandle) -> list[Any]:
        return list(self.env.backend.messages.get(channel.id, {}).values())

    async def wait(self, seconds: float = 0) -> None:
        clock = self.bot.clock
        assert isinstance(clock, ManualClock)
        # Discord's clock keeps step with the bot's, because messages are compared by their times.
        until = clock.now() + seconds
        await clock.advance()
        while clock.now() < until:
            step = min(until, clock.next_due()) - clock.now()
            await self.env.advance_time(step)
            await clock.advance(step)
        await self.env.settle()
        await clock.advance()

    def find_button(self, channel: simcord.ChannelHandle, label: str) -> tuple[int, str] | None:
        """The newest message with such a button, and the button's id."""
        for message in reversed(self.messages(channel)):
            for part in components(message.components):
                named = part.get("label", "").casefold() == label.casefold()
                if named and not part.get("disabled"):
                    return message.id, part["custom_id"]
        return None

    async def press(
        self, member: simcord.MemberActor, label: str, channel: simcord.ChannelHandle | None = None
    ) -> simcord.InteractionResult:
        channel = channel or self.channel
        found = self.find_button(channel, label)
        if found is None:
            raise LookupError(f"there is no button {label!r}")
        message = next(one for one in channel.history(viewer=member) if one.id == found[0])
        result = await member.click(message, custom_id=found[1])
        await self.wait()
        return result

    async def play_for(self, member: simcord.MemberActor, channel: simcord.ChannelHandle) -> None:
        """Type this member's next move, if the table waits for one."""
        game = self.game(channel)
        if game is None or not waits_for(game, str(member.id)):
            return
        if game.phase is Phase.THROWING:
            await member.slash(channel, "roll")
        else:
            seat = game.seat_of(str(member.id)) or 0
            move = computer.decide(game, seat, list(Character)[seat % len(Character)])
            passing = self.bot.settings.words(self.guild.id).options("typed-pass")[0]
            await member.send(channel, str(move.amount) if isinstance(move, Bid) else passing)
        await self.wait()
