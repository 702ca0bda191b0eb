from tests.rigs.club import note, open_club, text
from tests.rigs.onlooker import said

DAY = 86400


async def one_game(club, players=None):
    await club.throws(players, friendly=True)
    game_id = club.game().id
    await club.finish(players)
    (record,) = [game for game in club.export()["games"] if game.id == game_id]
    return sorted(
        zip(record.purses, (one.name for one in record.players), strict=True), reverse=True
    )


async def test_a_result_says_what_it_did_to_the_season_and_the_page_agrees(club):
    (_, best), _, (_, last) = await one_game(club)
    assert f"January’s season: +2 for {best}, who beat 2 people and now has 2" in club.board()
    page = text(await club.slash(club.owner, "leaderboard", by="season"))
    assert page.splitlines()[:3] == [
        "## The season: January 2026",
        "30 days are left after today.",
        f"🥇 {best} · 2 points · 1 won",
    ]
    members = {member.name: member for member in club.players}
    stats = note(await club.slash(members[best], "stats", player=members[last]))
    assert "above them: 1, below: 0" in stats


async def test_the_three_rankings_are_a_tap_from_each_other(club):
    await club.slash(club.owner, "leaderboard")
    for label, title in [("Season", "The season"), ("Wins", "Most wins"), ("Coins", "fullest")]:
        assert title in note(await club.press(club.owner, label))


async def test_the_first_result_of_a_new_month_names_the_champion_once_with_the_podium(tmp_path):
    async with open_club(tmp_path / "test.db", art=True) as club:
        (_, best), *_ = await one_game(club)
        posted = len(club.public())
        await club.restart(downtime=31 * DAY)
        await club.wait(3600)
        assert len(club.public()) == posted
        for _ in range(2):
            await one_game(club)
        (news,) = said(club, f"{best} is the champion of January 2026")
        assert ([file["filename"] for file in news.attachments], news.ping_user_ids) == (
            ["podium.png"],
            [],
        )
        page = text(await club.slash(club.owner, "leaderboard", by="season"))
        assert f"🏆 January 2026: {best}" in page


async def test_a_game_against_computers_says_nothing_of_the_season(club):
    await club.lobby(club.players[:1])
    await club.press(club.players[0], "Add computer")
    await club.press(club.players[0], "Start")
    await club.say(club.players[0], "1")
    await club.wait(600)
    assert " wins " in club.board()
    assert "season" not in club.board()


async def test_the_crowning_waits_for_a_game_between_people_and_is_owed_until_it_is_posted(club):
    await one_game(club)
    await club.restart(downtime=31 * DAY)
    await club.lobby(club.players[:1])
    await club.press(club.players[0], "Add computer")
    await club.press(club.players[0], "Start")
    await club.say(club.players[0], "1")
    await club.wait(600)
    assert not said(club, "champion")

    await club.wait(DAY)
    await club.throws(friendly=True)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=10**6)
    await club.finish()
    club.env.backend.faults.clear()
    assert not said(club, "champion")
    for _ in range(2):
        await club.restart()
        assert len(said(club, "champion")) == 1


async def test_a_champion_who_has_left_the_server_is_passed_over(club):
    (_, best), *_ = await one_game(club)
    (_, second), _ = await one_game(club, [one for one in club.players if one.name != best])
    club.guild.remove_member(next(one for one in club.players if one.name == best))
    await club.restart(downtime=31 * DAY)
    await one_game(club, [one for one in club.players if one.name != best])
    (news,) = said(club, "champion")
    assert (f"{second} is the champion" in text(news), best in text(news)) == (True, False)
    page = text(await club.slash(club.owner, "leaderboard", by="season"))
    assert f"🏆 January 2026: {second}" in page


async def test_a_crowning_waits_while_discord_will_not_say_who_is_still_a_member(club):
    (_, best), *_ = await one_game(club)
    others = [one for one in club.players if one.name != best]
    await one_game(club, others)
    club.guild.remove_member(next(one for one in club.players if one.name == best))
    await club.restart(downtime=31 * DAY)
    club.env.inject_error("GET", "/guilds/*/members/*", status=500, times=10**6)
    await one_game(club, others)
    assert not said(club, "champion")
    club.env.backend.faults.clear()
    await club.wait(10)
    (news,) = said(club, "champion")
    assert best not in text(news)


async def test_a_crowning_that_is_still_owed_a_month_later_gives_way_to_that_months(club):
    await one_game(club)
    await club.restart(downtime=31 * DAY)
    club.env.inject_error("GET", "/guilds/*/members/*", status=500, times=10**6)
    await one_game(club)
    await club.restart(downtime=31 * DAY)
    await one_game(club)
    club.env.backend.faults.clear()
    await club.wait(10)
    (news,) = said(club, "champion")
    assert "February 2026" in text(news)
