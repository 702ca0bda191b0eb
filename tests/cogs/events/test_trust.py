"""The prize goes to the right person or to nobody, whatever happens on the night."""

import discord
import pytest

from schimmel.events.rules.standings import standings
from schimmel.events.state.stages import Stage
from tests.rigs.club import erase, note, text
from tests.rigs.slips import slip
from tests.rigs.tournament import (
    HOUR,
    checked_in,
    coming,
    event_of,
    news,
    play_night,
    play_round,
    prizes,
    show_up,
)


async def begun(club, members=None, **options):
    await checked_in(club, members or club.players, **{"rounds": 1, "prize": 100} | options)
    await club.slash(club.owner, "event start")


async def test_a_round_in_which_nobody_moves_puts_it_off_and_it_can_go_on(club):
    await begun(club)
    await play_round(club, club.players)
    await club.wait(HOUR)
    assert (event_of(club).stage, prizes(club)) == (Stage.PUT_OFF, [])
    assert "nobody made a move" in news(club)[-1]
    await club.slash(club.owner, "event start")
    await play_night(club, club.players)
    assert [played.number for played in event_of(club).progress.rounds] == [1, 2]
    assert len(prizes(club)) == 1


@pytest.mark.parametrize("mover", range(3))
async def test_only_someone_who_moved_wins(club, mover):
    await begun(club, second_prize=10)
    await play_round(club, [club.players[mover]])
    await club.wait(60)
    assert prizes(club) == [(f"wallet:{club.players[mover].id}", 100)]
    assert club.board().count("made no move") == 2


async def test_the_prizes_pass_over_someone_who_has_left_the_server(club):
    players = [*club.players, *club.members("fourth")]
    await begun(club, players, second_prize=20, third_prize=5)
    await play_round(club, players)
    await club.wait(30)
    await show_up(club, players)
    club.env.inject_error("GET", "/guilds/*/members/*", status=503, times=10**6)
    await play_round(club, [])
    ranked = [row.id for row in standings(event_of(club))]
    assert (event_of(club).stage, prizes(club)) == (Stage.JUDGING, [])
    club.guild.remove_member(next(one for one in players if str(one.id) == ranked[0]))
    club.env.backend.faults.clear()
    await club.wait(60)
    paid = [(f"wallet:{user}", prize) for user, prize in zip(ranked[1:], (100, 20, 5), strict=True)]
    assert sorted(prizes(club)) == sorted(paid)
    assert "has left the server" in note(await club.press(club.owner, "Standings"))


@pytest.mark.parametrize("in_a_break", [False, True])
async def test_after_long_downtime_it_waits_for_its_organiser(club, in_a_break):
    await begun(club)
    await (play_round if in_a_break else show_up)(club, club.players)
    await club.restart(downtime=HOUR)
    await club.wait(HOUR)
    event = event_of(club)
    assert (event.stage, len(event.progress.tables), len(club.bot.hall)) == (
        Stage.PUT_OFF,
        in_a_break,
        0,
    )
    assert ("on hold" in news(club)[-1], prizes(club)) == (True, [])


async def test_a_jump_of_the_hosts_clock_ends_no_round_and_stalls_none(club):
    await begun(club)
    await show_up(club, club.players)
    slip(club.bot.clock)
    await club.wait()
    now, (thread,) = club.bot.clock.now(), club.channel.threads
    assert (event_of(club).progress.deadline, club.game(thread).deadline) == (now + 600, now + 20)


async def test_the_first_lot_waits_for_its_call_and_then_for_its_players(club):
    first, second, third = club.players
    await checked_in(club, club.players)
    (thread,) = club.channel.threads
    club.env.inject_error("POST", f"/channels/{thread.id}/messages", status=503, times=2)
    await club.slash(club.owner, "event start")
    assert club.messages(thread) == []
    await club.wait(3)
    call, _ = club.messages(thread)
    assert len(call.ping_user_ids) == 3
    await club.say(first, "3", thread)
    await club.say(second, "hello all", thread)
    await club.wait(50)
    assert "Waiting for third" in club.board(thread)
    await club.press(third, "Rules", thread)
    assert club.game(thread).deadline == club.bot.clock.now() + 20


async def test_a_finished_table_says_what_it_earned_and_a_dropped_guest_can_come_back(club):
    *awake, sleeper = club.players
    await begun(club)
    await play_round(club, awake)
    (thread,) = club.channel.threads
    told = club.chat(thread)[-1]
    for words in ("🥇", "points", "Next comes the last round", "<t:", "You made no move"):
        assert words in text(told)
    assert told.ping_user_ids == [sleeper.id]
    await club.press(sleeper, "Join", thread)
    await club.wait(30)
    assert len(event_of(club).progress.current_tables[0].players) == 3
    assert len(club.game(thread).players) == 3


async def test_pressing_auto_roll_is_a_move_and_being_put_on_it_is_not(club):
    first, second, third = club.players
    await begun(club)
    (thread,) = club.channel.threads
    await show_up(club, [first])
    await club.say(third, "I am only watching", thread)
    while club.game(thread).in_auction:
        await club.wait(5)
    await club.press(second, "Auto-roll", thread)
    await play_round(club, [])
    assert [one.name for one in event_of(club).present] == ["first", "second"]


async def test_a_removed_player_stays_removed_until_that_is_undone(club):
    first, second, third = club.players
    (early,) = club.members("early")
    await checked_in(club, club.players)
    await club.slash(club.owner, "event remove", player=early)
    await club.press(second, "Withdraw")
    await club.slash(club.owner, "event remove", player=second)
    await club.press(second, "Withdraw")
    await erase(club, second)
    for member in (early, second):
        assert "removed you" in note(await club.press(member, "Check in"))

    await club.slash(club.owner, "event start")
    (thread,) = club.channel.threads
    await club.slash(club.owner, "event remove", player=third)
    assert "removed you" in note(await club.press(third, "+1", thread))
    await club.press(club.owner, "Undo")
    await club.press(third, "+1", thread)
    assert (club.game(thread).lot.price, len(event_of(club).present)) == (1, 2)
    assert str(first.id) in event_of(club).progress.checked_in


async def test_a_guest_checks_in_to_one_event_at_a_time(club):
    other = club.guild.create_text_channel("other")
    await checked_in(club, club.players)
    await club.slash(club.owner, "event create", other, name="Cup", start="in 5 minutes")
    assert "another event" in note(await club.press(club.players[0], "Check in", other))
    await club.press(club.players[0], "Withdraw")
    await club.press(club.players[0], "Check in", other)
    assert [len(event.present) for event in coming(club)] == [1, 2]


async def test_an_early_start_to_which_nobody_comes_goes_back_to_its_planned_time(club):
    await club.slash(club.owner, "event create", name="Cup", start="in 20 days")
    planned = event_of(club)
    await club.slash(club.owner, "event start")
    await club.press(club.owner, "Yes, start now")
    await club.wait(120)
    event = event_of(club)
    assert (event.stage, event.start, event.posted.listing) == (
        Stage.SIGN_UP,
        planned.start,
        planned.posted.listing,
    )
    assert "planned time" in news(club)[-1]


async def organiser_who_has_moved_an_event(club, **permissions):
    role = club.guild.create_role("Organisers", permissions=discord.Permissions(**permissions))
    (organiser,) = club.members("organiser", roles=[role])
    if not permissions:
        command = int(club.env.backend.find_command("event", None)["id"])
        club.guild.set_command_permissions(command, {role: True})
    await club.slash(club.owner, "event create", name="Cup", start="in 9 days")
    await club.slash(organiser, "event move", start="in 10 days")
    return organiser, role


async def test_an_undo_lapses_when_its_organiser_loses_manage_events(club):
    organiser, role = await organiser_who_has_moved_an_event(club, manage_events=True)
    moved = event_of(club).start
    club.env.backend.edit_role(club.guild.id, role.id, {"permissions": 0})
    assert "has lapsed" in note(await club.press(organiser, "Undo"))
    assert event_of(club).start == moved


@pytest.mark.parametrize(("minutes", "answer"), [(14, "undone"), (15, "has lapsed")])
async def test_whoever_the_owner_lets_use_the_command_can_undo_for_a_while(club, minutes, answer):
    organiser, _ = await organiser_who_has_moved_an_event(club)
    await club.wait(minutes * 60)
    assert answer in note(await club.press(organiser, "Undo"))


@pytest.mark.parametrize(("locked_hours", "podiums"), [(23, 1), (25, 0)])
async def test_a_podium_is_owed_to_a_locked_channel_for_a_day(club, locked_hours, podiums):
    role = club.guild.create_role("Champion")
    await begun(club, role=role)
    await play_round(club, club.players)
    await club.wait(30)
    await show_up(club, club.players)
    club.deny(send_messages=True)
    await play_round(club, [])
    await club.wait(HOUR)
    (champion,) = event_of(club).posted.champions
    assert role.id in club.env.backend.get_member(club.guild.id, int(champion)).role_ids

    await club.wait((locked_hours - 1) * HOUR)
    club.allow(send_messages=True)
    await club.wait(60)
    assert sum("🥇" in said for said in news(club)) == podiums


async def test_a_demand_for_two_factor_costs_the_log_one_line_with_the_remedy(club, caplog):
    club.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=60003, times=9)
    role = club.guild.create_role("Champion")
    for _ in range(2):
        await begun(club, role=role)
        await play_night(club, club.players)
        await club.wait(HOUR)
    (line,) = (line for line in caplog.messages if "role" in line)
    assert "Switch it on for the Discord account that owns this bot" in line
    assert sum(f"<@&{role.id}>" in said and "could not" in said for said in news(club)) == 2
