"""`schimmel demo`: sets up a game or a tournament, and lets time pass until it ends."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random

import simcord

from schimmel.app import SchimmelBot
from schimmel.cli import exit_status
from schimmel.cli.demo import typed_lines
from schimmel.cli.demo.keyboard import Keyboard
from schimmel.cli.demo.room import SIMCORD_EPOCH, Room, simulated_bot, waits_for
from schimmel.cli.demo.screen import Screen
from schimmel.events.state.event import Event
from schimmel.events.state.stages import Stage
from schimmel.store.database import Database
from schimmel.text.catalogue import Words, words_for

_COMPUTER_PLAYERS = 3
_TOURNAMENT_GUESTS = 5
_TOURNAMENT_START = "in 20 minutes"
_SECONDS_UNTIL_CHECK_IN = 5 * 60  # for a tournament with that start
_TICK_SECONDS = 1.0  # the simulated time that passes between two looks at the channel
_KEYBOARD_TIMEOUT_SECONDS = 0.1
_SETTLE_TIMEOUT_SECONDS = 30  # real time for the bot to finish an answer, on a slow machine


class _Quit(Exception):
    """The visitor has had enough."""


def demo(*, auto: bool, seed: int | None, event: bool, language: str) -> int:
    """Play a game, or a tournament for `event`. With `auto`, the visitor's moves are made too."""
    asyncio.run(_play(auto=auto, rng=Random(seed), event=event, language=language))
    return exit_status.OK


async def _play(*, auto: bool, rng: Random, event: bool, language: str) -> None:
    words = words_for(language)
    async with _simulated_discord(rng) as (env, bot):
        owner = env.create_user(words("demo-you"))
        guild = env.create_guild("Schimmel", owner=owner, preferred_locale=language)
        room = Room(env, bot, guild, guild.create_text_channel("games"))
        await room.wait()
        visitor = guild.add_member(owner)
        keyboard = None if auto else Keyboard()
        visit = _Visit(room, visitor, words, keyboard)
        with suppress(_Quit):
            await (visit.play_tournament() if event else visit.play_one_table())
        visit.say_goodbye()


@asynccontextmanager
async def _simulated_discord(rng: Random) -> AsyncIterator[tuple[simcord.Env, SchimmelBot]]:
    """Run the bot in SimCord during the block, on a database that is thrown away afterwards."""
    with tempfile.TemporaryDirectory() as scratch:
        async with Database(Path(scratch, "demo.db")) as database:
            bot = simulated_bot(database, SIMCORD_EPOCH, rng, art=False, translates_commands=False)
            try:
                async with simcord.run(bot, settle_timeout=_SETTLE_TIMEOUT_SECONDS) as env:
                    yield env, bot
            finally:
                await bot.stop_work()


class _Visit:
    """The visitor's time in the room. With no keyboard, their moves are made for them."""

    def __init__(
        self, room: Room, visitor: simcord.MemberActor, words: Words, keyboard: Keyboard | None
    ) -> None:
        self._room = room
        self._visitor = visitor
        self._words = words
        self._keyboard = keyboard
        self._guests: list[simcord.MemberActor] = []
        self._visitors_channel = room.channel  # in a tournament's round, their table's thread
        self._screen = Screen(room, words, visitor.id, terminal_echoes=self._at_terminal)
        if keyboard is not None:
            self._screen.say(words("demo-welcome"))

    async def play_one_table(self) -> None:
        room = self._room
        await self._visitor.slash(room.channel, "schimmel", pace="relaxed")
        for _ in range(_COMPUTER_PLAYERS):
            await room.press(self._visitor, self._words("button-computer"))
        self._show()
        await room.press(self._visitor, self._words("button-start"))
        while room.game():
            await self._tick()
            if not room.game() and self._at_terminal:
                await self._offer_another_game()

    async def play_tournament(self) -> None:
        self._add_guests()
        await self._plan_tournament()
        await self._everyone_presses("button-join")
        self._show()
        await self._organise("event edit", third_prize=25)
        await self._room.wait(_SECONDS_UNTIL_CHECK_IN)
        self._show()
        await self._everyone_presses("button-check-in")
        await self._organise("event start")
        await self._play_rounds()
        await self._organise("event list")

    async def _offer_another_game(self) -> None:
        """Wait until the visitor opens another game, or ends the input."""
        self._show()
        self._screen.say(self._words("demo-again"))
        while self._at_terminal and not self._room.game():
            await self._tick()

    def _add_guests(self) -> None:
        for number in range(1, _TOURNAMENT_GUESTS + 1):
            user = self._room.env.create_user(self._words("demo-guest", number=number))
            self._guests.append(self._room.guild.add_member(user))

    async def _plan_tournament(self) -> None:
        await self._visitor.slash(
            self._room.channel,
            "event create",
            name=self._words("title"),
            start=_TOURNAMENT_START,
            rounds=2,
            prize=100,
            second_prize=50,
        )
        await self._room.wait()

    async def _everyone_presses(self, label_key: str) -> None:
        for member in (self._visitor, *self._guests):
            await self._room.press(member, self._words(label_key))

    async def _play_rounds(self) -> None:
        room = self._room
        while runners := room.bot.live_events.upcoming(room.guild.id):
            runner = runners[0]
            self._show()  # the end of the last table, before the visitor leaves its thread
            self._visitors_channel = self._channel_to_play_in(runner.event)
            await self._tick()
            if runner.event.stage is Stage.BREAK:
                self._show()
                # There is no need to sit out the break.
                await self._visitor.slash(room.channel, "event start")

    def _channel_to_play_in(self, event: Event) -> simcord.ChannelHandle:
        """Return the thread of the visitor's table, or the room's channel while they have none."""
        threads = {thread.id: thread for thread in self._room.channel.threads}
        for table in event.progress.unscored:
            if str(self._visitor.id) in table.players:
                return threads[table.thread]
        return self._room.channel

    async def _organise(self, command: str, **options: object) -> None:
        """Send an organiser's command for the visitor, and show it as if they had typed it."""
        await self._room.wait()
        self._show()
        typed_options = [f"{name}:{value}" for name, value in options.items()]
        self._screen.echo(" ".join([f"/{command}", *typed_options]))
        await self._visitor.slash(self._room.channel, command, **options)
        await self._room.wait()

    @property
    def _at_terminal(self) -> bool:
        """Whether a person is typing, as opposed to a pipe or no input."""
        return self._keyboard is not None and self._keyboard.is_terminal

    def _waits_for_typed_move(self) -> bool:
        if self._keyboard is None:
            return False
        game = self._room.game(self._visitors_channel)
        return game is not None and waits_for(game, str(self._visitor.id))

    def _show(self) -> None:
        self._screen.update(self._visitors_channel, viewer_awaited=self._waits_for_typed_move())
        self._screen.update(self._room.channel)

    def say_goodbye(self) -> None:
        self._show()
        self._screen.say(self._words("demo-goodbye"))

    async def _tick(self) -> None:
        """Play one second of the game: the visitor's move, the guests' moves, and the clocks."""
        self._show()
        await self._visitors_move()
        self._show()
        for thread in self._room.channel.threads:
            for guest in self._guests:
                await self._room.play_for(guest, thread)
        await self._room.wait(_TICK_SECONDS)

    async def _visitors_move(self) -> None:
        if self._keyboard is None:
            await self._room.play_for(self._visitor, self._visitors_channel)
            return
        try:
            if self._keyboard.is_terminal:
                await self._listen_for_a_tick(self._keyboard)
            elif self._waits_for_typed_move():
                # Piped lines wait for a moment at which a player would type.
                await self._enter(await self._keyboard.line())
        except EOFError:
            self._keyboard = None  # so that the game still ends

    async def _listen_for_a_tick(self, keyboard: Keyboard) -> None:
        """Enter what is typed during a tick of real time, which keeps the game at a real pace."""
        deadline = time.perf_counter() + _TICK_SECONDS
        while time.perf_counter() < deadline:
            await self._enter(await keyboard.line(_KEYBOARD_TIMEOUT_SECONDS))

    async def _enter(self, line: str | None) -> None:
        if line is None:
            return
        if line.casefold().lstrip("/") in self._words.options("typed-quit"):
            raise _Quit
        if line.startswith("/"):  # chat is echoed when it shows in the channel
            self._screen.echo(line)
        try:
            await typed_lines.enter(self._room, self._visitor, self._visitors_channel, line)
        except ValueError as error:
            self._screen.say(self._words("demo-bad-command", reason=str(error)))
        self._show()
