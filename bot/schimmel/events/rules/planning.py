"""Making an event from an organiser's wishes, and changing its plan."""

from collections.abc import Sequence
from dataclasses import replace

from schimmel.events import timetable
from schimmel.events.orders import Wishes
from schimmel.events.rules import lifecycle, new_schedules, rescheduling
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.event import Event
from schimmel.events.state.plan import USUAL_MINUTES, Plan
from schimmel.events.state.posted import About, News
from schimmel.events.state.progress import Progress
from schimmel.events.state.roster import Entrant, Roster
from schimmel.events.state.schedule import Schedule, Sitting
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
    if draft.weekly and len(draft.schedule.nights) > 1:
        return refuse(EventRefusal.EVENT_WEEKLY_SERIES)
    minutes = USUAL_MINUTES[draft.options.pace]
    draft = replace(draft, minutes=minutes, counted_nights=_counted_nights(draft.schedule))
    edited = edit(Event(id=id, guild=guild, plan=draft), wishes, now)
    if isinstance(edited, Refusal):
        return edited
    # Only the plan is kept: nobody needs to hear how it differs from the draft.
    event = Event(id=id, guild=guild, plan=edited.plan, progress=Progress(unreminded_since=now))
    event = lifecycle.await_sitting(event.with_schedule(timetable.with_its_weeks(event.schedule)))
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
        schedule=Schedule(sittings=(Sitting(1, start),), usual_start=start, zone=zone),
        rounds=_PARTY_ROUNDS,
        options=options,
        minutes=USUAL_MINUTES[options.pace],
        listed=False,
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


def beside(new: Event, others: Sequence[Event]) -> Event:
    """Return a new event as it is stored beside the server's others."""
    has_a_namesake = any(other.plan.name == new.plan.name for other in others)
    return replace(
        new, plan=replace(new.plan, has_a_namesake=has_a_namesake and not new.plan.party)
    )


def edit(event: Event, wishes: Wishes, now: float) -> Event | Refusal:
    """Change what is wished for, keep the rest of the plan, and tell the guests what they need."""
    if refusal := _misfit(event, wishes):
        return refusal
    plan = _edited_plan(event, wishes)
    if isinstance(plan, Refusal):
        return plan
    after = replace(event, plan=plan)
    if wishes.listed and event.posted.listing is None:
        # One that was lost or refused is tried anew.
        after = replace(after, posted=replace(after.posted, listed_as=None))
    if plan.channel != event.plan.channel:
        after = _leaving(after, event.plan.channel, now)
    if (plan.prizes, plan.role) != (event.plan.prizes, event.plan.role):
        after = after.telling(News.PRIZES, now)
    schedule = _edited_schedule(event, wishes, now)
    if not after.with_schedule(schedule).sittings_left:  # an edit asks no question
        return refuse(EventRefusal.EVENT_LAST_NIGHT)
    refusal = rescheduling.overlap(event, after.with_schedule(schedule))
    return refusal or rescheduling.adopt(after, schedule, now)


def _counted_nights(schedule: Schedule) -> int:
    """One night in four may be missed, or else one."""
    nights = len(schedule.nights_first_planned)
    may_be_missed = max(1, nights // 4)
    return max(1, nights - may_be_missed)


def _edited_plan(event: Event, wishes: Wishes) -> Plan | Refusal:
    plan = event.plan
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
    plan = replace(
        plan,
        channel=wishes.channel or plan.channel,
        prizes=prizes,
        options=_for_events(options),
        rounds=rounds,
        minutes=wishes.minutes or _minutes_at_the_new_pace(plan, options),
        role=None if wishes.clear == "role" else wishes.role or plan.role,
        ping=None if wishes.clear == "ping" else wishes.ping or plan.ping,
        listed=plan.listed if wishes.listed is None else wishes.listed,
    )
    if wishes.name is not None:
        plan = replace(plan, name=wishes.name, emoji=wishes.emoji)
    if wishes.description is not None or wishes.clear == "description":
        plan = replace(plan, description=wishes.description or "", listing_text=None)
    return plan


def _edited_schedule(event: Event, wishes: Wishes, now: float) -> Schedule:
    schedule = event.schedule
    if wishes.also_at is not None or wishes.clear == "also_at":
        schedule = new_schedules.with_also_at(event, wishes.also_at, now)
    if wishes.until is not None or wishes.clear == "until":
        schedule = new_schedules.ending_on(schedule, wishes.until)
    return schedule


def _leaving(event: Event, old_channel: int, now: float) -> Event:
    """Leave the board and the threads behind, and tell the old channel where the event is now."""
    about = About(old_channel=old_channel, old_board=event.posted.scoreboard)
    posted = replace(event.posted, scoreboard=None, threads=(), threads_refused=False, warnings=())
    event = replace(event, posted=posted).telling(News.NEW_CHANNEL, now, about=about)
    return event.telling(News.CHECK_IN, now) if event.stage is Stage.CHECK_IN else event


def _misfit(event: Event, wishes: Wishes) -> Refusal | None:
    """Return why these wishes do not suit this event, if they do not."""
    is_for_an_event = any(wishes.prizes) or wishes.role or wishes.also_at or wishes.channel
    if event.plan.party and is_for_an_event:
        return refuse(EventRefusal.PARTY_NO_PRIZE)
    if event.rounds_running and wishes.channel not in (None, event.plan.channel):
        return refuse(EventRefusal.EVENT_UNDER_WAY)
    if wishes.also_at is not None and event.progress.brought_forward_from is not None:
        return refuse(EventRefusal.EVENT_UNDER_WAY)
    if wishes.until is None:
        return None
    if not event.plan.weekly:
        return refuse(EventRefusal.EVENT_NOT_WEEKLY)
    if wishes.until < timetable.usual_evening(event.schedule, event.sitting.night):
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
    """Return False if a night would have had more rounds than that, or has had its last."""
    if rounds == event.plan.rounds:
        return True
    return all(not played.last and played.number <= rounds for played in event.progress.rounds)


def _minutes_at_the_new_pace(plan: Plan, options: Options) -> int:
    """Let the time limit follow the pace, unless the organiser has set one of their own."""
    if plan.minutes == USUAL_MINUTES[plan.options.pace]:
        return USUAL_MINUTES[options.pace]
    return plan.minutes
