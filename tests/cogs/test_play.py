import json

import discord
import pytest
from simcord.backend.models import Overwrite

from schimmel.game import chance, engine
from schimmel.game.payments import Position, settle
from schimmel.game.pieces import Card, Throw
from schimmel.game.state import Phase
from schimmel.ui import layout
from tests.rigs.club import note, open_club, raw_text, text


def deny(club, channel, **permissions):
    denied = discord.Permissions(**permissions).value
    club.env.backend.set_overwrite(channel.id, Overwrite(club.bot.user.id, 1, 0, denied))


async def test_three_players_play_through_two_restarts_to_the_right_wallets(club):
    first, second, third = club.players
    await club.auction()
    assert club.wallets() == [200, 200, 200]
    await club.sell(first, 12)
    await club.say(second, "7")

    await club.restart(downtime=3600)
    assert "second bids 7" in club.board()
    assert "please bid again" in club.board()
    await club.press(third, "Bid 8")
    await club.wait(22)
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
        position, _ = settle(position, throw.seat, Throw.of(throw.faces))
    assert position.pot == 0
    assert club.wallets() == [200 + purse for purse in position.purses]
    assert f"wins with {max(position.purses)}" in club.board()
    assert len(club.boards()) == 1


async def test_no_request_or_export_shows_a_card_or_the_secret_before_its_time(tmp_path):
    """Two different shuffles must look the same, seals aside, until the cards are turned up."""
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
            seen.append(shown.replace(game.commitment, "").replace(game.id, ""))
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
    await club.press(second, "Leave")
    await club.press(first, "Start")
    assert club.game().lot.price == 0
    await club.wait(2)
    assert "The Banker bids" in club.board()
    await club.wait(1200)
    assert "no wallet changed" in club.board()
    assert club.wallets([first]) == [250]
    assert "Nobody yet" in text(await club.slash(first, "leaderboard", by="wins"))


async def test_a_game_ends_when_everyone_walks_away_and_calls_each_of_them_once(club):
    await club.throws(pace="relaxed")
    await club.wait(2000)
    assert club.game() is None
    assert sum(club.wallets()) == 750
    ids = [player.id for player in club.players]
    pings = [sorted(m.ping_user_ids) for m in club.messages(club.channel) if m.ping_user_ids]
    assert pings[:2] == [ids, ids]
    assert sorted(pings[2:]) == [[one] for one in ids]


async def test_any_command_gives_a_player_who_missed_a_turn_the_full_clock_again(club):
    await club.throws()
    sleeper = club.thrower()
    await club.wait(12)
    await club.slash(sleeper, "balance")
    for _ in range(2):
        await club.slash(club.thrower(), "roll")
    assert club.game().deadline == club.bot.clock.now() + 12


async def test_the_answer_to_roll_shows_the_throw_and_who_is_next(club):
    await club.throws()
    answer = await club.slash(club.thrower(), "roll")
    game = club.game()
    assert not answer.ephemeral
    assert club.bot.servers.icons.dice(game.recent[-1].throw) in text(answer)
    assert f"Next: {game.players[game.turn].name}" in text(answer)


@pytest.mark.parametrize("by_button", [False, True])
async def test_a_throw_costs_one_rate_limited_request_at_most(club, by_button):
    await club.throws()
    before = len(club.env.http_requests)
    while club.game():
        await (
            club.press(club.thrower(), "Roll") if by_button else club.slash(club.thrower(), "roll")
        )
    limited = [r for r in club.env.http_requests[before:] if r.path.startswith("/channels")]
    assert len(limited) <= (0 if by_button else len(club.export()["games"][0].throws))
    assert "wins with" in club.board()


async def test_play_again_opens_a_lobby_for_the_one_who_pressed_it(club):
    await club.throws(stake=30)
    await club.finish()
    await club.press(club.players[1], "Play again")
    assert [p.name for p in club.game().players] == ["second"]
    assert (club.game().phase, club.game().options.stake) == (Phase.LOBBY, 30)
    assert "already open" in note(await club.press(club.players[2], "Play again"))


async def test_schimmel_brings_a_running_board_back_into_view(club):
    await club.auction()
    await club.say(club.owner, "hello")
    await club.slash(club.owner, "schimmel")
    assert club.boards() == club.messages(club.channel)[-1:]
    assert len(club.export()["games"]) == 1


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
    assert "asks to call the game off" in text(await club.slash(first, "cancel"))
    assert "no seat" in note(await club.slash(third, "cancel"))
    assert "1 of 2" in club.board()
    await club.slash(club.owner, "cancel")
    assert club.wallets() == [250, 250, 250]
    assert "called off" in club.board()


async def test_clicks_by_bystanders_and_on_old_boards_get_a_private_note(club):
    await club.throws()
    before = club.game()
    waiting = next(player for player in club.players if player is not club.thrower())
    assert "no seat" in note(await club.press(club.owner, "Roll"))
    assert "not your turn" in note(await club.press(waiting, "Roll"))
    assert club.game().throws == before.throws
    club.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013, times=99)
    old = next(m for m in club.channel.history() if m.id == club.boards()[-1].id)
    await club.slash(club.owner, "schimmel")
    await club.finish()
    assert "game is over" in note(await waiting.click(old, label="Roll"))


async def test_a_deleted_board_is_posted_again(club):
    await club.auction()
    club.env.backend.delete_message(club.channel.id, club.boards()[0].id)
    await club.wait()
    assert "Lot 1 of 5" in club.board()


async def test_a_buried_board_moves_down_at_most_once_a_lot(club):
    await club.auction()
    await club.sell(club.players[0], 1)
    ids = set()
    for amount in range(1, 20):
        await club.say(club.players[amount % 2], str(amount))
        ids.add(club.boards()[-1].id)
    assert len(ids) <= 2
    await club.wait(22)
    assert club.boards() == club.messages(club.channel)[-1:]


@pytest.mark.parametrize("loss", ["channel", "server", "permission", "while offline"])
@pytest.mark.parametrize("cards_up", [False, True])
async def test_losing_the_channel_frees_it_and_spares_nobody_a_loss(club, loss, cards_up):
    await (club.throws() if cards_up else club.auction())
    backend = club.env.backend

    def delete_unnoticed():
        del backend.channels[club.channel.id]
        backend.guilds[club.guild.id].channel_ids.remove(club.channel.id)

    if loss == "permission":
        deny(club, club.channel, view_channel=True)
    elif loss == "server":
        backend.remove_guild(club.guild.id)
    elif loss == "channel":
        backend.delete_channel(club.channel.id)
    else:
        await club.restart(meanwhile=delete_unnoticed)
    await club.wait(30)
    (record,) = club.export()["games"]
    assert record.outcome == ("finished" if cards_up else "cancelled")
    assert club.wallets() == [200 + purse for purse in record.purses]
    assert (club.wallets() != [250] * 3) == cards_up
    assert (len(club.bot.hall), club.bot.boards._boards) == (0, {})


async def test_a_missing_permission_is_named_and_no_stake_is_taken(club):
    deny(club, club.channel, send_messages=True)
    await club.wait()
    assert "Send Messages" in note(await club.slash(club.players[0], "schimmel"))
    assert club.export()["games"] == []


async def test_a_direct_message_gets_a_short_note(club):
    user = club.env.create_user("stranger")
    for command in (
        "schimmel",
        "roll",
        "balance",
        "daily",
        "rules",
        "leaderboard",
        "stats",
        "odds",
    ):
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


async def test_names_stay_plain_text_and_ping_nobody(club):
    players = club.members("@everyone", "**x", "# big", "[a](https://b.example)", "\u202eשלום")
    await club.throws(players)
    board = raw_text(club.boards()[-1])
    for dangerous in ("@everyone", "**x", "[a](", "https://", "\u202e", "\u2068#"):
        assert dangerous not in board
    assert "\u2068שלום\u2069" in board
    assert not any(message.mention_everyone for message in club.messages(club.channel))


@pytest.mark.parametrize("locale", ["en-US", "de", "he"])
async def test_ten_long_names_fit_in_every_language(tmp_path, locale):
    async with open_club(tmp_path / "test.db", locale=locale, art=True) as club:
        players = club.members(*(f"{n}{'*' * 31}" for n in range(10)))
        await club.throws(players, rules="victorian", stake=100)
        await club.finish(players)
        assert club.export()["games"][0].outcome == "finished"
        await club.slash(players[0], "history")
        await club.press(players[0], club.words("button-replay", number=1))
        while club.find_button(club.channel, club.words("button-next")):
            await club.press(players[0], club.words("button-next"))
        for command in ("rules", "stats", "verify", "leaderboard", "privacy"):
            assert club.words("unexpected") not in text(await club.slash(players[0], command))


@pytest.mark.parametrize(
    ("status", "code"), [(403, 50013), (404, 10008), (429, 0), (500, 0), (503, 0)]
)
async def test_the_board_catches_up_after_discord_fails(club, status, code):
    await club.auction()
    for method, path in (("PATCH", "/channels/*/messages/*"), ("POST", "/channels/*/messages")):
        club.env.inject_error(method, path, status=status, code=code, times=2)
    await club.say(club.players[0], "7")
    await club.wait(8)
    assert "first bids 7" in club.board()


async def test_a_game_that_ended_unseen_gets_its_last_board_after_a_restart(club):
    await club.auction()
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=1)
    await club.slash(club.owner, "cancel")
    assert "Lot 1" in club.board()
    await club.restart()
    assert "called off" in club.board()


async def test_a_last_board_that_was_held_up_stays_above_the_next_lobby(club):
    await club.auction()
    club.env.inject_error("*", "/channels/*/messages*", status=503, times=1)
    for _ in range(5):
        await club.say(club.owner, "chat")
    await club.slash(club.owner, "cancel")
    await club.lobby()
    await club.wait(5)
    assert ["called off" in text(board) for board in club.boards()] == [True, False]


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
    await club.wait(30)
    assert len(club.game().sales) == 1


async def test_the_three_pictures_have_alt_text_and_emoji_are_uploaded_once(tmp_path):
    async with open_club(tmp_path / "test.db", seed=3, art=True) as club:
        await club.restart()
        await club.throws()
        assert "<:horse_" in club.board()
        await club.finish()
        pictures = [a for m in club.messages(club.channel) for a in m.attachments]
        assert [a["filename"] for a in pictures] == ["cards.png", "inn.png", "purses.png"]
        assert all(a["description"] for a in pictures)
        uploads = [r for r in club.env.http_requests if r.method == "POST" and "emojis" in r.path]
        assert len(uploads) == len(club.env.backend.application_emojis) == 20


async def test_without_attach_files_or_emoji_the_game_plays_on_in_text(club):
    deny(club, club.channel, attach_files=True)
    club.env.inject_error("POST", "/applications/*/emojis", status=403, code=50013, times=1)
    await club.restart(art=True)
    await club.throws()
    assert "🐴 White Horse" in text(club.chat()[-1])
    await club.finish()
    assert not any(message.attachments for message in club.messages(club.channel))


async def test_the_auctioneer_calls_twice_before_the_gavel(club):
    await club.auction(auction="open")
    assert club.words(f"card-{Card(club.game().cards[0])}") in club.board()
    await club.say(club.players[0], "3")
    assert [when - club.bot.clock.now() for when in layout.calls(club.game())] == [14, 17]
    for seconds, call in ((14, "Going once"), (3, "Going twice"), (3, "Sold to first for 3")):
        await club.wait(seconds)
        assert call in club.board()
