"""Many tables with random players and every fault that we can inject, all following one seed.

It runs the real hall, rules and store on a real file. To repeat a failure:

    python -m tests.rigs.simulation SEED
"""

import asyncio
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from schimmel.game import actions as do
from schimmel.game.options import Options, Pace, PartialOptions
from schimmel.game.refusal import Refusal
from schimmel.game.state import Ending, Phase
from schimmel.game.variants import Auction, Rules
from schimmel.outages import Cause, Outages
from schimmel.runtime.clock import ManualClock
from schimmel.runtime.shards import Shards
from schimmel.store import audit, erasures, games, servers, wallets
from schimmel.store.database import StorageError, connect
from schimmel.store.wallets import Owner
from schimmel.tables.hall import Hall
from schimmel.upkeep import erasure
from schimmel.upkeep.eraser import Eraser, InTheBot
from schimmel.views.board import board
from schimmel.views.calls import calls
from schimmel.views.refusals import refused
from tests.rigs import buttons, recount
from tests.rigs.games import Play
from tests.rigs.reading import ENGLISH
from tests.rigs.stock import everything_in
from tests.rigs.unsynced import UnsyncedDatabase

GAMES = 40
_CHANNELS, _USERS, _SERVERS = 8, 8, 2


@dataclass(frozen=True)
class _PlayAgain:
    by: str
    last: object


class _Disk:
    """Stands in for aiosqlite's thread, whose timing no seed decides. Some commits fail."""

    def __init__(self, db, rng):
        self._db, self._rng, self._queue = db, rng, asyncio.Lock()

    async def run(self, work):
        async with self._queue:
            await self._dawdle()
            try:
                return work(self)
            finally:
                await self._dawdle()

    def execute(self, statement, *values):
        if statement == "COMMIT" and self._rng.random() < 0.03:
            raise sqlite3.OperationalError("disk I/O error")
        return self._db.execute(statement, *values)

    def __getattr__(self, name):
        return getattr(self._db, name)

    async def _dawdle(self):
        for _ in range(self._rng.randrange(3)):
            await asyncio.sleep(0)


class Simulation:
    def __init__(self, seed, db):
        self.rng, self.db, self.tally = Random(seed), db, Counter()
        self._late, self._acknowledged, self._checked = [], {}, {}
        self._last_game = {}  # by channel
        self._agreed = Counter()
        self._taken_unasked = []
        self._changes = []  # whose boards and calls have yet to be tried
        # Each id is long enough to be searched for. A newcomer replaces whoever is erased.
        self.users = [f"user-{number}-0." for number in range(_USERS)]
        self._leaving = None  # takes no new seat, and keeps asking to be erased
        self._erased = set()  # and not yet searched for

    async def run(self):
        await self._start(now=0)
        while self.tally["finished"] < GAMES:
            assert self.tally["steps"] < 500 * GAMES, "the games do not end"
            self.tally["steps"] += 1
            await self._step()
            self._check()
        await self.finish_erasures()
        await self.clock.stop()
        self._check_wallets()
        return self.tally

    async def _start(self, now):
        self.database = UnsyncedDatabase(Path("simulated"))
        disk = _Disk(self.db, self.rng)
        self.database._writer = self.database._reader = self.database._scanner = disk
        self.clock = ManualClock(now)
        self.outages = Outages(self.clock, self.database, Shards(), self.hears)
        self.outages.watch(partial(asyncio.sleep, 0))
        self.hall = Hall(self.database, self.clock, self.outages, self._secret)
        self.hall.listeners.append(self._acknowledge)
        await self.hall.load(lambda _: True)
        await self.load()
        self.eraser = Eraser(
            self.database,
            self.clock,
            InTheBot(self.hall, self.live_events, self.members),
            between_steps_seconds=0,
        )
        self.eraser.go_on()
        self.outages.end(Cause.OFFLINE, missed_messages=True)

    async def load(self):
        self.live_events = self.members = None  # there are no events

    async def erase(self, user):
        with suppress(erasure.StillPlaying, StorageError):
            await self.eraser.erase_person(user)

    def note_erasures(self, guilds, users):
        """Return those of these people whose erasure has been stored, and remember to search."""
        stored = {
            user
            for user in users
            for guild in set(guilds).intersection(servers.all_ids(self.db))
            if erasures.remembered(self.db, guild, user, now=0)
        }
        self._erased |= stored
        return stored

    def check_erasures(self):
        """When no job is left, no erased id is, and all that follows from the games is right."""
        if jobs := erasures.under_way(self.db):
            self.tally["erasures seen half done"] += len(jobs)
        elif self._erased:
            stored = everything_in(self.db)
            assert [user for user in self._erased if user in stored] == [], "still named"
            assert recount.disagreements(self.db) == []
            self.tally["erasures"] += len(self._erased)
            self._erased.clear()

    async def finish_erasures(self):
        for _ in range(20):
            if erasures.under_way(self.db):
                await self.clock.advance(60)
        assert erasures.under_way(self.db) == [], "an erasure does not end"
        self.check_erasures()

    async def hears(self, shard, within):
        return True

    def _secret(self):
        return self.rng.randbytes(32).hex()

    def _acknowledge(self, change):
        self._acknowledged[change.table.guild, change.after.id] = change.table.stored.moves
        self._check_consent(change)
        self._changes.append((change.table.stored, change.before))
        if change.after.over:
            self._last_game[change.table.channel] = change.after
            self.tally[change.after.outcome] += 1

    async def _step(self):
        """A burst of moves: some twice, some held back from earlier, and in any order."""
        rng = self.rng
        if self._leaving is None and self.hall.tables():
            self._choose_who_leaves()
        moves = [move for channel in range(_CHANNELS) for move in self._moves(channel)]
        moves += [move for move in moves if rng.random() < 0.1] + self._late
        self._late = [move for move in moves if rng.random() < 0.05]
        rng.shuffle(moves)
        tasks = [asyncio.create_task(self._make(*move)) for move in moves]
        erases = False
        if self._leaving:
            tasks.append(asyncio.create_task(self.erase(self._leaving)))
            erases = all(table.game.seat_of(self._leaving) is None for table in self.hall.tables())
        if rng.random() < (0.5 if erases else 0.98):
            await asyncio.gather(*tasks)
            await self.clock.advance(rng.choice([0, 0.5, 2, 2, 5, 30]))
            return
        if erases:
            await self.erasure_is_stored(tasks[-1])
        await self._crash(tasks, most_hops=40, downtimes=[1, 100, 100_000])

    async def erasure_is_stored(self, erasing):
        while not erasing.done() and not erasures.under_way(self.db):
            await asyncio.sleep(0)

    def _choose_who_leaves(self):
        """Their own acts would bring them back, so a newcomer makes their moves from now on."""
        known = [user for user in self.users if erasure.servers_naming(self.db, user)]
        self._leaving = self.rng.choice(known)
        self.users[self.users.index(self._leaving)] = f"user-{self.tally['steps']}."
        self._late.clear()

    async def _crash(self, tasks, most_hops, downtimes):
        """It can fall anywhere, also between a commit and its answer."""
        for _ in range(self.rng.randrange(most_hops)):
            await asyncio.sleep(0)
        for task in tasks:
            task.cancel()
        await self.clock.stop()
        if tasks:
            await asyncio.wait(tasks)
        for task in tasks:
            assert task.cancelled() or task.result() is None
        self.tally["restarts"] += 1
        await self._start(self.clock.now() + self.rng.choice(downtimes))

    def _moves(self, channel):
        rng, table = self.rng, self.hall.at(channel)
        stranger = rng.choice(self.users)
        if rng.random() < 0.02:
            yield channel, stranger  # claims the daily coins
        last = self._last_game.get(channel)
        if last and rng.random() < (0.5 if table is None else 0.1):
            yield (
                channel,
                _PlayAgain(
                    rng.choice([*sorted(last.people.intersection(self.users)), stranger]), last
                ),
            )
        if table is None:
            stake, ante = rng.choice([10, 50, 100, 100]), rng.choice([0, 1, 5])
            rules, auction, pace = (rng.choice(list(kind)) for kind in (Rules, Auction, Pace))
            yield channel, Options(stake, rules, auction, ante, rng.random() < 0.1, pace)
            return
        game, lot = table.game, len(table.game.sales)
        people = [player.id for player in game.players if not player.computer]
        someone = rng.choice([*people, stranger])
        rare = [
            do.Leave(someone),
            do.Cancel(someone, rng.random() < 0.5),
            do.SwitchAutoRoll(someone),
        ]
        if rng.random() < 0.03:
            yield channel, rng.choice([*rare, do.Close(Ending.CHANNEL_LOST)])
        if game.phase is Phase.LOBBY:
            for _ in range(3):
                yield channel, do.Join(rng.choice(self.users), "guest", game.options.at_risk)
            if rng.random() < 0.1:
                yield channel, do.AskForFriendly(stranger, "guest")
                yield channel, do.Leave(people[0])  # and someone else is the host
            hosts = [do.Start, do.AddComputer, do.RemoveComputer]
            yield channel, rng.choices(hosts, [8, 1, 1])[0](someone)
            if rng.random() < 0.3:
                terms = PartialOptions(
                    stake=rng.choice([None, 10, 50, 100]),
                    friendly=rng.choice([None, None, False, False, True]),
                    pace=rng.choice([None, Pace.QUICK]),
                )
                yield channel, do.ChangeTerms(people[0], terms)
        elif game.phase is Phase.THROWING:
            for player in rng.choices(people, k=2 * len(people)):
                yield channel, do.Roll(player, rng.choice([None, len(game.throws)]))
        else:
            yield channel, do.Shown(lot, self.clock.now())
            for player in people:
                bid = do.Bid(player, game.lot.price + rng.randint(-1, 8), lot=lot)
                yield channel, rng.choice([bid, do.Pass(player, lot), do.Pass(player)])

    async def _make(self, channel, move):
        guild, result = channel % _SERVERS, None
        if isinstance(move, Options):
            host = Owner(guild, self.rng.choice(self.users), "host")
            self._agree(channel, host.user, move.at_risk)
            result = await self.hall.open(channel, host, move)
        elif isinstance(move, _PlayAgain):
            result = await self._play_again(channel, Owner(guild, move.by, "guest"), move.last)
        elif isinstance(move, str):
            try:
                owner = Owner(guild, move, "guest")
                await self.database.write(wallets.claim_daily, owner, 50, self.clock.now())
            except StorageError:
                self.tally["refused: storage"] += 1
        elif table := self.hall.at(channel):
            result = await self._play_as_agreed(table, move)
        if result:
            self.tally[f"refused: {result.why}" if isinstance(result, Refusal) else "moves"] += 1

    async def _play_again(self, channel, player, last):
        """As the lobby's cog does. Everyone agrees to the stake that the button shows."""
        self.tally["rematches"] += 1
        stake = last.options.at_risk
        if table := self.hall.at(channel):
            return await self._play_as_agreed(table, do.Join(player.user, player.name, stake))
        self._agree(channel, player.user, stake)
        return await self.hall.open(channel, player, last.options, last)

    async def _play_as_agreed(self, table, move):
        if isinstance(move, do.Join):
            self._agree(table.channel, move.by, move.agreed)
        elif isinstance(move, do.ChangeTerms):
            self._agree(table.channel, move.by, move.given.stake or 0)
        result = await self.hall.play(table, move)
        user = getattr(move, "by", None)
        if isinstance(result, Refusal) and user and not table.game.over:
            answer = refused(result, user, move, table.game, ENGLISH)
            self._try_buttons(table.stored, answer.buttons, [user])
        return result

    def _try_buttons(self, stored, shown, meant_for=()):
        if shown:
            self.tally["buttons"] += buttons.check_table(stored, shown, self.clock.now(), meant_for)

    def _check_buttons(self):
        """Drawing a board is slow, so only some are."""
        for number, (stored, before) in enumerate(self._changes):
            game = stored.game
            if number % 8 == 0 and not game.over:
                self._try_buttons(stored, board(game, ENGLISH, self.clock.now()).buttons)
            for call in calls(before, game, ENGLISH):
                if call.notice is not None:
                    self._try_buttons(stored, call.notice.buttons, call.notice.mention)
        self._changes.clear()

    def _agree(self, channel, user, stake):
        """Note a stake that someone has pressed or typed in this step."""
        self._agreed[channel, user] = max(stake, self._agreed[channel, user])

    def _check_consent(self, change):
        """A wallet gives more to a table only up to what its owner has just agreed to."""
        before = games.stakes(change.before) if change.before else {}
        for user, stake in games.stakes(change.after).items():
            if stake > max(before.get(user, 0), self._agreed[change.table.channel, user]):
                self._taken_unasked.append((change.after.id, user, stake))

    def _check(self):
        assert self._taken_unasked == [], "coins moved without consent"
        self._agreed.clear()
        assert audit.faults(self.db) == []
        self._check_buttons()
        if self._leaving and self.note_erasures(range(_SERVERS), [self._leaving]):
            self._leaving = None
        self.check_erasures()
        on_disk = {stored.channel: stored for stored in games.running(self.db)}
        assert {table.channel: table.stored for table in self.hall.tables()} == on_disk
        for (guild, game), moves in self._acknowledged.items():
            assert games.get(self.db, guild, game).moves >= moves
        self._acknowledged.clear()
        for channel, stored in on_disk.items():
            if self._checked.get(channel) != stored.game:
                self._checked[channel] = stored.game
                _assert_it_ends_untouched(stored)

    def _check_wallets(self):
        """Each wallet, worked out from the games and the daily claims alone."""
        for guild in range(_SERVERS):
            expected = Counter()
            for stored in games.of_server(self.db, guild):
                game = stored.game
                for player in () if game.options.friendly else game.players:
                    put = player.purse if game.phase is Phase.LOBBY else game.options.stake
                    expected[player.id] += player.purse * game.over - put
            for user, balance in wallets.balances(self.db, guild):
                (claims,) = self.db.execute(
                    "SELECT count(*) FROM ledger WHERE guild = ? AND key GLOB ?",
                    (guild, f"daily:*:{user}"),
                ).fetchone()
                assert balance == 250 + 50 * claims + expected[user]


def _assert_it_ends_untouched(stored):
    # With the throws' time used up, the clock has them all thrown in one step.
    play = Play(stored.game, stored.secret, stored.game.moved_at)
    for _ in range(25):
        if play.game.phase is Phase.THROWING:
            play.game = replace(play.game, limit=play.game.deadline)
        if play.expire().game.over:
            return
        play.show()
    raise AssertionError(f"game {stored.game.id} cannot end")


def simulate(seed, kind=Simulation):
    """Play `GAMES` games to their end, and return a tally of what happened."""
    aliases = Random(seed)  # of erased people: their order bears on the seating
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(connect(Path(folder, "s.db"))) as db,
        patch("secrets.token_hex", lambda size: aliases.randbytes(size).hex()),
    ):
        try:
            return asyncio.run(kind(seed, db).run())
        except Exception as error:
            error.add_note(f"Seed {seed}. Repeat it with: python -m {kind.__module__} {seed}")
            raise


if __name__ == "__main__":
    print(simulate(int(sys.argv[1])))
