import pytest

from schimmel.store import audit
from tests.rigs.games import throwing
from tests.rigs.stock import store_game


@pytest.mark.parametrize(
    ("statement", "fault"),
    [
        ("UPDATE games SET state = json_set(state, '$.pot', 1)", "has gained or lost coins"),
        ("UPDATE games SET outcome = 'cancelled'", "holds 150, but its stakes are 0"),
        ("DELETE FROM accounts WHERE account GLOB 'table:*'", "holds 0, but its stakes are 150"),
    ],
)
def test_a_change_behind_the_bots_back_is_found(db, statement, fault):
    store_game(db, 1, 10, throwing(stake=50))
    assert audit.faults(db) == []
    db.execute(statement)
    assert fault in "\n".join(audit.faults(db))
