"""People who play without pause while the bot is killed, and remember what it told them."""

import asyncio
import itertools
import signal
from collections import Counter
from random import Random

from schimmel.game.state import Phase
from tests.rigs.loopback.world import buttons


def progress_shown(message):
    """How far a board says that its game has come, read from its buttons."""
    for button in buttons(message).values():
        match button.split(":")[1:]:
            case ["computer", game, seats]:
                return game, (0, int(seats))
            case ["raise", game, lot, price, _]:
                return game, (1, int(lot), int(price))
            case ["roll", game, throws]:
                return game, (2, int(throws))
            case ["again", game]:
                return game, (3,)
    return None, ()


def progress_stored(game):
    if game.phase is Phase.LOBBY:
        return 0, len(game.players)
    if game.phase is Phase.BIDDING:
        return 1, len(game.sales), game.lot.price
    if game.phase is Phase.SOLD:
        return 1, len(game.sales) - 1, game.sales[-1].price
    return (3,) if game.over else (2, len(game.throws))


class Crowd:
    def __init__(self, world, tables, seed):
        self.world, self.rng = world, Random(seed)
        self.seen, self.throws, self.dailies, self.moves = {}, Counter(), set(), 0
        self._users = itertools.count(10)
        self._players = {world.add_channel(): [] for _ in range(tables)}
        self._last_game = {}
        world.on_shown = self._remember

    async def play_and_kill(self, bot, seconds):
        await bot.start()
        playing = [asyncio.create_task(self._play(channel)) for channel in self._players]
        await asyncio.sleep(self.rng.uniform(0, seconds))
        await bot.stop(signal.SIGKILL)
        await asyncio.sleep(0.05)  # for its last words to arrive
        for task in playing:
            assert task.cancel(), task.exception()

    def check(self, bot):
        """All that the bot acknowledged is on disk, and the books balance."""
        games, wallets = bot.games(), bot.wallets()
        for id, shown in self.seen.items():
            assert progress_stored(games[id]) >= shown, id
            assert len(games[id].throws) >= self.throws[id], id
        assert all(wallets[user] >= 300 for user in self.dailies)

    def _remember(self, message):
        game, progress = progress_shown(message)
        if game:
            self.seen[game] = max(progress, self.seen.get(game, ()))

    async def _play(self, channel):
        while True:
            asked = await self._move(channel, self.world.board(channel))
            self.moves += bool(asked and asked.public)
            if self.rng.random() < 0.05:
                user = next(self._users)
                if "wallet now holds" in (await self.world.slash(user, channel, "daily")).text:
                    self.dailies.add(user)
            await asyncio.sleep(self.rng.uniform(0, 0.02))

    async def _move(self, channel, board):
        world, rng, players = self.world, self.rng, self._players[channel]
        game, progress = progress_shown(board)
        match progress:
            case (0, 1 | 2):
                return await world.press(rng.choice(players), channel, "Join", board)
            case (0, _):
                return await world.press(players[0], channel, "Start", board)
            case (1, _, price) if rng.random() < 0.2:
                await world.say(rng.choice(players), channel, str(price + 2))
                return None
            case (1, _, _):
                return await world.press(
                    rng.choice(players), channel, rng.choice(["+1", "+5", "Pass"]), board
                )
            case (2, _):
                if rng.random() < 0.5:
                    asked = await world.press(rng.choice(players), channel, "Roll", board)
                else:
                    asked = await world.slash(rng.choice(players), channel, "roll")
                self.throws[game] += asked.public
                return asked
        if board and not progress:  # between two lots
            return None
        if self._last_game.get(channel, "") != game:
            self._last_game[channel] = game
            players[:] = itertools.islice(self._users, 3)
        return await world.slash(players[0], channel, "schimmel", pace="relaxed")
