from collections import Counter
from itertools import combinations

import pytest

from schimmel.events.rules import entries, seating
from schimmel.events.rules.standings import standings
from tests.rigs.events import after_round, event_of, event_with, planned


def test_every_crowd_from_2_to_200_sits_at_tables_of_three_to_five():
    for players in range(2, 201):
        tables = seating.next_tables(event_of(players))
        assert sorted(int(user) for table in tables for user in table) == [*range(1, players + 1)]
        assert set(map(len, tables)) <= ({2} if players == 2 else {3, 4, 5})


@pytest.mark.parametrize("players", [30, 61, 200])
def test_nobody_meets_twice_in_three_rounds(players):
    event, met = event_of(players), Counter()
    for _ in range(3):
        tables = seating.next_tables(event)
        met.update(pair for table in tables for pair in combinations(sorted(table), 2))
        event = after_round(event, [dict.fromkeys(table, 50) for table in tables])
    assert max(met.values()) == 1


def test_the_four_best_who_are_still_there_meet_in_the_final():
    tables = [{"1": 90, "2": 40, "3": 20}, {"4": 70, "5": 50, "6": 30, "7": 10}]
    final, others = seating.next_tables(entries.withdraw(event_with(tables, rounds=1), "4"))
    assert sorted(final) == ["1", "2", "5", "6"]
    assert sorted(others) == ["3", "7"]


def test_everyone_plays_the_last_round_beside_their_neighbours_in_the_standings():
    for players in range(2, 60):
        event = event_of(players, rounds=1)
        tables = seating.next_tables(event)
        event = after_round(event, [{user: int(user) for user in table} for table in tables])
        ranked = [row.id for row in standings(event)]
        last = seating.next_tables(event)
        assert [user for table in last for user in sorted(table, key=ranked.index)] == ranked
        assert len(last[0]) == (4 if players > 5 else players)
        assert all(2 <= len(table) <= 5 for table in last)
        assert len(last) == seating.tables_in_next_round(event)


def test_a_latecomer_plays_the_last_round_at_the_last_table():
    story = planned().started("bcdefg").played().entered_by("a").next_round()
    assert "a" in story.progress.current_tables[-1].players
