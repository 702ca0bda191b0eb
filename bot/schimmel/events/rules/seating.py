"""Who sits with whom."""

import math
from collections import Counter
from itertools import permutations
from random import Random

from schimmel.events.rules.standings import standings
from schimmel.events.state.event import Event

_LARGEST_TABLE = 5
_TOP_TABLE = 4
_SWAPS_A_PLAYER = 30  # enough that nobody in a crowd of 30 meets twice in three rounds
_WEIGHT_TONIGHT = 3  # meeting again on the same night is this much worse than on another

Meetings = Counter[tuple[str, str]]


def tables_for(players: int) -> int:
    return math.ceil(players / _LARGEST_TABLE)


def tables_in_next_round(event: Event) -> int:
    players = len(event.present)
    if event.ordinary_rounds_all_begun and players > _LARGEST_TABLE:
        return 1 + tables_for(players - _TOP_TABLE)
    return tables_for(players)


def next_tables(event: Event) -> list[list[str]]:
    """Return the next round's tables. Of a last round, the first is the top table."""
    progress = event.progress
    # Seeded, so that a round which is seated again gets the same tables.
    rng = Random(f"{event.id} {len(progress.rounds)}")
    if not event.ordinary_rounds_all_begun:
        return _mixed_tables(event, rng)
    tables = _tables_by_standing(event)
    for table in tables:
        rng.shuffle(table)
    return tables


def _mixed_tables(event: Event, rng: Random) -> list[list[str]]:
    """Return tables that are as equal as can be, and that part players who have met."""
    players = [entrant.id for entrant in event.present]
    rng.shuffle(players)
    count = tables_for(len(players))
    tables = [players[first::count] for first in range(count)]
    meetings = _meetings(event)
    if meetings and count > 1:
        for _ in range(_SWAPS_A_PLAYER * len(players)):
            _try_a_swap(tables, meetings, rng)
    return tables


def _tables_by_standing(event: Event) -> list[list[str]]:
    """Return the top table, and after it tables of neighbours in tonight's standings."""
    ranked = _present_by_standing(event)
    tables = [ranked if len(ranked) <= _LARGEST_TABLE else ranked[:_TOP_TABLE]]
    rest = ranked[len(tables[0]) :]
    for tables_left in range(tables_for(len(rest)), 0, -1):
        size = math.ceil(len(rest) / tables_left)
        tables.append(rest[:size])
        rest = rest[size:]
    return tables


def _present_by_standing(event: Event) -> list[str]:
    """Return everyone who is present, with those who have yet to play tonight last."""
    ranked = standings(event, event.sitting.night)
    place_of = {row.id: place for place, row in enumerate(ranked)}
    present = [entrant.id for entrant in event.present]
    return sorted(present, key=lambda user: place_of.get(user, len(ranked)))


def _meetings(event: Event) -> Meetings:
    """Return how bad it would be for each pair to meet again, under both orders of the pair."""
    meetings = Meetings()
    tonight = event.sitting.night
    for played in event.progress.rounds:
        weight = _WEIGHT_TONIGHT if played.night == tonight else 1
        for table in played.tables:
            for pair in permutations(table.players, 2):
                meetings[pair] += weight
    return meetings


def _try_a_swap(tables: list[list[str]], meetings: Meetings, rng: Random) -> None:
    """Swap two players picked at random, unless that makes the seating worse."""

    def repeats(player: str, others: list[str]) -> int:
        return sum(meetings[player, other] for other in others)

    here, there = rng.sample(tables, 2)
    from_here = here.pop(rng.randrange(len(here)))
    from_there = there.pop(rng.randrange(len(there)))
    if_kept = repeats(from_here, here) + repeats(from_there, there)
    if_swapped = repeats(from_here, there) + repeats(from_there, here)
    if if_swapped <= if_kept:
        here.append(from_there)
        there.append(from_here)
    else:
        here.append(from_here)
        there.append(from_there)
