import asyncio
import math

import pytest

from schimmel.outages import Cause, Gap
from tests.rigs.house import House
from tests.rigs.slips import slip

GUILD = 1  # on shard 0
NEIGHBOUR = 2  # on shard 0 too
FAR_AWAY = 1 << 22  # on shard 1
ALL = [GUILD, NEIGHBOUR, FAR_AWAY]


@pytest.fixture
def house():
    return House()


@pytest.fixture
def told(house):
    """Each gap that the listeners hear of, with the servers that it touched."""
    gaps = []
    house.outages.listeners.append(lambda among, gap: gaps.append((list(filter(among, ALL)), gap)))
    return gaps


@pytest.mark.parametrize(
    ("cause", "where", "touched"),
    [
        (Cause.UNAVAILABLE, GUILD, [GUILD]),
        (Cause.OFFLINE, 0, [GUILD, NEIGHBOUR]),
        (Cause.DEAF, 1, [FAR_AWAY]),
        (Cause.STORAGE, 0, ALL),
    ],
)
async def test_an_outage_holds_the_servers_it_touches_and_leaves_them_a_gap(
    house, told, cause, where, touched
):
    house.outages.begin(cause, where)
    assert list(filter(house.outages.holds, ALL)) == touched
    await house.clock.advance(5)
    house.outages.begin(cause, where)
    house.outages.end(cause, where, missed_messages=True)
    assert told == [(touched, Gap(since=0, missed_messages=True))]


def test_ending_an_outage_that_never_began_tells_nobody(house, told):
    house.outages.end(Cause.UNAVAILABLE, GUILD)
    assert told == []


def test_two_gaps_make_one_that_covers_both():
    both = Gap(since=9, missed_messages=True) | Gap(since=5)
    assert both == Gap(since=5, missed_messages=True)


async def test_a_slip_of_the_host_holds_every_server_until_discord_has_told_the_time(house, told):
    house.gateway.works = False
    slip(house.clock, 100)
    await house.clock.advance(60)
    assert house.outages.holds(GUILD)
    house.gateway.works = True
    await house.clock.advance(2)
    assert not house.outages.holds(GUILD)
    assert told == [(ALL, Gap(since=0))] * 2


async def test_all_is_clear_while_the_shard_hears(house):
    assert await house.outages.all_clear(GUILD)


async def test_no_heartbeat_is_sent_during_a_known_outage(house):
    house.outages.begin(Cause.UNAVAILABLE, GUILD)
    assert not await house.outages.all_clear(GUILD)
    assert house.gateway.asked == []


async def test_a_deaf_shard_is_tried_every_two_seconds_until_it_hears(house, told):
    house.gateway.works = False
    assert not await house.outages.all_clear(GUILD)
    assert house.outages.online_shards == 1
    await house.clock.advance(5)
    house.gateway.works = True
    await house.clock.advance(60)
    assert [when for when, _ in house.gateway.asked] == [0, 2, 4, 6]
    assert told == [([GUILD, NEIGHBOUR], Gap(since=0))]


async def test_two_tables_that_find_a_shard_deaf_begin_one_outage(house, caplog):
    house.gateway.works = False
    await asyncio.gather(house.outages.all_clear(GUILD), house.outages.all_clear(NEIGHBOUR))
    assert caplog.messages == ["Shard 0 hears nothing from Discord. Its games wait."]


async def test_a_deaf_shard_is_left_alone_once_it_has_reconnected(house):
    house.gateway.works = False
    await house.outages.all_clear(GUILD)
    house.outages.end(Cause.DEAF, 0)
    await house.clock.advance(10)
    assert house.clock.next_due() == math.inf


async def test_a_failing_disk_is_tried_every_two_seconds_until_it_works(house, told):
    house.disk.works = False
    await house.write()
    await house.clock.advance(5)
    assert house.outages.holds(GUILD)
    house.disk.works = True
    await house.clock.advance(60)
    assert house.disk.commits == [0, 2, 4, 6]
    assert told == [(ALL, Gap(since=0))]


async def test_any_write_that_works_ends_the_outage_and_the_trying(house):
    house.disk.works = False
    await house.write()
    house.disk.works = True
    await house.write()
    assert not house.outages.holds(GUILD)
    await house.clock.advance(60)
    assert house.disk.commits == [0, 0]


async def test_a_quiet_shard_that_has_gone_deaf_is_found_without_any_deadline(house):
    house.outages.keep_listening()
    house.gateway.works = False
    await house.clock.advance(4)
    assert house.outages.holds(GUILD)


async def test_a_shard_that_is_known_to_be_offline_is_not_listened_to(house):
    for shard in (0, 1):
        house.outages.begin(Cause.OFFLINE, shard)
    house.outages.keep_listening()
    await house.clock.advance(4)
    assert house.gateway.asked == []


async def test_a_shard_that_reconnects_during_a_heartbeat_is_not_taken_for_deaf(house):
    async def disconnect():
        house.outages.begin(Cause.OFFLINE, 0)

    house.gateway.works = False
    house.gateway.meanwhile = disconnect
    assert not await house.outages.all_clear(GUILD)
    house.outages.end(Cause.OFFLINE, 0)
    assert not house.outages.holds(GUILD)
