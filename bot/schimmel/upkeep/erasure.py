"""What is left of an erasure, in steps. A person gives way to a nameless stranger. A server goes.

An erasure is stored first. What is left to do is then always worked out from the database, so it
can stop anywhere and go on later. Meanwhile a person gets no seat, and whatever else comes to name
them is found by the next look.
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
from schimmel.store import (
    call_list,
    erasures,
    games,
    ledger,
    results,
    rows,
    seasons,
    seats,
    servers,
)
from schimmel.store.erasures import Erasure, OfPerson, OfServer, new_alias
from schimmel.store.games import StoredGame
from schimmel.store.ledger import HOUSE, Transfer
from schimmel.upkeep import health

# Moves wait while a step runs, so each run does little.
_GAMES_A_STEP = 5
_TRANSFERS_A_STEP = 20
_ROWS_A_STEP = 100

# Does a little of an erasure, leaves the books right, and returns whether its share is done.
Step = Callable[[Connection], bool]


class StillPlaying(Exception):
    """The person has a seat at a live table."""


@dataclass(frozen=True, slots=True)
class Left:
    """A running bot holds the live things, so they change only by way of it."""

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


def confirm(db: Connection, user: str, guilds: list[int], now: float) -> list[OfPerson]:
    """Store a person's erasure from each of these servers. Raises `StillPlaying`.

    A table in a server that has removed the bot may wait for weeks, so the erasure ends that one.
    """
    for stored in games.running_with(db, user):
        if stored.game.seat_of(user) is not None and servers.has_the_bot(db, stored.guild):
            raise StillPlaying
    confirmed = [OfPerson(guild, user) for guild in servers.all_ids(db) if guild in guilds]
    for person in confirmed:
        erasures.begin(db, person, now)
    return confirmed


def left_of(db: Connection, erasure: Erasure, now: float) -> Left:
    """Look what is still there. It is slow, and changes nothing."""
    if isinstance(erasure, OfPerson):
        return _left_of_person(db, erasure, now)
    steps: list[Step] = [partial(_delete_rows, server=erasure)]
    return Left([], [], steps if rows.first_table_with(db, erasure.guild) else [])


def _delete_rows(db: Connection, server: OfServer) -> bool:
    table = rows.first_table_with(db, server.guild)
    if table is not None:
        rows.delete(db, table, server.guild, most=_ROWS_A_STEP)
    return table is None


def _left_of_person(db: Connection, person: OfPerson, now: float) -> Left:
    guild = person.guild
    user = person.user
    live_games = [stored for stored in games.running_with(db, user) if stored.guild == guild]
    steps: list[Step] = []
    bad_rows = health.bad_rows_naming(db, user).of_server(guild)
    if bad_rows.games or bad_rows.events:
        steps.append(partial(_drop, bad_rows=bad_rows, now=now))
    live_events = []
    for event in storage.of_server(db, guild):
        if not event.settled:
            if user in event.people or entries.could_take_back(event, user):
                live_events.append(event)
        elif user in event.people:
            steps.append(partial(erase_from_event, person=person, event=event.id))
    has_a_seat = any(stored.game.seat_of(user) is not None for stored in live_games)
    if not has_a_seat and guild in servers.knowing(db, user, ledger.wallet(user)):
        steps.append(partial(_erase_from_lists, person=person))
        steps.append(partial(_erase_from_games, person=person))
        steps.append(partial(_erase_wallet, person=person, alias=new_alias(), now=now))
    return Left(live_games, live_events, steps)


def _drop(db: Connection, bad_rows: health.BadRows, now: float) -> bool:
    health.drop(db, bad_rows, now)
    return True


def erase_from_live_game(db: Connection, stored: StoredGame, user: str, now: float) -> None:
    after = engine.apply(stored.game, stored.secret, Erase(user), now)
    assert isinstance(after, Game), "only a game that is over refuses that"
    games.save(db, stored.game, replace(stored, game=after, moves=stored.moves + 1))
    if after.over:
        results.record(db, replace(stored, game=after), seats.of_game(after))


def erase_from_event(db: Connection, person: OfPerson, event: str) -> bool:
    if found := storage.get(db, person.guild, event):
        storage.save(db, entries.erase(found, person.user, new_alias()))
    return True


def _erase_from_lists(db: Connection, person: OfPerson) -> bool:
    seasons.erase(db, person.guild, person.user)
    call_list.erase(db, person.guild, person.user)
    return True


def _erase_from_games(db: Connection, person: OfPerson) -> bool:
    batch = games.of_player(db, person.guild, person.user, most=_GAMES_A_STEP)
    for stored in batch:
        games.rewrite(db, person.guild, evening.erase(stored.game, person.user, new_alias()))
        seats.delete(db, person.guild, user=person.user, game=stored.game.id)
    if not batch:
        seats.delete_all(db, person.guild, person.user)  # any that are left are of dropped games
    return not batch


def _erase_wallet(db: Connection, person: OfPerson, alias: str, now: float) -> bool:
    guild = person.guild
    account = ledger.wallet(person.user)
    balance = ledger.balance(db, guild, account)
    if balance is None:
        return True
    erasures.note_wallet(db, person)
    if balance > 0:
        nameless_key = new_alias()
        transfer = Transfer(nameless_key, source=account, target=HOUSE, amount=balance)
        ledger.post(db, guild, transfer, now)
    done = ledger.anonymise(db, guild, account, alias=alias, most=_TRANSFERS_A_STEP, now=now)
    if done:
        ledger.close_account(db, guild, account)
    return done
