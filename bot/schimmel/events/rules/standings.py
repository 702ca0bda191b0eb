"""Points and places."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from schimmel.events.state.event import Event
from schimmel.events.state.progress import EventTable, Round

MOST_POINTS = 24  # it divides evenly among 1 to 4 opponents, halves for ties included


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    id: str
    name: str
    points: int  # of the nights that count
    chips: int  # won or lost
    games: int
    nights: tuple[int, ...]  # the points of each
    finalist: bool  # never in a whole series' standings
    idle_in_final: bool
    final: int | None  # the purse at a final whose purses decide
    moved: bool  # in any game that is counted here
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
    moved: bool = False
    idle_in_final: bool = False
    final: int | None = None


def points_at(table: EventTable) -> tuple[int, ...]:
    """Return each player's points: by the share of opponents beaten, with a tie as half.

    Whoever made no move gets none, and is beaten by all who moved.
    """
    purse_of = dict(zip(table.players, table.purses, strict=True))
    movers_purses = [purse for user, purse in purse_of.items() if user not in table.idle]
    opponents = len(table.players) - 1

    def points(user: str) -> int:
        if user in table.idle:
            return 0
        purse = purse_of[user]
        beaten = len(table.idle) + sum(1 for other in movers_purses if other < purse)
        tied = movers_purses.count(purse) - 1
        return (MOST_POINTS * beaten + MOST_POINTS // 2 * tied) // opponents

    return tuple(points(user) for user in table.players)


def standings(event: Event, night: int | None = None) -> list[Standing]:
    """Return everyone who has played, best first: over the whole event, or on one night.

    On one night its finalists come first, and among them those who moved in the final. Ties go to
    the most chips won, and then to whoever signed up first. Those who cannot win come last.
    """
    rounds = [played for played in event.progress.rounds if night in (None, played.night)]
    finalists: tuple[str, ...] = ()
    if rounds and (night is not None or not event.plan.series):
        finalists = rounds[-1].finalists
    tallies = _tallies(rounds, event.plan.options.stake)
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
                finalist=entrant.id in finalists,
                idle_in_final=entrant.id in finalists and tally.idle_in_final,
                final=tally.final,
                moved=tally.moved,
                gone=entrant.id in event.progress.gone,
            )
        )
    return sorted(rows, key=_merit, reverse=True)  # stable, so ties keep the order of signing up


def winners(event: Event) -> list[Standing]:
    """Return those whom the prizes are for."""
    able = [row for row in standings(event) if row.can_win]
    return able[: len(event.plan.prizes)]


def _tallies(rounds: list[Round], stake: int) -> dict[str, _Tally]:
    tallies: dict[str, _Tally] = defaultdict(_Tally)
    for played in rounds:
        for table in played.tables:
            for seat, purse in enumerate(table.purses):
                user = table.players[seat]
                idle = user in table.idle
                tally = tallies[user]
                tally.games += 1
                tally.moved = tally.moved or not idle
                tally.idle_in_final = idle and played.final
                if table.points:
                    tally.points_by_night[played.night] += table.points[seat]
                    tally.chips += purse - stake
                elif not idle:
                    tally.final = purse
    return tallies


def _merit(row: Standing) -> tuple[int, ...]:
    return row.can_win, row.finalist, not row.idle_in_final, row.final or 0, row.points, row.chips
