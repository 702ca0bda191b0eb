"""An event's live message, stage by stage."""

from schimmel.events.orders import Cancel
from schimmel.views import scoreboard
from schimmel.views.panel import GOLD, GREY
from tests.rigs.events import TWO_TABLES, planned, weekly_night
from tests.rigs.reading import ENGLISH, labels_of, lines_of, text_of

PITCH = "A free tournament"


def board(story):
    return scoreboard.scoreboard(story.event, ENGLISH)


def shown(story):
    return text_of(board(story))


def test_a_series_says_that_its_prizes_are_not_for_tonight():
    assert "Prizes in coins: 🥇 500" in shown(planned(prizes=(500, 0, 0)))
    assert "Overall prizes in coins: 🥇 500" in shown(planned(nights=3, prizes=(500, 0, 0)))


def test_a_cancelled_event_is_grey_and_offers_nothing():
    story = weekly_night().after(Cancel())
    assert (board(planned()).colour, board(story).colour) == (GOLD, GREY)
    assert labels_of(board(story)) == []
    assert "This event is cancelled." in shown(story)
    for promise in (PITCH, "Every Tuesday"):
        assert promise in shown(weekly_night())
        assert promise not in shown(story)


def test_a_week_to_which_nobody_came_is_not_called_cancelled():
    assert "Not played." in shown(weekly_night().in_check_in().at_the_deadline())


def test_only_a_weekly_night_says_how_it_repeats():
    assert "Every Tuesday" not in shown(planned())


def test_the_description_and_the_pitch_make_way_for_the_games():
    story = planned(description="Bring latkes")
    assert "Bring latkes" in shown(story)
    assert "Bring latkes" not in shown(story.started())
    assert PITCH not in shown(story.started())


def test_an_event_without_guests_or_a_description_has_no_empty_line():
    title, _, guests = board(planned()).sections
    assert "" not in title.split("\n")
    assert guests == "Signed up: **0**"


def test_only_a_holiday_with_candles_has_a_hanukkiah():
    def titles(holiday):
        lines = lines_of(board(planned(holiday=holiday)))
        return len([line for line in lines if line.startswith("### ")])

    assert (titles("hanukkah"), titles("christmas")) == (2, 1)


def test_a_name_that_begins_with_an_emoji_keeps_the_servers_own_before_it():
    own = "<:cup:123>"
    assert lines_of(board(planned(name="🎉 Cup")))[0] == "### 🎉 Cup"
    assert lines_of(board(planned(name="🎉 Cup", emoji=own)))[0] == f"### {own} 🎉 Cup"


def test_a_series_counts_its_nights_until_it_is_over():
    story = planned(nights=3)
    assert "night 1 of 3" in shown(story)
    assert "night 1 of 3" not in shown(story.after(Cancel()))


def test_a_round_links_its_tables_and_ticks_those_that_are_done():
    assert "✅<#101>\n🎲<#102>" in shown(planned().started(TWO_TABLES).played(tables=1))


def test_those_whose_table_waits_for_a_thread_are_counted():
    story = planned().in_check_in(TWO_TABLES).at_the_deadline().dealt(threads=1)
    assert "or for a table to finish: 4" in shown(story)


def test_the_medals_are_those_of_the_whole_series_and_tonights_leader_has_a_line():
    first_night = planned(nights=3).started("ab").played()
    assert "tonight" not in shown(first_night)
    second_night = first_night.next_round().played().started("yz")
    assert "tonight" not in shown(second_night)
    lines = lines_of(board(second_night.played()))
    assert {"🥇 A · 206 points", "-# Most points tonight: Y, with 79"} <= set(lines)


def test_join_goes_once_there_is_no_game_left_to_join():
    assert "Join" in labels_of(board(planned().started()))
    assert "Join" not in labels_of(board(planned().started().played().next_round()))
    assert "Join" in labels_of(board(planned(2).started().played().next_round()))
    put_off = planned().started().played().next_round().with_nobody_moving()
    assert "Join" in labels_of(board(put_off))
