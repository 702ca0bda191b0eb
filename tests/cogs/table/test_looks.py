import pytest

from schimmel.game.pieces import Card
from schimmel.views import board
from tests.rigs.club import open_club, raw_text, text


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


async def test_the_three_pictures_have_alt_text_and_emoji_are_uploaded_once(tmp_path):
    async with open_club(tmp_path / "test.db", seed=4, art=True) as club:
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
    club.deny(attach_files=True)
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
    assert [when - club.bot.clock.now() for when in board.gavel_warnings(club.game())] == [14, 17]
    for seconds, call in ((14, "Going once"), (3, "Going twice"), (3, "Sold to first for 3")):
        await club.wait(seconds)
        assert call in club.board()


async def test_names_that_look_alike_or_show_as_nothing_can_be_told_apart(tmp_path):
    async with open_club(tmp_path / "test.db", art=True) as club:
        players = club.members("Sam", "sam\u200b", "\u3164", "Nguyễn")
        await club.throws(players)
        rows = [row.split(" · ")[0] for row in club.board().splitlines()[-5:-1]]
        assert rows == ["Sam", "sam\u200b (2)", "Player 3", "Nguyễn"]
        assert text(club.chat()[-1]).splitlines()[-1] == "-# No. 4 = Nguyễn"


async def test_the_seal_stands_once_in_a_message_that_stays_and_the_secret_nowhere(club):
    await club.throws()
    stored = club.bot.hall.at(club.channel.id).stored
    await club.finish()
    (sealed,) = [m for m in club.public() if stored.game.commitment[:32] in raw_text(m)]
    assert (sealed.edited_timestamp, text(sealed).splitlines()[-1][:3]) == (None, "-# ")
    assert stored.secret not in repr(club.env.http_requests)
    assert stored.secret in text(await club.slash(club.owner, "verify"))
