import json

import discord
import pytest

from schimmel.game import chance, engine
from schimmel.game.payments import settle
from schimmel.game.rulings import Position
from tests.rigs.club import note, open_club, text
from tests.rigs.games import showing


async def test_three_players_play_through_two_restarts_to_the_right_wallets(club):
    first, second, third = club.players
    await club.auction()
    assert club.wallets() == [200, 200, 200]
    await club.sell(first, 12)
    await club.say(second, "7")

    await club.restart(downtime=3600)
    assert "second bids 7" in club.board()
    assert "please bid again" in club.board()
    await club.press(third, "+1")
    await club.wait(25)
    for buyer, price in ((second, 20), (first, 5), (third, 9)):
        await club.sell(buyer, price)
    assert (club.game().purses, club.game().pot) == ((33, 30, 33), 54)
    for _ in range(3):
        await club.slash(club.thrower(), "roll")

    await club.restart()
    await club.press(club.thrower(), "Roll")
    assert len(club.game().throws) == 4
    await club.finish()

    (record,) = club.export()["games"]
    position = Position("classic", {lot.card: lot.buyer for lot in record.lots}, (33, 30, 33), 54)
    for throw in record.throws:
        position, _ = settle(position, throw.seat, showing(throw.faces))
    assert position.pot == 0
    assert club.wallets() == [200 + purse for purse in position.purses]
    assert f"wins with {max(position.purses)}" in club.board()
    assert len(club.boards()) == 1


async def test_no_request_or_export_shows_a_card_or_the_secret_before_its_time(tmp_path):
    """Two different shuffles must theme the same, seals aside, until the cards are turned up."""
    seen, decks = [], []
    for seed in (1, 2):
        async with open_club(tmp_path / f"{seed}.db", seed) as club:
            await club.auction()
            for buyer in club.players:
                await club.sell(buyer, 4)
            await club.slash(club.players[0], "odds")
            game, secret = club.game(), club.bot.hall.at(club.channel.id).stored.secret
            shown = json.dumps([[m.content, m.components] for m in club.messages(club.channel)])
            shown += repr(club.export())
            seen.append(
                shown.replace(game.commitment, "")
                .replace(game.commitment[:32], "")
                .replace(game.id, "")
            )
            decks.append(chance.shuffle(secret, game.seating))
            assert secret not in shown + repr(club.env.http_requests)
    assert decks[0] != decks[1]
    assert seen[0] == seen[1]


async def test_one_person_plays_against_computers_for_nothing(club):
    first, second, _ = club.players
    await club.lobby([first, second])
    await club.press(first, "Add computer")
    assert club.wallets([first, second]) == [250, 250]
    assert "house chips" in club.board()
    await club.press(second, "More")
    await club.press(second, "Leave")
    await club.press(first, "Start")
    assert club.game().lot.price == 0
    await club.wait(2)
    assert "The Banker bids" in club.board()
    await club.wait(1200)
    assert " chips" in club.board()
    assert club.wallets([first]) == [250]
    assert "Nobody yet" in text(await club.slash(first, "leaderboard", by="wins"))


def pings(club):
    return [user for message in club.messages(club.channel) for user in message.ping_user_ids]


async def test_a_player_who_looks_away_is_called_and_then_thrown_for(club):
    await club.throws()
    sleeper, before = club.thrower(), len(pings(club))
    await club.wait(5.9)
    assert pings(club)[before:] == []
    await club.wait(0.1)
    assert (club.public()[-1].ping_user_ids, club.depth()) == ([sleeper.id], 1)
    await club.chatter(4)
    assert club.boards()[-1].ping_user_ids == []
    await club.wait(5.9)
    assert club.game().throws == ()
    await club.wait(0.1)
    assert f"{sleeper.name} · " in next(row for row in club.board().splitlines() if "auto" in row)

    for _ in range(2):
        await club.press(club.thrower(), "Roll")
    await club.wait(1.5)
    assert len(club.game().throws) == 4
    await club.press(sleeper, "Roll")
    assert ("auto" in club.board(), len(club.game().throws)) == (False, 4)


async def test_a_reminder_that_is_held_up_still_leaves_six_seconds(club):
    await club.throws()
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await club.wait(9)
    assert club.chat()[-1].ping_user_ids == [club.thrower().id]
    assert club.game().deadline == club.bot.clock.now() + 6


async def test_a_turn_whose_board_is_held_up_starts_when_it_shows(club):
    await club.throws()
    club.env.inject_error("*", "/channels/*/messages*", status=503, times=2)
    await club.say(club.thrower(), "roll")
    await club.wait(3)
    assert club.game().deadline == club.bot.clock.now() + 12


async def test_those_who_throw_promptly_are_called_only_to_the_auction(club):
    await club.throws()
    while club.game():
        await club.wait(5)
        await club.press(club.thrower(), "Roll")
    sent = [request.json or {} for request in club.env.http_requests if request.method == "POST"]
    allowed = [body.get("data", body).get("allowed_mentions", {}).get("users") for body in sent]
    assert [len(users) for users in allowed if users] == [3]


async def test_auto_roll_switches_on_and_off_and_with_everyone_on_it_the_game_plays_out(club):
    await club.throws()
    for count in (1, 0, 1):
        await club.press(club.players[0], "Auto-roll")
        assert club.board().count("⏩") == count
    for player in club.players[1:]:
        await club.press(player, "Auto-roll")
    await club.wait(20)
    assert "exactly the pot" in club.board()
    assert sum(club.wallets()) == 750


async def test_a_game_ends_when_everyone_walks_away(club):
    await club.throws(pace="relaxed")
    await club.wait(3 * 36 + 20)
    assert (club.game(), sum(club.wallets())) == (None, 750)


async def test_the_answer_to_roll_is_the_board(club):
    await club.throws()
    answer = await club.slash(club.thrower(), "roll")
    game = club.game()
    assert [board.id for board in club.boards()] == [answer.response.id]
    assert club.bot.settings.icons.dice(game.recent[-1].throw) in text(answer)
    assert f"{game.players[game.turn].name} to throw" in text(answer)


async def test_typed_words_throw_for_the_player_whose_turn_it_is(club):
    await club.throws()
    for number, typed in enumerate(["roll", "🎲", "!roll", "ok roll", "würfeln", "הטלה"], 1):
        for chat in ("roll with it", "12"):
            await club.say(club.thrower(), chat)
        await club.say(club.thrower(), typed)
        assert len(club.game().throws) == number
    await club.say(next(one for one in club.players if one is not club.thrower()), "roll")
    assert f"{club.thrower().name} throws next" in text(club.chat()[-1])
    assert len(club.game().throws) == 6


async def test_a_caller_short_of_the_stake_is_offered_a_friendly_table(club):
    first = club.players[0]
    await club.slash(club.owner, "coins", action="take", player=first, amount=240, reason="test")
    assert "your wallet has 10" in note(await club.slash(first, "schimmel", pace="quick"))
    await club.press(first, "Open a friendly table")
    assert (club.game().options.friendly, club.game().options.pace) == (True, "quick")
    assert club.wallets([first]) == [10]


async def test_leaving_and_cancelling(club):
    first, second, third = club.players
    await club.lobby()
    await club.slash(third, "leave")
    assert club.wallets() == [200, 200, 250]
    await club.press(first, "Start")
    await club.sell(first, 30, [first, second])
    assert "1 of 2 want to call the game off" in text(await club.slash(first, "cancel"))
    assert "no seat" in note(await club.slash(third, "cancel"))
    await club.wait(60)
    assert "1 of 2" not in club.board()
    await club.slash(second, "cancel")
    assert club.game()
    await club.slash(club.owner, "cancel")
    assert club.wallets() == [250, 250, 250]
    assert "called off" in club.board()


async def test_a_loser_cannot_void_the_game_once_the_leader_has_left(club):
    leader, loser = players = club.players[:2]
    await club.throws(players)
    await club.slash(leader, "leave")
    assert "first has left" in note(await club.slash(loser, "cancel"))
    await club.slash(loser, "leave")
    (record,) = club.export()["games"]
    assert club.wallets(players) == [200 + purse for purse in record.purses] != [250, 250]
    assert "Nobody yet" in text(await club.slash(loser, "leaderboard", by="wins"))


async def test_clicks_by_bystanders_and_on_old_boards_get_a_private_note(club):
    await club.throws()
    before = club.game()
    waiting = next(player for player in club.players if player is not club.thrower())
    assert "no seat" in note(await club.press(club.owner, "Roll"))
    assert f"not your turn: {club.thrower().name}" in note(await club.press(waiting, "Roll"))
    assert club.game().throws == before.throws
    club.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013, times=99)
    old = next(m for m in club.channel.history() if m.id == club.boards()[-1].id)
    await club.slash(club.owner, "schimmel")
    await club.finish()
    assert "game is over" in note(await waiting.click(old, label="Roll"))


async def test_a_missing_permission_is_named_and_no_stake_is_taken(club):
    club.deny(send_messages=True)
    await club.wait()
    assert "Send Messages" in note(await club.slash(club.players[0], "schimmel"))
    assert club.export()["games"] == []


async def test_only_privacy_is_offered_in_a_direct_message(club):
    user = club.env.create_user("stranger")
    assert user.available_commands() == ("privacy",)
    for command in club.env.backend.commands[None].values():
        command["contexts"] = [0, 1]  # as a client that has not reloaded still shows them
    for command in ("schimmel", "roll", "balance", "daily", "rules", "stats", "help", "party"):
        assert "played in a server" in note(await user.slash(command))


async def test_a_thread_a_forum_post_and_a_voice_chat_each_hold_a_game(club):
    forum = club.guild.create_forum_channel("forum")
    await club.wait()
    await club.bot.get_channel(forum.id).create_thread(name="post", content="hello")
    await club.bot.get_channel(club.channel.id).create_thread(
        name="thread", type=discord.ChannelType.public_thread
    )
    places = [
        club.channel,
        *club.channel.threads,
        *forum.threads,
        club.guild.create_voice_channel("voice"),
    ]
    for price, place in enumerate(places, 1):
        await club.auction(channel=place)
        await club.say(club.players[0], str(price), place)
    assert [club.game(place).lot.price for place in places] == [1, 2, 3, 4]


@pytest.mark.logs_a_trace
async def test_after_a_bug_the_player_is_told_and_the_game_goes_on(club, monkeypatch, caplog):
    await club.auction()
    with monkeypatch.context() as patch:
        patch.setattr(engine, "apply", lambda *_: 1 / 0)
        assert "went wrong" in note(await club.press(club.players[0], "Pass"))
        assert "went wrong" in note(await club.slash(club.players[0], "bid", amount=3))
        await club.say(club.players[0], "I bid 3")
        assert "went wrong" in text(club.chat()[-1])
        await club.wait(20)
    assert f"game={club.game().id}" in caplog.text
    assert "ZeroDivisionError" in caplog.text
    assert "I bid" not in caplog.text
    await club.wait(21)
    assert len(club.game().sales) == 1


async def test_leaving_says_what_becomes_of_the_stake(club):
    first, second, third = club.players
    await club.lobby()
    assert "back in your wallet" in note(await club.slash(third, "leave"))
    assert "no seat" in note(await club.slash(third, "leave"))
    await club.press(first, "Start")
    assert "purse still counts" in note(await club.slash(second, "leave"))
