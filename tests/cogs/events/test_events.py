import csv
import io
from collections import Counter
from datetime import UTC, datetime
from itertools import combinations

import discord

from schimmel.events.state.stages import Stage
from tests.rigs.club import note
from tests.rigs.tournament import (
    HOUR,
    checked_in,
    coming,
    event_of,
    everyone,
    news,
    play_round,
    prizes,
)


async def test_sixty_one_players_with_no_shows_a_latecomer_a_lost_thread_and_restarts(club):
    players = club.members(*(f"guest {n}" for n in range(59)), "=1+1", "שרה")
    no_shows, (latecomer,) = club.members("never 1", "never 2"), club.members("latecomer")
    sleeper, awake = players[0], players[1:]
    role = club.guild.create_role("Champion")
    await club.wait()
    options = {"name": "Cup", "start": "in 2 hours", "prize": 500, "role": role, "minutes": 3}
    await club.slash(club.owner, "event create", **options)
    await everyone(club, "Join", players + no_shows)
    await club.restart()
    assert "Signed up: 63" in club.board()
    assert len(club.env.backend.guilds[club.guild.id].scheduled_events) == 1

    await club.wait(2 * HOUR - 900)
    assert len({user for message in club.chat() for user in message.ping_user_ids}) == 63
    await everyone(club, "Check in", players[:30])
    await club.restart()
    await everyone(club, "Check in", players[30:])
    assert len(club.channel.threads) == 13

    await club.wait(900)
    assert (
        sorted(len(table.players) for table in event_of(club).progress.tables) == [4] * 4 + [5] * 9
    )
    assert all(f"<#{thread.id}>" in club.board() for thread in club.channel.threads)
    await club.restart()
    assert "next round" in note(await club.press(latecomer, "Join"))
    await play_round(club, awake)
    await club.restart()

    await club.wait(30)
    seated = {user for table in event_of(club).progress.current_tables for user in table.players}
    assert seated == {str(member.id) for member in [*awake, latecomer]}
    club.env.backend.delete_channel(event_of(club).progress.current_tables[0].thread)
    await club.wait()
    assert len(event_of(club).progress.unscored) == 12
    for _ in range(2):
        await play_round(club, [*awake, latecomer])
        await club.wait(30)
    await club.restart()
    await play_round(club, [*awake, latecomer])
    await club.restart()

    # The standings, worked out again from the exported games alone.
    games = club.export()["games"]
    rounds, top_table, beside_it = games[:39], games[39], games[40:]
    points = Counter()
    idle_in = {table.game: table.idle for table in event_of(club).progress.tables}

    def add_up(game):
        idle = idle_in[game.id]
        was_lost_at_once = len(idle) == len(game.players)
        for player, purse in zip(game.players, game.purses, strict=True):
            if was_lost_at_once:
                points[player.id] += game.stake
            elif player.id not in idle:
                points[player.id] += purse

    entered = [str(member.id) for member in [*players, latecomer]]

    def merit(user):
        return user == str(sleeper.id), -points[user]

    for game in rounds:
        add_up(game)
    order = sorted(entered, key=merit)
    assert {player.id for player in top_table.players} == set(order[:4])
    for game in (top_table, *beside_it):
        add_up(game)
    order = sorted(entered, key=merit)

    await club.press(latecomer, "Results as CSV")
    data = await club.channel.history(viewer=latecomer)[-1].attachments[0].read()
    _, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert data.startswith(b"\xef\xbb\xbf")
    assert [(row[2], int(row[3])) for row in rows] == [(f"<@{u}>", points[u]) for u in order]
    assert {"'=1+1", "שרה"} <= {row[1] for row in rows}
    assert [row[5] for row in rows if row[2] == f"<@{sleeper.id}>"] == ["1"]
    assert sum(len(game.players) for game in beside_it) == 61 - 4
    meetings = Counter(
        pair for g in rounds for pair in combinations(sorted(p.id for p in g.players), 2)
    )
    assert max(meetings.values()) == 1
    assert prizes(club) == [(f"wallet:{order[0]}", 500)]
    assert club.export()["wallets"] == [
        {"guild": str(club.guild.id), "user": order[0], "balance": 750}
    ]
    assert role.id in club.env.backend.guilds[club.guild.id].members[int(order[0])].role_ids
    assert len(club.channel.threads) == 13
    await club.wait(60)
    assert club.bot.live_events.runners() == []


async def test_two_players_make_an_event_whose_tables_they_cannot_cancel(club):
    players = club.players[:2]
    await club.restart(art=True)
    await checked_in(club, players, rounds=1, ante=0)
    await club.slash(club.owner, "event start")
    (thread,) = club.channel.threads
    assert club.game(thread).options.ante == 1
    assert "cannot be cancelled" in note(await club.slash(players[0], "cancel", thread))
    assert f"<#{thread.id}>" in note(await club.press(players[0], "Standings"))
    await play_round(club, players)
    assert "kept for a tournament" in note(await club.slash(players[0], "schimmel", thread))
    await club.wait(30)
    assert club.find_button(club.channel, "Join") is None
    await play_round(club, players)
    files = [file["filename"] for message in club.chat() for file in message.attachments]
    assert files == ["podium.png"]
    assert "points" in note(await club.press(players[0], "Standings"))


async def test_the_time_is_confirmed_back_in_the_servers_zone(club):
    answer = note(await club.slash(club.owner, "event create", name="Cup", start="20:00"))
    assert "no time zone yet" in answer
    await club.slash(club.owner, "settings", timezone="Europe/Berlin")
    answer = note(await club.slash(club.owner, "event move", start="tomorrow 8pm"))
    start = round(datetime(2026, 1, 2, 19, tzinfo=UTC).timestamp())
    assert f"<t:{start}:F>" in answer
    assert f"<t:{start}:F>" in club.board()
    assert "in 42 minutes at most" in note(await club.press(club.owner, "Rules"))
    assert "ambiguous" in note(await club.slash(club.owner, "event move", start="03/04"))
    (listed,) = await club.bot.get_guild(club.guild.id).fetch_scheduled_events()
    assert listed.start_time.timestamp() == start


async def test_a_missing_permission_is_named_now(club):
    club.deny(create_public_threads=True)
    await club.wait()
    answer = await club.slash(club.owner, "event create", name="Cup", start="20:00")
    assert "Create Public Threads" in note(answer)
    assert club.bot.live_events.runners() == []


async def test_manage_events_hands_out_no_higher_role_and_mints_no_fortune(club):
    def role(name, **permissions):
        """Each new one goes to the bottom."""
        return club.guild.create_role(name, permissions=discord.Permissions(**permissions))

    async def refusal(member, **options):
        return note(await club.slash(member, "event create", name="Cup", start="8pm", **options))

    high = role("High")
    (mod,) = club.members("mod", roles=[role("Mods", manage_events=True, manage_roles=True)])
    (plain,) = club.members("plain", roles=[role("Events", manage_events=True)])
    strong, low = role("Strong", ban_members=True), role("Low")
    await club.restart()
    assert "Manage Roles" in await refusal(plain, role=low)
    assert "Manage Server" in await refusal(plain, prize=600, second_prize=401)
    assert "not below your own" in await refusal(mod, role=high)
    assert "permissions that you lack" in await refusal(mod, role=strong)
    assert coming(club) == []
    await refusal(mod, role=low, prize=1000)
    assert "Manage Server" in note(await club.slash(plain, "event edit", third_prize=1))
    assert "not below your own" in note(await club.slash(mod, "event edit", role=high))


async def test_a_check_in_that_was_cut_short_gets_its_time_back(club):
    await checked_in(club, club.players)
    await club.wait(300)
    await club.restart(downtime=900)
    assert (event_of(club).progress.deadline, len(event_of(club).present)) == (
        club.bot.clock.now() + 300,
        3,
    )


async def test_an_event_whose_start_the_bot_missed_by_far_is_put_off(club):
    await checked_in(club, club.players)
    await club.restart(downtime=2 * HOUR)
    assert (event_of(club).stage, "I was offline" in news(club)[-1]) == (Stage.PUT_OFF, True)


async def test_a_check_in_that_the_bot_missed_is_held_on_its_return(club):
    await club.slash(club.owner, "event create", name="Cup", start="in 2 hours")
    await club.restart(downtime=2 * HOUR + 60)
    await everyone(club, "Check in", club.players)
    await club.wait(120)
    assert event_of(club).stage is Stage.PLAYING


async def test_too_few_players_put_it_off_and_a_new_time_revives_it(club):
    await checked_in(club, club.players[:1])
    assert "Fewer than two" in note(await club.slash(club.owner, "event start"))
    await club.wait(600)
    assert "fewer than two" in news(club)[-1]
    await club.slash(club.owner, "event move", start="in 5 minutes")
    await everyone(club, "Check in", club.players)
    await club.wait(300)
    assert len(event_of(club).progress.tables[0].players) == 3


async def test_losing_the_right_to_make_threads_puts_it_off_without_a_retry_loop(club):
    await club.slash(club.owner, "event create", name="Cup", start="in 10 minutes")
    club.deny(create_public_threads=True)
    await everyone(club, "Check in", club.players)
    await club.wait(HOUR)
    assert "cannot make threads" in news(club)[-1]
    assert sum(request.path.endswith("/threads") for request in club.env.http_requests) == 0


async def test_the_organiser_pauses_removes_and_cancels(club):
    first, second, third = club.players
    await checked_in(club, club.players, prize=10)
    await club.slash(club.owner, "event start")
    await club.slash(club.owner, "event pause")
    await club.slash(club.owner, "event remove", player=third)
    assert "removed you" in note(await club.press(third, "Join"))
    await play_round(club, [first, second])
    await club.wait(HOUR / 2)
    assert "Paused" in club.board()
    assert "third" not in club.board()
    await club.slash(club.owner, "event start")
    assert len(event_of(club).progress.current_tables[0].players) == 2
    await club.slash(club.owner, "event cancel")
    assert "cancelled" in club.board()
    assert (len(club.bot.hall), prizes(club), coming(club)) == (0, [], [])
    assert await club.bot.get_guild(club.guild.id).fetch_scheduled_events() == []


async def test_with_several_events_the_organiser_names_one(club):
    for name in ("Cup", "Plate"):
        await club.slash(club.owner, "event create", name=name, start="20:00")
    assert "Several events" in note(await club.slash(club.owner, "event cancel"))
    await club.slash(club.owner, "event cancel", event="plate")
    assert [event.plan.name for event in coming(club)] == ["Cup"]


async def test_hanukkah_2027_without_fridays_ends_with_its_prize_on_the_seventh_night(club):
    options = {"year": 2027, "skip_friday": True, "rounds": 1, "prize": 88, "minutes": 2}
    await club.slash(club.owner, "event holiday", preset="hanukkah", **options)
    assert "best 5 nights" in note(await club.press(club.owner, "Rules"))
    candles = []
    for night in event_of(club).schedule.planned:
        await club.restart(downtime=night.start - 900 - club.bot.clock.now())
        candles.append(club.board().count("🕯"))
        if night.night == 4:
            await club.wait(900)  # nobody comes
            continue
        assert prizes(club) == []
        await everyone(club, "Check in", club.players)
        await club.wait(900)
        await play_round(club, club.players)
        await club.wait(30)
        await play_round(club, club.players)
    assert candles == [2, 3, 4, 5, 6, 7]
    assert [amount for _, amount in prizes(club)] == [88]
    assert sum("too few checked in" in line for line in news(club)) == 1
    assert len(club.channel.threads) == 1


async def test_any_other_holiday_is_a_series_with_its_own_name(club):
    await club.slash(club.owner, "event create", name="Carnival", start="tomorrow 20:00", nights=3)
    assert "Carnival · night 1 of 3" in club.board()
