"""What an event refuses, and what it does only once, as its organiser and its guests see it."""

import discord
import pytest

from schimmel.store import backups
from schimmel.upkeep import restoring
from tests.rigs.club import note, text
from tests.rigs.onlooker import listings, make_first_moves, play_until, said, tables
from tests.rigs.traffic import answer_lost, requests

HOUR = 3600
WEEK = 7 * 24 * HOUR
POSTS = "/channels/*/messages"
THREADS = "/channels/*/threads"
ROLES = "/guilds/*/members/*/roles/*"
CALL = "Press Check in"


async def create(club, member=None, where=None, **options):
    """Plan an event, which is in check-in unless it starts later. Return the private answer."""
    options = {"name": "Cup", "start": "in 10 minutes"} | options
    return note(await club.slash(member or club.owner, "event create", where, **options))


async def order(club, command, where=None, **options):
    return note(await club.slash(club.owner, f"event {command}", where, **options))


async def check_in(club, members=None):
    for member in members or club.players:
        await club.press(member, "Check in")


async def begin(club, members=None, **options):
    await create(club, **{"rounds": 1} | options)
    await check_in(club, members)
    await order(club, "start")


async def win(club, winner):
    """Play a night in which nobody else makes a move, up to its podium."""
    podiums = len(said(club, " wins "))
    await make_first_moves(club, [winner])
    for _ in range(100):
        if len(said(club, " wins ")) > podiums:
            return
        await club.wait(10)
    raise AssertionError("there was no podium")


async def organiser(club, **permissions):
    """A member with Manage Events, who is not the owner."""
    held = discord.Permissions(manage_events=True, **permissions)
    (member,) = club.members("organiser", roles=[club.guild.create_role("Staff", permissions=held)])
    await club.wait()
    return member


async def room(club, overwrites=None):
    channel = club.guild.create_text_channel("room", overwrites=overwrites)
    await club.wait()
    return channel


async def nothing_is_planned(club):
    return "No such event" in await order(club, "list")


def without(*permissions):
    return discord.PermissionOverwrite(**dict.fromkeys(permissions, False))


def holders(club, role):
    members = club.env.backend.guilds[club.guild.id].members.values()
    return [member.user_id for member in members if role.id in member.role_ids]


def lock(club, thread, **more):
    club.env.backend.edit_channel(thread.id, {}, thread_metadata={"locked": True, **more})


async def undone_by_a_backup(club, between):
    """Let `between` happen, and then go back to the data from before it."""
    path = club.bot.database.path
    early = path.with_name("early.db")
    backups.copy(path, early)
    await between
    await club.restart(meanwhile=lambda: restoring.restore(path, early, now=0))


# Pings


async def test_an_organiser_cannot_ping_a_role_that_they_could_not_mention(club):
    quiet = club.guild.create_role("Quiet")
    usual = club.bot.get_guild(club.guild.id).default_role.permissions
    usual.mention_everyone = False
    club.env.backend.edit_role(club.guild.id, club.guild.id, {"permissions": usual.value})
    staff = await organiser(club)
    assert "cannot ping that role" in await create(club, staff, ping=quiet)
    assert await nothing_is_planned(club)

    await create(club, staff, start="in 2 hours")
    assert "cannot ping that role" in note(await club.slash(staff, "event edit", ping=quiet))
    await club.wait(2 * HOUR)
    assert not any(message.ping_role_ids for message in club.public())


async def test_any_organiser_can_ping_a_role_that_anyone_may_mention(club):
    players = club.guild.create_role("Players", mentionable=True)
    club.deny(mention_everyone=True)
    await create(club, await organiser(club), ping=players)
    assert [call.ping_role_ids for call in club.chat() if call.type == 0] == [[players.id]]


async def test_any_role_can_be_pinged_if_the_organiser_and_the_bot_may_both_mention_it(club):
    quiet = club.guild.create_role("Quiet")
    await create(club, await organiser(club, mention_everyone=True), ping=quiet)
    (call,) = said(club, CALL)
    assert call.ping_role_ids == [quiet.id]

    club.deny(mention_everyone=True)
    await club.wait()
    assert "cannot ping that role" in await create(club, ping=quiet)


async def test_not_even_the_owner_can_ping_everyone(club):
    assert "cannot ping that role" in await create(club, ping=club.guild.default_role)


# Places


async def test_an_organiser_cannot_use_a_channel_in_which_they_cannot_write(club):
    staff = await organiser(club)
    closed = await room(club, {staff: without("send_messages")})
    assert f"cannot write in <#{closed.id}>" in await create(club, staff, channel_option=closed)
    assert club.public(closed) == []
    assert await nothing_is_planned(club)


async def test_an_organiser_can_use_another_channel_in_which_they_can_write(club):
    other = await room(club)
    await create(club, await organiser(club), channel_option=other, start="in 2 hours")
    assert "Cup" in club.board(other)
    assert len(said(club, f"in <#{other.id}>")) == 1


async def test_the_bots_permissions_are_checked_where_the_event_will_be(club):
    other = await room(club, {club.bot.user: without("send_messages_in_threads")})
    assert "Send Messages in Threads" in await create(club, channel_option=other)


async def test_the_bot_must_be_able_to_announce_an_event_where_it_was_planned(club):
    club.deny(send_messages=True)
    assert "here: Send Messages." in await create(club, channel_option=await room(club))


async def test_events_and_parties_keep_to_the_allowed_channels(club):
    other = await room(club)
    await club.slash(club.owner, "settings", channels=f"<#{other.id}>")
    assert "are played in" in await create(club)
    assert "are played in" in note(await club.slash(club.players[0], "party"))


async def test_a_thread_is_no_place_for_an_event_or_a_party(club):
    club.env.backend.create_thread(club.channel.id, "aside", club.owner.id)
    await club.wait()
    (thread,) = club.channel.threads
    assert "ordinary text channel" in await create(club, where=thread)
    assert "ordinary text channel" in note(await club.slash(club.owner, "party", thread))


@pytest.mark.parametrize("may_write", [True, False])
async def test_the_guests_of_a_private_channel_are_the_roles_that_it_lets_in(club, may_write):
    let_in = discord.PermissionOverwrite(view_channel=True, send_messages_in_threads=may_write)
    overwrites = {
        club.guild.default_role: without("view_channel"),
        club.guild.create_role("Members"): let_in,
        club.bot.user: discord.PermissionOverwrite(view_channel=True),
    }
    warned = "Guests cannot write" in await create(club, where=await room(club, overwrites))
    assert warned != may_write


# What can be planned


async def test_only_a_listed_event_needs_create_events(club):
    club.deny_in_server(create_events=True)
    await club.wait()
    assert "Create Events" in await create(club)
    assert "starts" in await create(club, listed=False)
    assert "Create Events" in await order(club, "edit", listed=True)
    assert "is changed" in await order(club, "edit", name="Plate")


@pytest.mark.parametrize("prizes", [{"prize": -1}, {"third_prize": -1}, {"prize": 10**12}])
async def test_a_prize_has_bounds_for_the_owner_too(club, prizes):
    assert "The amount must be" in await create(club, **prizes)


async def test_an_organiser_can_rename_an_event_whose_prize_they_could_not_have_set(club):
    await create(club, prize=5000)
    staff = await organiser(club)
    assert "is changed" in note(await club.slash(staff, "event edit", name="Plate"))
    assert "Plate" in club.board()
    assert "🥇 5,000" in club.board()


async def test_a_role_that_the_bot_cannot_give_out_is_refused(club):
    managed = club.guild.roles[club.bot.user.name]
    assert "cannot give out" in await create(club, role=managed)


async def test_a_weekly_event_has_one_night(club):
    assert "has one night" in await create(club, repeat="weekly", nights=2)


async def test_a_holiday_that_is_over_cannot_be_planned(club):
    assert "in the past" in await order(club, "holiday", preset="hanukkah", year=2020)


async def test_a_server_has_ten_events_at_most_and_a_party_is_not_one_of_them(club):
    await club.slash(club.players[0], "party")
    for day in range(2, 12):
        assert "starts" in await create(club, start=f"in {day} days", listed=False)
    assert "already has 10 events" in await create(club)


# Changing an event


async def test_the_stake_can_change_until_a_game_is_played(club):
    await create(club, rounds=2)
    assert "is changed" in await order(club, "edit", stake=20)
    await check_in(club)
    await order(club, "start")
    assert "played at this stake" in await order(club, "edit", stake=30, name="Plate")
    assert "Plate" not in club.board()
    assert "is changed" in await order(club, "edit", stake=20, name="Plate")

    await play_until(club, "Round 2 of 3", club.players)
    assert [game.stake for game in club.export()["games"]] == [20, 20]


async def test_the_rounds_cannot_be_fewer_than_those_that_have_begun(club):
    await begin(club, rounds=3)
    await play_until(club, "Round 2 of 4", club.players)
    assert "Keep the number of rounds" in await order(club, "edit", rounds=1)
    assert "Round 2 of 4" in club.board()
    await order(club, "edit", rounds=2)
    assert "Round 2 of 3" in club.board()


async def test_a_final_cannot_be_turned_into_a_round(club):
    await begin(club)
    await play_until(club, "The last round ends", club.players)
    assert "Keep the number of rounds" in await order(club, "edit", rounds=2)
    assert "The last round ends" in club.board()
    assert "is changed" in await order(club, "edit", name="Plate")


async def test_a_final_of_an_earlier_night_fixes_the_rounds_too(club):
    await begin(club, nights=2)
    await play_until(club, "Night 1 goes to", club.players)
    assert "Keep the number of rounds" in await order(club, "edit", rounds=2)


async def test_an_edit_keeps_what_it_does_not_name(club):
    champion = club.guild.create_role("Champion")
    players = club.guild.create_role("Players", mentionable=True)
    await club.wait()
    options = {"role": champion, "ping": players, "prize": 9, "second_prize": 4, "minutes": 7}
    await create(club, start="in 2 hours", rounds=1, **options)
    await order(club, "edit", pace="quick", third_prize=2)
    assert "in 15 minutes at most" in note(await club.press(club.owner, "Rules"))
    assert "🥇 9 · 🥈 4 · 🥉 2" in club.board()
    assert f"becomes <@&{champion.id}>" in club.board()
    assert len(listings(club)) == 1
    await club.wait(2 * HOUR - 900)
    assert said(club, CALL)[0].ping_role_ids == [players.id]


@pytest.mark.parametrize(("nights", "offered"), [(1, False), (2, True)])
async def test_only_a_move_that_leaves_other_nights_behind_offers_to_move_them(
    club, nights, offered
):
    await create(club, start="tomorrow 19:00", nights=nights)
    await order(club, "move", start="tomorrow 20:00")
    assert bool(club.find_button(club.channel, "Every night at this hour")) == offered


async def test_an_order_means_the_event_of_the_channel_or_thread_in_which_it_is_typed(club):
    other = await room(club)
    await create(club, where=other, name="Plate", start="in 2 hours")
    await begin(club)
    (thread,) = tables(club)
    assert "Cup is changed" in await order(club, "edit", thread, prize=1)
    assert "Plate is changed" in await order(club, "edit", other, prize=1)
    assert "Plate is changed" in await order(club, "edit", prize=2, event="plate")
    assert "No such event" in await order(club, "edit", prize=1, event="Bowl")


async def test_an_order_means_a_party_only_if_there_is_no_other_event(club):
    await create(club, start="in 2 hours")
    await club.slash(club.players[0], "party")
    assert "Cup is cancelled" in await order(club, "cancel")
    assert "Party is cancelled" in await order(club, "cancel")


async def test_the_buttons_of_an_event_that_a_backup_does_not_know_say_so(club):
    async def play_and_list():
        await begin(club)
        await order(club, "list")

    await undone_by_a_backup(club, play_and_list())
    assert "out of date" in note(await club.press(club.owner, "1"))
    for label in ("Standings", "Join", "Withdraw"):
        assert "event is over" in note(await club.press(club.players[0], label))


# Guests and parties


async def test_joining_says_what_comes_next(club):
    first, second, third = club.players
    await create(club, start="in 20 minutes", rounds=2)
    assert "You are signed up" in note(await club.press(first, "Join"))
    await club.wait(300)
    for member in (first, second):
        assert "You are checked in" in note(await club.press(member, "Check in"))
    await order(club, "start")
    assert "from the next round" in note(await club.press(third, "Join"))


async def test_each_channel_can_have_its_own_party(club):
    other = await room(club)
    await club.slash(club.players[0], "party")
    assert "Press Join" in text(await club.slash(club.players[1], "party", other))


async def test_someone_who_is_checked_in_cannot_throw_a_party(club):
    await create(club)
    await club.press(club.players[0], "Check in")
    assert "in another event" in note(await club.slash(club.players[0], "party"))


async def test_nobody_throws_party_after_party(club):
    host = club.players[0]
    for _ in range(3):
        await club.slash(host, "party")
        await club.press(host, "Cancel")
    assert "Try again in" in note(await club.slash(host, "party"))


async def test_an_organiser_can_cancel_anyones_party(club):
    await club.slash(club.players[0], "party")
    assert "Only the one" in note(await club.press(club.players[1], "Cancel"))
    await club.press(await organiser(club), "Cancel")
    assert "cancelled" in club.board()


async def test_a_hosts_press_on_an_old_copy_of_the_scoreboard_is_acknowledged(club):
    host = club.players[0]
    await club.slash(host, "party")
    old = club.channel.history()[-1]
    club.env.inject_error("DELETE", f"{POSTS}/*", status=403, code=50013, times=None)
    await club.chatter(4)
    result = await host.click(old, custom_id=club.find_button(club.channel, "Cancel").custom_id)
    await club.wait()
    assert result.acknowledged
    assert "cancelled" in club.board()


# Threads


@pytest.mark.parametrize("archived", [False, True])
async def test_a_locked_thread_is_not_used_again(club, archived):
    await begin(club)
    await play_until(club, "The games start", club.players)
    (locked,) = club.channel.threads
    lock(club, locked, archived=archived)
    await club.wait(30)
    (thread,) = tables(club)
    assert thread.id != locked.id
    assert "Lot 1 of 5" in club.board(thread)


async def test_a_thread_that_is_only_archived_is_used_again(club):
    await begin(club)
    await play_until(club, "The games start", club.players)
    (thread,) = club.channel.threads
    club.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
    await club.wait(30)
    assert [table.id for table in tables(club)] == [thread.id]


async def test_a_thread_that_was_deleted_in_a_break_is_replaced(club):
    await begin(club)
    await play_until(club, "The games start", club.players)
    club.env.backend.delete_channel(club.channel.threads[0].id)
    await club.wait(30)
    assert len(tables(club)) == 1


async def test_a_thread_whose_answer_was_lost_is_not_made_twice(club):
    await create(club)
    with answer_lost("POST", THREADS):
        await check_in(club)
    await club.wait(30)
    await order(club, "start")
    assert len(club.channel.threads) == 1
    assert len(tables(club)) == 1


@pytest.mark.parametrize("whose", ["a member's", "another channel's"])
async def test_a_party_does_not_take_a_thread_for_its_name_alone(club, whose):
    parent, owner = club.channel, club.owner
    if whose == "another channel's":
        parent, owner = await room(club), club.bot.user
    namesake = club.env.backend.create_thread(parent.id, "Table 1 · Party", owner.id)
    host, guest, _ = club.players
    await club.slash(host, "party")
    await club.press(guest, "Join")
    await club.press(host, "Start")
    (thread,) = tables(club)
    assert thread.name == namesake.name
    assert thread.id != namesake.id


async def test_an_event_does_not_take_another_events_thread(club):
    await begin(club, club.members("fourth", "fifth"), name="Plate")
    await order(club, "cancel")
    await begin(club)
    assert ["Cup" in thread.name for thread in tables(club)] == [True]


async def test_two_tables_never_share_a_thread_that_was_renamed(club):
    await create(club)
    await check_in(club)
    (thread,) = club.channel.threads
    club.env.backend.edit_channel(thread.id, {"name": thread.name.replace("Table 1", "Table 2")})
    await check_in(club, club.members("fourth", "fifth", "sixth"))
    assert len(club.channel.threads) == 2


# News


def half_told(words):
    return answer_lost("POST", POSTS, containing=words)


async def test_news_whose_answer_was_lost_is_not_told_twice(club):
    with half_told("Press **Check in**"):
        await create(club)
    await club.wait(60)
    assert len(said(club, CALL)) == 1

    await order(club, "cancel")
    assert len(said(club, "is cancelled")) == 1


async def test_a_call_that_went_out_just_before_a_restart_is_not_made_twice(club):
    with half_told("Press **Check in**"):
        await create(club)
    await club.restart()
    await club.wait(60)
    assert len(said(club, CALL)) == 1


async def test_news_that_went_out_just_before_a_long_downtime_is_not_told_twice(club):
    await create(club, start="in 2 hours")
    with half_told("has changed"):
        await order(club, "move", start="in 3 hours")
    await club.restart(downtime=HOUR)
    await club.wait(60)
    assert len(said(club, "has changed")) == 1


async def test_news_that_did_not_go_out_before_a_restart_is_told_after_it(club):
    club.env.inject_error("POST", POSTS, status=503, times=None)
    await create(club)
    await club.restart(meanwhile=club.env.backend.faults.clear)
    assert len(said(club, CALL)) == 1


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("words", ["Your places so far", " wins "])
async def test_a_tables_points_and_the_podium_are_not_told_twice(club, words, restart):
    await begin(club, club.players[:2])
    (thread,) = tables(club)
    where = club.channel if words == " wins " else thread
    await make_first_moves(club, club.players[:1])
    with half_told(words):
        while not said(club, words, where):
            await club.wait(1)
    if restart:
        await club.restart()
    await club.wait(20)
    assert len(said(club, words, where)) == 1


async def test_news_is_told_although_the_same_words_were_said_before(club):
    await create(club, start="in 2 hours")
    await order(club, "cancel")
    await club.wait(10)
    await club.press(club.owner, "Undo")
    club.env.inject_error("POST", POSTS, status=503)
    await order(club, "cancel")
    await club.wait(30)
    assert len(said(club, "is cancelled")) == 2


async def test_news_is_told_although_a_member_has_said_the_same_words(club):
    await create(club, start="in 2 hours")
    club.env.inject_error("POST", POSTS, status=503)
    await order(club, "cancel")
    await club.say(club.players[0], requests(club, "POST", POSTS)[-1].json["content"])
    await club.wait(30)
    assert len(said(club, "is cancelled")) == 1


async def test_a_bot_that_may_not_read_the_history_repeats_its_nonce(club):
    club.deny(read_message_history=True)
    with half_told("Press **Check in**"):
        await create(club)
    await club.wait(30)
    first, again = [post.json for post in requests(club, "POST", POSTS) if post.json.get("content")]
    assert first["nonce"] == again["nonce"]

    await order(club, "cancel")
    (cancelled,) = [post for post in requests(club, "POST", POSTS) if "is cancelled" in str(post)]
    assert cancelled.json["nonce"] != first["nonce"]


async def test_news_that_is_refused_holds_up_no_later_news(club):
    await create(club, start="in 2 hours")
    club.env.inject_error("POST", POSTS, status=400, code=200000)
    await order(club, "move", start="in 3 hours")
    await order(club, "cancel")
    assert said(club, "has changed") == []
    assert len(said(club, "is cancelled")) == 1


# Discord's list of events


async def test_a_listing_whose_answer_was_lost_is_not_made_twice(club):
    with answer_lost("POST", "/guilds/*/scheduled-events"):
        await create(club, start="in 2 hours")
    await club.wait(30)
    assert len(listings(club)) == 1


async def test_other_peoples_listings_are_left_alone(club):
    await create(club, name="Plate", start="in 3 hours")
    await create(club, start="in 2 hours")
    await order(club, "cancel", event="Cup")
    assert [listing.name for listing in listings(club)] == ["Plate"]


async def test_check_in_opens_although_the_listing_was_deleted(club):
    await create(club, start="in 20 minutes")
    club.env.backend.delete_scheduled_event(club.guild.id, listings(club)[0].id)
    await club.wait(300)
    assert len(said(club, CALL)) == 1


# The podium and the winner's role


async def test_the_podium_comes_without_files_where_none_may_be_attached(club):
    club.deny(attach_files=True)
    await begin(club)
    await win(club, club.players[0])
    assert club.chat()[-1:] == said(club, " wins ")
    assert [post for post in requests(club, "POST", POSTS) if post.json.get("attachments")] == []


async def test_there_is_no_podium_and_no_prize_if_the_only_player_has_left(club):
    champion = club.guild.create_role("Champion")
    await club.wait()
    await begin(club, prize=10, role=champion)
    await make_first_moves(club, club.players[:1])
    club.guild.remove_member(club.players[0])
    await play_until(club, "Final standings", [])
    await club.wait(30)
    assert said(club, " wins ") == []
    assert club.export()["wallets"] == []
    assert holders(club, champion) == []


async def test_the_channel_is_told_if_the_winner_cannot_be_given_the_role(club):
    champion = club.guild.create_role("Champion")
    await club.wait()
    await begin(club, role=champion)
    club.env.inject_error("PUT", ROLES, status=403, code=50013)
    await win(club, club.players[0])
    assert len(said(club, "could not give the winner")) == 1


async def test_the_winner_gets_the_role_once_discord_works_again(club):
    champion = club.guild.create_role("Champion")
    await club.wait()
    await begin(club, role=champion)
    club.env.inject_error("PUT", ROLES, status=503)
    await win(club, club.players[0])
    await club.wait(30)
    assert holders(club, champion) == [club.players[0].id]
    assert said(club, "could not give the winner") == []


@pytest.mark.parametrize("last_winner", ["wins again", "loses", "has left"])
async def test_a_weekly_role_is_held_by_this_weeks_winner_alone(club, last_winner):
    first, second, third = club.players
    champion = club.guild.create_role("Champion")
    await club.wait()
    await begin(club, role=champion, repeat="weekly")
    await win(club, first)
    if last_winner == "has left":
        club.guild.remove_member(first)
    await club.wait(60)
    await club.restart(downtime=WEEK)
    winner = first if last_winner == "wins again" else second
    await check_in(club, [winner, third])
    await order(club, "start")
    await win(club, winner)
    assert holders(club, champion) == [winner.id]
    assert said(club, "could not give the winner") == []


async def test_only_the_announcement_goes_to_the_channel_in_which_it_was_planned(club):
    elsewhere = await room(club)
    await create(club, channel_option=elsewhere, start="in 20 minutes")
    await club.wait(6 * 60)
    assert not any(CALL in text(message) for message in club.chat())
    assert any(CALL in text(message) for message in club.chat(elsewhere))


async def test_news_that_is_told_for_the_first_time_costs_no_look_at_the_chat(club):
    await create(club)
    assert said(club, CALL)
    assert requests(club, "GET", POSTS) == []


async def test_a_listing_without_a_description_begins_with_the_bots_own_words(club):
    await create(club, start="in 2 days")
    (listing,) = listings(club)
    assert listing.description.startswith("A Schimmel tournament")


async def test_an_unknown_server_is_no_proof_that_a_guest_has_left(club):
    await create(club, start="in 2 hours")
    await club.press(club.players[0], "Join")
    club.env.inject_error("GET", "/guilds/*/members/*", status=404, code=10004, times=9)
    await club.wait(HOUR)
    assert requests(club, "GET", "/guilds/*/members/*")
    assert "Signed up: 1" in club.board()


async def test_a_filter_that_blocks_a_threads_name_is_told_at_once_and_not_waited_out(club):
    club.env.inject_error("POST", THREADS, status=403, code=200001, times=9)
    await create(club)
    await check_in(club)
    assert said(club, "A filter blocks")


async def test_a_thread_that_a_member_makes_keeps_its_line_in_the_chat(club):
    await create(club)
    line = await club.say(club.owner, "Side chat")
    line.id += 1
    line.type = discord.MessageType.thread_created
    club.bot.channels.in_use(club.channel.id).heard(line)
    await club.wait()
    assert requests(club, "DELETE", f"{POSTS}/{line.id}") == []
