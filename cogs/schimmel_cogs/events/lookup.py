"""Finds the event that a button or a command means, and gives it an order."""

from collections import Counter
from collections.abc import Sequence

from discord import Interaction

from schimmel.events.live import LiveEvents
from schimmel.events.orders import Order
from schimmel.events.runner import Runner
from schimmel.events.state.event import Event
from schimmel.text.markup import as_kept
from schimmel.views.pages.planning import local_start
from schimmel_cogs.shared.cog import Declined, guild_of, unless_refused

_TAG_DIGITS = 4  # as in the names of its threads
_TAGGED_NAME_CHARACTERS = 70  # which leaves room within Discord's 100


def by_id(live_events: LiveEvents, interaction: Interaction, event: str) -> Runner:
    runner = live_events.get(guild_of(interaction), event)
    if runner is None:
        raise Declined("refusal-event_over")
    return runner


async def this_week(live_events: LiveEvents, interaction: Interaction, event: str) -> Runner:
    """Return that event or, if it was an earlier week of a weekly night, this week's."""
    runner = await live_events.latest(guild_of(interaction), event)
    if runner is None:
        raise Declined("refusal-event_over")
    return runner


def by_name(live_events: LiveEvents, interaction: Interaction, typed: str | None) -> Runner:
    """Return the event of that name, id or label. Of several, take one here, and no party."""
    found = live_events.upcoming(guild_of(interaction))
    if typed:
        labelled = labels([runner.event for runner in found])
        found = [one for one in found if _is_called(one.event, labelled[one.event.id], typed)]
    here = (interaction.channel_id, getattr(interaction.channel, "parent_id", None))
    found = [runner for runner in found if runner.event.plan.channel in here] or found
    found = [runner for runner in found if not runner.event.plan.party] or found
    if not found:
        raise Declined("event-none")
    if len(found) > 1:
        raise Declined("event-which")
    return found[0]


def labels(events: Sequence[Event]) -> dict[str, str]:
    """Return how each of a server's events is suggested, by its id. No two labels are alike.

    Discord's client sometimes sends the label in place of the id.
    """
    usual = {event.id: f"{event.plan.name} · {local_start(event)}" for event in events}
    uses = Counter(map(folded, usual.values()))
    found = {}
    for event in events:
        found[event.id] = usual[event.id]
        if uses[folded(usual[event.id])] > 1:
            name = event.plan.name[:_TAGGED_NAME_CHARACTERS]
            found[event.id] = f"{name} #{event.run_id[:_TAG_DIGITS]} · {local_start(event)}"
    return found


async def give(runner: Runner, order: Order) -> Event:
    """Return the event after this order. If it is refused, that is the answer."""
    return unless_refused(await runner.give(order))


def folded(name: str) -> str:
    return as_kept(name).casefold()


def _is_called(event: Event, label: str, typed: str) -> bool:
    return folded(typed) in (event.id, folded(event.plan.name), folded(label))
