"""What guests see of the dates, and what else an organiser can change. It is 1 January 2026."""

from datetime import UTC, datetime

import discord
from simcord.backend.models import Overwrite

from tests.rigs.club import note, text
from tests.rigs.onlooker import listings, said
from tests.rigs.tournament import HOUR, event_of, everyone, play_night, play_round

DAY = 86400


async def order(club, command, **options):
    return note(await club.slash(club.owner, f"event {command}", **options))


async def create(club, start="Jan 6 19:00", **options):
    return await order(club, "create", name="Cup", start=start, **{"rounds": 1} | options)


async def to_check_in(club):
    await club.restart(downtime=event_of(club).start - 900 - club.bot.clock.now())


def date(day, hour, minute=0):
    return f"<t:{datetime(2026, 1, day, hour, minute, tzinfo=UTC).timestamp():.0f}:F>"


def holders(club, role):
    members = club.env.backend.guilds[club.guild.id].members
    return [one.name for one in club.players if role.id in members[one.id].role_ids]


async def test_anyone_reads_every_night_from_the_board_or_from_help(club):
    guest = club.players[0]
    assert "next event" not in note(await club.slash(guest, "help"))
    await create(club, nights=5, skip_friday=True)
    await order(club, "skip", night=2)
    await order(club, "move", night=3, start="21:30")
    assert note(await club.press(guest, "Schedule")).splitlines()[1:6] == [
        f"Night 1: {date(6, 19)}",
        f"Night 2: ~~{date(7, 19)}~~ · left out by the organiser",
        f"Night 3: {date(8, 21, 30)}",
        f"Night 4: ~~{date(9, 19)}~~ · left out for Shabbat",
        f"Night 5: {date(10, 21)}",
    ]
    elsewhere = club.guild.create_text_channel("elsewhere")
    await club.wait()
    assert f"event is Cup, in <#{club.channel.id}>" in note(
        await club.slash(guest, "help", elsewhere)
    )
    assert "Night 5" in note(await club.press(guest, "Schedule", elsewhere))
    assert "best 3 nights" in note(await club.press(guest, "Standings", elsewhere))


async def test_help_names_no_event_in_a_channel_that_the_caller_cannot_see(club):
    secret = club.guild.create_text_channel("secret")
    seeing = discord.Permissions(view_channel=True).value
    club.env.backend.set_overwrite(secret.id, Overwrite(club.guild.id, 0, 0, seeing))
    club.env.backend.set_overwrite(secret.id, Overwrite(club.bot.user.id, 1, seeing, 0))
    await club.wait()
    await create(club)
    await order(club, "edit", channel_option=secret)
    assert "Cup" not in note(await club.slash(club.players[0], "help"))
    assert "Cup" in note(await club.slash(club.owner, "help"))
    assert listings(club) == []


async def test_a_start_on_a_later_nights_evening_offers_to_move_only_that_one(club):
    await create(club, nights=3)
    await order(club, "move", start="Jan 7 21:30")
    await club.press(club.owner, "Move only night 2")
    assert [one.start % DAY / HOUR for one in event_of(club).coming] == [19, 21.5, 19]
    assert "out of date" in note(await club.press(club.owner, "Yes, move them all"))


async def test_of_two_skips_the_first_can_come_back(club):
    await create(club, nights=3)
    await order(club, "skip")
    await order(club, "skip")
    assert "left out already" in await order(club, "skip", night=1)
    await club.press(club.owner, "Bring it back")
    assert [one.night for one in event_of(club).coming] == [1, 3]
    assert f"Night 1: {date(6, 19)}" in text(club.chat()[-1])


async def test_a_second_reading_of_a_time_is_one_tap_away(club):
    await create(club, start="Sonntag um 11", nights=2)
    await club.press(club.owner, "I meant Sunday, 4 January 2026, 23:00 UTC")
    assert [one.start % DAY / HOUR for one in event_of(club).coming] == [23, 23]
    await order(club, "move", start="Jan 3 12am")
    await club.press(club.owner, "I meant Saturday, 3 January 2026, 00:00 UTC")
    assert date(3, 0) in club.board()
    await order(club, "cancel")
    await order(club, "holiday", preset="hanukkah", year=2026, time="10:00")
    await club.press(club.owner, "I meant Friday, 4 December 2026, 10:00 UTC")
    assert [one.start % DAY / HOUR for one in event_of(club).coming] == [10] * 8


async def test_a_guest_chooses_a_sitting_is_called_only_to_it_and_is_reminded_once(club):
    first, second, third = club.players
    await create(club, also_at="20:00 New York", nights=2)
    await everyone(club, "Join", [first, second])
    assert f"New York sitting: {date(7, 1)}" in note(await club.press(third, "Join"))
    assert "call you to: New York sitting" in note(await club.press(third, "New York sitting"))
    await club.wait(5 * DAY)
    (reminder,) = club.chat()
    assert (len(reminder.ping_user_ids), date(7, 1) in reminder.content) == (3, True)

    await to_check_in(club)
    assert club.chat()[-1].ping_user_ids == [first.id, second.id]
    assert f"next night is {date(7, 19)}" in note(await club.press(second, "Not tonight"))
    await club.press(first, "Check in")
    await club.wait(900)
    assert club.chat()[-1].ping_user_ids == [first.id]
    await to_check_in(club)
    assert club.chat()[-1].ping_user_ids == [third.id]
    await play_night(club, [first, third])
    assert "Night 1 goes to" in text(club.chat()[-1])
    await club.press(third, "Schedule")
    assert "too few came" in note(await club.press(third, "UTC sitting"))


async def test_an_event_without_a_second_sitting_shows_nothing_of_one(club):
    answers = [await create(club, nights=2), note(await club.press(club.players[0], "Join"))]
    answers.append(note(await club.press(club.players[0], "Schedule")))
    await to_check_in(club)
    await play_night(club, club.players)
    assert "sitting" not in " ".join([*answers, *map(text, club.public())])


async def test_the_one_guest_of_a_weekly_night_is_told_why_and_can_play_the_computers(club):
    guest = club.players[0]
    await create(club, start="in 10 minutes", repeat="weekly")
    await club.press(guest, "Check in")
    await club.wait(600)
    assert said(club, "It takes two to play")[0].ping_user_ids == [guest.id]
    await club.press(guest, "Play against computers")
    await club.press(guest, "Start")
    assert (len(club.game().players), club.game().in_auction) == (3, True)


async def test_an_event_moves_to_another_channel_with_its_sign_ups_and_its_listing(club):
    other = club.guild.create_text_channel("other")
    await club.wait()
    await create(club, start="in 10 minutes")
    await everyone(club, "Check in", club.players)
    answer = await order(club, "edit", channel_option=other)
    assert f"`channel`: <#{club.channel.id}> → <#{other.id}>" in answer
    await club.wait(10)
    assert (club.boards(), len(said(club, f"has moved to <#{other.id}>"))) == ([], 1)
    assert "Checked in: 3" in club.board(other)
    assert listings(club)[0].entity_metadata["location"].endswith(str(other.id))
    await order(club, "start")
    assert club.game(other.threads[0]) is not None
    assert "being played" in await order(club, "edit", channel_option=club.channel)


async def test_an_edit_says_old_and_new_and_the_guests_hear_of_a_new_prize(club):
    await create(club, prize=5000)
    await order(club, "edit", rounds=2)
    assert club.chat() == []
    assert "`prize`: 5,000 → 10" in await order(club, "edit", prize=10)
    assert text(club.chat()[-1]).endswith("Prizes in coins: 🥇 10")
    assert "is as it was" in await order(club, "edit", prize=10)


async def test_a_role_that_could_not_be_taken_off_is_taken_off_when_it_can_be(club):
    role = club.guild.create_role("Champion")
    await club.wait()
    await create(club, start="in 20 minutes", repeat="weekly", role=role)
    for winner in club.players[:2]:
        await to_check_in(club)
        await everyone(club, "Check in", club.players)
        await order(club, "start")
        await play_round(club, [winner])
        await club.wait(120)
        club.env.inject_error("DELETE", "/guilds/*/members/*/roles/*", status=403, times=10**6)
    assert holders(club, role) == ["first", "second"]
    club.env.backend.faults.clear()
    await club.wait(HOUR)
    assert holders(club, role) == ["second"]


async def test_a_deleted_role_is_said_once_and_cleared(club):
    prize = club.guild.create_role("Champion")
    ping = club.guild.create_role("Players", mentionable=True)
    await club.wait()
    await create(club, start="in 1 hour", repeat="weekly", role=prize, ping=ping)
    for role in (prize, ping):
        club.env.backend.delete_role(club.guild.id, role.id)
    await club.wait()
    assert len(said(club, "has been deleted")) == 2
    so_far = len(club.public())
    await club.wait(8 * DAY)
    assert len(said(club, "has been deleted")) == 2
    assert not any("<@&" in text(message) for message in club.public()[so_far:])
