import re

from schimmel.game.state import Phase
from schimmel.store import schema
from tests.cogs.test_privacy import erase
from tests.rigs.club import note, text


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


def tonight(club):
    line = next(row for row in club.board().splitlines() if row.startswith("Tonight"))
    found = re.findall(r"(\w+)(?:\s🏆(\d))?\s([+−±]\d+)", line)
    return [(name, int(wins or 0), int(n.replace("−", "-").strip("±"))) for name, wins, n in found]


async def test_three_friends_play_three_games_on_one_command_and_see_who_is_ahead(club):
    first, second, third = club.players
    await club.auction(stake=30)
    await play_out(club, club.players)
    for _ in range(2):
        result = club.channel.history()[-1]
        await second.click(result, label="Play again")
        await club.wait()
        assert club.public()[-1].ping_user_ids == [first.id, third.id]
        assert sum(club.wallets()) == 750 - 30
        await club.restart()
        assert len(tonight(club)) == 3
        await first.click(result, label="Play again")
        await club.press(third, "Join")
        await club.wait(5)
        assert (club.game().phase, club.game().options.stake) == (Phase.BIDDING, 30)
        assert club.chat()[-1].ping_user_ids == []
        await play_out(club, club.players)

    games, score = club.export()["games"], tonight(club)
    wins = [game.players[seat].name for game in games for seat in game.winners]
    held = dict(zip(("first", "second", "third"), club.wallets(), strict=True))
    assert sorted(score) == [(name, wins.count(name), held[name] - 250) for name in sorted(held)]
    assert score == sorted(score, key=lambda row: (-row[1], -row[2]))


async def test_play_again_keeps_the_computers_and_the_host_can_remove_one(club):
    first = club.players[0]
    await club.lobby([first])
    for _ in range(2):
        await club.press(first, "Add computer")
    await club.press(first, "Start")
    await club.wait(600)
    await club.press(first, "Play again")
    assert [player.name for player in club.game().players] == ["first", "banker", "hussar"]
    assert "crown" in note(await club.press(club.owner, "Remove computer"))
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
    assert len(tonight(club)) == 3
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
    assert "out of date" in note(await second.click(old, label="Join"))


async def test_someone_short_of_the_stake_is_told_how_to_play_anyway(club):
    first, second, _ = club.players
    await club.slash(club.owner, "coins", action="take", player=second, amount=245, reason="x")
    await club.lobby([first])
    assert "/schimmel friendly:True" in note(await club.press(second, "Join"))
    await club.slash(first, "schimmel", friendly=True)
    await club.press(second, "Join")
    assert (len(club.game().players), club.wallets([first, second])) == (2, [250, 5])


async def test_the_eleventh_is_pointed_to_a_party_and_the_lobby_shows_the_games_id(club):
    await club.lobby(club.members(*"abcdefghij"))
    assert "/party" in note(await club.press(club.owner, "Join"))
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
