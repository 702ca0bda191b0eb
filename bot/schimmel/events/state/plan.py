"""What the organiser chose."""

from dataclasses import dataclass
from datetime import date

from schimmel.game.options import Options, Pace

MAX_NAME_CHARACTERS = 80

# A round's time limit, unless the organiser gives one.
USUAL_MINUTES = {Pace.QUICK: 6, Pace.NORMAL: 10, Pace.RELAXED: 30}


@dataclass(frozen=True, slots=True)
class Night:
    number: int  # within its holiday, so a night that is left out leaves a gap
    start: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Dates:
    """The fields of a plan that say when it is played, kept so that a change can be undone."""

    nights: tuple[Night, ...]
    usual_start: float | None
    skipped: tuple[date, ...]
    until: date | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    name: str
    channel: int
    nights: tuple[Night, ...]
    rounds: int  # each night, before its final
    options: Options  # of every table
    minutes: int = USUAL_MINUTES[Pace.NORMAL]  # a round's time limit
    prizes: tuple[int, int, int] = (0, 0, 0)  # coins for the first, the second and the third
    role: int | None = None  # for the winner
    ping: int | None = None  # a role to call
    announced_in: int | None = None  # a channel other than the one in which it is played
    listed: bool = True  # in the server's event list
    zone: str = "UTC"  # in which its hours were meant
    usual_start: float | None = None  # of a weekly night this week, even if it has been moved
    skipped: tuple[date, ...] = ()  # later evenings on which a weekly night is left out
    until: date | None = None  # a weekly night's last evening
    skip_friday: bool = False
    description: str = ""
    emoji: str | None = None  # one of the server's own, with which the name was typed
    listing_text: str | None = None  # as someone has rewritten it in the server's event list
    host: str | None = None  # of a party
    holiday: str | None = None

    @property
    def dates(self) -> Dates:
        return Dates(
            nights=self.nights, usual_start=self.usual_start, skipped=self.skipped, until=self.until
        )

    @property
    def party(self) -> bool:
        return self.host is not None

    @property
    def weekly(self) -> bool:
        return self.usual_start is not None

    @property
    def series(self) -> bool:
        return len(self.nights) > 1

    @property
    def night_minutes(self) -> int:
        """The longest that a night can take: its rounds, its final, and half a minute between."""
        games = self.rounds + 1
        return games * self.minutes + games // 2

    @property
    def counted_nights(self) -> int:
        """How many of each player's best nights count. One in four may be missed, or else one."""
        may_be_missed = max(1, len(self.nights) // 4)
        return max(1, len(self.nights) - may_be_missed)
