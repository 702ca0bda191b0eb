"""What an event does at its tables: dealing them, watching them, and fetching their results.

Each step is given the event, and returns the order that follows from what it found, or None.
"""

from dataclasses import replace

from schimmel.events import orders
from schimmel.events.ports import DiscordPorts
from schimmel.events.rules import rounds
from schimmel.events.rules.standings import winners
from schimmel.events.state.event import Event
from schimmel.events.state.progress import EventTable
from schimmel.events.state.stages import Stage
from schimmel.game import lobby
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import Ending, Game
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater
from schimmel.store import games
from schimmel.store.database import Database
from schimmel.store.games import StoredGame
from schimmel.tables.hall import Hall


class Referee:
    def __init__(self, hall: Hall, database: Database, discord: DiscordPorts, clock: Clock) -> None:
        self._hall = hall
        self._database = database
        self._threads = discord.threads
        self._members = discord.members
        self._clock = clock

    async def watch_tables(self, event: Event, *, time_is_up: bool) -> orders.Order | None:
        """Close the tables whose round is over, and bar the players who have been removed."""
        for thread in event.posted.threads:
            table = self._hall.at(thread)
            if table is None or table.stored.event != event.id:
                continue
            if time_is_up and table.game.gathering and rounds.awaits_result_of(event, table.game):
                return orders.ExtendRound()
            for action in rounds.actions_due(event, table.game, time_is_up=time_is_up):
                result = await self._hall.play(table, action)
                if isinstance(result, Refusal) and result.why is Why.STORAGE:
                    raise TryLater
        return None

    async def fetch_results(self, event: Event) -> orders.Order | None:
        """Find the round's games that have ended. They are read from disk, as after a restart."""
        ended = []
        for table in event.progress.unscored:
            live = self._hall.at(table.thread)
            if live is not None and live.game.id == table.game:
                continue
            stored = await self._database.read(games.get, event.guild, table.game)
            if stored is None:
                ended.append(self._draw_in_place_of(event, table))
            elif stored.game.over:
                ended.append(stored.game)
        return orders.TablesEnded(tuple(ended)) if ended else None

    async def deal(self, event: Event) -> orders.Order | None:
        """Make a game for each waiting table for which there is a thread."""
        waiting = event.progress.waiting
        ready: list[int] = []
        unusable: list[int] = []
        for thread in rounds.free_threads(event):
            if len(ready) == len(waiting):
                break
            if await self._threads.can_use(event, thread) and self._hall.at(thread) is None:
                ready.append(thread)
            else:
                unusable.append(thread)
        dealt = tuple(
            self._new_game(event, thread, players)
            for thread, players in zip(ready, waiting, strict=False)
        )
        return orders.Deal(dealt, tuple(unusable)) if dealt or unusable else None

    async def check_leaders(self, event: Event) -> orders.Order | None:
        """Ask Discord whether those who would get the prizes are still in the server."""
        if event.stage is not Stage.JUDGING:
            return None
        members = []
        gone = []
        for leader in winners(event):
            if await self._members.has(event, leader.id, urgent=True):
                members.append(leader.id)
            else:
                gone.append(leader.id)
        return orders.LeadersChecked(members=tuple(members), gone=tuple(gone))

    def _draw_in_place_of(self, event: Event, unreadable: EventTable) -> Game:
        """Return a game that its players have drawn, so that the round can end.

        It ends as if its thread were lost: no result is told there, and it is not used again.
        """
        game = self._new_game(event, unreadable.thread, unreadable.players).game
        players = tuple(replace(player, acted=True) for player in game.players)
        drawn = replace(game, commitment=unreadable.game, players=players)
        return drawn.called_off(Ending.CHANNEL_LOST)

    def _new_game(self, event: Event, thread: int, players: tuple[str, ...]) -> StoredGame:
        names = {entrant.id: entrant.name for entrant in event.roster.entrants}
        people = [(user, names[user]) for user in players]
        secret = self._hall.new_secret()
        now = self._clock.now()
        game = lobby.open_refereed(event.plan.options, people, secret, now)
        return StoredGame(event.guild, thread, now, secret, game, event=event.id)
