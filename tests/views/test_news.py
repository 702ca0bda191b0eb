"""What an event tells its channel and its tables."""

from dataclasses import replace
from datetime import time

import pytest

from schimmel.events.orders import (
    Cancel,
    ChooseSitting,
    Edit,
    Move,
    Pause,
    Rezone,
    ShiftAll,
    Skip,
    UndoCancel,
    Wishes,
)
from schimmel.events.state.posted import News
from schimmel.events.state.roster import Entrant
from schimmel.events.state.schedule import AlsoAt, Slot
from schimmel.text.catalogue import LANGUAGES, words_for
from schimmel.text.markup import moment
from schimmel.views import news
from schimmel.views.icons import Icons
from schimmel.views.theme import Theme
from tests.rigs.events import (
    DAY,
    HOUR,
    NEW_YORK,
    START,
    TWO_TABLES,
    Story,
    planned,
    weekly_night,
    with_progress,
    with_roster,
)
from tests.rigs.reading import ENGLISH, labels_of, seen

THOUSAND = tuple(Entrant(str(10**19 + n), "") for n in range(1000))


def told(story, what):
    entry = next((one for one in story.posted.outbox if one.news is what), None)
    entry = entry or story.telling(what, story.now).posted.outbox[-1]
    (notice,) = news.notices(story.event, entry, ENGLISH)
    return notice


def result(story, table=0):
    return news.table_result(story.event, story.progress.tables[table], ENGLISH)


def result_lines(story, table=0):
    return seen(result(story, table).text).splitlines()


def podium(story):
    return seen(news.podium(story.judged().event, ENGLISH).text)


def test_the_role_is_pinged_for_the_announcement_and_not_for_a_move():
    story = planned(ping=5)
    assert told(story, News.ANNOUNCED).text.startswith("<@&5>\n")
    assert told(story, News.SCHEDULE).role is None
    assert "<@&" not in told(planned(), News.ANNOUNCED).text


def test_guests_are_mentioned_only_for_what_they_must_know():
    story = planned(nights=3).entered_by("ab")
    assert told(story.after(Skip()), News.SCHEDULE).mention == ("a", "b")
    assert told(story.after(Skip(2)), News.SCHEDULE).mention == ()
    assert told(story, News.REMINDER).mention == ("a", "b")
    assert told(story, News.ANNOUNCED).mention == ()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_news_calls_a_thousand_within_discords_limit(language):
    theme = Theme(words_for(language), Icons())
    also_at = AlsoAt(time(20), "America/Argentina/Buenos_Aires")
    story = planned(14, name="*" * 80, also_at=also_at, holiday="hanukkah")
    story = Story(with_roster(story.event, entrants=THOUSAND), story.now)
    story = story.agreeing_to(Move(START + 2 * DAY))
    notices = news.notices(story.event, story.posted.outbox[-1], theme)
    assert max(len(notice.text) for notice in notices) <= 2000
    assert sum(len(notice.mention) for notice in notices) == 1000


def test_a_weekly_night_that_is_moved_tells_the_new_date_and_the_usual_one():
    lines = seen(told(weekly_night().after(Move(START + HOUR)), News.SCHEDULE).text)
    assert lines.splitlines()[1:] == [moment(START + HOUR, "F"), "-# Every Tuesday at 19:00 UTC."]


def test_an_undone_cancellation_tells_the_dates_whose_news_it_had_overtaken():
    story = planned(nights=3).after(Skip(2), Cancel(), UndoCancel())
    assert f"~~{moment(START + DAY, 'F')}~~" in told(story, News.BACK_ON).text
    assert "\n" not in told(planned().after(Cancel(), UndoCancel()), News.BACK_ON).text


def test_the_nights_winner_is_named_only_after_its_later_sitting():
    story = planned(2, also_at=NEW_YORK).through_the_night("ab")
    assert "with 206 points and one sitting to go: A." in seen(told(story, News.PLAYED).text)
    story = story.all_told().in_check_in().at_the_deadline()
    assert "Night 1 goes to A." in seen(told(story, News.TOO_FEW).text)


def test_a_role_is_pinged_once_a_night():
    story = planned(2, also_at=NEW_YORK, ping=5).in_check_in()
    assert told(story, News.CHECK_IN).role == 5
    assert told(story.at_the_deadline().in_check_in(), News.CHECK_IN).role is None


def test_only_the_cancelling_of_a_weekly_night_ends_its_coming_weeks():
    assert "coming weeks" in told(weekly_night().after(Cancel()), News.CANCELLED).text
    assert "coming weeks" not in told(weekly_night(), News.ANNOUNCED).text
    assert "coming weeks" not in told(planned().after(Cancel()), News.CANCELLED).text


def test_in_a_break_the_next_start_is_the_next_rounds():
    story = planned().started().played()
    assert moment(story.progress.deadline) in told(story, News.BACK).text


def test_a_weekly_night_names_next_week_only_once_this_one_is_over():
    assert moment(START, "F") in told(weekly_night(), News.ANNOUNCED).text
    skipped = weekly_night().in_check_in().at_the_deadline()
    assert moment(START + 7 * DAY, "F") in told(skipped, News.TOO_FEW).text


def test_news_carries_the_buttons_that_it_asks_for_while_the_event_is_on():
    story = planned(nights=2)
    assert labels_of(told(story, News.SCHEDULE)) == ["Schedule", "Withdraw"]
    assert labels_of(told(story.through_the_night(), News.PLAYED)) == ["Join", "Standings"]
    assert labels_of(told(story.after(Cancel()), News.SCHEDULE)) == []


def test_a_table_hears_its_places_and_when_the_next_round_is():
    story = planned(rounds=2).started("ab").played()
    assert result_lines(story) == [
        "Your places so far (with this game’s points)",
        "🥇 A · 103 points (+103)",
        "🥈 B · 102 points (+102)",
        "Next comes another round. I will call you to your table."
        f" The games start {moment(story.progress.deadline)}.",
    ]
    assert result(story).buttons == ()


def test_a_table_that_ends_first_hears_that_it_waits_for_the_others():
    story = planned().started(TWO_TABLES).played(tables=1)
    assert "The best four share the top table. It starts once the other" in result_lines(story)[-1]


def test_where_all_play_the_final_the_table_is_told_so():
    assert "Next comes the last round. The games" in result_lines(planned().started().played())[-1]


def test_a_pause_is_told_in_the_place_of_a_time():
    story = planned().started().after(Pause()).played()
    assert result_lines(story)[-1].endswith("Paused by the organiser.")


def test_a_round_without_a_deadline_promises_no_time():
    story = planned().started(TWO_TABLES).played(tables=1)
    story = replace(story, event=with_progress(story.event, deadline=None))
    assert "<t:" not in result_lines(story)[-1]


def test_whoever_made_no_move_is_mentioned_and_gets_a_way_back():
    notice = result(planned().started().played(idle="c"))
    assert (notice.mention, labels_of(notice)) == (("c",), ["Join"])


def test_a_final_is_tonights_last_game_while_other_tables_still_play():
    story = planned().started(TWO_TABLES).played().next_round().played(tables=1)
    assert story.rounds_running
    assert result_lines(story, table=2)[-1].startswith("That was your last game tonight.")


def test_no_next_round_is_promised_once_the_event_is_cancelled():
    story = planned().started().played().after(Cancel())
    assert result_lines(story)[-1].startswith("That was your last game tonight.")


def test_the_podium_speaks_of_prizes_only_if_there_are_some():
    assert "in their wallets" in podium(planned(prizes=(9, 0, 0)).through_the_night())
    assert "in their wallets" not in podium(planned().through_the_night())


def test_a_series_podium_first_names_the_last_nights_winner():
    story = planned(nights=2).through_the_night().through_the_night()
    assert podium(story).startswith("⭐ Night 2 goes to A.")


def test_a_new_time_for_a_night_that_was_put_off_halfway_calls_its_guests():
    story = planned().started("ab").played().next_round().with_nobody_moving()
    assert told(story.after(Move(START + DAY)), News.SCHEDULE).mention == ("a", "b")


def test_those_whose_sitting_is_taken_off_are_called_and_told_so():
    story = planned(2, also_at=NEW_YORK).entered_by("ax").after(ChooseSitting("x", Slot.SECOND))
    notice = told(story.after(Edit(Wishes(clear="also_at"))), News.SCHEDULE)
    assert (notice.mention, "only one sitting" in notice.text) == (("x",), True)


def test_a_week_that_was_broken_off_is_named_when_its_date_changes():
    put_off = weekly_night().started().played().after(Pause()).at_the_deadline()
    moved = put_off.after(Move(START + DAY)).agreeing_to(ShiftAll())
    rezoned = moved.all_told().after(Rezone("UTC-1"))
    assert moment(START + DAY + HOUR, "F") in told(rezoned, News.SCHEDULE).text


def test_a_date_that_another_night_has_moved_to_is_not_struck_out():
    text = told(planned(nights=3).after(Skip(2), Move(START + DAY)), News.SCHEDULE).text
    assert moment(START + DAY, "F") in text
    assert "~~" not in text


def test_the_end_of_a_night_names_both_sittings_of_the_next():
    story = planned(2, also_at=NEW_YORK).through_the_night("ab").all_told().through_the_night("xy")
    first, second = (moment(one.start, "F") for one in story.coming)
    dates = f"goes on {first}.\n-# The other sitting: {second}"
    assert dates in seen(told(story, News.PLAYED).text)


def test_the_call_to_a_nights_first_sitting_names_its_second():
    story = planned(also_at=NEW_YORK).in_check_in()
    (call,) = news.notices(story.event, story.posted.outbox[-1], ENGLISH)
    assert f"<t:{story.sittings_left[1].start:.0f}:F>" in call.text
