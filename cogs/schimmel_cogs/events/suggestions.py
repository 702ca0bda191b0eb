"""What Discord offers while an option of `/event` is being typed."""

from contextlib import suppress

from discord import Interaction
from discord.app_commands import Choice

from schimmel.events.live import LiveEvents
from schimmel.events.rules import rescheduling
from schimmel.events.state.event import Event
from schimmel.text.catalogue import Words
from schimmel.text.markup import dotted
from schimmel.text.times import Asker
from schimmel.views import time_preview
from schimmel_cogs.events import lookup
from schimmel_cogs.shared.cog import Declined

_MOST_CHOICES = 25  # Discord's limit


def events(live_events: LiveEvents, interaction: Interaction, typed: str) -> list[Choice[str]]:
    coming = [runner.event for runner in live_events.upcoming(interaction.guild_id or 0)]
    choices = []
    for event, label in lookup.labels(coming).items():
        if lookup.folded(typed) in lookup.folded(label):
            choices.append(Choice(name=label, value=event))
    return choices[:_MOST_CHOICES]


def starts(typed: str, asker: Asker, zone: str | None, words: Words) -> list[Choice[str]]:
    found = time_preview.suggestions(typed, asker, zone, words)
    return [Choice(name=one.label, value=one.text) for one in found]


def nights(event: Event | None, words: Words, now: float) -> list[Choice[int]]:
    if event is None:
        return []
    choices = []
    for night, sitting in rescheduling.open_nights(event, now).items():
        when = time_preview.in_words(sitting.start, event.schedule.zone_of(sitting.slot), words)
        left_out = words(f"left-out-{sitting.status}") if sitting.left_out else ""
        choices.append(Choice(name=dotted([str(night), when, left_out])[:100], value=night))
    return choices[:_MOST_CHOICES]


def event_so_far(live_events: LiveEvents, interaction: Interaction) -> Event | None:
    """Return the event that a half-typed command is for, if that is clear yet."""
    with suppress(Declined):
        return lookup.by_name(live_events, interaction, interaction.namespace.event).event
    return None
