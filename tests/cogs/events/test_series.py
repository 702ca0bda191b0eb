"""An organiser's commands, as they type them. It is Thursday, 1 January 2026, 00:00 UTC."""

from datetime import UTC, datetime

from schimmel.events.state.stages import Stage
from schimmel.game.state import Phase
from tests.rigs.club import note, text
from tests.rigs.onlooker import listings, make_first_moves, said, tables
from tests.rigs.tournament import event_of, everyone, play_night, play_round

HOUR = 3600
DAY = 86400


async def order(club, command, **options):
    return note(await club.slash(club.owner, f"event {command}", **options))


async def create(club, start="Jan 6 19:00", **options):
    return await order(club, "create", name="Cup", start=start, **{"rounds": 1} | options)


async def tap(club, label):
    return note(await club.press(club.owner, label))


async def offered(club, command, option, typed):
    choices = await club.owner.autocomplete(club.channel, f"event {command}", option, typed)
    return {choice["name"]: choice["value"] for choice in choices}


def nights(club):
    starts = (datetime.fromtimestamp(night.start, UTC) for night in event_of(club).schedule.planned)
    return [f"{start:%a %d %H}" for start in starts]


async def test_a_time_is_previewed_and_the_one_that_is_picked_is_the_one_planned(club):
    await club.slash(club.owner, "settings", timezone="UTC+2")
    choices = await offered(club, "create", "start", "3/4 8pm")
    assert list(choices) == [
        "Wednesday, 4 March 2026, 20:00 UTC+2",
        "Friday, 3 April 2026, 20:00 UTC+2",
    ]
    await create(club, start=list(choices.values())[1])
    assert nights(club) == ["Fri 03 18"]


async def test_with_no_reading_examples_are_offered_in_every_language_and_each_works(club):
    for language in ("en", "de", "he"):
        await club.slash(club.owner, "settings", language=language)
        choices = await offered(club, "create", "start", "")
        assert len(choices) == 4
        for label, value in choices.items():
            assert len(label) <= 100
            assert label.endswith(next(iter(await offered(club, "create", "start", value))))


async def test_now_and_every_friday_survive_being_picked(club):
    (now,) = (await offered(club, "create", "start", "now")).values()
    (weekly,) = (await offered(club, "create", "start", "every friday 8pm")).values()
    await club.wait(5)
    assert "Every Friday at 20:00 UTC" in await create(club, start=weekly)
    assert "starts" in await create(club, start=now)


async def test_an_hour_alone_keeps_the_day_and_a_move_has_undo(club):
    await create(club, start="Jan 21 19:00")
    assert list(await offered(club, "move", "start", "9pm")) == [
        "Wednesday, 21 January 2026, 21:00 UTC"
    ]
    await order(club, "move", start="9pm")
    assert nights(club) == ["Wed 21 21"]
    assert "undone" in await tap(club, "Undo")
    assert nights(club) == ["Wed 21 19"]
    assert listings(club)[0].scheduled_start_time.startswith("2026-01-21T19:00")


async def test_one_week_is_moved_and_then_the_hour_or_the_day_of_all(club):
    await create(club, repeat="weekly")
    answer = await order(club, "move", start="Jan 7 21:00")
    assert "Every Tuesday at 19:00" in answer
    assert said(club, "Every Tuesday at 19:00")
    assert "Every Tuesday at 21:00" in await tap(club, "Every night at this hour")
    assert "Nothing changes until" in await tap(club, "Every week on this day")
    assert "Every Wednesday at 21:00" in await tap(club, "Yes, move them all")


async def test_a_shift_of_all_nights_asks_first_and_shows_them(club):
    await create(club, nights=3)
    question = await order(club, "move", start="Jan 13 19:00")
    assert f"Night 3: <t:{event_of(club).start + 9 * DAY:.0f}:F>" in question
    assert nights(club) == ["Tue 06 19", "Wed 07 19", "Thu 08 19"]
    await tap(club, "Yes, move them all")
    assert nights(club) == ["Tue 13 19", "Wed 14 19", "Thu 15 19"]
    await order(club, "move", start="Jan 11 19:00")
    await tap(club, "Move all nights along")
    await tap(club, "Yes, move them all")
    assert nights(club) == ["Sun 11 19", "Mon 12 19", "Tue 13 19"]


async def test_a_night_is_picked_from_a_list_skipped_and_brought_back(club):
    assert await offered(club, "skip", "night", "") == {}
    await create(club, nights=3)
    choices = await offered(club, "skip", "night", "")
    answer = await order(club, "skip", night=choices["2 · Wednesday, 7 January 2026, 19:00 UTC"])
    assert f"left out: <t:{event_of(club).start + DAY:.0f}:F>" in answer
    assert nights(club) == ["Tue 06 19", "Thu 08 19"]
    await tap(club, "Undo")
    assert len(nights(club)) == 3


async def test_cancelling_a_weekly_night_says_what_it_ends_and_offers_to_skip_one_week(club):
    await create(club, repeat="weekly")
    await everyone(club, "Join", club.players)
    assert "coming weeks too" in await order(club, "cancel")
    await tap(club, "Skip only this week")
    assert nights(club)[0] == "Tue 13 19"
    assert "Signed up: 3" in club.board()


async def test_finish_pays_a_series_by_its_standings(club):
    await create(club, start="in 20 minutes", nights=8, prize=70)
    await play_night(club, club.players)
    question = await order(club, "finish")
    assert "Nights 2, 3, 4, 5, 6, 7, 8 would not be played" in question
    (paid,) = [line for line in question.splitlines() if line.endswith("wins 70 coins")]
    assert not said(club, " wins ")
    assert "ends now" in await tap(club, "Yes, end it now")
    assert said(club, paid)
    assert "out of date" in await tap(club, "Yes, end it now")
    assert said(club, " wins ")
    assert sorted(filter(None, club.wallets())) == [320]
    assert listings(club) == []


async def test_a_second_night_on_one_day_takes_a_tap_that_counts_once(club):
    await create(club, start="6am", nights=3)
    await play_night(club, club.players)
    await order(club, "start")
    assert event_of(club).stage is Stage.SIGN_UP
    assert "Check-in is open" in await tap(club, "Yes, start now")
    assert "out of date" in await tap(club, "Yes, start now")
    await play_night(club, club.players)
    assert "out of date" in await tap(club, "Yes, start now")


async def test_finish_ends_a_weekly_night_and_has_undo(club):
    await create(club, start="in 1 hour", repeat="weekly")
    assert "ending it cancels it" in await order(club, "finish")
    assert "has ended" in await tap(club, "Yes, end it now")
    await tap(club, "Undo")
    await club.wait(HOUR - 900)
    assert "Tonight is the last night" in await order(club, "finish")
    await play_night(club, club.players)
    await club.wait(120)
    assert club.bot.live_events.runners() == []


async def test_a_weekly_night_has_a_last_date(club):
    assert "until January 20, 2026" in await create(club, repeat="weekly", until="Jan 20")
    assert "until February 3, 2026" in await order(club, "edit", until="3.2.")
    assert "could not read that date" in await order(club, "edit", until="soon")
    assert (await order(club, "edit", clear="until")).endswith("at 19:00 UTC.")


async def test_a_holiday_for_fewer_nights_and_new_year_at_midnight(club):
    answer = await order(club, "holiday", preset="hanukkah", year=2027, nights=3, skip_friday=True)
    assert nights(club) == ["Sat 25 21", "Sun 26 19", "Mon 27 19"]
    assert answer.count("left out for Shabbat") == 1
    await order(club, "holiday", preset="new_year", year=2026, time="midnight")
    assert nights(club) == ["Fri 01 00", "Sat 02 00"]


async def test_shabbat_is_marked_only_for_hanukkah_and_for_skip_friday(club):
    assert "Shabbat" not in await order(club, "holiday", preset="christmas", year=2026)
    assert "on Shabbat" in await order(club, "holiday", preset="hanukkah", year=2027)
    assert "left out for Shabbat" in await create(club, "Jan 8 19:00", nights=3, skip_friday=True)
    assert nights(club) == ["Thu 08 19", "Sat 10 21"]
    assert "nothing to play" in await create(club, "Jan 9 19:00", skip_friday=True)


async def test_someone_removed_weeks_ago_can_be_let_back(club):
    first, second, third = club.players
    await create(club, start="in 20 minutes", repeat="weekly")
    await order(club, "remove", player=third)
    await play_night(club, [first, second])
    await club.wait(120)
    assert "removed you" in note(await club.press(third, "Join"))
    await tap(club, "Undo")
    assert "signed up" in note(await club.press(third, "Join"))

    await order(club, "remove", player=third)
    assert "already" in await order(club, "remove", player=third)
    await tap(club, "Let them back")
    assert "Signed up: 3" in club.board()


async def test_withdraw_on_last_weeks_call_counts_for_this_week(club):
    await create(club, start="in 20 minutes", repeat="weekly")
    await play_night(club, club.players)
    await club.wait(120)
    (call,) = [m for m in club.channel.history() if "Press **Check in**" in m.content]
    await club.players[0].click(call, label="Withdraw")
    await club.wait()
    assert "Signed up: 2" in club.board()


async def test_whoever_comes_during_the_last_game_hears_when_the_next_night_is(club):
    await create(club, start="in 10 minutes", nights=2)
    await everyone(club, "Check in", club.players[:2])
    await order(club, "start")
    await play_round(club, club.players)
    await club.wait(30)
    second_night = event_of(club).schedule.planned[1].start
    assert f"<t:{second_night:.0f}:F>" in note(await club.press(club.players[2], "Join"))


async def test_the_sign_up_board_says_what_the_game_is_and_has_its_rules(club):
    await create(club, rules="victorian")
    assert "A free tournament" in club.board()
    rules = note(await club.press(club.players[0], "Rules"))
    assert ("Victorian rules" in rules, "added to your points" in rules) == (True, True)
    await club.slash(club.owner, "event edit", description="Bring doughnuts")
    await club.wait(10)
    assert ("doughnuts" in club.board(), "A free tournament" in club.board()) == (True, False)


async def test_someone_who_has_left_the_server_is_not_called(club):
    await create(club, start="in 3 hours")
    await everyone(club, "Join", club.players)
    club.guild.remove_member(club.players[2])
    await club.wait(3 * HOUR - 900)
    (call,) = said(club, "Press Check in")
    assert sorted(call.ping_user_ids) == [member.id for member in club.players[:2]]


async def test_a_table_does_not_wait_out_its_minute_for_someone_who_has_left(club):
    await create(club, start="in 10 minutes")
    await everyone(club, "Check in", club.players)
    club.guild.remove_member(club.players[2])
    await order(club, "start")
    await make_first_moves(club, club.players[:2])
    await club.wait(21)
    assert not club.game(tables(club)[0]).gathering


async def test_after_a_quarter_of_an_hour_away_a_table_calls_its_players_and_waits(club):
    await create(club, start="in 10 minutes")
    await everyone(club, "Check in", club.players)
    await order(club, "start")
    await make_first_moves(club, club.players)
    (thread,) = tables(club)
    while club.game(thread).phase is not Phase.THROWING:
        await club.wait(5)
    await club.restart(downtime=900)
    (call,) = said(club, "I was away", thread)
    assert len(call.ping_user_ids) == 3
    await club.wait(150)
    assert club.game(thread).throws == ()
    assert "Waiting for" in club.board(thread)
    for member in club.players:
        await club.press(member, "I am here", thread)
    assert "to throw" in club.board(thread)
    assert not said(club, "I was away", thread)


async def test_a_first_night_for_forty_takes_ten_posts_at_most_however_much_they_chat(club):
    guests = club.members(*(f"guest {n}" for n in range(40)))
    await order(club, "holiday", preset="hanukkah", year=2026, minutes=2)
    await everyone(club, "Join", guests)
    await club.restart(downtime=event_of(club).start - 900 - club.bot.clock.now())
    await everyone(club, "Check in", guests)
    while event_of(club).sitting.night == 1:
        await club.chatter(4)
        await make_first_moves(club, guests)
        await club.wait(30)
    path = f"/channels/{club.channel.id}/messages"
    posts = [one for one in club.env.http_requests if (one.method, one.path) == ("POST", path)]
    assert len(posts) <= 10
    left = [text(one) for one in club.public() if one.author_id == club.bot.user.id]
    assert len(left) == 4, left
    assert [len(played.tables) for played in event_of(club).progress.rounds] == [8, 8, 9]
