from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import discord
import pytest
from simcord.backend.models import Overwrite

from schimmel.events.state.stages import Stage
from tests.rigs.club import note, text
from tests.rigs.tournament import (
    HOUR,
    checked_in,
    coming,
    event_of,
    everyone,
    news,
    play_night,
    play_round,
    prizes,
)

BERLIN = ZoneInfo("Europe/Berlin")


def listings(club):
    return list(club.env.backend.guilds[club.guild.id].scheduled_events.values())


def hours(club):
    return [
        f"{datetime.fromtimestamp(one.start, BERLIN):%H:%M}"
        for one in event_of(club).schedule.planned
    ]


def deny_everyone(club, **permissions):
    overwrite = Overwrite(club.guild.id, 0, 0, discord.Permissions(**permissions).value)
    club.env.backend.set_overwrite(club.channel.id, overwrite)
    allowed = discord.Permissions(**permissions).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(club.bot.user.id, 1, allowed, 0))


async def test_an_edit_and_a_move_keep_the_sign_ups_and_the_listing_with_those_interested(club):
    first, second, third = club.players
    await club.slash(club.owner, "event create", name="Cpu", start="in 2 hours")
    (listing,) = listings(club)
    await club.press(first, "Join")
    await club.press(third, "Join")
    await club.press(third, "Withdraw")
    for member in (second, third):
        await member.subscribe_event(listing.id)
    await club.slash(club.owner, "event edit", name="Cup", prize=70, rounds=2, pace="relaxed")
    await club.slash(club.owner, "event move", start="in 3 hours")
    event, (kept,) = event_of(club), listings(club)
    assert (event.plan.name, event.plan.prizes[0], event.plan.rounds, event.plan.minutes) == (
        "Cup",
        70,
        2,
        30,
    )
    assert (kept.id, kept.name, len(kept.user_ids)) == (listing.id, "Cup", 2)
    await club.wait(3 * HOUR - 900)
    call = club.chat()[-1]
    assert call.ping_user_ids == [first.id, second.id]
    assert "Check in" in str(call.components)


async def test_a_short_delay_keeps_the_check_ins_and_calls_nobody_twice(club):
    await checked_in(club, club.players)
    said = len(club.chat())
    await club.slash(club.owner, "event move", start="in 50 minutes")
    await club.wait(50 * 60)
    assert not any(message.ping_user_ids for message in club.chat()[said:])
    assert len(event_of(club).progress.current_tables[0].players) == 3


@pytest.mark.parametrize("under_way", [False, True])
async def test_a_cancellation_can_be_undone(club, under_way):
    await checked_in(club, club.players, rounds=1, prize=5)
    if under_way:
        await club.slash(club.owner, "event start")
    await club.slash(club.owner, "event cancel")
    await club.restart()
    await club.press(club.owner, "Undo")
    assert "on after all" in news(club)[-1]
    assert (len(event_of(club).present), len(listings(club)), len(club.boards())) == (3, 1, 1)
    assert "undone already" in note(await club.press(club.owner, "Undo"))
    await play_night(club, club.players)
    assert ([played.number for played in event_of(club).progress.rounds], len(prizes(club))) == (
        [1, 2],
        1,
    )


async def test_a_weekly_night_keeps_its_hour_and_its_thread_and_passes_its_role_on(club):
    def holders():
        members = club.env.backend.guilds[club.guild.id].members
        return [one.name for one in club.players if role.id in members[one.id].role_ids]

    role = club.guild.create_role("Champion")
    await club.restart(downtime=75 * 86400)
    await club.slash(club.owner, "settings", timezone="Berlin")
    plan = {"start": "2026-03-18 20:00", "rounds": 1, "prize": 10, "repeat": "weekly", "role": role}
    await club.slash(club.owner, "event create", name="Night", **plan)
    for mover in (club.players[0], None, club.players[1]):  # the clocks change after the second
        assert set(hours(club)) == {"20:00"}
        await club.restart(downtime=event_of(club).start - 900 - club.bot.clock.now())
        if mover:
            await everyone(club, "Check in", club.players)
            await club.slash(club.owner, "event start")
            await play_round(club, [mover])
        await club.wait(1000)
        assert club.boards()[-1].id == club.public()[-1].id
        assert len(event_of(club).roster.signed_up) == 3
        assert holders() == [(mover or club.players[0]).name]
        assert (len(coming(club)), len(listings(club)), len(club.channel.threads)) == (1, 1, 1)
    assert len(prizes(club)) == 2
    await club.slash(club.owner, "event cancel")
    assert coming(club) == []


async def test_a_series_planned_in_utc_keeps_its_hours_in_the_new_zone_and_moves_as_one(club):
    await club.slash(club.owner, "event create", name="Cup", start="tomorrow 19:00", nights=3)
    await club.slash(club.owner, "settings", timezone="Germany")
    assert hours(club) == ["20:00"] * 3
    for _ in range(2):
        await club.press(club.owner, "Keep their local hours")
    assert hours(club) == ["19:00"] * 3
    await club.slash(club.owner, "event move", start="tomorrow 7:30")
    await club.press(club.owner, "Every night at this hour")
    assert hours(club) == ["19:30"] * 3


@pytest.mark.parametrize(("skip", "words"), [(True, "left out"), (False, "on Shabbat")])
async def test_the_confirmation_of_a_series_lists_each_night_and_marks_fridays(club, skip, words):
    plan = {"preset": "hanukkah", "year": 2027, "time": "7:30", "name": "Lights"}
    answer = note(await club.slash(club.owner, "event holiday", skip_friday=skip, **plan))
    nights = [line for line in answer.splitlines() if line.startswith("Night")]
    assert [words in line for line in nights] == [True, *[False] * 6, True]
    assert f"<t:{datetime(2027, 12, 26, 19, 30, tzinfo=UTC).timestamp():.0f}:F>" in nights[2]


async def test_each_night_has_a_winner_and_withdrawing_stops_the_calls(club):
    first, second, third = club.players
    await checked_in(club, club.players, nights=2, rounds=1)
    await play_night(club, club.players)
    assert "Night 1 goes to" in news(club)[-1]
    await club.press(third, "Withdraw")
    await club.wait(event_of(club).progress.deadline - club.bot.clock.now())
    assert club.chat()[-1].ping_user_ids == [first.id, second.id]
    assert "third" in club.board()
    await club.press(third, "Check in")
    assert len(event_of(club).present) == 1


async def test_it_is_announced_with_a_ping_from_an_announcement_channel(club):
    board = club.guild.create_news_channel("news")
    role = club.guild.create_role("Players", mentionable=True)
    await club.wait()
    plan = {"name": "Cup", "start": "in 2 hours", "ping": role}
    assert "as `channel`" in note(await club.slash(club.owner, "event create", board, **plan))
    await club.slash(club.owner, "event create", board, channel_option=club.channel, **plan)
    assert club.public(board)[-1].ping_role_ids == [role.id]
    await club.press(club.players[0], "Join", board)
    assert "Signed up: 1" in club.board()
    await club.wait(2 * HOUR - 900)
    assert club.chat()[-1].ping_role_ids == [role.id]


@pytest.mark.parametrize(("asked", "count"), [({}, 0), ({"listed": True}, 1)])
async def test_an_event_in_a_private_channel_is_not_listed_unless_asked_for(club, asked, count):
    deny_everyone(club, view_channel=True)
    await club.wait()
    await club.slash(club.owner, "event create", name="Cup", start="8pm", **asked)
    assert (len(coming(club)), len(listings(club))) == (1, count)


async def test_closed_threads_and_a_blank_name_are_named_at_once(club):
    deny_everyone(club, send_messages_in_threads=True)
    await club.wait()
    for name, words in (("\u3164", "shows as nothing"), ("Cup", "Guests cannot write")):
        assert words in note(await club.slash(club.owner, "event create", name=name, start="8pm"))


async def test_the_list_has_rosters_and_results_and_event_games_count(club):
    await checked_in(club, club.players, rounds=1)
    await play_night(club, club.players)
    await club.wait(60)
    await checked_in(club, club.members(*(f"{n}{'*' * 30}" for n in range(60))))
    for day in range(2, 11):
        await club.slash(club.owner, "event create", name="Cup", start=f"in {day} days")
    choices = await club.owner.autocomplete(club.channel, "event move", "event", "cup")
    assert len({choice["name"] for choice in choices}) == 10
    assert len({thread.name for thread in club.channel.threads}) == len(club.channel.threads) == 12

    listed = note(await club.slash(club.owner, "event list"))
    assert all(words in listed for words in ("Checked in: 60 of 60", "Final standings", "🥇"))
    assert "Signed up: 0" in listed
    assert note(await club.press(club.owner, "1")).count("✅") == 25
    assert "Event games: 2" in note(await club.slash(club.players[0], "stats"))
    assert note(await club.slash(club.owner, "history")).count("🏆 Cup") == 2


async def test_fourteen_people_have_a_party(club):
    host, *guests = crowd = club.members(*(f"guest {n}" for n in range(14)))
    assert "Press Join" in text(await club.slash(host, "party"))
    assert "already has a party" in note(await club.slash(guests[0], "party"))
    await everyone(club, "Join", guests)
    assert "Only the one" in note(await club.press(guests[0], "Start"))
    await club.press(host, "Start")
    assert sorted(len(table.players) for table in event_of(club).progress.tables) == [4, 5, 5]
    await play_night(club, crowd)
    assert (event_of(club).stage, prizes(club), listings(club)) == (Stage.FINISHED, [], [])

    await club.slash(host, "party")
    await everyone(club, "Join", guests)
    await club.press(host, "Cancel")
    assert (coming(club), len(club.channel.threads)) == ([], 3)
    await club.slash(host, "party")
    await club.wait(120)
    assert (coming(club), "could not go on" in news(club)[-1]) == ([], True)


async def test_the_label_of_a_weekly_start_makes_a_weekly_event(club):
    (choice,) = await club.owner.autocomplete(
        club.channel, "event create", "start", "every sun 10am"
    )
    await club.slash(club.owner, "event create", name="Cup", start=choice["name"])
    assert "Every Sunday at 10:00" in club.board()


async def test_each_label_finds_its_own_event_even_among_twins(club):
    other = club.guild.create_text_channel("other")
    await club.wait()
    for channel in (club.channel, other):
        await club.slash(club.owner, "event create", channel, name="C" * 80, start="friday 8pm")
    here, there = await club.owner.autocomplete(club.channel, "event cancel", "event", "")
    assert len(there["name"]) <= 100
    await club.slash(club.owner, "event cancel", event=there["name"])
    assert ("cancelled" in club.board(), "cancelled" in club.board(other)) == (False, True)

    (here,) = await club.owner.autocomplete(club.channel, "event cancel", "event", "")
    await club.slash(club.owner, "event cancel", other, event=here["name"])
    assert "cancelled" in club.board()
