"""The answers to a guest who comes to an event, or cannot."""

from schimmel.events.rules.lifecycle import CHECK_IN_SECONDS
from schimmel.events.state.event import Event
from schimmel.events.state.schedule import Sitting
from schimmel.events.state.stages import Stage
from schimmel.text.markup import moment
from schimmel.views import schedule
from schimmel.views.panel import Notice
from schimmel.views.theme import Theme


def entered(event: Event, user: str, theme: Theme) -> Notice:
    """Say what happens next for them. Where there are two sittings, let them choose."""
    words = theme.words
    lines = [_what_comes_next(event, user, theme)]
    yours, choices = schedule.choice_of_sitting(event, user, theme)
    if choices:
        lines += [*schedule.tonights_starts(event, theme), yours]
    return Notice(words.lines(*lines), choices)


def excused(event: Event, user: str, theme: Theme) -> Notice:
    words = theme.words
    later = [one for one in _their_sittings(event, user) if one.night != event.sitting.night]
    lines = [words("excused")]
    if later:
        lines.append(words("excused-next", date=moment(later[0].start, "F")))
    return Notice(words.lines(*lines))


def _what_comes_next(event: Event, user: str, theme: Theme) -> str:
    words = theme.words
    if user in event.progress.checked_in and event.stage is Stage.CHECK_IN:
        return words("entered-present", clock=moment(event.progress.deadline or event.start))
    if user in event.progress.checked_in and event.seats_latecomers:
        return words("entered-late")
    theirs = _their_sittings(event, user)
    if event.rounds_running and theirs:
        return words("entered-next-night", date=moment(theirs[0].start, "F"))
    if event.rounds_running and not event.coming:
        return words("refusal-event_last_game")
    return words("entered", minutes=CHECK_IN_SECONDS // 60)


def _their_sittings(event: Event, user: str) -> list[Sitting]:
    guest = event.roster.entrant(user)
    return [one for one in event.coming if guest and one.slot is event.slot_of(guest)]
