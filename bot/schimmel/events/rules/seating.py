"""Who sits with whom."""

import math
from collections import Counter
from itertools import permutations
from random import Random

from schimmel.events.rules.standings import standings
from schimmel.events.state.event import Event

_LARGEST_TABLE = 5
_FINALISTS = 4
_SWAPS_A_PLAYER = 30  # enough that nobody in a crowd of 30 meets twice in three rounds
_WEIGHT_TONIGHT = 3  # meeting again on the same night is this much worse than on another

Meetings = Counter[tuple[str, str]]


def tables_for(players: int) -> int:
    return math.ceil(players / _LARGEST_TABLE)


def next_tables(event: Event) -> list[list[str]]:
    """Return the next round's tables: as equal as can be, and parting players who have met."""
    progress = event.progress
    # Seeded, so that a round which is seated again gets the same tables.
    rng = Random(f"{event.id} {progress.night} {progress.round_number}")
    players = _to_seat(event)
    rng.shuffle(players)
    count = tables_for(len(players))
    tables = [players[first::count] for first in range(count)]
    meetings = _meetings(event)
    if meetings and count > 1:
        for _ in range(_SWAPS_A_PLAYER * len(players)):
            _try_a_swap(tables, meetings, rng)
    return tables


def _to_seat(event: Event) -> list[str]:
    """Return everyone who is present or, for the final, tonight's leaders among them."""
    present = [entrant.id for entrant in event.present]
    if not event.ordinary_rounds_all_begun:
        return present
    ranked = [row.id for row in standings(event, event.progress.night) if row.id in present]
    return ranked[:_FINALISTS]


def _meetings(event: Event) -> Meetings:
    """Return how bad it would be for each pair to meet again, under both orders of the pair."""
    meetings = Meetings()
    for played in event.progress.rounds:
        weight = _WEIGHT_TONIGHT if played.night == event.progress.night else 1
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
