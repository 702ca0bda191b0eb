"""What the organiser chose."""

from dataclasses import dataclass

from schimmel.events.state.schedule import Schedule
from schimmel.game.options import Options, Pace

MAX_NAME_CHARACTERS = 80

# A round's time limit, unless the organiser gives one.
USUAL_MINUTES = {Pace.QUICK: 6, Pace.NORMAL: 10, Pace.RELAXED: 30}


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    name: str
    channel: int
    schedule: Schedule
    rounds: int  # at each sitting, before its last
    options: Options  # of every table
    counted_nights: int = 1  # how many of each player's best. Planning fixes that for good.
    minutes: int = USUAL_MINUTES[Pace.NORMAL]  # a round's time limit
    prizes: tuple[int, int, int] = (0, 0, 0)  # coins for the first, the second and the third
    role: int | None = None  # for the winner
    ping: int | None = None  # a role to call
    announced_in: int | None = None  # a channel other than the one in which it is played
    listed: bool = True  # in the server's event list
    description: str = ""
    emoji: str | None = None  # one of the server's own, with which the name was typed
    listing_text: str | None = None  # as someone has rewritten it in the server's event list
    host: str | None = None  # of a party
    holiday: str | None = None
    has_a_namesake: bool = False  # so its threads need more than its name

    @property
    def party(self) -> bool:
        return self.host is not None

    @property
    def weekly(self) -> bool:
        return self.schedule.weekly

    @property
    def series(self) -> bool:
        return not self.weekly and len(self.schedule.nights_first_planned) > 1

    @property
    def sitting_minutes(self) -> int:
        """The longest that a sitting can take: all of its rounds, and half a minute between."""
        games = self.rounds + 1
        return games * self.minutes + games // 2
