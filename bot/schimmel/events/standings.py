"""Points and places."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from schimmel.events.event import Event

# 24 divides evenly among 1 to 4 opponents, halves for ties included.
MOST_POINTS = 24


@dataclass(frozen=True, slots=True)
class Standing:
    id: str
    name: str
    points: int
    chips: int
    games: int
    nights: tuple[int, ...]
    final: int | None  # the purse at the final table of a one-night event
    moved: bool
    gone: bool

    @property
    def can_win(self) -> bool:
        return self.moved and not self.gone


def points(purse: int, purses: tuple[int, ...]) -> int:
    """The share of opponents beaten, so that the average is 12 at a table of any size."""
    beaten, tied = sum(other < purse for other in purses), purses.count(purse) - 1
    return MOST_POINTS * (2 * beaten + tied) // (2 * (len(purses) - 1))


def standings(event: Event, night: int | None = None) -> list[Standing]:
    """Everyone who has played, best first: over the whole event, or on one night.

    A one-night event's final decides the first places. In a series a final scores like a round.
    Ties go to the most chips won, and then to whoever signed up first. Those who
    cannot win come last.
    """
    scores: dict[str, Counter[int]] = defaultdict(Counter)
    chips, games, finals = Counter[str](), Counter[str](), dict[str, int]()
    moved = {u for m in event.matches if m.purses for u in m.players if u not in m.idle}
    for match in event.matches:
        if not match.purses or night not in (None, match.night):
            continue
        for user, purse in zip(match.players, match.purses, strict=True):
            games[user] += 1
            if match.round > event.rounds and not event.series:
                finals[user] = purse
            else:
                scores[user][match.night] += points(purse, match.purses)
                chips[user] += purse - event.options.stake
    rows = []
    for entrant in event.entrants:
        if games[user := entrant.id] and not entrant.removed:
            nights = tuple(scores[user][index] for index in range(len(event.nights)))
            total = sum(sorted(nights)[-event.counted_nights :])
            rows.append(
                Standing(
                    user,
                    entrant.name,
                    total,
                    chips[user],
                    games[user],
                    nights,
                    finals.get(user),
                    user in moved,
                    entrant.gone,
                )
            )
    return sorted(
        rows, key=lambda s: (not s.can_win, s.final is None, -(s.final or 0), -s.points, -s.chips)
    )


def winners(event: Event) -> list[Standing]:
    """Those whom the prizes are for."""
    return [row for row in standings(event) if row.can_win][: len(event.prizes)]
