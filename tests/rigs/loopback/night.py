"""People who play a game, or an event's night, by what the channel shows and nothing else."""

import asyncio
import re
from dataclasses import dataclass

from tests.rigs.loopback.crowd import progress_shown
from tests.rigs.loopback.world import buttons, text, until

PRICE = 5
_ENDED = (3,)


@dataclass
class Typists:
    """Players who type their moves, so that every board takes a request of its own.

    They take turns to buy a lot for `PRICE`.
    """

    world: object
    channel: int
    players: list
    think_seconds: float = 0
    rolls: int = 0

    async def open(self):
        host, *guests = self.players
        await self.world.slash(host, self.channel, "schimmel")
        for guest in guests:
            await self.world.press(guest, self.channel, "Join")
        await self.world.press(host, self.channel, "Start")

    async def play(self):
        """Answer each board that shows, until the result. Return the game's id."""
        answered = set()
        while True:
            board = self.world.board(self.channel)
            game, progress = progress_shown(board)
            if progress == _ENDED:
                return game
            if progress and progress not in answered:
                answered.add(progress)
                await asyncio.sleep(self.think_seconds)
                await self.answer(progress, text(board))
            await asyncio.sleep(0.05)

    async def answer(self, progress, board):
        match progress:
            case (1, lot, 0):
                await self.world.say(self._buyer(lot), self.channel, str(PRICE))
            case (1, lot, _):
                for other in set(self.players) - {self._buyer(lot)}:
                    await self.world.say(other, self.channel, "pass")
            case (2, _):
                self.rolls += 1
                thrower = int(re.search(r"player (\d+) to throw", board)[1])
                await self.world.say(thrower, self.channel, "roll")

    def _buyer(self, lot):
        return self.players[lot % len(self.players)]


async def open_check_in_early(world, channel, organiser, **options):
    asked = await world.slash(organiser, channel, "event start", **options)
    await world.press_on_answer(organiser, asked, "Yes, start now")


async def seat_guests(world, channel, guests, patience=20, **options):
    """Plan an event, check these guests in, and start it."""
    organiser = guests[0]
    await world.slash(organiser, channel, "event create", name="Cup", start="in 9 days", **options)
    await until(lambda: world.listings, patience)
    await open_check_in_early(world, channel, organiser, event="Cup")
    await until(lambda: "Check in" in buttons(world.board(channel)), patience)
    for guest in guests:
        await world.press(guest, channel, "Check in")
    await world.slash(organiser, channel, "event start", event="Cup")


async def play_at_every_table(world, think_seconds):
    """Answer each board in each thread, until this is cancelled."""
    answered = set()
    async with asyncio.TaskGroup() as moves:
        while True:
            for thread in world.threads():
                board = world.board(int(thread["id"]))
                game, progress = progress_shown(board)
                if progress and (game, progress) not in answered:
                    answered.add((game, progress))
                    moves.create_task(_move(world, board, progress, think_seconds))
            await asyncio.sleep(0.05)


async def _move(world, board, progress, think_seconds):
    channel = int(board["channel_id"])
    players = sorted(set(map(int, re.findall(r"player (\d+)", text(board)))))
    await asyncio.sleep(think_seconds)
    for player in players if progress == (1, 0, 0) else ():
        await world.say(player, channel, "hello")  # the table waits for a sign of life
    await Typists(world, channel, players).answer(progress, text(board))
