"""Points and places."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from schimmel.events.state.event import Event

MOST_POINTS = 24  # it divides evenly among 1 to 4 opponents, halves for ties included


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    id: str
    name: str
    points: int  # of the nights that count
    chips: int  # won or lost
    games: int
    nights: tuple[int, ...]  # the points of each
    final: int | None  # the purse at the final table of a one-night event
    moved: bool  # in any game of the event
    gone: bool  # from the server

    @property
    def can_win(self) -> bool:
        return self.moved and not self.gone


@dataclass(slots=True)
class _Tally:
    """One player's games, while they are being added up."""

    points_by_night: Counter[int] = field(default_factory=Counter)
    chips: int = 0
    games: int = 0
    final: int | None = None


def points(purse: int, purses: tuple[int, ...]) -> int:
    """Return a purse's points: by the share of opponents beaten, so 12 on average at any table."""
    opponents = len(purses) - 1
    beaten = sum(1 for other in purses if other < purse)
    tied = purses.count(purse) - 1
    return (MOST_POINTS * beaten + MOST_POINTS // 2 * tied) // opponents


def standings(event: Event, night: int | None = None) -> list[Standing]:
    """Return everyone who has played, best first: over the whole event, or on one night.

    A one-night event's final decides the first places. In a series a final scores like a round.
    Ties go to the most chips won, and then to whoever signed up first. Those who cannot win come
    last.
    """
    tallies = _tallies(event, night)
    movers = _movers(event)
    rows = []
    for entrant in event.roster.entrants:
        tally = tallies.get(entrant.id)
        if tally is None or entrant.removed:
            continue
        nights = tuple(tally.points_by_night[index] for index in range(len(event.plan.nights)))
        best_nights = sorted(nights, reverse=True)[: event.plan.counted_nights]
        rows.append(
            Standing(
                id=entrant.id,
                name=entrant.name,
                points=sum(best_nights),
                chips=tally.chips,
                games=tally.games,
                nights=nights,
                final=tally.final,
                moved=entrant.id in movers,
                gone=entrant.id in event.progress.gone,
            )
        )
    return sorted(rows, key=_merit, reverse=True)  # stable, so ties keep the order of signing up


def winners(event: Event) -> list[Standing]:
    """Return those whom the prizes are for."""
    able = [row for row in standings(event) if row.can_win]
    return able[: len(event.plan.prizes)]


def _tallies(event: Event, night: int | None) -> dict[str, _Tally]:
    tallies: dict[str, _Tally] = defaultdict(_Tally)
    for played in event.progress.rounds:
        if night is not None and played.night != night:
            continue
        for table in played.tables:
            if not table.scored:
                continue
            for user, purse in zip(table.players, table.purses, strict=True):
                tally = tallies[user]
                tally.games += 1
                if played.final and not event.plan.series:
                    tally.final = purse
                else:
                    tally.points_by_night[played.night] += points(purse, table.purses)
                    tally.chips += purse - event.plan.options.stake
    return tallies


def _movers(event: Event) -> set[str]:
    movers: set[str] = set()
    for table in event.progress.tables:
        if table.scored:
            movers.update(user for user in table.players if user not in table.idle)
    return movers


def _merit(row: Standing) -> tuple[bool, bool, int, int, int]:
    is_finalist = row.final is not None
    return row.can_win, is_finalist, row.final or 0, row.points, row.chips
