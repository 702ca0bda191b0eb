"""Events in the middle of things."""

from dataclasses import replace

from schimmel.events.event import Entrant, Event, EventTable, Night
from schimmel.game.options import Options


def event_of(players, nights=1, rounds=3):
    entrants = tuple(Entrant(str(n), f"player {n}", True) for n in range(1, players + 1))
    evenings = tuple(Night(n + 1, n * 86400) for n in range(nights))
    return Event("event", 1, 2, "Cup", evenings, rounds, Options(), entrants=entrants)


def after_round(event, tables, night=0):
    """Each table gives its players' last purses."""
    number = event.round + 1 if night == event.night else 1
    matches = [EventTable(night, number, "", 0, tuple(t), tuple(t.values())) for t in tables]
    return replace(event, night=night, round=number, matches=(*event.matches, *matches))


def event_with(*rounds, **plan):
    event = event_of(max(int(user) for tables in rounds for t in tables for user in t), **plan)
    for tables in rounds:
        event = after_round(event, tables)
    return event
