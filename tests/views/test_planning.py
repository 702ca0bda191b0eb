"""The answers to an organiser who changes an event's dates."""

from schimmel.events.orders import Cancel, Finish, Move, Skip
from schimmel.events.rules import rescheduling
from schimmel.views import schedule
from schimmel.views.clicks import DateStep
from schimmel.views.pages import planning
from tests.rigs.events import DAY, HOUR, NEW_YORK, START, planned, weekly_night
from tests.rigs.reading import ENGLISH, labels_of


def moved(story, seconds):
    after = story.after(Move(START + seconds))
    return planning.moved(story.event, after.event, "UTC", ENGLISH)


def finished(story):
    after = rescheduling.give(story.event, Finish(), story.now, agreed=True)
    return planning.finished(story.event, after, ENGLISH)


def test_a_server_without_a_time_zone_is_told_how_to_set_one():
    assert "no time zone yet" in planning.planned(planned().event, None, ENGLISH).text
    assert "no time zone yet" not in planning.planned(planned().event, "UTC", ENGLISH).text


def test_another_hour_offers_that_hour_and_another_day_offers_that_day():
    assert labels_of(moved(weekly_night(), HOUR)) == ["Every night at this hour", "Undo"]
    assert labels_of(moved(weekly_night(), DAY)) == ["Every week on this day", "Undo"]


def test_an_event_of_one_night_has_no_other_nights_to_move():
    notice = moved(planned(), DAY)
    assert labels_of(notice) == ["Undo"]


def test_a_skipped_night_is_answered_with_the_next():
    story = planned(nights=2)
    notice = planning.skipped(story.event, story.after(Skip()).event, ENGLISH)
    assert "The next night is" in notice.text


def test_there_is_no_undo_for_no_change_or_for_one_that_is_too_late_to_undo():
    story = planned()
    after = story.after(Move(START + HOUR))
    assert planning.undo_dates(after.event, after.event, ENGLISH) == ()
    assert planning.undo_dates(story.event, after.started().event, ENGLISH) == ()


def test_cancelling_a_series_names_the_smaller_steps():
    notice = planning.cancelled(planned(nights=2).after(Cancel()).event, ENGLISH)
    assert "That ends all of its nights" in notice.text


def test_finishing_with_nothing_played_is_told_as_the_cancelling_that_it_is():
    assert "is cancelled" in finished(planned(nights=2)).text
    assert "no further week is planned" in finished(weekly_night()).text


def test_the_question_before_a_finish_names_all_that_would_be_lost():
    def question(story):
        after = story.agreeing_to(Finish()).event
        asked = planning.offer(story.event, DateStep.FINISH)
        return planning.question(story.event, after, asked, ENGLISH).text

    between_sittings = question(planned(3, also_at=NEW_YORK).through_the_night())
    assert f"sitting would not be played: <t:{START + 6 * HOUR}:F>" in between_sittings
    assert "Nights 2, 3 would not be played." in between_sittings
    assert "would not count" not in between_sittings
    in_the_last_round = question(planned().started().played().next_round())
    assert "The round that is being played would not count." in in_the_last_round
    assert "would not be played" not in in_the_last_round


def test_a_night_that_is_left_out_as_a_whole_is_not_named_after_one_sitting():
    story = planned(nights=2, also_at=NEW_YORK).after(Skip())
    (line,) = schedule.lines(story.event, [1], ENGLISH)
    assert "sitting" not in line
    assert all("sitting" in line for line in schedule.lines(story.event, [2], ENGLISH))
