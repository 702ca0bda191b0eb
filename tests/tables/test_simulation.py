from collections import Counter
from dataclasses import replace

import pytest

from schimmel.game import lobby
from schimmel.store import games, ledger
from schimmel.upkeep.eraser import Eraser
from tests.rigs import simulation
from tests.rigs.simulation import GAMES, simulate


def test_the_books_hold_through_every_fault():
    wanted = {"restarts", "cancelled", "refused: storage", "refused: short", "refused: late"}
    wanted |= {"erasures", "erasures seen half done", "buttons"}
    tally = Counter()
    for seed in range(10):
        tally += simulate(seed)
        if wanted <= set(tally):
            break
    assert wanted <= set(tally)
    assert tally["finished"] >= GAMES


@pytest.mark.parametrize(
    ("module", "name"), [(games, "_move_stakes"), (games, "save"), (ledger, "post")]
)
def test_a_broken_store_fails_it_and_the_seed_is_printed(monkeypatch, module, name):
    monkeypatch.setattr(module, name, lambda *_: False)
    with pytest.raises(AssertionError) as failure:
        simulate(7)
    assert "Seed 7" in failure.value.__notes__[0]


def takes_the_hosts_stake_unasked(game, given, now, change_terms=lobby._change_terms):
    return change_terms(game, replace(given, stake=given.stake or game.options.stake), now)


@pytest.mark.parametrize(
    ("name", "broken"),
    [("_agrees_to_the_stake", lambda *_: True), ("_change_terms", takes_the_hosts_stake_unasked)],
)
def test_the_check_of_consent_can_fail(monkeypatch, name, broken):
    monkeypatch.setattr(lobby, name, broken)
    with pytest.raises(AssertionError, match="without consent"):
        for seed in range(5):
            simulate(seed)


@pytest.mark.parametrize(
    ("module", "name", "found"), [(games, "rewrite", "still named"), (Eraser, "go_on", "not end")]
)
def test_the_checks_of_erasures_can_fail(monkeypatch, module, name, found):
    monkeypatch.setattr(module, name, lambda *_: None)
    monkeypatch.setattr(simulation, "GAMES", 10)  # one of the checks comes after the last
    with pytest.raises(AssertionError, match=found):
        for seed in range(4, 9):  # 4 is known to show both, which saves playing the others
            simulate(seed)
