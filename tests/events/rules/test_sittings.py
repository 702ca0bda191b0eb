"""Nights with two sittings. The first is on a Tuesday at 19:00 UTC."""

from datetime import time

import pytest

from schimmel.events import timetable
from schimmel.events.orders import (
    ChooseSitting,
    Edit,
    Enter,
    Erase,
    InterestedFound,
    KeepThisHour,
    Move,
    NotTonight,
    Pause,
    Rezone,
    Skip,
    StartNow,
    Wishes,
)
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.rules.standings import standings
from schimmel.events.state.posted import News
from schimmel.events.state.roster import Entrant
from schimmel.events.state.schedule import AlsoAt, Slot
from schimmel.events.state.stages import Stage
from tests.rigs.events import DAY, HOUR, NEW_YORK, START, planned, weekly_night


def starts(story):
    """Each on its own clocks."""
    schedule = story.schedule
    return [f"{timetable.local(schedule, one.start, one.slot):%a %H:%M}" for one in story.coming]


def called(story):
    return "".join(guest.id for guest in story.expected)


def two_sittings(**plan):
    story = planned(also_at=NEW_YORK, **plan).entered_by("abcxy")
    return story.after(*(ChooseSitting(guest, Slot.SECOND) for guest in "xy"))


@pytest.mark.parametrize(
    ("also_at", "hours_after_the_first"),
    [
        (NEW_YORK, 6),
        (AlsoAt(time(20), "Asia/Tokyo"), -8),
        (AlsoAt(time(22)), 3),
        (AlsoAt(time(9)), 14),
    ],
)
def test_a_second_sitting_is_on_the_same_evening_in_its_zone_or_else_follows_the_first(
    also_at, hours_after_the_first
):
    story = planned().after(Edit(Wishes(also_at=also_at)))
    by_slot = {one.slot: one.start for one in story.coming}
    assert by_slot == {1: START, 2: START + hours_after_the_first * HOUR}
    assert story.start == min(by_slot.values())


def test_shabbat_goes_by_each_sittings_own_zone():
    story = planned(6, also_at=NEW_YORK, skip_friday=True)
    assert starts(story)[4:8] == ["Thu 19:00", "Thu 20:00", "Sat 21:00", "Sat 21:00"]
    story = planned(5, also_at=NEW_YORK, saturday=time(22))
    assert starts(story)[-2:] == ["Sat 22:00", "Sat 22:00"]
    next_day = planned(5, also_at=AlsoAt(time(17)), skip_friday=True)
    assert starts(next_day)[4:] == ["Thu 19:00", "Sat 21:00", "Sun 17:00"]


def test_two_sittings_in_one_zone_stay_apart_on_saturday():
    story = planned(5, also_at=AlsoAt(time(21)), skip_friday=True)
    assert starts(story)[-2:] == ["Sat 21:00", "Sat 23:00"]


def test_sittings_that_could_overlap_are_refused_whatever_brings_that_about():
    close = Edit(Wishes(also_at=AlsoAt(time(19, 30))))
    assert planned().why_not(close) is EventRefusal.EVENT_OVERLAP
    story = planned(also_at=AlsoAt(time(20)))
    assert story.why_not(Edit(Wishes(rounds=5))) is EventRefusal.EVENT_OVERLAP
    into_the_next = Edit(Wishes(also_at=AlsoAt(time(18, 50))))
    assert planned(2).why_not(into_the_next) is EventRefusal.EVENT_OUT_OF_ORDER


def test_a_guest_is_called_to_theirs_may_come_to_either_and_plays_in_one():
    story = two_sittings().in_check_in()
    assert called(story) == "abc"
    story = story.entered_by("abx").at_the_deadline().dealt().played().next_round().played()
    assert (story.stage, story.last_news) == (Stage.SIGN_UP, News.PLAYED)
    story = story.in_check_in()
    assert called(story) == "y"
    assert story.why_not(Enter("a", "A")) is EventRefusal.EVENT_PLAYED_TONIGHT
    story = story.entered_by("cy").at_the_deadline().dealt().played().next_round().played()
    assert {row.id for row in standings(story.judged().event)} == set("abcxy")


def test_the_next_night_is_open_to_all_again():
    story = two_sittings(nights=2).through_the_night("ab").in_check_in().after(NotTonight("x", 1))
    story = story.at_the_deadline().in_check_in("a")
    assert (called(story), story.here) == ("abc", "a")
    assert called(story.at_the_deadline().in_check_in()) == "xy"


def test_choosing_the_other_sitting_undoes_a_check_in_and_needs_a_sign_up():
    story = two_sittings().in_check_in("ab").after(ChooseSitting("a", Slot.SECOND))
    assert (story.here, called(story)) == ("b", "bc")
    assert story.after(ChooseSitting("b", Slot.FIRST)).here == "b"
    assert story.why_not(ChooseSitting("z", Slot.FIRST)) is EventRefusal.EVENT_NOT_ENTERED
    assert planned().entered_by("a").why_not(ChooseSitting("a", Slot.SECOND)) == "event_out_of_date"


def test_not_tonight_holds_for_both_sittings_until_they_check_in_after_all():
    story = two_sittings(nights=2).in_check_in("a").after(NotTonight("a", 1), NotTonight("x", 1))
    assert (story.here, called(story), story.signed_up) == ("", "bc", "abcxy")
    assert called(story.entered_by("a")) == "abc"
    assert called(story.at_the_deadline().in_check_in()) == "y"
    assert story.why_not(NotTonight("b", 2)) is EventRefusal.EVENT_OUT_OF_DATE
    assert story.why_not(NotTonight("z", 1)) is EventRefusal.EVENT_NOT_ENTERED


def test_a_sitting_that_too_few_attend_is_left_out_and_the_other_stands():
    story = two_sittings().in_check_in("a").at_the_deadline()
    assert (story.last_news, story.start) == (News.TOO_FEW, START + 6 * HOUR)
    assert story.through_the_night("ax").stage is Stage.JUDGING
    assert "'a'" not in repr(story.after(Erase("a", "erased:1")).event)
    first_only = two_sittings().through_the_night("ab").in_check_in().at_the_deadline()
    assert first_only.judged().stage is Stage.FINISHED


def test_a_sitting_that_is_put_off_makes_way_for_the_other_and_its_results_stand():
    story = two_sittings().started("ab").played().after(Pause()).at_the_deadline()
    assert story.progress.deadline == START + 6 * HOUR - 900
    earlier = story.after(Edit(Wishes(also_at=AlsoAt(time(23)))))
    assert earlier.progress.deadline == START + 4 * HOUR - 900
    second = story.at_the_deadline().started("xy").played().after(Pause()).at_the_deadline()
    assert len(standings(second.at_the_deadline().judged().event)) == 4


def test_skip_and_move_act_on_both_and_start_on_the_next():
    story = two_sittings(nights=2)
    assert starts(story.after(Skip())) == ["Wed 19:00", "Wed 20:00"]
    later = story.after(Move(START + DAY + HOUR, night=2))
    assert starts(later) == ["Tue 19:00", "Tue 20:00", "Wed 20:00", "Wed 21:00"]
    for_good = story.after(Move(START + HOUR), KeepThisHour())
    assert starts(for_good) == ["Tue 20:00", "Tue 21:00", "Wed 20:00", "Wed 21:00"]
    assert starts(story.agreeing_to(StartNow()))[1:] == starts(story)[1:]


def test_a_move_that_would_put_the_earlier_sitting_in_the_past_is_refused():
    story = planned(also_at=AlsoAt(time(20), "Asia/Tokyo"))
    assert story.why_not(Move(story.now + HOUR)) is EventRefusal.EVENT_SITTING_PAST


def test_between_the_two_only_the_one_that_is_left_moves_and_skipping_it_ends_the_night():
    story = two_sittings(nights=2).through_the_night("ab").all_told()
    assert starts(story.after(Move(START + 7 * HOUR)))[0] == "Tue 21:00"
    (entry,) = story.after(Skip()).posted.outbox
    assert (entry.about.scored_night, entry.about.slots) == (1, (Slot.SECOND,))


def test_skipping_a_weekly_nights_last_sitting_asks_first_and_leads_to_its_podium():
    story = weekly_night(also_at=NEW_YORK).through_the_night("ab").agreeing_to(Skip())
    assert starts(story.judged().next_week())[:2] == ["Tue 19:00", "Tue 20:00"]


def test_the_second_sitting_can_be_taken_off_and_its_guests_are_called_to_the_first():
    story = two_sittings(nights=2).after(Edit(Wishes(clear="also_at")))
    assert starts(story) == ["Tue 19:00", "Wed 19:00"]
    assert called(story.in_check_in()) == "abcxy"


def test_a_second_sitting_that_has_begun_stays_and_a_skipped_night_gets_none_to_play():
    story = two_sittings(nights=3).after(Skip(2)).through_the_night("ab").started("xy")
    story = story.after(Edit(Wishes(also_at=AlsoAt(time(23)))))
    assert (story.start, starts(story)) == (START + 6 * HOUR, ["Thu 19:00", "Thu 23:00"])


def test_the_servers_new_zone_leaves_a_sitting_with_its_own_alone():
    story = two_sittings().after(Rezone("Europe/Berlin"))
    assert [one.start - START for one in story.coming] == [-HOUR, 6 * HOUR]


def test_the_sitting_that_is_being_played_stays_when_tonights_other_one_moves():
    story = two_sittings().started("ab").after(Move(START + 5 * HOUR, night=1))
    assert (story.stage, story.start, starts(story)) == (Stage.PLAYING, START, ["Tue 19:00"])


def test_a_night_to_which_too_few_came_twice_moves_with_both_of_its_sittings():
    story = two_sittings().in_check_in().at_the_deadline().in_check_in().at_the_deadline()
    assert starts(story.after(Move(START + DAY))) == ["Wed 19:00", "Wed 20:00"]


def test_not_tonight_outlasts_a_delay_but_not_a_move_to_another_day():
    story = two_sittings().in_check_in().after(NotTonight("x", 1)).at_the_deadline()
    assert called(story.after(Move(START + 7 * HOUR))) == "y"
    assert called(story.after(Move(START + DAY + 6 * HOUR))) == "xy"


def test_a_second_sitting_without_a_zone_follows_a_first_that_has_moved():
    story = planned().after(Move(START + 4 * HOUR), Edit(Wishes(also_at=AlsoAt(time(21)))))
    assert starts(story) == ["Tue 23:00", "Wed 21:00"]


def test_an_edit_cannot_end_a_night_or_add_a_sitting_to_an_early_start():
    between = weekly_night(also_at=NEW_YORK).through_the_night("ab")
    assert between.why_not(Edit(Wishes(clear="also_at"))) is EventRefusal.EVENT_LAST_NIGHT
    assert News.UNPLAYED not in between.agreeing_to(Skip()).news
    early = planned().agreeing_to(StartNow())
    assert early.why_not(Edit(Wishes(also_at=NEW_YORK))) is EventRefusal.EVENT_UNDER_WAY


def test_someone_who_is_interested_is_called_to_the_sitting_that_the_listing_shows():
    def pressed(story, listing, users):
        return story.after(InterestedFound(listing, tuple(Entrant(one, one) for one in users)))

    story = pressed(planned(also_at=NEW_YORK), 1, "ix").through_the_night("ab")
    assert called(story) == ""
    assert called(pressed(story, 2, "xy")) == "xy"


def test_whoever_joins_after_the_first_sitting_is_called_to_the_second():
    assert called(planned(also_at=NEW_YORK).through_the_night("ab").entered_by("z")) == "z"


def test_a_guest_who_made_no_move_in_one_sitting_may_try_the_other():
    story = planned(also_at=NEW_YORK).started("abc").played(idle="c").next_round().played()
    story = story.in_check_in("c")
    assert (story.here, story.why_not(Enter("b", "B"))) == ("c", "event_played_tonight")
