"""The organiser's calendar. The first night is on a Tuesday, at 19:00."""

from datetime import date, time

import pytest

from schimmel.events import timetable
from schimmel.events.orders import (
    BringBack,
    Cancel,
    CancelThisWeekOnly,
    Edit,
    Finish,
    KeepThisHour,
    Move,
    Offered,
    Pause,
    PlanAnew,
    ShiftAll,
    Skip,
    StartNow,
    UndoCancel,
    UndoDates,
    Wishes,
)
from schimmel.events.rules import rescheduling
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.posted import News
from schimmel.events.state.stages import Stage
from tests.rigs.events import DAY, HOUR, START, planned, weekly_night

WEEK = 7 * DAY
THIRD_TUESDAY = date(2027, 1, 19)


def moved_by(seconds):
    return Move(START + seconds)


def coming(story, most=4):
    return [f"{timetable.local(story.schedule, one.start):%a %d %H}" for one in story.coming[:most]]


def undone(story):
    return story.after(UndoDates(story.progress.schedule_changes))


def test_skip_leaves_out_the_next_night_and_tells_the_guests():
    story = planned(nights=3).after(Skip())
    assert [sitting.night for sitting in story.coming] == [2, 3]
    assert (story.last_news, story.progress.deadline) == (News.SCHEDULE, START + DAY - 900)
    assert undone(story).plan == planned(nights=3).plan


def test_a_change_is_told_once_and_calls_the_guests_only_if_their_next_sitting_moves():
    story = planned(nights=4).after(Skip(2))
    assert coming(story) == ["Tue 05 19", "Thu 07 19", "Fri 08 19"]
    assert [(one.about.nights, one.about.slots) for one in story.posted.outbox] == [((2,), ())]
    story = story.after(moved_by(HOUR), Skip(4))
    assert [(one.about.nights, one.about.slots) for one in story.posted.outbox] == [
        ((1, 2, 4), (1,))
    ]


def test_during_a_night_the_next_is_the_one_after_it():
    story = planned(nights=2).started().after(Skip())
    assert (story.stage, coming(story)) == (Stage.PLAYING, [])
    assert story.played().next_round().played().stage is Stage.JUDGING
    assert coming(undone(story)) == ["Wed 06 19"]


def test_a_night_in_check_in_can_be_skipped_and_the_next_starts_with_nobody_there():
    story = planned(nights=2).in_check_in("ab").after(Skip())
    assert (story.stage, story.here, story.signed_up) == (Stage.SIGN_UP, "", "ab")


def test_what_cannot_be_skipped_is_refused():
    assert planned().why_not(Skip()) is EventRefusal.EVENT_LAST_NIGHT
    assert planned(nights=3).why_not(Skip(4)) is EventRefusal.EVENT_NO_SUCH_NIGHT
    after_one = planned(nights=3).through_the_night()
    assert after_one.why_not(Skip(1)) is EventRefusal.EVENT_NO_SUCH_NIGHT


def test_this_week_and_a_later_one_are_skipped():
    story = weekly_night().after(Skip(3), Skip())
    assert coming(story) == ["Tue 12 19", "Tue 26 19", "Tue 02 19", "Tue 09 19"]
    following = story.through_the_night().judged().next_week()
    assert following.start == START + 3 * WEEK
    assert following.after(BringBack(1)).start == START + 2 * WEEK


def test_an_old_undo_takes_back_no_newer_change_and_none_works_twice():
    story = planned(nights=3).after(Skip(2), Skip(3))
    assert story.why_not(UndoDates(1)) is EventRefusal.EVENT_NO_UNDO
    assert undone(story).why_not(UndoDates(3)) is EventRefusal.EVENT_NO_UNDO


def test_a_move_cannot_be_undone_once_the_old_start_has_passed_or_play_has_begun():
    story = planned().after(moved_by(HOUR))
    assert undone(story).start == START
    assert story.later(3 * DAY + 61).why_not(UndoDates(1)) is EventRefusal.EVENT_NO_UNDO
    earlier = planned().after(moved_by(-DAY)).started()
    assert earlier.why_not(UndoDates(1)) is EventRefusal.EVENT_NO_UNDO


def test_a_skip_cannot_be_undone_once_a_later_night_has_gone_by():
    story = planned(nights=4).after(Skip(3)).in_check_in().at_the_deadline()
    assert story.why_not(UndoDates(1)) is EventRefusal.EVENT_NO_UNDO


def test_moving_a_night_to_where_it_is_changes_nothing():
    story = planned()
    assert story.result_of(moved_by(0)) is story.event


def test_a_series_that_is_moved_past_its_next_night_moves_as_a_whole():
    story = planned(nights=3).agreeing_to(moved_by(WEEK + HOUR))
    assert coming(story) == ["Tue 12 20", "Wed 13 20", "Thu 14 20"]
    assert story.last_news is News.SCHEDULE
    assert undone(story).plan == planned(nights=3).plan


def test_a_series_follows_a_night_that_was_brought_forward_on_a_tap():
    story = planned(nights=3).after(moved_by(-2 * DAY))
    assert coming(story) == ["Sun 03 19", "Wed 06 19", "Thu 07 19"]
    assert coming(story.agreeing_to(ShiftAll())) == ["Sun 03 19", "Mon 04 19", "Tue 05 19"]


def test_a_series_without_fridays_keeps_off_them_when_it_moves():
    story = planned(nights=3, skip_friday=True).agreeing_to(moved_by(2 * DAY))
    assert coming(story) == ["Thu 07 19", "Sat 09 21", "Sun 10 19"]


def test_after_one_week_is_moved_this_hour_changes_no_weekday_and_shifting_does():
    story = weekly_night().after(Skip(3), moved_by(DAY + 2 * HOUR))
    assert coming(story, 3) == ["Wed 06 21", "Tue 12 19", "Tue 26 19"]
    assert coming(story.after(KeepThisHour()), 3) == ["Wed 06 21", "Tue 12 21", "Tue 26 21"]
    assert coming(story.agreeing_to(ShiftAll()), 3) == ["Wed 06 21", "Wed 13 21", "Wed 27 21"]


def test_finish_judges_a_series_by_its_finished_rounds():
    story = planned(nights=8).through_the_night().started().agreeing_to(Finish())
    assert story.stage is Stage.JUDGING
    assert {played.night for played in story.progress.rounds} == {1}


def test_finish_with_nothing_played_cancels_and_can_be_undone():
    story = planned(nights=8).started().agreeing_to(Finish())
    assert story.stage is Stage.CANCELLED
    assert story.after(UndoCancel()).stage is Stage.CHECK_IN


def test_finish_ends_a_weekly_night_at_once_between_nights():
    story = weekly_night().agreeing_to(Finish())
    assert (story.stage, story.last_news) == (Stage.CANCELLED, News.WEEKLY_OVER)
    assert not story.all_told().makes_next_week


def test_finish_lets_a_weekly_night_be_played_to_its_podium():
    story = weekly_night().started().after(Finish())
    assert len(coming(undone(story))) == 4
    story = story.played().next_round().played().judged()
    assert story.news[-3:] == (News.ROLE, News.PODIUM, News.WEEKLY_OVER)
    assert not story.all_told().makes_next_week


def test_a_weekly_night_is_played_on_its_last_date_and_not_after_it():
    story = weekly_night().after(Edit(Wishes(until=THIRD_TUESDAY)))
    assert coming(story) == ["Tue 05 19", "Tue 12 19", "Tue 19 19"]
    assert story.after(Skip(), Skip()).why_not(Skip()) is EventRefusal.EVENT_LAST_NIGHT
    nobody_comes = story.after(Skip(), Skip()).in_check_in().at_the_deadline()
    assert nobody_comes.last_news is News.WEEKLY_OVER
    assert len(coming(story.after(Edit(Wishes(clear="until"))))) == 4


@pytest.mark.parametrize(
    ("story", "wishes", "why"),
    [
        (planned(), Wishes(until=THIRD_TUESDAY), EventRefusal.EVENT_NOT_WEEKLY),
        (weekly_night(), Wishes(until=date(2027, 1, 4)), EventRefusal.EVENT_UNTIL_TOO_EARLY),
        (planned(host="a"), Wishes(prizes=(None, 5, None)), EventRefusal.PARTY_NO_PRIZE),
        (planned(host="a"), Wishes(role=9), EventRefusal.PARTY_NO_PRIZE),
    ],
)
def test_wishes_that_do_not_suit_the_event_are_refused(story, wishes, why):
    assert story.why_not(Edit(wishes)) is why


def test_an_edit_clears_a_role_a_ping_or_a_description():
    story = planned(role=8, ping=9, description="Pie")
    cleared = [
        story.after(Edit(Wishes(clear=what))).plan for what in ("role", "ping", "description")
    ]
    assert [(plan.role, plan.ping, plan.description) for plan in cleared] == [
        (None, 9, "Pie"),
        (8, None, "Pie"),
        (8, 9, ""),
    ]


def test_a_cancelled_weekly_night_can_go_on_next_week_and_nobody_has_missed_one():
    story = weekly_night().entered_by("a").in_check_in().after(Cancel(), CancelThisWeekOnly())
    assert story.last_news is News.BACK_ON
    assert story.why_not(CancelThisWeekOnly()) is EventRefusal.EVENT_NO_UNDO
    following = story.next_week()
    assert (following.start, following.roster.entrants[0].missed) == (START + WEEK, 0)


def test_a_pause_that_is_forgotten_puts_the_night_off_and_frees_its_guests():
    for story in (
        planned().started().played().after(Pause()),
        planned().started().after(Pause()).played(),
    ):
        assert story.seconds_left == HOUR
        story = story.at_the_deadline()
        assert (story.stage, story.last_news) == (Stage.PUT_OFF, News.PUT_OFF_PAUSE)
        assert story.engaged == set()


def test_a_series_that_is_put_off_on_its_last_night_still_pays_in_the_end():
    story = planned(nights=2).through_the_night().started().played().after(Pause())
    assert story.at_the_deadline().at_the_deadline().stage is Stage.JUDGING


def test_a_start_more_than_an_hour_early_takes_a_yes_and_has_an_undo():
    story = planned(nights=2).later(3 * DAY - HOUR - 180)
    early = story.agreeing_to(StartNow())
    assert early.start == story.now + 120
    assert undone(early.at_the_deadline()).start == START
    assert story.later(120).after(StartNow()).start == story.now + 240


def test_a_yes_is_out_of_date_once_what_it_was_asked_about_has_changed():
    story = planned(nights=3).through_the_night()
    yes = Offered(Finish(), rescheduling.version_of(story.event), agreed=True)
    assert story.later(HOUR).entered_by("z").after(yes).stage is Stage.JUDGING
    changes = [story.after(Skip(3)), undone(story.after(Skip(3))), story.started().played()]
    for changed in changes:
        assert changed.why_not(yes) is EventRefusal.EVENT_OUT_OF_DATE


def test_a_named_night_moves_alone_and_only_between_its_neighbours():
    story = planned(nights=3)
    later = story.after(Move(START + DAY + 2 * HOUR, night=2))
    assert coming(later) == ["Tue 05 19", "Wed 06 21", "Thu 07 19"]
    for start in (START + 2 * DAY - 600, START + 3 * DAY, START - HOUR):
        assert story.why_not(Move(start, night=2)) is EventRefusal.EVENT_OUT_OF_ORDER
    assert story.why_not(Move(START, night=9)) is EventRefusal.EVENT_NO_SUCH_NIGHT


def test_a_later_night_can_move_while_tonight_is_played_and_tonight_cannot():
    story = planned(nights=2).started()
    assert coming(story.after(Move(START + DAY + HOUR, night=2))) == ["Wed 06 20"]
    assert story.why_not(Move(START + HOUR, night=1)) is EventRefusal.EVENT_NO_SUCH_NIGHT


def test_a_shift_keeps_saturdays_hour_the_skipped_night_and_the_number_of_nights():
    story = planned(nights=6, skip_friday=True, saturday=time(20)).after(Skip(6))
    assert coming(story) == ["Tue 05 19", "Wed 06 19", "Thu 07 19", "Sat 09 20"]
    assert coming(story.agreeing_to(moved_by(2 * DAY)), 9) == [
        *("Thu 07 19", "Sat 09 20", "Sun 10 19", "Mon 11 19")
    ]
    a_week_on = story.agreeing_to(moved_by(WEEK))
    assert [one.status for one in a_week_on.schedule.sittings[3:]] == [
        "shabbat",
        "planned",
        "skipped",
    ]


def test_any_night_that_is_left_out_can_come_back_until_its_time_has_passed():
    story = planned(nights=4, skip_friday=True).after(Skip(), Skip())
    assert story.why_not(Skip(1)) is EventRefusal.EVENT_LEFT_OUT
    assert coming(story.after(BringBack(1))) == ["Tue 05 19", "Thu 07 19"]
    assert coming(story.after(Move(START + HOUR, night=1))) == ["Tue 05 20", "Thu 07 19"]
    friday = story.after(BringBack(4), Move(START + 2 * DAY + HOUR), KeepThisHour())
    assert coming(friday) == ["Thu 07 20", "Fri 08 20"]
    assert story.later(3 * DAY + 1).why_not(BringBack(1)) is EventRefusal.EVENT_NO_UNDO
    assert story.why_not(BringBack(3)) is EventRefusal.EVENT_NO_UNDO
    assert story.agreeing_to(StartNow()).started().why_not(BringBack(1)) == "event_no_undo"


def test_a_misread_start_is_planned_anew_for_all_nights_and_weeks():
    morning = PlanAnew(START + 12 * HOUR)
    assert coming(planned(nights=2).after(morning)) == ["Wed 06 07", "Thu 07 07"]
    assert coming(weekly_night().after(morning), 2) == ["Wed 06 07", "Wed 13 07"]


def test_a_second_night_that_was_put_off_halfway_goes_on_without_being_asked():
    story = planned(nights=3).through_the_night().agreeing_to(StartNow())
    story = story.started().played().after(Pause()).at_the_deadline()
    assert story.after(StartNow()).stage is Stage.SIGN_UP


def test_a_shift_leaves_no_gap_in_the_nights_and_shows_the_new_friday():
    story = planned(nights=6, skip_friday=True).agreeing_to(moved_by(2 * DAY))
    assert story.schedule.nights == [1, 2, 3, 4, 5, 6]
    assert [one.night for one in story.schedule.sittings if one.left_out] == [2]


def test_a_shift_by_a_week_leaves_a_skip_on_its_date_and_the_last_date_no_earlier():
    story = weekly_night().after(Skip(3)).agreeing_to(moved_by(WEEK))
    assert coming(story, 2) == ["Tue 12 19", "Tue 26 19"]
    beyond = weekly_night(until=date(2027, 1, 12)).after(moved_by(2 * WEEK))
    assert beyond.schedule.until == THIRD_TUESDAY
