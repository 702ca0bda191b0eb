from collections import Counter
from itertools import combinations

import pytest

from schimmel.events.rules import entries, seating
from schimmel.events.rules.refusal import EventRefusal
from tests.rigs.events import after_round, event_of, event_with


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
    tables = [{"1": 90, "2": 40, "3": 20}, {"4": 70, "5": 50, "6": 30}]
    (final,) = seating.next_tables(entries.withdraw(event_with(tables, rounds=1), "4"))
    assert sorted(final) == ["1", "2", "5", "6"]


def test_the_two_hundred_and_first_is_told_that_it_is_full():
    assert (
        entries.enter(event_of(200), "201", "late", engaged_elsewhere=()).why
        is EventRefusal.EVENT_FULL
    )
