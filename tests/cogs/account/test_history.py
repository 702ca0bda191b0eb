import re
from dataclasses import replace

from schimmel.game import review
from schimmel.game.pieces import Throw
from schimmel.store import games
from tests.rigs.club import note, text


async def played(club):
    await club.throws()
    await club.finish()
    (stored,) = await club.bot.database.read(games.recent, club.guild.id, 1)
    return stored.game


async def test_the_leaderboard_has_pages_shared_places_and_your_own_place(club):
    crowd = club.members(*(f"member {n}" for n in range(12)))
    for amount, member in zip([9, 9, *range(8, 0, -1), 1, 1], crowd, strict=True):
        await club.slash(
            club.owner, "coins", action="grant", player=member, amount=amount, reason="x"
        )
    club.guild.remove_member(crowd[0])
    page = text(await club.slash(crowd[-1], "leaderboard"))
    assert "🥇 member 0 · 259\n🥇 member 1 · 259\n🥉 member 2 · 258" in page
    assert page.endswith("Your place:\n`10` member 11 · 251")
    assert "`10` member 10 · 251\n`10` member 11" in note(await club.press(crowd[1], "Next"))


async def test_stats_and_wins_follow_a_game(club):
    game = await played(club)
    (seat,) = game.winners
    winner = club.players[seat]
    stats = note(await club.slash(club.owner, "stats", player=winner))
    assert "Staked games: 1, won 1" in stats
    assert f"Profit: +{game.purses[seat] - 50}" in stats
    assert "bargain" not in stats and "Friendly" not in stats
    assert f"{abs(review.luck(game)[seat]):.0f}, against" in stats
    assert abs(sum(review.luck(game))) < 1e-9
    ranking = text(await club.slash(club.owner, "leaderboard", by="wins"))
    assert ranking.splitlines()[1:] == [f"🥇 {game.players[seat].name} · 1"]


async def test_a_replay_has_the_turning_points_first_and_then_every_throw(club):
    assert "No game has been finished" in note(await club.slash(club.owner, "history"))
    game = await played(club)
    assert game.id in note(await club.slash(club.owner, "history"))
    story = text(await club.press(club.owner, "Replay 1"))
    assert story.index("The winner’s Inn") < story.index("The Inn opens") < story.index("for 8")
    laps = text(await club.press(club.owner, "Next")).splitlines()[2:]
    sums = [re.sub(r"\D", "", one) for lap in laps for one in lap.split("→")[0].split("·")]
    assert sums == [str(Throw(bits).sum or "") for bits in game.throws]
    assert club.find_button(club.channel, "Next") is None


async def test_verify_passes_a_true_game_and_fails_a_changed_throw(club):
    game = await played(club)
    assert "✅" in note(await club.slash(club.owner, "verify"))
    forged = replace(game, throws=(game.throws[0], game.throws[1] ^ 1, *game.throws[2:]))
    await club.bot.database.write(games.rewrite, club.guild.id, forged)
    assert "❌ Throw 2" in note(await club.slash(club.owner, "verify", game=game.commitment))
    assert "no game with that id" in note(await club.slash(club.owner, "verify", game="nonsense"))


async def test_verify_keeps_a_running_games_secret(club):
    await club.auction()
    for command in ("verify", "history"):
        assert "not been played" in note(await club.slash(club.owner, command, game=club.game().id))


async def test_verify_needs_a_finished_game(club):
    assert "No game has been finished" in note(await club.slash(club.owner, "verify"))


async def test_a_games_id_can_be_pasted_with_its_markup_and_in_capitals(club):
    game = await played(club)
    replay = await club.slash(club.owner, "history", game=f"`{game.id.upper()}`")
    assert "The winner’s Inn" in note(replay)


async def test_someone_may_ask_for_ten_far_pages_a_minute_and_for_any_number_of_near_ones(club):
    for _ in range(10):
        assert "Try again" not in text(await club.slash(club.owner, "leaderboard", page=101))
    assert "Try again in 60 s" in note(await club.slash(club.owner, "leaderboard", page=101))
    assert "Try again" not in text(await club.slash(club.owner, "leaderboard", page=100))
    await club.wait(60)
    assert "Try again" not in text(await club.slash(club.owner, "leaderboard", page=101))
