"""Events as formats 1 and 2 stored them, in states that the sample databases do not hold."""

import json

import msgspec
import pytest

from schimmel.events.orders import Resume
from schimmel.events.rules.standings import standings
from schimmel.events.state.event import Event
from schimmel.events.state.posted import ListingDetails
from schimmel.events.state.progress import EventTable, Round
from schimmel.events.state.stages import Stage
from schimmel.outages import Gap
from schimmel.store.upgrades.events_3 import event_in_parts
from schimmel.store.upgrades.events_5 import event_of_format_5
from tests.rigs.events import START, Story

FORMAT_1 = {
    "id": "cup",
    "guild": 1,
    "channel": 2,
    "name": "גביע",
    "nights": [{"number": 1, "start": START + 0.123456}],
    "rounds": 1,
    "options": {"ante": 1, "friendly": True},
    "minutes": 10,
    "prize": 99,
    "role": None,
    "holiday": None,
    "stage": "sign_up",
    "deadline": None,
    "paused": False,
    "night": 0,
    "round": 0,
    "entrants": [{"id": id, "name": id, "present": True, "removed": False} for id in "ab"],
    "matches": [],
    "threads": [7],
    "news": [],
    "told": 0,
    "board": None,
    "listing": None,
    "listed_for": None,
}
ROUND_1 = {
    "night": 0,
    "round": 1,
    "game": "g",
    "thread": 7,
    "players": ["a", "b"],
    "purses": [9, 1],
}


def upgraded(**fields):
    in_parts = event_in_parts(json.dumps(FORMAT_1 | fields))
    return msgspec.json.decode(event_of_format_5(in_parts.encode(), None, 0), type=Event)


def test_the_first_format_gets_what_the_second_assumed_for_it():
    event = upgraded()
    assert event.start == START + 0.123456
    assert event.plan.prizes == (99, 0, 0)
    assert event.plan.listed
    assert event.posted.threads_made == 1


def test_a_final_that_waits_for_its_thread_is_a_round_of_its_own():
    played = ROUND_1 | {"idle": ["b"], "dropped": ["b"], "untold": True}
    event = upgraded(stage="playing", round=2, matches=[played], waiting=[["a", "b"]])
    table = EventTable("g", 7, ("a", "b"), (9, 1), points=(24, 0), idle=("b",), dropped=("b",))
    assert event.progress.rounds == (
        Round(night=1, number=1, tables=(table,)),
        Round(night=1, number=2, last=True, waiting=(("a", "b"),)),
    )
    assert Story(event, 0).results_to_tell == ("g",)


@pytest.mark.parametrize("matches", [[], [ROUND_1]])
def test_an_event_that_was_being_seated_plays_its_next_round(matches):
    event = upgraded(stage="seating", round=len(matches), matches=matches)
    story = Story(event, START).after(Resume(Gap())).at_the_deadline()
    assert story.stage is Stage.PLAYING
    assert story.progress.round_number == len(matches) + 1


def test_a_listing_is_known_or_may_exist_or_does_not():
    known = upgraded(listing=5, listed_for=START, listed_as="Cup of 2 21").posted
    assert known.listed_as == ListingDetails("Cup of 2", START, 21, 2)
    for unsure in (upgraded(listed_for=0, listed_as="Cup 21"), upgraded(listed_for=START)):
        assert unsure.posted.listed_as is None
        assert unsure.posted.listing_may_exist
    assert not upgraded().posted.listing_may_exist


def test_a_pause_stands_unless_it_had_leaked_from_the_week_before():
    assert upgraded(stage="break", round=1, matches=[ROUND_1], paused=True).progress.paused
    assert not upgraded(paused=True).progress.paused


@pytest.mark.parametrize("state", ["", "[]", "{}", '{"id": "cup"'])
def test_a_row_that_cannot_be_read_is_left_as_it_is(state):
    assert event_in_parts(state) == state


def test_a_finished_event_keeps_its_podium_although_its_winner_slept_through_the_final():
    final = ROUND_1 | {"game": "h", "round": 2, "purses": [1, 9], "idle": ["b"]}
    event = upgraded(stage="finished", round=2, matches=[ROUND_1, final])
    assert [(row.id, row.points) for row in standings(event)] == [("b", 0), ("a", 24)]


def test_someone_who_was_entered_twice_has_one_seat():
    entrant = {"id": "a", "name": "A", "removed": False, "present": True}
    event = upgraded(stage="check_in", entrants=[entrant, entrant | {"name": "again"}])
    assert [one.name for one in event.present] == ["A"]
    assert event.progress.checked_in == ("a",)


def test_a_final_that_is_still_being_played_remembers_who_has_not_moved():
    final = ROUND_1 | {"game": "h", "round": 2, "purses": [1, 9], "idle": ["b"]}
    event = upgraded(stage="playing", round=2, matches=[ROUND_1, final])
    assert event.progress.current_round.tables[0].idle == ("b",)


def test_a_finished_event_remembers_who_sat_out_an_ordinary_round():
    sat_out = ROUND_1 | {"idle": ["b"]}
    final = ROUND_1 | {"game": "h", "round": 2}
    event = upgraded(stage="finished", round=2, matches=[sat_out, final])
    assert event.progress.rounds[0].tables[0].idle == ("b",)


def test_a_round_is_made_up_only_if_it_has_begun_and_has_tables_that_wait():
    assert upgraded(round=0, waiting=[["a", "b"]]).progress.rounds == ()
    assert upgraded(stage="cancelled", round=1).progress.rounds == ()
