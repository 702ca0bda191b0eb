import re
from dataclasses import replace

import pytest

from schimmel.events.orders import Cancel
from schimmel.events.rules import lifecycle, seating
from schimmel.events.rules.standings import standings
from schimmel.events.state.schedule import Status
from schimmel.events.state.stages import Stage
from schimmel.text.catalogue import LANGUAGES, words_for
from schimmel.views import clicks, scoreboard, standings_rows
from schimmel.views.icons import Icons
from schimmel.views.pages import events as event_pages
from schimmel.views.pages import standings as pages
from schimmel.views.theme import Theme
from tests.rigs.events import (
    TWO_TABLES,
    Story,
    after_round,
    event_of,
    event_with,
    planned,
    with_current_round,
    with_entrant,
    with_plan,
    with_progress,
)

THEME = Theme(words_for("en"), Icons())
CROWD = [chr(code) for code in range(ord("A"), ord("A") + 40)]


def bare(text):
    return re.sub(r"\*\*|[\u2066-\u2069]", "", text)


def page(story, reader, click=None):
    panel = pages.standings(story.event, click or pages.first_look(story.event), reader, THEME)
    return bare("\n".join(panel.sections)), {button.label: button.click for button in panel.buttons}


def second_night():
    return planned(nights=2).through_the_night("abcdefgh").started("cdefghij").played()


def test_a_series_shows_each_nights_points_and_strikes_out_those_that_do_not_count():
    event = event_of(2, nights=3)
    for night, table in enumerate([{"1": 60, "2": 40}, {"1": 50, "2": 50}, {"1": 70, "2": 30}]):
        event = after_round(event, [table], night + 1)
    assert rows(Story(event, 0))[0] == "🥇 player 1 · 130 points (60+~~50~~+70)"


def test_the_standings_open_at_the_readers_place_and_anyone_can_turn_to_every_other():
    story = planned().started(CROWD).played()
    last = standings(story.event)[-1].id
    text, buttons = page(story, last)
    assert text.endswith("👈")
    assert "3 of 3" in buttons

    text, buttons = page(story, "an onlooker")
    rows = text.count(" point")
    for _ in range(2):
        text, buttons = page(story, "an onlooker", buttons["Next"])
        rows += text.count(" point")
    assert rows == 40


def test_tonights_table_and_the_series_are_a_tap_from_each_other():
    story = second_night()
    text, buttons = page(story, "a")
    assert "Night 2" in text
    assert "no finished game" in text
    text, buttons = page(story, "a", buttons["All nights"])
    assert "👈" in text
    assert buttons["Night 2"] == clicks.Standings("cup", 2, 0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_event_fits_into_a_message(language):
    theme = Theme(words_for(language), Icons())
    event = with_plan(event_of(200, nights=14, rounds=1), name="*" * 80, prizes=(10**6,) * 3)
    for entrant in event.roster.entrants:
        event = with_entrant(event, entrant.id, name=f"{'*' * 29}{entrant.id}")
    for night in range(14):
        tables = seating.next_tables(event)
        event = after_round(event, [dict.fromkeys(table, 50) for table in tables], night + 1)
    tables = event.progress.current_tables
    event = with_current_round(event, tables=tuple(replace(t, thread=10**18) for t in tables))
    event = lifecycle.with_sitting_ended(event, Status.PLAYED)
    for stage in Stage:
        panel = scoreboard.scoreboard(with_progress(event, stage=stage), theme)
        assert len("".join([*panel.sections, panel.footer])) <= 4000, stage
    panel = pages.standings(event, pages.first_look(event), "1", theme)
    assert len("".join(panel.sections)) <= 4000


def test_an_event_of_one_night_does_not_count_its_nights():
    story = planned().started(TWO_TABLES).played()
    shown, buttons = page(story, "a")
    board = scoreboard.scoreboard(story.event, THEME)
    assert "Night 1" not in shown
    assert "Night 1" not in "".join(board.sections)
    assert "All nights" not in buttons


def rows(story):
    lines = standings_rows.with_scores(standings(story.event), THEME, by_night=story.event)
    return [bare(line) for line in lines]


def test_after_one_night_a_series_does_not_repeat_its_points_by_night():
    assert rows(planned(nights=2).through_the_night("ab"))[0] == "🥇 A · 206 points"


def test_between_nights_the_standings_open_at_the_whole_series():
    story = planned(nights=2).through_the_night()
    assert pages.first_look(story.event) == clicks.Standings("cup", 0, 0)


def test_no_night_is_offered_before_a_series_has_played_or_for_an_event_of_one():
    assert "Night 1" not in page(planned(nights=2), "a")[1]
    assert "Night 1" not in page(planned().started().played(), "a")[1]


def test_the_roster_of_an_event_that_is_over_is_its_standings():
    story = planned().started().played().after(Cancel())
    assert "103 points" in bare(event_pages.roster(story.event, 1, THEME).sections[1])


def test_those_who_share_a_place_have_one_medal():
    assert rows(Story(event_with([{"1": 50, "2": 50}]), 0)) == [
        *("🥇 player 1 · 50 points", "🥇 player 2 · 50 points")
    ]
