"""Putting a nameless stranger in a person's place, in the database.

An erasure is stored first, as a job for each server. What is left to do is then always worked out
from what still names the person, so a job can stop anywhere and go on later. Meanwhile they get no
seat, and whatever else comes to name them is found by the next look.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from sqlite3 import Connection

from schimmel.events import storage
from schimmel.events.rules import entries
from schimmel.events.state.event import Event
from schimmel.game import engine, evening
from schimmel.game.actions import Erase
from schimmel.game.state import Game
from schimmel.store import call_list, erasures, games, ledger, results, seasons, seats, servers
from schimmel.store.erasures import Job, new_alias
from schimmel.store.games import StoredGame
from schimmel.store.ledger import HOUSE, Transfer
from schimmel.upkeep import health

# Moves wait while a step runs, so each run does little.
_GAMES_A_STEP = 5
_TRANSFERS_A_STEP = 20

# Does a little of a job, leaves the books right, and returns whether its share is done.
Step = Callable[[Connection], bool]


class StillPlaying(Exception):
    """The person has a seat at a live table."""


@dataclass(frozen=True, slots=True)
class Left:
    """What a job has yet to do. A running bot holds the live things, so only it may change them."""

    live_games: list[StoredGame]
    live_events: list[Event]
    steps: list[Step]

    @property
    def is_nothing(self) -> bool:
        return not (self.live_games or self.live_events or self.steps)


def servers_naming(db: Connection, user: str) -> list[int]:
    """List the servers that store this person's id. It is slow."""
    guilds = set(servers.knowing(db, user, ledger.wallet(user)))
    guilds.update(stored.guild for stored in games.running_with(db, user))
    guilds.update(event.guild for event in storage.naming(db, user))
    bad_rows = health.bad_rows_naming(db, user)
    guilds.update(guild for guild, _ in (*bad_rows.games, *bad_rows.events))
    return sorted(guilds)


def confirm(db: Connection, user: str, guilds: list[int], now: float) -> None:
    """Store a job for each of these servers. Raises `StillPlaying`.

    A table in a server that has removed the bot may wait for weeks, so its job ends that one.
    """
    for stored in games.running_with(db, user):
        if stored.game.seat_of(user) is not None and servers.has_the_bot(db, stored.guild):
            raise StillPlaying
    for guild in set(guilds).intersection(servers.all_ids(db)):
        erasures.begin(db, Job(guild, user), now)


def left_of(db: Connection, job: Job, now: float) -> Left:
    """Look what still names a job's person. It is slow, and changes nothing."""
    guild = job.guild
    user = job.user
    live_games = [stored for stored in games.running_with(db, user) if stored.guild == guild]
    steps: list[Step] = []
    bad_rows = health.bad_rows_naming(db, user).of_server(guild)
    if bad_rows.games or bad_rows.events:
        steps.append(partial(_drop, bad_rows=bad_rows, now=now))
    live_events = []
    for event in storage.of_server(db, guild):
        if not event.settled:
            if event.names(user) or entries.could_take_back(event, user):
                live_events.append(event)
        elif event.names(user):
            steps.append(partial(_erase_from_event, job=job, event=event.id))
    has_a_seat = any(stored.game.seat_of(user) is not None for stored in live_games)
    if not has_a_seat and guild in servers.knowing(db, user, ledger.wallet(user)):
        steps.append(partial(_erase_from_lists, job=job))
        steps.append(partial(_erase_from_games, job=job))
        steps.append(partial(_erase_wallet, job=job, alias=new_alias(), now=now))
    return Left(live_games, live_events, [partial(_unless_done, job, step) for step in steps])


def go_on(db: Connection, job: Job, now: float, *, beside_a_bot: bool = False) -> bool:
    """Do all of a job that takes no running bot, and return whether that was all of it.

    Without a bot, that leaves only a winner's role to be taken off.
    """
    last_seen = None
    while not (left := left_of(db, job, now)).is_nothing:
        if not beside_a_bot:
            for stored in left.live_games:
                _erase_from_live_game(db, stored, job.user, now)
            for event in left.live_events:
                _erase_from_event(db, job, event.id)
        for step in left.steps:
            while not step(db):
                pass
        if not left.steps and left == last_seen:
            return False
        last_seen = left
    erasures.end(db, job)
    return True


def _unless_done(job: Job, step: Step, db: Connection) -> bool:
    """Another process may have finished the job, and its person may be back since."""
    return job not in erasures.jobs(db) or step(db)


def _drop(db: Connection, bad_rows: health.BadRows, now: float) -> bool:
    health.drop(db, bad_rows, now)
    return True


def _erase_from_live_game(db: Connection, stored: StoredGame, user: str, now: float) -> None:
    after = engine.apply(stored.game, stored.secret, Erase(user), now)
    assert isinstance(after, Game), "only a game that is over refuses that"
    games.save(db, stored.game, replace(stored, game=after, moves=stored.moves + 1))
    if after.over:
        results.record(db, replace(stored, game=after), seats.of_game(after))


def _erase_from_event(db: Connection, job: Job, event: str) -> bool:
    if found := storage.get(db, job.guild, event):
        storage.save(db, entries.erase(found, job.user, new_alias()))
    return True


def _erase_from_lists(db: Connection, job: Job) -> bool:
    seasons.erase(db, job.guild, job.user)
    call_list.erase(db, job.guild, job.user)
    return True


def _erase_from_games(db: Connection, job: Job) -> bool:
    batch = games.of_player(db, job.guild, job.user, most=_GAMES_A_STEP)
    for stored in batch:
        games.rewrite(db, job.guild, evening.erase(stored.game, job.user, new_alias()))
        seats.delete(db, job.guild, user=job.user, game=stored.game.id)
    if not batch:
        seats.delete_all(db, job.guild, job.user)  # any that are left are of dropped games
    return not batch


def _erase_wallet(db: Connection, job: Job, alias: str, now: float) -> bool:
    guild = job.guild
    account = ledger.wallet(job.user)
    balance = ledger.balance(db, guild, account)
    if balance is None:
        return True
    erasures.note_wallet(db, job)
    if balance > 0:
        nameless_key = new_alias()
        transfer = Transfer(nameless_key, source=account, target=HOUSE, amount=balance)
        ledger.post(db, guild, transfer, now)
    done = ledger.anonymise(db, guild, account, alias=alias, most=_TRANSFERS_A_STEP, now=now)
    if done:
        ledger.close_account(db, guild, account)
    return done
