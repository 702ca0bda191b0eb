"""Events as pure values: in the middle of things, or taken through a story order by order."""

from dataclasses import dataclass, replace
from datetime import time

from schimmel.events import orders, timetable
from schimmel.events.rules import engine, lifecycle, planning, rescheduling, rounds, weekly
from schimmel.events.rules.standings import points_at
from schimmel.events.state.event import Event
from schimmel.events.state.plan import Plan
from schimmel.events.state.posted import News
from schimmel.events.state.progress import EventTable, Progress, Round
from schimmel.events.state.roster import Entrant, Roster
from schimmel.events.state.schedule import AlsoAt, Schedule
from schimmel.events.state.stages import Stage
from schimmel.game import lobby
from schimmel.game.options import Options
from schimmel.game.refusal import Refusal
from schimmel.game.state import Phase
from schimmel.store.games import StoredGame

MINUTE = 60
HOUR = 3600
DAY = 86400
START = 1_799_175_600  # a Tuesday, at 19:00 UTC
TWO_TABLES = "abcdefgh"  # the guests who fill them
OPTIONS = Options(ante=1, friendly=True)
NEW_YORK = AlsoAt(time(20), "America/New_York")  # six hours after the first, in winter
_OF_THE_RULE = ("skip_friday", "saturday", "also_at")


def with_plan(event, **changes):
    return replace(event, plan=replace(event.plan, **changes))


def with_progress(event, **changes):
    return replace(event, progress=replace(event.progress, **changes))


def with_posted(event, **changes):
    return replace(event, posted=replace(event.posted, **changes))


def with_roster(event, **changes):
    return replace(event, roster=replace(event.roster, **changes))


def with_entrant(event, user, **changes):
    return event.with_entrant(user, lambda one: replace(one, **changes))


def with_current_round(event, **changes):
    *earlier, current = event.progress.rounds
    return with_progress(event, rounds=(*earlier, replace(current, **changes)))


def news_of(event):
    """What its outbox holds, tables' results aside."""
    return tuple(one.news for one in event.posted.outbox if one.news is not News.TABLE_RESULT)


def plan_of(nights=1, start=START, *, zone="UTC", weekly=False, until=None, **chosen):
    of_the_rule = {name: chosen.pop(name) for name in _OF_THE_RULE if name in chosen}
    rule = Schedule(usual_start=start, zone=zone, weekly=weekly, until=until, **of_the_rule)
    schedule = timetable.with_its_weeks(timetable.first_nights(rule, nights))
    usual = {"name": "Cup", "channel": 2, "rounds": 1, "options": OPTIONS}
    usual["counted_nights"] = planning._counted_nights(timetable.first_nights(rule, nights))
    return Plan(schedule=schedule, **usual | chosen)


def event_of(players, nights=1, rounds=3):
    """One at which players "1", "2" and so on are present."""
    users = tuple(str(n) for n in range(1, players + 1))
    return Event(
        id="event",
        guild=1,
        plan=plan_of(nights, start=0, rounds=rounds),
        roster=Roster(entrants=tuple(Entrant(user, f"player {user}") for user in users)),
        progress=Progress(checked_in=users),
    )


def after_round(event, tables, night=1):
    """Each table gives its players' last purses."""
    scored = [EventTable("", 0, tuple(t), tuple(t.values())) for t in tables]
    played = Round(
        night=night,
        number=sum(one.night == night for one in event.progress.rounds) + 1,
        tables=tuple(replace(table, points=points_at(table)) for table in scored),
    )
    return with_progress(event, rounds=(*event.progress.rounds, played))


def event_with(*rounds, **plan):
    event = event_of(max(int(user) for tables in rounds for t in tables for user in t), **plan)
    for tables in rounds:
        event = after_round(event, tables)
    return event


def planned(nights=1, **chosen):
    """A story that begins three days before the first night."""
    event = Event(id="cup", guild=1, plan=plan_of(nights, **chosen))
    return Story(lifecycle.await_sitting(event), START - 3 * DAY)


def weekly_night(**chosen):
    return planned(weekly=True, **chosen)


@dataclass(frozen=True)
class Story:
    """An event and the time. Guests are letters. Each method returns how the story goes on."""

    event: Event
    now: float
    games: tuple = ()  # all that were dealt

    def __getattr__(self, name):
        return getattr(self.event, name)

    def result_of(self, order, **surroundings):
        return engine.apply(self.event, order, self.now, engine.Surroundings(**surroundings))

    def why_not(self, order, **surroundings):
        refusal = self.result_of(order, **surroundings)
        assert isinstance(refusal, Refusal), "it was not refused"
        return refusal.why

    def after(self, *given, **surroundings):
        story = self
        for order in given:
            event = story.result_of(order, **surroundings)
            assert not isinstance(event, Refusal), event
            story = replace(story, event=event)
        return story

    def agreeing_to(self, order):
        """The order is given, and its question answered with Yes."""
        assert self.why_not(order) == "event_needs_a_yes"
        return self.after(orders.Offered(order, rescheduling.version_of(self.event), agreed=True))

    def later(self, seconds):
        """Time passes, with no tick."""
        return replace(self, now=self.now + seconds)

    def at_the_deadline(self):
        return self.later(max(0, self.progress.deadline - self.now)).after(orders.Tick())

    def entered_by(self, guests):
        return self.after(*(orders.Enter(guest, guest.upper()) for guest in guests))

    def in_check_in(self, guests=""):
        return self.at_the_deadline().entered_by(guests)

    def started(self, guests="abc"):
        """From sign-up to the first round, with its tables dealt."""
        return self.in_check_in(guests).at_the_deadline().dealt()

    def with_threads(self, count):
        story = self
        while len(story.posted.threads) < count:
            number = story.posted.threads_made + 1
            story = story.after(orders.ThreadMade(thread=100 + number, number=number))
        return story

    def new_games(self):
        """Those that the referee would make now."""
        made = []
        threads = rounds.free_threads(self.event)
        for thread, players in zip(threads, self.progress.waiting, strict=False):
            secret = f"secret {len(self.games) + len(made)}"
            people = [(player, player) for player in players]
            game = lobby.open_refereed(self.plan.options, people, secret, self.now)
            made.append(StoredGame(self.guild, thread, self.now, secret, game, event=self.id))
        return tuple(made)

    def dealt(self, threads=None):
        story = self.with_threads(threads or rounds.threads_wanted(self.event))
        new = story.new_games()
        story = story.after(orders.Deal(new))
        return replace(story, games=(*self.games, *(stored.game for stored in new)))

    def live_games(self):
        unscored = {table.game for table in self.progress.unscored}
        return [game for game in self.games if game.id in unscored]

    def played(self, idle="", tables=None, ending=None):
        """So many tables end, or all. The earlier a guest's letter, the fuller their purse."""
        ended = []
        for game in self.live_games()[:tables]:
            players = tuple(
                replace(player, purse=200 - ord(player.id[0]), acted=player.id not in idle)
                for player in game.players
            )
            ended.append(replace(game, players=players, phase=Phase.FINISHED, ending=ending))
        return self.after(orders.TablesEnded(tuple(ended)))

    def with_nobody_moving(self):
        return self.played(idle=self.progress.checked_in)

    def next_round(self):
        return self.at_the_deadline().dealt()

    def through_the_night(self, guests="abc"):
        story = self.started(guests).played()
        while story.stage is Stage.BREAK:
            story = story.next_round().played()
        return story

    def judged(self, gone=""):
        members = tuple(one.id for one in self.roster.entrants if one.id not in gone)
        return self.after(orders.LeadersChecked(members=members, gone=tuple(gone)))

    def all_told(self):
        return self.after(*(orders.Done(entry.number) for entry in self.posted.outbox))

    def next_week(self):
        _, following = weekly.hand_over(self.all_told().event, self.now)
        assert following is not None
        return Story(following, self.now)

    @property
    def makes_next_week(self):
        return weekly.hand_over(self.event, self.now)[1] is not None

    @property
    def news(self):
        return news_of(self.event)

    @property
    def results_to_tell(self):
        return tuple(one.about.game for one in self.posted.outbox if one.news is News.TABLE_RESULT)

    @property
    def here(self):
        return "".join(entrant.id for entrant in self.present)

    @property
    def signed_up(self):
        return "".join(entrant.id for entrant in self.roster.signed_up)

    @property
    def last_news(self):
        return self.news[-1]

    @property
    def seconds_left(self):
        return self.progress.deadline - self.now
