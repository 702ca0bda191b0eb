"""A board's receipts, with a hall that only notes what it is given."""

from unittest.mock import AsyncMock, Mock

import pytest

from schimmel.delivery.table.receipts import Receipts
from schimmel.game.actions import Bid, ShownLate
from schimmel.game.refusal import Why, refuse
from schimmel.runtime.clock import ManualClock
from schimmel.store.database import StorageError
from tests.rigs.games import bidding, throwing


def receipts_for(game, seconds_later=0):
    """Return them, and their hall."""
    hall = AsyncMock()
    return Receipts(Mock(game=game), hall, ManualClock(game.moved_at + seconds_later)), hall


async def sent(game, seconds_later):
    receipts, hall = receipts_for(game, seconds_later)
    await receipts.has_shown(game, at=0)
    return [call.args[1] for call in hall.play.await_args_list]


async def test_a_turn_is_late_after_one_second_and_a_bid_after_three():
    turn = throwing().game
    bid = bidding().do(Bid("1", 3)).game
    assert await sent(turn, seconds_later=0.5) == []
    assert await sent(turn, seconds_later=2) == [ShownLate(0)]
    assert await sent(bid, seconds_later=2) == []
    assert await sent(bid, seconds_later=4) == [ShownLate(0)]


async def test_a_lots_receipt_is_repeated_only_if_it_could_not_be_stored():
    unshown = bidding().do(Bid("1", 3)).expire().expire().game
    receipts, hall = receipts_for(unshown)
    hall.play.return_value = refuse(Why.OVER)
    await receipts.has_shown(unshown, at=0)
    hall.play.return_value = refuse(Why.STORAGE)
    with pytest.raises(StorageError):
        await receipts.has_shown(unshown, at=0)
