"""A simulated server with the real bot in it, on a clock that moves only when told."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random
from typing import Any

import simcord

from schimmel.app import SchimmelBot, Setup
from schimmel.game import computer, engine
from schimmel.game.actions import Bid
from schimmel.game.state import Character, Game, Phase
from schimmel.runtime.clock import ManualClock
from schimmel.store.database import Database
from schimmel_cogs import make_cogs

SIMCORD_EPOCH = datetime(2026, 1, 1, tzinfo=UTC).timestamp()  # where SimCord's clock starts
_SECRET_BYTES = 32


@dataclass(frozen=True, slots=True)
class Button:
    message_id: int
    custom_id: str
    value: str | None = None  # if it is a choice in a menu


def simulated_bot(database: Database, now: float, rng: Random, **setup: Any) -> SchimmelBot:
    """Make the real bot, with a manual clock and with secrets from `rng`.

    Further keywords are fields of its `Setup`.
    """

    def new_secret() -> str:
        return rng.randbytes(_SECRET_BYTES).hex()

    clock = ManualClock(now)
    simulated = Setup(database, clock=clock, new_secret=new_secret, simulated=True, **setup)
    return SchimmelBot(simulated, make_cogs)


def components(parts: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Yield each of a message's components, followed by those inside it."""
    for part in parts:
        yield part
        yield from components(part.get("components", []))


def waits_for(game: Game, user: str) -> bool:
    """Whether it is for this person to throw, or to bid on a lot that has been shown."""
    if game.seat_of(user) not in engine.awaited(game):
        return False
    if game.phase is Phase.BIDDING:
        return game.lot.shown is not None
    return game.phase is Phase.THROWING


@dataclass
class Room:
    """The bot and one server. A method that is given no channel uses `channel`."""

    env: simcord.Env
    bot: SchimmelBot
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle

    def game(self, channel: simcord.ChannelHandle | None = None) -> Game | None:
        """Return the game at the channel's live table, if it has one."""
        channel = channel or self.channel
        table = self.bot.hall.at(channel.id)
        if table is None:
            return None
        return table.game

    def messages(self, channel: simcord.ChannelHandle) -> list[Any]:
        """Return all of the channel's messages, private ones too, oldest first."""
        by_id = self.env.backend.messages.get(channel.id, {})
        return list(by_id.values())

    async def wait(self, seconds: float = 0) -> None:
        """Let this much simulated time pass, and the bot finish all that is due by then."""
        clock = self.bot.clock
        assert isinstance(clock, ManualClock)
        # Discord's clock keeps step with the bot's, because messages are compared by their times.
        until = clock.now() + seconds
        await clock.advance()
        while clock.now() < until:
            step_seconds = min(until, clock.next_due()) - clock.now()
            await self.env.advance_time(step_seconds)
            await clock.advance(step_seconds)
        await self.env.settle()
        await clock.advance()

    def find_button(self, channel: simcord.ChannelHandle, label: str) -> Button | None:
        """Find the newest button, or menu's choice, with this label. Case does not matter.

        A label may go on with a stake, as in "Play again for 50".
        """
        wanted = re.compile(rf"{re.escape(label)}( \S+ \d+)?", re.IGNORECASE)
        for message in reversed(self.messages(channel)):
            for part in components(message.components):
                if wanted.fullmatch(part.get("label", "")) and not part.get("disabled"):
                    return Button(message.id, part["custom_id"])
                for choice in part.get("options", []):
                    if wanted.fullmatch(choice["label"]):
                        return Button(message.id, part["custom_id"], choice["value"])
        return None

    async def press(
        self, member: simcord.MemberActor, label: str, channel: simcord.ChannelHandle | None = None
    ) -> simcord.InteractionResult:
        """Press a button, and let the bot answer. Raises LookupError if there is no such one."""
        channel = channel or self.channel
        button = self.find_button(channel, label)
        if button is None:
            raise LookupError(f"there is no button {label!r}")
        visible = channel.history(viewer=member)
        message = next(message for message in visible if message.id == button.message_id)
        if button.value is None:
            result = await member.click(message, custom_id=button.custom_id)
        else:
            result = await member.select(message, [button.value], custom_id=button.custom_id)
        await self.wait()
        return result

    async def play_for(self, member: simcord.MemberActor, channel: simcord.ChannelHandle) -> None:
        """Type this member's next move, if the table waits for one."""
        game = self.game(channel)
        user = str(member.id)
        if game is None or not waits_for(game, user):
            return
        if game.phase is Phase.THROWING:
            await member.slash(channel, "roll")
        else:
            await member.send(channel, self._bid_or_pass(game, user))
        await self.wait()

    def words_for_passing(self) -> Sequence[str]:
        """Return what people can type to pass, in the server's language."""
        return self.bot.settings.words(self.guild.id).options("typed-pass")

    def _bid_or_pass(self, game: Game, user: str) -> str:
        """Return what a computer player would type in this person's seat."""
        seat = game.seat_of(user)
        assert seat is not None
        characters = list(Character)
        move = computer.decide(game, seat, characters[seat % len(characters)])
        if isinstance(move, Bid):
            return str(move.amount)
        return self.words_for_passing()[0]
