from contextlib import closing

import pytest

from schimmel.errors import OperatorError
from schimmel.store import files, wallets
from schimmel.store.database import connect
from schimmel.upkeep import health


def test_the_books_are_checked_at_the_start_only_if_a_log_was_left(tmp_path):
    path = tmp_path / "schimmel.db"
    with closing(connect(path)) as db:
        wallets.ensure(db, wallets.Owner(1, "7", "Ann"), now=0)
        db.execute("UPDATE accounts SET balance = balance + 1 WHERE balance > 0")
        with pytest.raises(OperatorError, match="are wrong"):
            health.check_after_an_unclean_stop(path)
    assert not files.write_ahead_log(path).exists()
    health.check_after_an_unclean_stop(path)


def test_a_log_without_its_database_is_no_reason_to_open_one(tmp_path):
    path = tmp_path / "schimmel.db"
    files.write_ahead_log(path).touch()
    health.check_after_an_unclean_stop(path)
    assert not path.exists()
