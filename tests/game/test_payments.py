import json
from pathlib import Path

import pytest

from schimmel.game.payments import settle
from schimmel.game.pieces import Card
from schimmel.game.rulings import Position
from schimmel.game.variants import Rules
from tests.rigs.games import showing

VECTORS = json.loads(Path(__file__).with_name("rules-vectors.json").read_text())


@pytest.mark.parametrize("case", VECTORS, ids=lambda case: f"{case['rules']}: {case['name']}")
def test_a_throw_pays_as_the_rules_say(case):
    before = case["before"]
    holders = {Card(card): seat for card, seat in case["holders"].items()}
    position = Position(
        Rules(case["rules"]), holders, tuple(before["purses"]), before["pot"], before["inn_open"]
    )
    after, _ = settle(position, case["seat"], showing(case["faces"]))
    assert case["after"] == {
        "purses": list(after.purses),
        "pot": after.pot,
        "inn_open": after.inn_open,
        "over": after.pot == 0,
    }
