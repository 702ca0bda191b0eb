"""Who keeps coming to a weekly night, and whether anyone does."""

from dataclasses import replace

from schimmel.events.state.event import Event
from schimmel.events.state.roster import Roster

MOST_MISSED_WEEKS = 4  # in a row; after that a guest is no longer called
_MOST_EMPTY_WEEKS = 6


def next_weeks_roster(event: Event) -> Roster:
    """Return all who are still signed up, less those who have stayed away for too long."""
    progress = event.progress
    answered = _answered(event)
    regulars = []
    for entrant in event.roster.signed_up:
        missed = entrant.missed
        if entrant.id in answered:
            missed = 0
        elif progress.called:
            missed += 1
        if missed < MOST_MISSED_WEEKS and entrant.id not in progress.gone:
            regulars.append(replace(entrant, missed=missed))
    return Roster(
        entrants=tuple(regulars),
        removed_hashes=event.roster.removed_hashes,
        empty_weeks=_empty_weeks(event),
    )


def is_deserted(event: Event) -> bool:
    return _empty_weeks(event) >= _MOST_EMPTY_WEEKS


def _empty_weeks(event: Event) -> int:
    """Count this week too, unless its check-in never opened."""
    if event.progress.tables:
        return 0
    if event.progress.called:
        return event.roster.empty_weeks + 1
    return event.roster.empty_weeks


def _answered(event: Event) -> set[str]:
    played = {user for table in event.progress.tables for user in table.players}
    return played.union(event.progress.answered)
