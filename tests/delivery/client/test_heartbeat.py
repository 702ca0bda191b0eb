import math
from unittest.mock import Mock

import pytest

from schimmel.delivery.client import heartbeat


class Connection:
    """A shard's socket and its keep-alive thread, and the time that passes for them."""

    def __init__(self):
        self.now = 100.0
        self.answers_after_seconds = math.inf
        self.beats = 0
        self.clock = Mock()
        self._keep_alive = self
        self._last_recv = self.now - 10
        self._last_send = self.now - 10

    def beat(self):
        self._last_send = self.now

    async def send_heartbeat(self, payload):
        self.beats += 1

    async def sleep(self, seconds):
        self.now += seconds
        assert self.now < 160, "it never gives up"
        if self.now >= self._last_send + self.answers_after_seconds:
            self._last_recv = self.now

    async def hears(self, within=0):
        shard = Mock(_parent=Mock(ws=self))
        return await heartbeat.hears(Mock(get_shard=lambda _: shard), 0, within, self.clock)


@pytest.fixture
def connection(monkeypatch):
    connection = Connection()
    monkeypatch.setattr(heartbeat, "time", Mock(perf_counter=lambda: connection.now))
    monkeypatch.setattr(heartbeat, "asyncio", Mock(sleep=connection.sleep))
    return connection


async def test_a_shard_that_has_heard_lately_needs_no_heartbeat(connection):
    assert await connection.hears(within=11)
    assert connection.beats == 0


async def test_a_quiet_shard_hears_once_a_heartbeat_is_answered(connection):
    connection.answers_after_seconds = 0.2
    assert await connection.hears()
    assert connection.beats == 1


async def test_a_deaf_shard_gets_a_heartbeat_a_second_and_is_given_up_after_three(connection):
    assert not await connection.hears()
    assert connection.beats == 3
    assert connection.clock.spawn.call_count == 1  # to hang up
    assert connection.now == pytest.approx(103, abs=0.1)


async def test_a_closed_connection_does_not_hear(connection):
    connection._keep_alive = None
    assert not await connection.hears(within=11)


async def test_a_shard_that_has_not_started_does_not_hear():
    assert not await heartbeat.hears(Mock(get_shard=lambda _: None), 0, 11, Mock())


async def test_a_connection_that_closes_during_the_wait_is_not_hung_up_on(connection):
    async def close(payload):
        connection._keep_alive = None

    connection.send_heartbeat = close
    assert not await connection.hears()
    connection.clock.spawn.assert_not_called()
