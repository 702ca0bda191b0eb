"""Nights that are played, skipped and put off, and what time and outages do to them."""

import re
from dataclasses import replace
from datetime import UTC, datetime, time
from pathlib import Path

import pytest

from schimmel.events import timetable
from schimmel.events.orders import (
    Cancel,
    Enter,
    LeadersChecked,
    Move,
    Pause,
    Remove,
    Resume,
    StartNow,
    ThreadRefused,
    Tick,
    Wishes,
    Withdraw,
)
from schimmel.events.rules import deadlines, lifecycle, planning, weekly
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.rules.standings import standings, winners
from schimmel.events.state.posted import News, Obstacle
from schimmel.events.state.progress import Progress
from schimmel.events.state.schedule import AlsoAt
from schimmel.events.state.stages import FOLLOWING, Stage
from schimmel.outages import Gap
from tests.rigs.events import (
    DAY,
    HOUR,
    MINUTE,
    NEW_YORK,
    START,
    Story,
    plan_of,
    planned,
    weekly_night,
    with_progress,
)


def back_after(story, seconds):
    return story.later(seconds).after(Resume(Gap()))


def nobody_comes(story):
    return story.in_check_in().at_the_deadline()


def test_check_in_opens_a_quarter_of_an_hour_before_the_start():
    story = planned().later(HOUR)
    assert story.result_of(Tick()) is story.event
    story = story.in_check_in()
    assert story.now == START - 15 * MINUTE
    assert story.news == (News.CHECK_IN,)


def test_no_step_is_taken_in_an_outage_and_no_sign_of_life_is_given():
    story = planned().in_check_in("ab")
    opened = story.now
    story = story.later(HOUR).after(Tick(), Enter("c", "C"), in_outage=True)
    assert story.stage is Stage.CHECK_IN
    assert story.progress.alive_at == opened


def test_an_event_in_session_notes_every_20_s_that_it_is_alive():
    story = planned().in_check_in()
    assert deadlines.next_tick(story.event) == story.now + 20
    assert story.later(19).result_of(Tick()) is story.event
    assert story.later(20).after(Tick()).progress.alive_at == story.now + 20
    assert deadlines.next_tick(planned().event) == START - 15 * MINUTE


def test_one_night_with_too_few_waits_a_month_for_its_organiser_and_then_ends():
    story = planned().in_check_in("a").at_the_deadline()
    assert story.last_news is News.PUT_OFF_FEW
    assert story.seconds_left == 30 * DAY
    assert story.at_the_deadline().last_news is News.CANCELLED


def test_a_party_with_too_few_ends():
    story = nobody_comes(planned(host="a"))
    assert story.stage is Stage.CANCELLED
    assert story.last_news is News.PARTY_OFF


def test_a_series_skips_a_night_to_which_nobody_comes():
    story = nobody_comes(planned(nights=2))
    assert story.start == START + DAY
    assert story.last_news is News.TOO_FEW


def test_a_night_that_has_begun_is_put_off_until_the_next_nights_check_in():
    story = planned(nights=2).started().played().next_round().with_nobody_moving()
    assert story.stage is Stage.PUT_OFF
    story = story.at_the_deadline()
    assert story.now == START + DAY - 15 * MINUTE
    assert story.sitting.night == 2


@pytest.mark.parametrize(("late", "stage"), [(29, Stage.CHECK_IN), (31, Stage.PUT_OFF)])
def test_a_start_that_the_bot_missed_is_held_for_half_an_hour(late, stage):
    assert back_after(planned(), 3 * DAY + late * MINUTE).after(Tick()).stage is stage


def test_a_check_in_gets_back_the_time_that_it_had_left():
    story = planned().in_check_in("ab")
    assert back_after(story, 40 * MINUTE).seconds_left == 15 * MINUTE
    assert back_after(story, 50 * MINUTE).last_news is News.PUT_OFF_LATE


def test_a_check_in_that_is_long_overdue_survives_a_short_outage():
    story = planned().in_check_in("ab")
    for _ in range(3):
        story = back_after(story, 20 * MINUTE)
    assert story.stage is Stage.CHECK_IN


def test_a_round_and_a_break_get_their_time_back():
    story = planned().started().after(ThreadRefused())
    assert back_after(story, 50).seconds_left == 10 * MINUTE
    assert not back_after(story, 5).posted.threads_refused
    assert back_after(story.played(), 50).seconds_left == 30
    assert News.BACK not in back_after(story.played(), 50).news


def test_after_more_than_a_minute_away_the_guests_are_called_back_and_waited_for():
    playing = planned().started().all_told()
    assert back_after(playing, 29 * MINUTE).seconds_left == 13 * MINUTE
    assert back_after(playing, 29 * MINUTE).news == ()  # each table calls its own
    in_a_break = back_after(playing.played(), 70)
    assert (in_a_break.last_news, in_a_break.seconds_left) == (News.BACK, 3 * MINUTE)


def test_after_34_minutes_away_check_in_is_held_anew():
    story = planned().in_check_in("abc").all_told()
    assert back_after(story, 29 * MINUTE).here == "abc"
    story = back_after(story, 34 * MINUTE)
    assert (story.here, story.last_news, story.seconds_left) == ("", News.BACK, 15 * MINUTE)


def test_guests_who_have_yet_to_be_called_are_not_called_back_too():
    assert back_after(planned().in_check_in(), 5 * MINUTE).news == (News.CHECK_IN,)


def test_after_a_long_outage_finished_rounds_stand_and_the_open_one_does_not():
    in_a_break = planned().started().played()
    for story in (in_a_break, in_a_break.next_round()):
        story = back_after(story, 31 * MINUTE)
        assert story.last_news is News.PUT_OFF_OUTAGE
        assert story.progress.round_number == 1


def test_a_paused_break_outlasts_any_outage():
    story = planned().started().played().after(Pause())
    assert back_after(story, DAY).event is story.event


def test_a_prize_waits_until_whoever_moves_up_has_been_checked_too():
    story = planned().through_the_night("abcd")
    story = story.after(LeadersChecked(members=("b", "c"), gone=("a",)))
    assert story.stage is Stage.JUDGING
    assert story.why_not(Cancel()) is EventRefusal.EVENT_OVER
    story = story.after(LeadersChecked(members=("b", "c", "d"), gone=()))
    assert [row.id for row in winners(story.event)] == ["b", "c", "d"]
    assert story.why_not(Withdraw("b")) is EventRefusal.EVENT_OVER


def test_a_finished_event_settles_once_its_news_is_told_and_then_keeps_no_hashes():
    story = planned().after(Remove("z")).through_the_night().judged().at_the_deadline()
    assert story.seconds_left == MINUTE
    story = story.all_told().at_the_deadline()
    assert story.settled
    assert story.roster.removed_hashes == ()


def test_news_that_waits_is_not_queued_twice():
    assert News.CHECK_IN not in nobody_comes(nobody_comes(planned(nights=3))).news


def test_a_pause_does_not_reach_next_week():
    night = weekly_night().started().after(Pause()).with_nobody_moving()
    assert not night.next_week().progress.paused


def test_a_pause_in_an_early_start_does_not_reach_the_planned_night():
    story = planned().agreeing_to(StartNow()).started().after(Pause()).with_nobody_moving()
    assert story.start == START
    assert not story.progress.paused


def test_next_week_starts_clean_with_all_who_are_signed_up():
    story = weekly_night(role=5).entered_by("z").after(Remove("y")).through_the_night("abc")
    following = story.judged(gone="a").next_week()
    assert following.progress == Progress(deadline=START + 7 * DAY - 15 * MINUTE)
    assert following.signed_up == "zbc"
    assert following.posted.champions == ("b",)
    assert following.posted.threads == story.posted.threads
    assert following.why_not(Enter("y", "Y")) is EventRefusal.EVENT_REMOVED


def test_after_a_week_that_was_not_played_everyone_is_called_again():
    assert nobody_comes(weekly_night().entered_by("ab")).next_week().signed_up == "ab"


def test_weeks_that_passed_while_the_bot_was_away_are_left_out():
    story = weekly_night().later(20 * DAY).after(Tick())
    assert story.next_week().start == START + 21 * DAY


def test_next_week_is_planned_once_when_the_last_news_is_told():
    assert not weekly_night().in_check_in().all_told().makes_next_week
    assert not weekly_night().after(Cancel()).all_told().makes_next_week
    assert not planned(host="a").in_check_in().at_the_deadline().all_told().makes_next_week
    skipped = weekly_night().in_check_in().at_the_deadline()
    assert not skipped.makes_next_week
    assert skipped.all_told().makes_next_week


def test_news_that_comes_late_to_a_week_that_is_over_makes_no_second_next_week():
    story = weekly_night().through_the_night().judged().all_told()
    stored, _ = weekly.hand_over(story.event, story.now)
    story = Story(stored, story.now).after(ThreadRefused(Obstacle.LIMIT))
    assert story.news
    assert not story.all_told().makes_next_week


def test_a_step_that_the_table_of_stages_lacks_is_a_bug():
    with pytest.raises(ValueError, match="finished cannot follow sign_up"):
        planned().at_stage(Stage.FINISHED, until=None)


def test_the_architecture_page_draws_only_steps_that_exist_and_every_stage():
    page = (Path(__file__).parents[3] / "docs" / "architecture.md").read_text("utf-8")
    drawn = re.findall(r"^ +([A-Z_]+) --> ([A-Z_]+)", page, re.MULTILINE)
    assert all(Stage[after] in FOLLOWING[Stage[before]] for before, after in drawn)
    assert {Stage[name] for step in drawn for name in step} == set(Stage)


def test_only_the_last_week_of_a_weekly_night_says_that_it_was_the_last():
    assert News.WEEKLY_OVER not in planned().through_the_night().judged().news
    assert News.WEEKLY_OVER not in weekly_night().through_the_night().judged().news


def test_an_event_that_waits_for_its_judging_has_no_tick_to_come():
    story = planned().through_the_night()
    assert story.stage is Stage.JUDGING
    assert deadlines.next_tick(story.event) is None


def test_an_outage_gives_no_deadline_to_a_stage_that_has_none():
    assert back_after(planned().through_the_night(), MINUTE).progress.deadline is None


def test_a_series_whose_last_night_is_put_off_with_nothing_played_is_cancelled_in_the_end():
    story = nobody_comes(nobody_comes(planned(nights=2)))
    assert story.stage is Stage.PUT_OFF
    assert story.at_the_deadline().stage is Stage.CANCELLED


def test_a_week_whose_players_have_all_left_the_server_leaves_the_role_where_it_was():
    story = weekly_night(role=5).through_the_night("ab").judged(gone="ab")
    assert story.stage is Stage.FINISHED
    assert story.next_week().posted.champions == ()
    second = weekly_night(role=5).through_the_night("yz").judged().next_week()
    assert second.through_the_night("ab").judged(gone="ab").next_week().posted.champions == ("y",)


def announced(days_ahead, **plan):
    now = START - days_ahead * DAY
    draft = plan_of(**plan)
    draft = replace(draft, schedule=timetable.cut_short(draft.schedule, plan.get("nights", 1)))
    return Story(planning.new_event("cup", 1, draft, Wishes(), now), now)


def test_an_event_that_was_announced_three_days_ahead_has_one_reminder_a_day_ahead():
    story = announced(3, nights=2)
    assert deadlines.next_tick(story.event) == START - DAY
    assert story.later(2 * DAY - 1).after(Tick()).news == ()
    story = story.later(2 * DAY).after(Tick())
    assert story.news == (News.REMINDER,)
    moved = story.all_told().agreeing_to(Move(START + 9 * DAY))
    assert deadlines.next_tick(moved.event) == moved.progress.deadline


def test_no_other_event_has_a_reminder():
    short_notice = announced(2.9)
    moved_to_tonight = announced(9).later(5 * DAY).after(Move(START - 4 * DAY + HOUR))
    second_week = announced(9, weekly=True).through_the_night().judged().next_week()
    second_night = announced(9, nights=2).through_the_night()
    for story in (short_notice, moved_to_tonight, second_week, second_night):
        assert deadlines.next_tick(story.event) == story.progress.deadline


def test_a_reminder_that_could_not_be_posted_before_check_in_is_dropped():
    assert announced(3).later(2 * DAY).after(Tick()).in_check_in().news == (News.CHECK_IN,)


@pytest.mark.parametrize(("story", "wait"), [(weekly_night(), DAY), (planned(), 30 * DAY)])
def test_a_night_that_is_put_off_after_some_rounds_is_paid_when_its_wait_ends(story, wait):
    story = story.started().played().next_round().with_nobody_moving()
    assert story.seconds_left == wait
    story = story.at_the_deadline().judged()
    assert (story.stage, story.progress.places[0].user) == (Stage.FINISHED, "a")
    assert story.all_told().makes_next_week == story.plan.weekly


def the_bot_is_away(story):
    return story.later(2 * DAY).after(Tick())


@pytest.mark.parametrize("lost_by", [nobody_comes, the_bot_is_away])
def test_a_series_waits_a_day_for_its_last_night_and_then_pays_as_the_standings_show(lost_by):
    before = planned(nights=2).through_the_night()
    story = lost_by(before)
    assert (story.stage, story.seconds_left) == (Stage.PUT_OFF, DAY)
    assert story.after(Move(story.now + HOUR)).through_the_night().stage is Stage.JUDGING
    story = story.at_the_deadline().judged()
    assert (story.stage, standings(story.event)) == (Stage.FINISHED, standings(before.event))


def test_a_last_night_that_has_had_one_sitting_does_not_wait_for_its_other():
    story = planned(also_at=NEW_YORK).through_the_night()
    assert nobody_comes(story).stage is Stage.JUDGING


def on_the_clocks(when):
    return f"{datetime.fromtimestamp(when, UTC):%a %H:%M}"


@pytest.mark.parametrize(
    ("last_night", "plan", "ends"),
    [
        (1, {"skip_friday": True}, "Thu 19:00"),
        (2, {"skip_friday": True}, "Sun 12:00"),
        (2, {"skip_friday": True, "zone": "America/New_York"}, "Sun 17:00"),
        (2, {}, "Fri 19:00"),
    ],
)
def test_with_skip_friday_no_wait_ends_from_friday_noon_to_sunday_noon(last_night, plan, ends):
    story = planned(nights=2, start=START + (last_night - 1) * DAY, **plan).through_the_night()
    assert on_the_clocks(nobody_comes(story).progress.deadline) == ends


@pytest.mark.parametrize(
    ("days_after_tuesday", "plan", "due"),
    [
        (4, {"skip_friday": True}, "Fri 12:00"),
        (5, {"skip_friday": True}, "Fri 12:00"),
        (5, {"skip_friday": True, "weekly": True}, "Fri 12:00"),
        (5, {"skip_friday": True, "also_at": AlsoAt(time(23), "Asia/Jerusalem")}, "Fri 10:00"),
        (6, {"skip_friday": True}, "Sun 19:00"),
        (2, {"skip_friday": True}, "Wed 19:00"),
        (5, {}, "Sat 19:00"),
    ],
)
def test_with_skip_friday_no_reminder_comes_on_shabbat(days_after_tuesday, plan, due):
    story = planned(start=START + days_after_tuesday * DAY, **plan)
    event = with_progress(story.event, unreminded_since=story.now)
    assert on_the_clocks(lifecycle.reminder_due_at(event)) == due
