import re

import discord
import pytest

from schimmel.delivery.client.components import arguments
from schimmel.game.actions import Start
from schimmel.game.options import Options
from schimmel.game.state import Phase
from schimmel.store import schema
from schimmel.store.wallets import Owner
from schimmel.views import clicks
from schimmel.views.panel import Button, Notice
from tests.rigs.club import erase, note, text
from tests.rigs.games import throwing
from tests.rigs.stock import store_game


async def play_out(club, players):
    """By buttons alone."""
    for lot in range(5):
        buyer = players[lot % len(players)]
        await club.press(buyer, "+5")
        for other in players:
            if other is not buyer:
                await club.press(other, "Pass")
        await club.wait(2)
    for player in players:
        await club.press(player, "Auto-roll")
    await club.wait(20)


async def tonight(club):
    """Each player's name, wins and coins, as the latest result's Details show them."""
    details = text((await club.press(club.owner, "Details")).response)
    found = re.findall(r"(\w+) · (\d) wins? · coins ([+−±]\d+)", details)
    return [(name, int(wins), int(n.replace("−", "-").strip("±"))) for name, wins, n in found]


async def test_three_friends_play_three_games_on_one_command_and_see_who_is_ahead(club):
    first, second, third = club.players
    await club.auction(stake=30)
    await play_out(club, club.players)
    for _ in range(2):
        result = club.channel.history()[-1]
        await second.click(result, label="Play again for 30")
        await club.wait()
        assert club.public()[-1].ping_user_ids == [first.id, third.id]
        assert sum(club.wallets()) == 750 - 30
        await club.restart()
        assert " tonight" in club.board()
        await first.click(result, label="Play again for 30")
        await club.press(third, "Join")
        await club.wait(5)
        assert (club.game().phase, club.game().options.stake) == (Phase.BIDDING, 30)
        assert club.chat()[-1].ping_user_ids == []
        await play_out(club, club.players)

    games, score = club.export()["games"], await tonight(club)
    wins = [game.players[seat].name for game in games for seat in game.winners]
    held = dict(zip(("first", "second", "third"), club.wallets(), strict=True))
    assert sorted(score) == [(name, wins.count(name), held[name] - 250) for name in sorted(held)]


async def test_play_again_keeps_the_computers_and_the_host_can_remove_one(club):
    first = club.players[0]
    await club.lobby([first])
    for _ in range(2):
        await club.press(first, "Add computer")
    await club.press(first, "Start")
    await club.wait(600)
    await club.press(first, "Play again")
    assert [player.name for player in club.game().players] == ["first", "banker", "hussar"]
    await club.press(club.owner, "More")
    assert club.find_button(club.channel, "Remove computer") is None
    await club.press(first, "More")
    await club.press(first, "Remove computer")
    await club.wait(10)
    assert (len(club.game().players), club.game().phase) == (2, Phase.LOBBY)


async def test_someone_who_sat_a_game_out_is_erased_from_its_score_too(club):
    leaver, *rest = club.players
    await club.auction()
    await play_out(club, club.players)
    await club.press(rest[0], "Play again")
    await club.press(rest[1], "Join")
    await club.press(rest[0], "Start")
    await play_out(club, rest)
    assert len(await tonight(club)) == 3
    await erase(club, leaver)
    with schema.reading(club.bot.database.path) as db:
        assert str(leaver.id) not in "".join(db.iterdump())


async def test_the_host_changes_the_terms_and_nobodys_stake_rises_without_their_press(club):
    first, second, _ = club.players
    await club.lobby()
    await club.slash(second, "schimmel", stake=10)
    assert "quick pace" in text(await club.slash(first, "schimmel", stake=20, pace="quick"))
    assert club.wallets() == [230] * 3
    await club.slash(first, "schimmel", stake=100)
    assert club.wallets() == [150, 230, 230]
    assert "second has yet to accept" in note(await club.press(first, "Start"))
    await club.press(second, "Join")
    await club.wait(180)
    assert (club.wallets(), club.game().purses) == ([150, 150, 250], (100, 100))
    assert club.game().options.pace == "quick"


async def test_a_press_on_an_outdated_lobby_agrees_to_no_higher_stake(club):
    first, second, _ = club.players
    await club.lobby([first], stake=10)
    club.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013, times=9)
    old = club.channel.history()[-1]
    await club.slash(first, "schimmel", stake=100)
    assert "coins now" in note(await second.click(old, label="Join for 10"))


async def test_the_eleventh_is_told_that_it_is_full_and_the_lobby_shows_the_games_id(club):
    await club.lobby(club.members(*"abcdefghij"))
    assert note(await club.press(club.owner, "Join")) == "All 10 seats are taken."
    assert club.game().id in club.board()


async def test_one_person_hosts_five_tables_at_most_and_floods_no_channel(club):
    places = [club.guild.create_text_channel(f"room-{n}") for n in range(6)]
    await club.wait()
    answers = [await club.slash(club.owner, "schimmel", one, friendly=True) for one in places]
    assert (len(club.bot.hall), "5 live tables" in note(answers[-1])) == (5, True)
    for _ in range(20):
        await club.slash(club.owner, "leaderboard", places[0])
        last = await club.slash(club.owner, "schimmel", places[0])
        await club.wait(0.5)
    assert (len(club.public(places[0])), "Try again in" in note(last)) == (3, True)


async def post_button(club, label, click):
    """Put a button into the channel, as an old message would still show it."""
    notice = Notice("an old message", buttons=(Button(label, click),))
    await club.bot.get_channel(club.channel.id).send(**arguments(notice))


async def finished_game(club, hours_ago=0, secret="secret", channel=None):
    """Store a game that the club's players finished for a stake of 30. Return its Play again."""
    play = throwing([str(player.id) for player in club.players], secret, price=5, stake=30).finish()
    ended_at = club.bot.clock.now() - hours_ago * 3600
    channel = channel or club.channel
    await club.bot.database.write(store_game, club.guild.id, channel.id, play, ended_at)
    return clicks.PlayAgain(play.game.id)


def seated(club):
    return [player.name for player in club.game().players]


@pytest.mark.parametrize("terms", [{"stake": 30}, {"stake": 10}, {"stake": 100, "friendly": True}])
async def test_play_again_joins_another_table_that_costs_no_more(club, terms):
    await post_button(club, "Again", await finished_game(club))
    await club.lobby([club.owner], **terms)
    await club.press(club.players[0], "Again")
    assert seated(club) == ["owner", "first"]


async def test_play_again_seats_nobody_at_a_higher_stake_than_they_pressed_for(club):
    await post_button(club, "Again", await finished_game(club))
    await club.lobby([club.owner], stake=31)
    wallets = club.wallets()
    assert "coins now" in note(await club.press(club.players[0], "Again"))
    assert seated(club) == ["owner"]
    assert club.wallets() == wallets


async def test_the_offer_of_a_friendly_table_seats_nobody_at_a_staked_one(club):
    offer = clicks.OpenFriendly(stake=50, rules="classic", auction="blind", ante=0, pace="normal")
    await post_button(club, "Friendly", offer)
    await club.lobby([club.owner], stake=10)
    assert "coins now" in note(await club.press(club.players[0], "Friendly"))
    assert seated(club) == ["owner"]


async def test_an_evening_goes_on_after_a_break_of_almost_six_hours(club):
    first, second, third = club.players
    await post_button(club, "Again", await finished_game(club, hours_ago=5.99))
    answer = await club.press(first, "Again")
    assert answer.followups == []
    assert " tonight" in club.board()
    assert club.public()[-1].ping_user_ids == [second.id, third.id]


async def test_after_six_hours_play_again_starts_a_new_score_and_calls_nobody(club):
    await post_button(club, "Again", await finished_game(club, hours_ago=6))
    await club.press(club.players[0], "Again")
    assert club.game().options.stake == 30
    assert "tonight" not in club.board()
    assert not any(message.ping_user_ids for message in club.public())


async def test_play_again_on_an_older_game_does_not_take_over_a_later_evening(club):
    await post_button(club, "Again", await finished_game(club, hours_ago=2))
    await finished_game(club, hours_ago=1, secret="another")
    await club.press(club.players[0], "Again")
    assert "tonight" not in club.board()


async def test_play_again_is_out_of_date_if_its_game_is_not_stored(club):
    await finished_game(club)
    await post_button(club, "Again", clicks.PlayAgain("unknown"))
    assert "out of date" in note(await club.press(club.players[0], "Again"))


@pytest.fixture
def rival_is_quicker(club, monkeypatch):
    """The owner's table for a stake of 30 opens just before the next one would."""
    open_table = club.bot.hall.open

    async def open_second(channel, *rest, **named):
        rival = Owner(guild=club.guild.id, user=str(club.owner.id), name="owner")
        await open_table(channel, rival, Options(stake=30))
        return await open_table(channel, *rest, **named)

    monkeypatch.setattr(club.bot.hall, "open", open_second)


@pytest.mark.usefixtures("rival_is_quicker")
async def test_a_command_that_loses_the_race_for_a_channel_takes_no_seat(club):
    assert "already open" in note(await club.slash(club.players[0], "schimmel"))
    assert seated(club) == ["owner"]


@pytest.mark.usefixtures("rival_is_quicker")
async def test_play_again_that_loses_the_race_for_a_channel_joins_the_winner(club):
    await post_button(club, "Again", await finished_game(club))
    await club.press(club.players[0], "Again")
    assert seated(club) == ["owner", "first"]


async def test_the_lobbys_leave_that_start_overtakes_leaves_nobody_staked_and_gone(club):
    await club.lobby()
    hall, guest = club.bot.hall, club.players[1]
    await club.press(guest, "More")
    play = hall.play

    async def start_first(table, action):
        hall.play = play
        await play(table, Start(str(club.players[0].id)))
        return await play(table, action)

    hall.play = start_first
    assert "out of date" in note(await club.press(guest, "Leave"))
    assert [player.left for player in club.game().players] == [False] * 3


async def test_a_button_of_a_past_game_does_not_act_on_the_next(club):
    await club.lobby([club.owner])
    await post_button(club, "Old join", clicks.Join(club.game().id, stake=50))
    await club.slash(club.owner, "cancel")
    assert "game is over" in note(await club.press(club.players[0], "Old join"))
    await club.lobby([club.owner])
    assert "game is over" in note(await club.press(club.players[0], "Old join"))
    assert seated(club) == ["owner"]


async def test_the_lobbys_leave_button_takes_nobody_out_of_a_game_that_has_begun(club):
    await club.auction()
    await post_button(club, "Old leave", clicks.Leave(club.game().id))
    assert "out of date" in note(await club.press(club.players[1], "Old leave"))


async def test_at_a_live_table_the_command_only_moves_the_board_unless_it_changes_terms(club):
    host, guest, _ = club.players
    await club.lobby()
    assert "moved its board" in note(await club.slash(host, "schimmel"))
    assert "moved its board" in note(await club.slash(guest, "schimmel", stake=10))
    await club.press(host, "Start")
    assert "moved its board" in note(await club.slash(host, "schimmel", stake=10))


async def test_someone_opens_ten_tables_a_minute_at_most(club):
    for _ in range(10):
        await club.lobby([club.owner])
        await club.slash(club.owner, "cancel")
    assert "Try again in 60 s" in note(await club.slash(club.owner, "schimmel"))
    assert club.game() is None


async def test_the_host_of_five_tables_can_still_join_a_sixth_by_play_again(club):
    first = club.players[0]
    await post_button(club, "Again", await finished_game(club))
    for number in range(5):
        room = club.guild.create_text_channel(f"room-{number}")
        await club.lobby([first], room, friendly=True)
    await club.lobby([club.owner], stake=30)
    await club.press(first, "Again")
    assert seated(club) == ["owner", "first"]


async def new_thread(club, kind):
    await club.bot.get_channel(club.channel.id).create_thread(name="thread", type=kind)
    await club.wait()
    return club.channel.threads[-1]


async def test_a_thread_needs_its_own_permission_to_post(club):
    thread = await new_thread(club, discord.ChannelType.public_thread)
    club.deny(send_messages_in_threads=True)
    await club.wait()
    assert "Send Messages in Threads" in note(await club.slash(club.owner, "schimmel", thread))


async def test_a_private_thread_that_the_bot_cannot_join_gets_no_table(club):
    thread = await new_thread(club, discord.ChannelType.private_thread)
    club.env.inject_error("PUT", "/channels/*/thread-members/*", status=403, code=50001, times=1)
    assert "private thread" in note(await club.slash(club.owner, "schimmel", thread))
    assert club.game(thread) is None
    await club.slash(club.owner, "schimmel", thread)
    assert club.game(thread)


async def test_a_public_thread_need_not_be_joined(club):
    thread = await new_thread(club, discord.ChannelType.public_thread)
    club.env.inject_error("PUT", "/channels/*/thread-members/*", status=403, code=50001, times=1)
    await club.slash(club.owner, "schimmel", thread)
    assert club.game(thread)


async def test_deal_me_in_from_someone_who_has_joined_the_next_lobby_says_that_they_are_seated(
    club,
):
    await club.throws()
    await club.slash(club.owner, "roll")
    private = club.channel.history(viewer=club.owner)[-1]
    button = club.find_button(club.channel, "Deal me in").custom_id
    await club.finish()
    await club.slash(club.owner, "schimmel")
    answer = await club.owner.click(private, custom_id=button)
    assert note(answer) == club.words("refusal-seated")
