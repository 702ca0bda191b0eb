"""`schimmel demo`: sets up a game or a tournament, and lets time pass until it ends."""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random

import simcord

from schimmel.cli.demo.keyboard import Keyboard, enter
from schimmel.cli.demo.room import SIMCORD_EPOCH, Room, simulated_bot, waits_for
from schimmel.cli.demo.screen import Screen
from schimmel.events.event import Stage
from schimmel.store.database import Database
from schimmel.text.catalogue import Words, words_for

_COMPUTERS, _GUESTS = 3, 5
_BEAT = 1.0


def demo(auto: bool, seed: int | None, event: bool, language: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(_demo(Path(scratch, "demo.db"), auto, Random(seed), event, language))
    return 0


async def _demo(path: Path, auto: bool, rng: Random, event: bool, language: str) -> None:
    async with Database(path) as database:
        bot = simulated_bot(database, SIMCORD_EPOCH, rng, art=False)
        try:
            async with simcord.run(bot, settle_timeout=30) as env:
                words = words_for(language)
                owner = env.create_user(words("demo-you"))
                guild = env.create_guild("Schimmel", owner=owner, preferred_locale=language)
                room = Room(env, bot, guild, guild.create_text_channel("games"))
                await room.wait()
                evening = _Evening(
                    room, guild.add_member(owner), words, None if auto else Keyboard()
                )
                await (evening.tournament() if event else evening.one_table())
        finally:
            await bot.stop_work()


class _Evening:
    def __init__(
        self, room: Room, you: simcord.MemberActor, words: Words, keyboard: Keyboard | None
    ) -> None:
        self._room = room
        self._you = you
        self._words = words
        self._keyboard = keyboard
        self._guests: list[simcord.MemberActor] = []
        self._here = room.channel
        self._screen = Screen(room, words, you.id, typing=bool(keyboard and keyboard.live))
        if keyboard:
            self._screen.say(words("demo-welcome"))

    async def one_table(self) -> None:
        room, you, words = self._room, self._you, self._words
        await you.slash(room.channel, "schimmel", pace="relaxed")
        for _ in range(_COMPUTERS):
            await room.press(you, words("button-computer"))
        self._show()
        await room.press(you, words("button-start"))
        while room.game():
            await self._beat()
            if not room.game() and self._live:
                self._show()
                self._screen.say(words("demo-again"))
                while self._live and not room.game():
                    await self._beat()
        self._finish()

    async def tournament(self) -> None:
        room, words = self._room, self._words
        for number in range(1, _GUESTS + 1):
            user = room.env.create_user(words("demo-guest", number=number))
            self._guests.append(room.guild.add_member(user))
        await self._you.slash(
            room.channel,
            "event create",
            name=words("title"),
            start="in 20 minutes",
            rounds=2,
            prize=100,
            second_prize=50,
        )
        await room.wait()
        for member in (self._you, *self._guests):
            await room.press(member, words("button-join"))
        self._show()
        await self._organise("event edit", third_prize=25)
        await room.wait(5 * 60)
        self._show()
        for member in (self._you, *self._guests):
            await room.press(member, words("button-check-in"))
        await self._organise("event start")
        while runners := room.bot.calendar.upcoming(room.guild.id):
            event = runners[0].event
            threads = {thread.id: thread for thread in room.channel.threads}
            mine = [match.thread for match in event.unscored if str(self._you.id) in match.players]
            self._show()
            self._here = threads[mine[0]] if mine else room.channel
            await self._beat()
            if runners[0].event.stage is Stage.BREAK:
                self._show()
                await self._you.slash(room.channel, "event start")  # no need to sit out the break
        await self._organise("event list")
        self._finish()

    async def _organise(self, command: str, **options: object) -> None:
        await self._room.wait()
        self._show()
        given = "".join(f" {name}:{value}" for name, value in options.items())
        self._screen.echo(self._words("demo-you"), f"/{command}{given}")
        await self._you.slash(self._room.channel, command, **options)
        await self._room.wait()

    @property
    def _live(self) -> bool:
        return self._keyboard is not None and self._keyboard.live

    def _awaited(self) -> bool:
        game = self._room.game(self._here)
        return game is not None and waits_for(game, str(self._you.id))

    def _show(self) -> None:
        self._screen.update(self._here, awaited=self._awaited() and self._keyboard is not None)
        self._screen.update(self._room.channel)

    def _finish(self) -> None:
        self._show()
        self._screen.say(self._words("demo-goodbye"))

    async def _beat(self) -> None:
        """One second of the game: your move, the guests' moves, and the clocks."""
        self._show()
        await self._your_move()
        self._show()
        for thread in self._room.channel.threads:
            for guest in self._guests:
                await self._room.play_for(guest, thread)
        await self._room.wait(_BEAT)

    async def _your_move(self) -> None:
        """At the end of the input, your moves are made for you, so that the game still ends."""
        if self._keyboard is None:
            await self._room.play_for(self._you, self._here)
            return
        try:
            if self._keyboard.live:
                until = time.perf_counter() + _BEAT
                while time.perf_counter() < until:
                    await self._enter(await self._keyboard.line(patience=0.1))
            elif self._awaited():  # piped lines wait for a moment at which a player would type
                await self._enter(await self._keyboard.line())
        except EOFError:
            self._keyboard = None

    async def _enter(self, line: str | None) -> None:
        if line is None:
            return
        if line.startswith("/"):  # chat is echoed when it shows in the channel
            self._screen.echo(self._words("demo-you"), line)
        try:
            await enter(self._room, self._you, self._here, line)
        except ValueError as error:
            self._screen.say(self._words("demo-bad-command", reason=str(error)))
        self._show()
