"""Who sits with whom."""

from collections import Counter
from itertools import combinations
from random import Random

from schimmel.events.event import Event
from schimmel.events.standings import standings

_LARGEST_TABLE, _FINALISTS, _SWAPS_A_PLAYER = 5, 4, 30


def tables_for(players: int) -> int:
    return -(-players // _LARGEST_TABLE)


def to_seat(event: Event) -> list[str]:
    """Who plays the next round: everyone present or, for the final, tonight's leaders."""
    present = [entrant.id for entrant in event.present]
    if event.round < event.rounds:
        return present
    return [row.id for row in standings(event, event.night) if row.id in present][:_FINALISTS]


def next_tables(event: Event) -> list[list[str]]:
    """Tables as equal as can be, improved by swaps that part players who have met."""
    rng, players = Random(f"{event.id} {event.night} {event.round}"), to_seat(event)
    rng.shuffle(players)
    count = tables_for(len(players))
    tables = [players[first::count] for first in range(count)]
    met = Counter[tuple[str, str]]()
    for match in event.matches:
        for one, other in combinations(match.players, 2):
            weight = 3 if match.night == event.night else 1
            met[one, other] += weight
            met[other, one] += weight

    def repeats(player: str, others: list[str]) -> int:
        return sum(met.get((player, other), 0) for other in others)

    for _ in range(_SWAPS_A_PLAYER * len(players) if met and count > 1 else 0):
        here, there = rng.sample(tables, 2)
        one, other = here.pop(rng.randrange(len(here))), there.pop(rng.randrange(len(there)))
        if repeats(one, there) + repeats(other, here) <= repeats(one, here) + repeats(other, there):
            one, other = other, one
        here.append(one)
        there.append(other)
    return tables
