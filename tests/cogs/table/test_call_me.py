from schimmel.game.state import Phase
from schimmel.store import schema
from tests.rigs.club import note
from tests.rigs.onlooker import said
from tests.rigs.tournament import event_of

REST = 3 * 3600


async def ask(club, member, channel=None):
    await club.slash(member, "help", channel)
    return note(await club.press(member, "Call me", channel))


def called(club, channel=None):
    calls = said(club, "has opened", channel)
    return [club.env.backend.users[user].name for call in calls for user in call.ping_user_ids]


async def called_by_a_table(club, host=None, channel=None, then=None, lapses=False):
    """Open a table and close it again. Return the names of those whom it called."""
    host = host or club.owner
    await club.slash(host, "schimmel", channel)
    await club.wait(15)
    names = called(club, channel)
    if then:
        await then()
    if lapses and not then:
        await club.wait(600)
    else:
        await club.slash(host, "cancel", channel)
    assert called(club, channel) == []
    return names


async def test_one_tap_asks_for_a_call_and_another_stops_it(club):
    first = club.players[0]
    assert "I will mention you" in await ask(club, first)
    assert "no longer" in await ask(club, first)
    assert await called_by_a_table(club) == []
    await club.slash(club.owner, "schimmel")
    await club.press(first, "More")
    await club.press(first, "Call me")
    await club.slash(club.owner, "cancel")
    assert await called_by_a_table(club) == ["first"]
    await club.press(first, "Stop calling me")
    await club.wait(REST)
    assert await called_by_a_table(club) == []


async def test_the_call_has_join_and_the_lobby_waits_ten_minutes_whatever_its_host_changes(club):
    first = club.players[0]
    await ask(club, first)
    await club.slash(club.owner, "schimmel")
    await club.wait(15)
    await club.slash(club.owner, "schimmel", auction="open")
    await club.wait(590)
    await club.press(first, "Join for 50")
    await club.wait(10)
    assert club.game().phase is Phase.BIDDING


async def test_nobody_is_called_to_their_own_table_to_a_rematch_or_twice_in_three_hours(club):
    first, second, third = club.players
    other = club.guild.create_text_channel("other")
    await club.wait()
    await club.throws([first, second])
    for member in club.players:
        await ask(club, member)
    await ask(club, third, other)
    await club.finish()
    await club.press(first, "Play again")
    await club.wait(15)
    assert not said(club, "has opened")
    await club.slash(first, "cancel")

    assert sorted(await called_by_a_table(club, first)) == ["second", "third"]
    await club.wait(REST - 45)
    assert await called_by_a_table(club) == ["first"]
    assert await called_by_a_table(club, second, other) == []
    assert await called_by_a_table(club, first, other) == ["third"]


async def test_five_calls_in_a_row_without_an_answer_end_it(club):
    first = club.players[0]
    await ask(club, first)
    heard = []
    for number in range(11):
        answer = (lambda: club.press(first, "Join for 50")) if number == 4 else None
        heard.append(bool(await called_by_a_table(club, then=answer, lapses=True)))
        await club.wait(REST)
    assert heard == [*[True] * 10, False]
    assert "I will mention you" in await ask(club, first)


async def test_a_call_names_25_at_most_and_the_most_recent_players_first(club):
    crowd = club.members(*(f"guest {n}" for n in range(28)))
    await club.throws(crowd[-2:])
    await club.finish(crowd[-2:])
    for member in crowd:
        await ask(club, member)
    called = await called_by_a_table(club)
    assert (len(called), {"guest 26", "guest 27"} <= set(called)) == (25, True)


async def test_a_party_calls_too_and_waits_five_minutes(club):
    first = club.players[0]
    await ask(club, first)
    await club.slash(club.owner, "party")
    await club.wait(15)
    (call,) = said(club, "A party is starting")
    assert call.ping_user_ids == [first.id]
    await club.wait(275)
    await club.press(first, "Join")
    await club.wait(10)
    assert event_of(club).progress.tables
    with schema.reading(club.bot.database.path) as db:
        assert db.execute("SELECT unanswered FROM call_list").fetchall() == [(0,)]


async def test_asking_to_be_called_is_a_persons_data(club):
    first = club.players[0]
    await ask(club, club.owner)
    await called_by_a_table(club, first)
    await ask(club, first)
    assert "in which you are called: 1" in note(await club.slash(first, "privacy"))
    await club.press(first, "Delete my data")
    await club.press(first, "Yes, delete it all")
    with schema.reading(club.bot.database.path) as db:
        assert str(first.id) not in "".join(db.iterdump())


async def test_a_deleted_channel_keeps_no_list(club):
    other = club.guild.create_text_channel("other")
    await club.wait()
    await ask(club, club.players[0], other)
    club.env.backend.delete_channel(other.id)
    await club.wait()
    assert "Nothing" in note(await club.slash(club.players[0], "privacy"))


async def test_a_table_that_is_cancelled_at_once_or_has_a_computer_calls_nobody(club):
    await ask(club, club.players[0])
    await club.slash(club.owner, "schimmel")
    await club.wait(14)
    await club.slash(club.owner, "cancel")
    await club.slash(club.owner, "schimmel")
    await club.wait(14)
    await club.press(club.owner, "Add computer")
    await club.wait(60)
    assert called(club) == []
    await club.press(club.owner, "More")
    await club.press(club.owner, "Remove computer")
    await club.wait(15)
    assert called(club) == ["first"]


async def test_one_member_cannot_use_the_list_up(club):
    crowd = club.members(*(f"guest {n}" for n in range(30)))
    for member in crowd:
        await ask(club, member)
    assert len(await called_by_a_table(club)) == 25
    assert await called_by_a_table(club) == []
    assert len(await called_by_a_table(club, club.players[0])) == 5
    for _ in range(5):
        await club.wait(REST)
        assert len(await called_by_a_table(club)) == 25


async def test_a_party_that_is_cancelled_uses_up_no_call(club):
    await ask(club, club.players[0])
    for _ in range(6):
        await club.slash(club.owner, "party")
        await club.wait(15)
        assert len(said(club, "A party is starting")) == 1
        await club.press(club.owner, "Cancel")
        await club.wait(REST)


async def test_someone_who_has_left_the_server_is_passed_over(club):
    for member in club.players:
        await ask(club, member)
    club.guild.remove_member(club.players[1])
    assert sorted(await called_by_a_table(club)) == ["first", "third"]


async def test_a_restart_loses_no_call_and_leaves_no_dead_one(club):
    await ask(club, club.players[0])
    await club.slash(club.owner, "schimmel")
    await club.restart()
    await club.wait(15)
    await club.restart()
    await club.wait(15)
    assert called(club) == ["first"]
    await club.press(club.players[0], "Join")
    await club.press(club.owner, "Start")
    assert called(club) == []


async def test_a_table_for_people_calls_the_list_just_after_its_host_played_a_computer(club):
    first, second, _ = club.players
    await ask(club, second)
    await club.play_a_computer(first)
    assert await called_by_a_table(club, first) == ["second"]


async def test_play_again_on_a_table_that_never_played_calls_the_list(club):
    first, second, _ = club.players
    await club.slash(first, "schimmel")
    await club.wait(181)
    await ask(club, second)
    await club.press(first, "Play again")
    await club.wait(15)
    assert called(club) == ["second"]


async def test_a_host_who_has_just_left_is_not_called_to_that_table(club):
    first, second, third = club.players
    for member in (first, third):
        await ask(club, member)
    await club.lobby([first, second])
    await club.slash(first, "leave")
    await club.wait(15)
    assert called(club) == ["third"]
