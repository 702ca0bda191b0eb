"""Making an event from an organiser's wishes, and changing its plan."""

from collections.abc import Sequence
from dataclasses import replace

from schimmel.events.orders import Wishes
from schimmel.events.rules import lifecycle, local_times
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.event import Event
from schimmel.events.state.plan import USUAL_MINUTES, Night, Plan
from schimmel.events.state.posted import News
from schimmel.events.state.roster import Entrant, Roster
from schimmel.events.state.stages import Stage
from schimmel.game.options import Options, PartialOptions, changed, choose
from schimmel.game.refusal import Refusal, refuse
from schimmel.store.wallets import MAX_GRANT

TOURNAMENT_ROUNDS = 3
HOLIDAY_ROUNDS = 2  # fewer, because there are several nights
_PARTY_ROUNDS = 2
_CALLED_PARTY_SECONDS = 5 * 60  # time to pick up a phone; latecomers join the second round

_MOST_EVENTS = 10  # in a server at once, parties aside
_MOST_PRIZE_COINS = 1000  # in all, from someone without Manage Server


def table_options(given: PartialOptions, usual: PartialOptions) -> Options | Refusal:
    """Return the options of an event's tables: those given, and else the server's usual ones."""
    options = choose(given, usual)
    return options if isinstance(options, Refusal) else _for_events(options)


def new_event(id: str, guild: int, draft: Plan, wishes: Wishes, now: float) -> Event | Refusal:
    """Return an event that waits for its first night. `wishes` fill in the `draft`."""
    if draft.weekly and draft.series:
        return refuse(EventRefusal.EVENT_WEEKLY_SERIES)
    draft = replace(draft, minutes=USUAL_MINUTES[draft.options.pace])
    event = edit(Event(id=id, guild=guild, plan=draft), wishes)
    if isinstance(event, Refusal):
        return event
    event = lifecycle.await_night(event)
    # If check-in opens at once, its call is the role's one ping.
    check_in_is_later = event.start - lifecycle.CHECK_IN_SECONDS > now
    pings_now = event.plan.ping is not None and check_in_is_later
    if pings_now or event.plan.announced_in is not None:
        return event.telling(News.ANNOUNCED, now)
    return event


def new_party(
    id: str,
    guild: int,
    *,
    name: str,
    channel: int,
    options: Options,
    zone: str,
    host: Entrant,
    now: float,
    calls_people: bool = False,
) -> Event:
    """Return a short event with no prize, whose check-in is open and has its host."""
    start = now + (_CALLED_PARTY_SECONDS if calls_people else lifecycle.SHORTEST_CHECK_IN_SECONDS)
    plan = Plan(
        name=name,
        channel=channel,
        nights=(Night(1, start),),
        rounds=_PARTY_ROUNDS,
        options=options,
        minutes=USUAL_MINUTES[options.pace],
        listed=False,
        zone=zone,
        host=host.id,
    )
    event = Event(id=id, guild=guild, plan=plan, roster=Roster(entrants=(host,)))
    return replace(event, progress=replace(event.progress, checked_in=(host.id,))).at_stage(
        Stage.CHECK_IN, until=start
    )


def clash(new: Event, others: Sequence[Event]) -> Refusal | None:
    """Return why there is no room for a new event among the server's others, if there is none."""
    if not new.plan.party:
        if sum(1 for other in others if not other.plan.party) >= _MOST_EVENTS:
            return refuse(EventRefusal.EVENT_TOO_MANY, most=_MOST_EVENTS)
        return None
    if any(other.plan.party and other.plan.channel == new.plan.channel for other in others):
        return refuse(EventRefusal.PARTY_TAKEN)
    if any(new.plan.host in other.engaged for other in others):
        return refuse(EventRefusal.EVENT_ELSEWHERE)
    return None


def edit(event: Event, wishes: Wishes) -> Event | Refusal:
    """Change what is wished for, and keep the rest of the plan."""
    plan = event.plan
    if refusal := _misfit(event, wishes):
        return refusal
    prizes = _prizes(plan, wishes)
    if isinstance(prizes, Refusal):
        return prizes
    options = changed(plan.options, wishes.table)
    if isinstance(options, Refusal):
        return options
    if event.progress.tables and options.stake != plan.options.stake:
        return refuse(EventRefusal.EVENT_STAKE_PLAYED)
    rounds = wishes.rounds or plan.rounds
    if not _rounds_fit_what_is_played(event, rounds):
        return refuse(EventRefusal.EVENT_ROUNDS_PLAYED)
    event = replace(
        event,
        plan=replace(
            event.plan,
            prizes=prizes,
            options=_for_events(options),
            rounds=rounds,
            minutes=wishes.minutes or _minutes_at_the_new_pace(plan, options),
            role=None if wishes.clear == "role" else wishes.role or plan.role,
            ping=None if wishes.clear == "ping" else wishes.ping or plan.ping,
            until=None if wishes.clear == "until" else wishes.until or plan.until,
            listed=plan.listed if wishes.listed is None else wishes.listed,
        ),
    )
    if wishes.name is not None:
        event = replace(event, plan=replace(event.plan, name=wishes.name, emoji=wishes.emoji))
    if wishes.listed and event.posted.listing is None:
        event = replace(
            event, posted=replace(event.posted, listed_as=None)
        )  # one that was lost or refused is tried anew
    if wishes.description is not None or wishes.clear == "description":
        event = replace(
            event, plan=replace(event.plan, description=wishes.description or "", listing_text=None)
        )
    return event


def _misfit(event: Event, wishes: Wishes) -> Refusal | None:
    """Return why these wishes do not suit this kind of event, if they do not."""
    if event.plan.party and (any(wishes.prizes) or wishes.role is not None):
        return refuse(EventRefusal.PARTY_NO_PRIZE)
    if wishes.until is None:
        return None
    if not event.plan.weekly:
        return refuse(EventRefusal.EVENT_NOT_WEEKLY)
    if wishes.until < local_times.usual_evening(event):
        return refuse(EventRefusal.EVENT_UNTIL_TOO_EARLY)
    return None


def _for_events(options: Options) -> Options:
    """Use house chips, and an ante: then the pot is never empty, and every table has a result."""
    return replace(options, friendly=True, ante=max(1, options.ante))


def _prizes(plan: Plan, wishes: Wishes) -> tuple[int, int, int] | Refusal:
    if all(wish is None for wish in wishes.prizes):
        return plan.prizes  # unchecked, so that anyone may edit an event with a manager's prizes
    first, second, third = (
        old if wish is None else wish for wish, old in zip(wishes.prizes, plan.prizes, strict=True)
    )
    prizes = first, second, third
    if not all(0 <= prize <= MAX_GRANT for prize in prizes):
        return refuse(EventRefusal.EVENT_PRIZE_LIMIT, most=MAX_GRANT)
    if sum(prizes) > _MOST_PRIZE_COINS and not wishes.by_a_manager:
        return refuse(EventRefusal.EVENT_PRIZE_TOO_HIGH, most=_MOST_PRIZE_COINS)
    return prizes


def _rounds_fit_what_is_played(event: Event, rounds: int) -> bool:
    """Return False if a night would have had more rounds than that, or has had its final."""
    if rounds == event.plan.rounds:
        return True
    return all(not played.final and played.number <= rounds for played in event.progress.rounds)


def _minutes_at_the_new_pace(plan: Plan, options: Options) -> int:
    """Let the time limit follow the pace, unless the organiser has set one of their own."""
    if plan.minutes == USUAL_MINUTES[plan.options.pace]:
        return USUAL_MINUTES[options.pace]
    return plan.minutes
