from tests.rigs.club import note


async def test_the_rules_describe_the_tables_own_variant(club):
    classic = note(await club.slash(club.owner, "rules"))
    assert all(words in classic for words in ("sold face down", "you pay that 1", "Müller"))
    await club.lobby(rules="victorian")
    victorian = note(await club.press(club.owner, "Rules"))
    assert all(words in victorian for words in ("face up", "puts 12", "the Horse pays the Inn 1"))


async def test_the_odds_are_private_exact_and_state_their_assumptions(club):
    assert "no game here" in note(await club.slash(club.owner, "odds"))
    await club.auction()
    assert "No hidden card is used" in note(await club.slash(club.owner, "odds"))
    for _ in range(3):
        await club.sell(club.players[0], 1)
    await club.wait(44)
    odds = note(await club.slash(club.players[0], "odds"))
    assert club.game().pot == 3
    assert "opens the Inn: 45.08%" in odds  # 21,031 of 46,656
    assert "ends the game: 8.04%" in odds  # 3,750 of 46,656
    assert "never run short" in odds
