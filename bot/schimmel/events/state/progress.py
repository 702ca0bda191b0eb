"""How far an event has come: its stage, its clock, who is here, and the rounds."""

from dataclasses import dataclass

from schimmel.events.state.schedule import Schedule
from schimmel.events.state.stages import Stage


@dataclass(frozen=True, slots=True)
class EventTable:
    """One game of a round. Its points are stored, so that new scoring changes no past result."""

    game: str
    thread: int
    players: tuple[str, ...]
    purses: tuple[int, ...] = ()  # at its end, and empty until then
    points: tuple[int, ...] = ()  # what each has earned
    idle: tuple[str, ...] = ()  # those who made no move
    dropped: tuple[str, ...] = ()  # those who lost their check-in for that

    @property
    def scored(self) -> bool:
        return bool(self.purses)


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    night: int  # its number
    number: int  # from 1, at each sitting
    last: bool = False  # of its sitting: it is seated by standing, with the top table first
    tables: tuple[EventTable, ...] = ()
    waiting: tuple[tuple[str, ...], ...] = ()  # the players of each table that has no thread yet


@dataclass(frozen=True, slots=True)
class Placed:
    user: str
    place: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Progress:
    stage: Stage = Stage.SIGN_UP
    deadline: float | None = None  # `Stage` says what happens then
    alive_at: float | None = None  # when the event's clock was last known to run
    paused: bool = False  # the next round waits for the organiser
    checked_in: tuple[str, ...] = ()  # to this sitting
    excused: tuple[str, ...] = ()  # those who have said "Not tonight"
    rounds: tuple[Round, ...] = ()  # of all sittings
    earlier_rounds: int = 0  # how many of them belong to earlier sittings
    places: tuple[Placed, ...] = ()  # stored at the end, so that new scoring changes no podium
    brought_forward_from: float | None = None  # the start to which it returns if nobody comes
    cancelled_in: Stage | None = None  # by a person, who may undo that
    gone: tuple[str, ...] = ()  # those who were found to have left the server
    called: bool = False  # check-in has opened
    answered: tuple[str, ...] = ()  # all who have ever checked in, or excused themselves
    unreminded_since: float | None = None  # its announcement, until the reminder is dealt with
    next_week_made: bool = False
    schedule_before: Schedule | None = None  # the last change, for as long as that can be undone
    schedule_changes: int = 0  # counted, so that an old Undo cannot take back a newer change

    @property
    def current_round(self) -> Round | None:
        """This sitting's round that is being played or, in a break, has just been."""
        return self.rounds[-1] if len(self.rounds) > self.earlier_rounds else None

    @property
    def round_number(self) -> int:
        """That of the current round, and 0 before this sitting's first."""
        return self.current_round.number if self.current_round else 0

    @property
    def last_round_begun(self) -> bool:
        return self.current_round is not None and self.current_round.last

    @property
    def tables(self) -> list[EventTable]:
        """Those of all rounds on all nights."""
        return [table for played in self.rounds for table in played.tables]

    @property
    def nights_played(self) -> list[int]:
        """The numbers of those on which a game has been scored."""
        scored = [one for one in self.rounds if any(table.scored for table in one.tables)]
        return sorted({played.night for played in scored})

    @property
    def current_tables(self) -> tuple[EventTable, ...]:
        return self.current_round.tables if self.current_round else ()

    @property
    def unscored(self) -> list[EventTable]:
        return [table for table in self.current_tables if not table.scored]

    @property
    def waiting(self) -> tuple[tuple[str, ...], ...]:
        return self.current_round.waiting if self.current_round else ()

    def table_of(self, game: str) -> EventTable:
        return next(table for table in self.tables if table.game == game)

    def round_of(self, table: EventTable) -> Round:
        return next(played for played in self.rounds if table in played.tables)
