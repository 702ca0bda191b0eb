import re
from dataclasses import replace

import pytest

from schimmel.events.orders import Cancel, Withdraw
from schimmel.events.rules import seating
from schimmel.events.state.stages import Stage
from schimmel.text.catalogue import LANGUAGES, words_for
from schimmel.views import clicks, scoreboard, standings_rows
from schimmel.views.icons import Icons
from schimmel.views.pages import events as event_pages
from schimmel.views.pages import standings as pages
from schimmel.views.theme import Theme
from tests.rigs.events import (
    TWO_TABLES,
    after_round,
    event_of,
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


def above_the_cut(story):
    lines = standings_rows.of_night(story.event, story.progress.night, THEME)
    users = [line.user for line in lines]
    return lines[: users.index(None)]


def page(story, reader, click=None):
    panel = pages.standings(story.event, click or pages.first_look(story.event), reader, THEME)
    return bare("\n".join(panel.sections)), {button.label: button.click for button in panel.buttons}


def second_night():
    return planned(nights=2).through_the_night("abcdefgh").started("cdefghij").played()


def test_those_above_the_cut_are_those_who_are_called_to_the_final():
    story = second_night()
    shown = {line.user for line in above_the_cut(story)}
    assert shown == set(story.next_round().progress.current_round.finalists)
    assert shown == {line.user for line in above_the_cut(story.next_round().played(tables=1))}


def test_a_leader_who_has_gone_home_is_marked_and_the_cut_moves_down():
    story = second_night()
    leader = above_the_cut(story)[0].user
    lines = above_the_cut(story.after(Withdraw(leader)))
    assert ["not here now" in line.text for line in lines] == [True, *[False] * 4]


def test_where_all_play_the_final_there_is_no_cut():
    story = planned().started("abcde").played()
    assert all(line.user for line in standings_rows.of_event(story.event, THEME))


def test_while_a_series_plays_its_board_has_tonights_table_beside_the_series():
    _, _, tonight, series = scoreboard.scoreboard(second_night().event, THEME).sections
    assert bare(tonight).startswith("Tonight\n")
    assert "in the final" in tonight
    assert bare(series).startswith("All nights\n")


def test_a_series_shows_each_nights_points_and_strikes_out_those_that_do_not_count():
    event = event_of(2, nights=3)
    for night, table in enumerate([{"1": 60, "2": 40}, {"1": 50, "2": 50}, {"1": 70, "2": 30}]):
        event = after_round(event, [table], night)
    leader, _ = standings_rows.of_event(event, THEME)
    assert bare(leader.text) == "🥇 player 1 · 48 points (24+~~12~~+24)"


def test_the_standings_open_at_the_readers_place_and_anyone_can_turn_to_every_other():
    story = planned().started(CROWD).played()
    last = standings_rows.of_event(story.event, THEME)[-1].user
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
        event = after_round(event, [dict.fromkeys(table, 50) for table in tables], night)
    tables = event.progress.current_tables
    event = with_current_round(event, tables=tuple(replace(t, thread=10**18) for t in tables))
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
    return [bare(line.text) for line in standings_rows.of_event(story.event, THEME)]


def after_the_final(idle=""):
    return planned().started(TWO_TABLES).played().next_round().played(idle=idle)


def test_a_finalist_is_shown_with_the_purse_that_placed_them():
    assert rows(after_the_final())[0].startswith("🥇 A · 103 in the final")


def test_a_finalist_who_made_no_move_in_it_is_marked():
    assert any(row.endswith("made no move in the final") for row in rows(after_the_final("a")))


def test_equal_points_are_shown_with_the_chips_that_part_them():
    first, second, *_ = rows(planned().started(TWO_TABLES).played())
    assert "24 points · chips +53" in first
    assert "24 points · chips" in second


def test_only_those_above_the_cut_are_marked_as_not_here():
    assert not any("not here" in row for row in rows(planned().started(TWO_TABLES).played()))


def test_after_one_night_a_series_does_not_repeat_its_points_by_night():
    assert rows(planned(nights=2).through_the_night("ab"))[0] == "🥇 A · 48 points"


def test_between_nights_the_standings_open_at_the_whole_series():
    story = planned(nights=2).through_the_night()
    assert pages.first_look(story.event) == clicks.Standings("cup", 0, 0)


def test_no_night_is_offered_before_a_series_has_played_or_for_an_event_of_one():
    assert "Night 1" not in page(planned(nights=2), "a")[1]
    assert "Night 1" not in page(planned().started().played(), "a")[1]


def test_the_roster_of_an_event_that_is_over_is_its_standings():
    story = planned().started().played().after(Cancel())
    assert "24 points" in bare(event_pages.roster(story.event, 1, THEME).sections[1])
