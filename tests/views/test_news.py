"""What an event tells its channel and its tables."""

from dataclasses import replace

from schimmel.events.orders import Cancel, Move, Pause
from schimmel.events.state.posted import News
from schimmel.text.markup import moment
from schimmel.views import news
from tests.rigs.events import DAY, HOUR, START, TWO_TABLES, planned, weekly_night, with_progress
from tests.rigs.reading import ENGLISH, labels_of, seen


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
    assert told(story, News.MOVED).role is None
    assert "<@&" not in told(planned(), News.ANNOUNCED).text


def test_guests_are_mentioned_only_for_what_they_must_know():
    story = planned().entered_by("ab")
    assert told(story, News.MOVED).mention == ("a", "b")
    assert told(story, News.ANNOUNCED).mention == ()


def test_only_a_weekly_night_that_leaves_its_usual_time_is_moved_for_this_week_only():
    away = weekly_night().after(Move(START + HOUR, "UTC"))
    assert "this week only" in told(away, News.MOVED).text
    assert "this week only" not in told(away, News.CHECK_IN).text
    assert "this week only" not in told(away.after(Move(START, "UTC")), News.MOVED).text
    assert "this week only" not in told(planned(), News.MOVED).text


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
    assert moment(START + 7 * DAY, "F") in told(skipped, News.NIGHT_SKIPPED).text


def test_news_carries_the_buttons_that_it_asks_for_while_the_event_is_on():
    story = planned(nights=2)
    assert labels_of(told(story, News.MOVED)) == ["Withdraw"]
    assert labels_of(told(story, News.NIGHT_OVER)) == ["Join", "Standings"]
    assert labels_of(told(story.after(Cancel()), News.MOVED)) == []


def test_a_table_hears_its_places_and_when_the_next_round_is():
    story = planned(rounds=2).started("ab").played()
    assert result_lines(story) == [
        "Your places so far (with this game’s points)",
        "🥇 A · 24 points (+24)",
        "🥈 B · 0 points (±0)",
        "Next comes another round. I will call you to your table."
        f" The games start {moment(story.progress.deadline)}.",
    ]
    assert result(story).buttons == ()


def test_a_table_that_ends_first_hears_that_it_waits_for_the_others():
    story = planned().started(TWO_TABLES).played(tables=1)
    assert "The best four play the final. It starts once the other" in result_lines(story)[-1]


def test_where_all_play_the_final_the_table_is_told_so():
    assert "You all play it" in result_lines(planned().started().played())[-1]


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
    assert result_lines(story, table=2)[-1].startswith("That was tonight’s last game.")


def test_no_next_round_is_promised_once_the_event_is_cancelled():
    story = planned().started().played().after(Cancel())
    assert result_lines(story)[-1].startswith("That was tonight’s last game.")


def test_the_podium_speaks_of_prizes_only_if_there_are_some():
    assert "in their wallets" in podium(planned(prizes=(9, 0, 0)).through_the_night())
    assert "in their wallets" not in podium(planned().through_the_night())


def test_a_series_podium_first_names_the_last_nights_winner():
    story = planned(nights=2).through_the_night().through_the_night()
    assert podium(story).startswith("🏆 Night 2 goes to A.")
