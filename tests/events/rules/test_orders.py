"""What an organiser can do to an event."""

from dataclasses import replace
from datetime import UTC, datetime, time
from random import Random

from schimmel.events.orders import (
    Cancel,
    ChannelDeleted,
    Done,
    Edit,
    Enter,
    KeepThisHour,
    Move,
    Offered,
    Pause,
    Resume,
    Rezone,
    StartNow,
    Tick,
    UndoCancel,
    Wishes,
    Withdraw,
)
from schimmel.events.rules import planning, rescheduling
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.posted import News
from schimmel.events.state.roster import Entrant
from schimmel.events.state.stages import FOLLOWING, Stage
from schimmel.game.options import Pace, PartialOptions
from schimmel.game.refusal import Refusal, Why
from schimmel.outages import Gap
from tests.rigs.events import (
    DAY,
    HOUR,
    MINUTE,
    NEW_YORK,
    OPTIONS,
    START,
    news_of,
    plan_of,
    planned,
    weekly_night,
)

TO_BERLIN = Rezone("Europe/Berlin")


def move(seconds):
    return Move(START + seconds)


def edit(**wishes):
    return Edit(Wishes(**wishes))


def hours(story):
    return [datetime.fromtimestamp(night.start, UTC).hour for night in story.coming]


def created(now=0, draft=None, **wishes):
    return planning.new_event("cup", 1, draft or plan_of(), Wishes(**wishes), now)


def party(channel=2, host="a"):
    return planning.new_party(
        "party",
        1,
        name="Party",
        channel=channel,
        options=OPTIONS,
        zone="UTC",
        host=Entrant(host, host),
        now=0,
    )


def test_start_opens_check_in_and_then_starts_the_round():
    story = planned().agreeing_to(StartNow()).after(Tick()).entered_by("a")
    assert story.seconds_left == 2 * MINUTE
    assert story.why_not(StartNow()) is EventRefusal.EVENT_TOO_FEW
    story = story.entered_by("b").after(StartNow(), Tick())
    assert story.stage is Stage.PLAYING
    assert story.why_not(StartNow()) is EventRefusal.EVENT_UNDER_WAY


def test_start_ends_a_pause_in_a_round_and_in_a_break():
    paused = planned().started().after(Pause())
    assert paused.after(StartNow()).played().seconds_left == 30
    assert paused.played().after(StartNow(), Tick()).stage is Stage.PLAYING


def test_a_pause_stops_a_breaks_clock_but_not_a_rounds():
    story = planned().started()
    assert story.after(Pause()).seconds_left == 10 * MINUTE
    assert story.played().after(Pause()).later(59 * MINUTE).after(Tick()).stage is Stage.BREAK
    assert planned().why_not(Pause()) is EventRefusal.EVENT_NOT_STARTED


def test_an_early_start_goes_back_if_nobody_comes_and_its_listing_never_moves():
    early = planned().agreeing_to(StartNow()).after(Tick())
    assert early.listing_wanted.start == START
    assert early.at_the_deadline().last_news is News.AS_PLANNED


def test_a_start_a_few_minutes_early_has_nothing_to_go_back_to():
    early = planned().later(3 * DAY - 16 * MINUTE).after(StartNow(), Tick())
    assert early.at_the_deadline().stage is Stage.PUT_OFF


def test_only_an_event_that_is_coming_and_listed_wants_a_listing():
    assert planned(listed=False).listing_wanted is None
    assert planned().after(Cancel()).listing_wanted is None
    assert planned().in_check_in().at_the_deadline().listing_wanted is None


def test_check_ins_outlast_a_delay_of_under_an_hour():
    story = planned().in_check_in("ab")
    assert story.after(move(59 * MINUTE)).here == "ab"
    assert story.after(move(HOUR)).here == ""
    assert planned().after(move(MINUTE)).last_news is News.SCHEDULE


def test_a_night_cannot_move_while_it_is_played():
    assert planned().started().why_not(move(DAY)) is EventRefusal.EVENT_UNDER_WAY


def test_all_nights_can_follow_the_next_ones_hour_but_saturday_keeps_its_own():
    story = planned(nights=6, skip_friday=True)
    assert hours(story.after(move(-HOUR), KeepThisHour())) == [18, 18, 18, 21, 18]
    assert hours(story.after(move(3 * HOUR), KeepThisHour())) == [22, 22, 22, 22, 22]
    story = planned(nights=5, saturday=time(20))
    assert hours(story.after(move(3 * HOUR), KeepThisHour())) == [22, 22, 22, 22, 20]


def test_a_weekly_night_returns_to_its_hour_unless_that_is_changed_too():
    moved = weekly_night().after(move(HOUR))
    assert moved.through_the_night().judged().next_week().start == START + 7 * DAY
    for_good = moved.after(KeepThisHour())
    assert for_good.through_the_night().judged().next_week().start == START + 7 * DAY + HOUR


def test_a_new_zone_keeps_the_local_hours():
    story = planned(nights=2).after(TO_BERLIN)
    assert hours(story) == [18, 18]
    assert story.last_news is News.SCHEDULE
    assert weekly_night().after(TO_BERLIN).schedule.usual_start == START - HOUR


def test_a_new_zone_leaves_a_night_in_check_in_alone_and_tells_of_no_move_that_is_none():
    assert hours(planned(nights=2).in_check_in().after(Rezone("Etc/GMT+1"))) == [
        19,
        20,
    ]
    assert planned().after(Rezone("Europe/London")).news == ()


def test_an_undone_cancellation_takes_up_the_stage_in_which_it_came():
    def undone(story):
        return story.after(Cancel()).later(MINUTE).after(UndoCancel())

    assert undone(planned()).stage is Stage.SIGN_UP
    assert undone(planned().in_check_in().at_the_deadline()).stage is Stage.PUT_OFF
    in_the_final = undone(planned().started().played().next_round())
    assert in_the_final.stage is Stage.CHECK_IN
    assert in_the_final.here == "abc"
    assert in_the_final.progress.round_number == 1


def test_only_a_persons_cancellation_can_be_undone_and_only_for_an_hour():
    assert planned().why_not(UndoCancel()) is EventRefusal.EVENT_NO_UNDO
    lapsed = planned().after(Cancel()).all_told().at_the_deadline()
    assert lapsed.now == planned().now + HOUR
    assert lapsed.why_not(UndoCancel()) is EventRefusal.EVENT_NO_UNDO


def test_a_cancellation_overtakes_all_news_that_is_not_told_yet():
    story = planned().after(move(HOUR)).in_check_in().after(Cancel())
    assert story.news == (News.CANCELLED,)


def test_losing_its_channel_cancels_an_event_unless_it_has_games():
    assert planned().after(ChannelDeleted(2)).over
    assert not planned().after(ChannelDeleted(3)).over
    assert not planned().started().after(ChannelDeleted(2)).over


def test_an_edit_keeps_what_it_does_not_name():
    story = planned(prizes=(5000, 7, 0), role=8, ping=9, listed=False)
    assert story.after(edit(name="Plate")).plan == replace(story.plan, name="Plate")
    assert story.after(edit(prizes=(10, None, 3))).plan.prizes == (10, 7, 3)


def test_the_time_limit_follows_the_pace_unless_it_was_set():
    quick = edit(table=PartialOptions(pace=Pace.QUICK))
    assert planned().after(quick).plan.minutes == 6
    assert planned(minutes=15).after(quick).plan.minutes == 15


def test_prizes_have_limits():
    assert created(prizes=(-1, None, None)).why is EventRefusal.EVENT_PRIZE_LIMIT
    assert created(prizes=(600, 401, None)).why is EventRefusal.EVENT_PRIZE_TOO_HIGH
    assert created(prizes=(600, 401, None), by_a_manager=True).plan.prizes == (600, 401, 0)


def test_the_tables_always_have_an_ante_and_one_that_fits():
    assert planned().after(edit(table=PartialOptions(ante=0))).plan.options.ante == 1
    assert planned().why_not(edit(table=PartialOptions(ante=40))) is Why.BAD_ANTE


def test_the_stake_cannot_change_under_games_that_were_played():
    lower = edit(table=PartialOptions(stake=20))
    assert planned().after(lower).plan.options.stake == 20
    assert planned().started().why_not(lower) is EventRefusal.EVENT_STAKE_PLAYED


def test_the_rounds_can_change_as_long_as_every_round_played_stays_what_it_was():
    in_round_2 = planned(rounds=3).started().played().next_round()
    assert in_round_2.why_not(edit(rounds=1)) is EventRefusal.EVENT_ROUNDS_PLAYED
    in_the_final = in_round_2.after(edit(rounds=2)).played().next_round()
    assert in_the_final.progress.last_round_begun
    assert in_the_final.why_not(edit(rounds=5)) is EventRefusal.EVENT_ROUNDS_PLAYED
    assert in_the_final.after(edit(name="Plate")).plan.rounds == 2


def test_a_weekly_series_is_refused():
    assert created(draft=plan_of(2, weekly=True)).why is EventRefusal.EVENT_WEEKLY_SERIES


def test_a_new_event_is_announced_elsewhere_or_to_a_role_that_check_in_will_not_ping_at_once():
    assert news_of(created()) == ()
    assert news_of(created(ping=9)) == (News.ANNOUNCED,)
    assert news_of(created(ping=9, now=START - 10 * MINUTE)) == ()
    assert news_of(created(draft=plan_of(announced_in=3))) == (News.ANNOUNCED,)


def test_a_server_has_room_for_ten_events_and_a_party_a_channel():
    ten = [planned().event] * 10
    assert planning.clash(planned().event, ten).why is EventRefusal.EVENT_TOO_MANY
    assert planning.clash(planned().event, [*ten[1:], party()]) is None
    assert planning.clash(party(), [*ten, party(channel=3, host="b")]) is None
    assert planning.clash(party(), [party(host="b")]).why is EventRefusal.PARTY_TAKEN
    assert planning.clash(party(), [party(channel=3)]).why is EventRefusal.EVENT_ELSEWHERE


def _anything(story, rng):
    """Return the story after one thing, picked at random, that could happen to it."""
    if story.progress.waiting and rng.random() < 0.8:
        return story.dealt()
    if story.live_games() and rng.random() < 0.7:
        return story.played(idle=rng.choice(["", "", "", "ab", "abc"]))
    if story.stage is Stage.JUDGING:
        return story.judged()
    if story.progress.deadline and rng.random() < 0.35:
        return story.all_told().at_the_deadline()
    entering = [Enter(guest, guest) for guest in "abc"]
    whims = [Withdraw("a"), StartNow(), Pause(), Cancel(), UndoCancel(), UndoCancel(), Tick()]
    order = rng.choice([*entering * 6, *whims, Move(story.now + 2 * HOUR), Resume(Gap())])
    if isinstance(order, Resume):
        story = story.later(rng.choice([HOUR, 5 * DAY]))
    if isinstance(order, StartNow | Move):
        order = Offered(order, rescheduling.version_of(story.event), agreed=True)
    return story if isinstance(story.result_of(order), Refusal) else story.after(order)


def test_random_stories_take_every_step_in_the_table_of_stages():
    rng = Random(1)
    taken = {stage: set() for stage in Stage}
    between = planned(nights=2, also_at=NEW_YORK).through_the_night().through_the_night("xy")
    between = between.through_the_night()
    put_off = between.started("xy").later(HOUR).after(Resume(Gap()))
    for _ in range(3000):
        story = rng.choice([planned(rounds=2), planned(nights=2), between, put_off, weekly_night()])
        for _ in range(60):
            before = story.stage
            story = _anything(story, rng)
            taken[before] |= {story.stage} - {before}
            if story.settled:
                break
        if taken == FOLLOWING:
            break
    assert taken == FOLLOWING


def test_a_party_can_be_edited_as_long_as_it_gets_no_prize():
    assert planning.edit(party(), Wishes(rounds=3), 0).plan.rounds == 3
    assert planning.edit(party(), Wishes(role=5), 0).why is EventRefusal.PARTY_NO_PRIZE


def test_a_corrected_move_tells_the_guests_the_right_date():
    story = planned().after(move(HOUR))
    (on_its_way,) = story.posted.outbox
    story = story.after(move(2 * HOUR), Done(on_its_way.number))
    assert [entry.start for entry in story.posted.outbox] == [START + 2 * HOUR]
