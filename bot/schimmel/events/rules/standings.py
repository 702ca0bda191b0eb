"""Points, places and prizes. Each purse is added to its owner's points, and most points wins."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from schimmel.events.state.event import Event
from schimmel.events.state.progress import EventTable, Round


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    id: str
    name: str
    place: int = 0
    points: int  # of the nights that count
    chips: int  # won or lost, over all nights
    games: int
    points_by_night: Counter[int]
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


def points_at(table: EventTable) -> tuple[int, ...]:
    """Return each player's points: their purse, or none if they made no move."""
    purses = zip(table.players, table.purses, strict=True)
    return tuple(0 if user in table.idle else purse for user, purse in purses)


def standings(event: Event, night: int | None = None) -> list[Standing]:
    """Return everyone who has played, best first: over the whole event, or on one night.

    Equal points share a place. Those who cannot win come last.
    """
    rounds = [played for played in event.progress.rounds if night in (None, played.night)]
    tallies = _tallies(rounds, event.plan.options.stake)
    counted_nights = event.plan.counted_nights
    rows = []
    for entrant in event.roster.entrants:
        tally = tallies.get(entrant.id)
        if tally is None or entrant.removed:
            continue
        best_nights = sorted(tally.points_by_night.values(), reverse=True)[:counted_nights]
        rows.append(
            Standing(
                id=entrant.id,
                name=entrant.name,
                points=sum(best_nights),
                chips=tally.chips,
                games=tally.games,
                points_by_night=tally.points_by_night,
                moved=tally.moved,
                gone=entrant.id in event.progress.gone,
            )
        )
    stored = {placed.user: placed.place for placed in event.progress.places if night is None}
    place_of = stored or _places(rows)
    placed_rows = [replace(row, place=place_of[row.id]) for row in rows if row.id in place_of]
    return sorted(placed_rows, key=lambda row: row.place)


def winners(event: Event) -> list[Standing]:
    """Return those whom the prizes are for."""
    places = len(event.plan.prizes)
    return [row for row in standings(event) if row.can_win and row.place <= places]


def prizes(event: Event) -> list[tuple[Standing, int]]:
    """Return each winner with their coins. Those who share a place split its prizes evenly."""
    placed = winners(event)
    sharing = Counter(row.place for row in placed)

    def share_of(place: int) -> int:
        pooled = event.plan.prizes[place - 1 : place - 1 + sharing[place]]
        return sum(pooled) // sharing[place]

    return [(row, share_of(row.place)) for row in placed]


def _tallies(rounds: list[Round], stake: int) -> dict[str, _Tally]:
    tallies: dict[str, _Tally] = defaultdict(_Tally)
    for played in rounds:
        for table in played.tables:
            for user, purse, points in zip(table.players, table.purses, table.points, strict=False):
                tally = tallies[user]
                tally.games += 1
                tally.moved = tally.moved or user not in table.idle
                tally.points_by_night[played.night] += points
                tally.chips += purse - stake
    return tallies


def _places(rows: list[Standing]) -> dict[str, int]:
    best_place: dict[tuple[int, ...], int] = {}
    for place, row in enumerate(sorted(rows, key=_merit, reverse=True), start=1):
        best_place.setdefault(_merit(row), place)
    return {row.id: best_place[_merit(row)] for row in rows}


def _merit(row: Standing) -> tuple[int, ...]:
    return row.can_win, row.points
