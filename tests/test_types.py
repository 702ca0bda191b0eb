"""mypy has to see a slip in any change of state."""

from pathlib import Path

from mypy import api

import schimmel

SLIPS = """
from dataclasses import replace

from schimmel.events.state.event import Event
from schimmel.game.state import Game


def slips(game: Game, event: Event) -> None:
    replace(game, pott=1)
    replace(game, pot="x")
    game.with_player(0, replace(game.players[0], lefft=True))
    replace(event, progress=replace(event.progress, pasued=True))
    event.with_entrant("1", lambda one: replace(one, name=1))
"""


def test_a_misspelt_field_and_a_wrong_type_fail_mypy(monkeypatch):
    monkeypatch.setenv("MYPYPATH", str(Path(schimmel.__file__).parents[1]))
    report, _, _ = api.run(["--strict", "--command", SLIPS])
    lines = [int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line]
    assert lines == [9, 10, 11, 12, 13], report
