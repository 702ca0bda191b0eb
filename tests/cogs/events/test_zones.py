"""The zone in which a time was typed, and the buttons that follow a change of dates."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.rigs.club import note, text
from tests.rigs.tournament import event_of, everyone, play_night

NEW_YORK, JERUSALEM, BERLIN = "America/New_York", "Asia/Jerusalem", "Europe/Berlin"


async def order(club, command, **options):
    return note(await club.slash(club.owner, f"event {command}", **options)).replace("\\", "")


async def create(club, start, **options):
    return await order(club, "create", name="Cup", start=start, **{"rounds": 1} | options)


async def set_zone(club, zone):
    """Return whether the answer offers to keep the events' local hours."""
    return "another time zone" in text(await club.slash(club.owner, "settings", timezone=zone))


def starts(club, zone, pattern="%a %H:%M"):
    moments = [one.start for one in event_of(club).schedule.planned]
    return [f"{datetime.fromtimestamp(one, ZoneInfo(zone)):{pattern}}" for one in moments]


async def as_sent(club, typed, how):
    if how == "typed":
        return typed
    first, *_ = await club.owner.autocomplete(club.channel, "event create", "start", typed)
    return first[how]


@pytest.mark.parametrize("server_zone", [None, BERLIN, NEW_YORK])
@pytest.mark.parametrize("how", ["typed", "value", "name"])
async def test_an_event_keeps_the_zone_in_which_it_was_typed(club, how, server_zone):
    if server_zone:
        await set_zone(club, server_zone)
    assert f"20:00 in {NEW_YORK}" in await create(club, await as_sent(club, "fridays 8pm EST", how))
    assert set(starts(club, NEW_YORK)) == {"Fri 20:00"}
    assert len(set(starts(club, "UTC"))) == 2
    assert not await set_zone(club, JERUSALEM)


@pytest.mark.parametrize("how", ["typed", "value", "name"])
async def test_an_event_that_was_typed_without_a_zone_can_follow_the_servers(club, how):
    await create(club, await as_sent(club, "Jan 8 8pm", how))
    assert await set_zone(club, JERUSALEM)
    await club.press(club.owner, "Keep their local hours")
    assert starts(club, JERUSALEM) == ["Thu 20:00"]


async def test_a_holiday_takes_a_bare_hour_and_a_zone(club):
    await order(club, "holiday", preset="christmas", time="7 New York")
    assert set(starts(club, NEW_YORK, "%H:%M")) == {"19:00"}
    assert not await set_zone(club, BERLIN)


@pytest.mark.parametrize(("start", "read_in"), [("Jan 8 8pm EST", NEW_YORK), ("Jan 8 8pm", BERLIN)])
async def test_a_move_reads_a_bare_hour_in_the_typed_zone_or_the_servers(club, start, read_in):
    await create(club, start, also_at="23:00")
    was_offered = await set_zone(club, BERLIN)
    assert f"22:00 in {read_in}" in await order(club, "move", start="22:00")
    first, second = event_of(club).schedule.planned
    assert (starts(club, read_in)[0], second.start - first.start) == ("Thu 22:00", 3 * 3600)
    assert await set_zone(club, BERLIN) == was_offered


async def test_a_single_event_that_is_moved_with_a_zone_has_that_one(club):
    await create(club, "Jan 8 8pm")
    assert f"21:00 in {NEW_YORK}" in await order(club, "move", start="Jan 9 9pm EST")
    assert not await set_zone(club, BERLIN)


async def test_every_week_at_this_hour_means_the_zone_in_which_that_was_read(club):
    await create(club, "fridays 8pm")
    await set_zone(club, BERLIN)
    await order(club, "move", start="20:00")
    await club.restart()
    await club.press(club.owner, "Every night at this hour")
    assert set(starts(club, BERLIN)) == {"Fri 20:00"}


async def test_a_time_in_the_second_sittings_zone_is_that_sittings(club):
    await set_zone(club, JERUSALEM)
    await create(club, "Jan 8 20:00", also_at="20:00 New York")
    await order(club, "move", start="21:00 New York")
    assert [starts(club, JERUSALEM)[0], starts(club, NEW_YORK)[1]] == ["Thu 21:00"] * 2


async def test_a_move_during_check_in_tells_only_what_has_changed(club):
    await create(club, "in 10 minutes")
    await everyone(club, "Check in", club.players)
    await order(club, "move", start="in 30 minutes")
    told = text(club.chat()[-1])
    assert ("Check-ins stand" in told, "one sitting" in told) == (True, False)


async def test_a_skip_can_be_undone_after_the_weeks_first_sitting_was_lost(club):
    await create(club, "in 20 minutes", repeat="weekly", also_at="04:00")
    await club.wait(1300)
    second = event_of(club).start
    await order(club, "skip")
    assert "undone" in note(await club.press(club.owner, "Undo"))
    assert event_of(club).start == second


async def test_a_later_weeks_skip_can_be_undone_after_this_week_is_over(club):
    await create(club, "in 20 minutes", repeat="weekly")
    next_week = event_of(club).schedule.planned[1].start
    await order(club, "skip", night=2)
    await play_night(club, club.players)
    await club.wait(120)
    assert "That is undone." in note(await club.press(club.owner, "Undo"))
    assert event_of(club).start == next_week


async def test_no_undo_is_offered_that_would_lead_back_to_a_time_that_is_past(club):
    await create(club, "in 20 minutes")
    await club.wait(3600)
    await order(club, "move", start="tomorrow 8pm")
    assert club.find_button(club.channel, "Undo") is None


async def test_the_channel_is_told_until_when_a_lost_last_night_can_be_played(club):
    await create(club, "in 20 minutes", nights=2)
    await play_night(club, club.players)
    await club.restart(downtime=event_of(club).start - 900 - club.bot.clock.now())
    await club.wait(910)
    final = f"the standings are final on <t:{event_of(club).progress.deadline:.0f}:F>"
    assert (final in text(club.chat()[-1]), final in club.board()) == (True, True)


async def test_a_move_of_the_last_night_speaks_of_no_other(club):
    await create(club, "Jan 2 19:00", nights=3, skip_friday=True)
    await club.restart(downtime=event_of(club).start - 900 - club.bot.clock.now())
    await play_night(club, club.players)
    answer = await order(club, "move", start="Jan 6 19:00")
    assert ("Night 3" in answer, "Night 1" in answer) == (True, False)
    assert club.find_button(club.channel, "Move all nights along") is None
