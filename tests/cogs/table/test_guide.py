import re

from schimmel.game.pieces import Card
from tests.rigs.club import note


async def test_the_rules_describe_the_tables_own_variant(club):
    classic = note(await club.slash(club.owner, "rules"))
    assert all(words in classic for words in ("sold face down", "you pay that 1", "Müller"))
    await club.lobby(rules="victorian")
    victorian = note(await club.press(club.owner, "Rules"))
    assert all(words in victorian for words in ("face up", "puts 12", "the Horse pays the Inn 1"))


async def test_the_odds_are_private_and_state_their_assumptions(club):
    assert "no game here" in note(await club.slash(club.owner, "odds"))
    await club.auction()
    assert "No hidden card is used" in note(await club.slash(club.owner, "odds"))
    for _ in range(3):
        await club.sell(club.players[0], 1)
    await club.wait(29)
    odds = note(await club.slash(club.players[0], "odds"))
    assert club.game().pot == 3
    assert "opens the Inn: 45.08%" in odds  # 21,031 of 46,656
    assert "ends the game: 8.04%" in odds  # 3,750 of 46,656
    assert "with these purses" in odds


async def test_the_odds_between_the_lots_of_an_open_auction_leave_out_what_is_sold(club):
    await club.auction(auction="open")
    worth = re.search(r"Worth about (\d+)", club.board())[1]
    await club.press(club.owner, "Rules")
    odds = note(await club.press(club.owner, "Odds"))
    assert f"This lot is worth about {worth}." in odds
    for _ in range(3):
        await club.sell(club.players[0], 1)
    await club.wait(20)
    (last,) = set(Card) - set(club.game().cards)
    odds = note(await club.slash(club.owner, "odds"))
    worth = re.search(r"next lot is worth about (\d+)", odds)[1]
    assert re.search(rf"{club.words(f'card-{last}')}: [+±]{worth}\b", odds)


async def test_help_is_four_private_lines_for_the_moment_and_its_commands_can_be_tapped(club):
    async def helped():
        answer = await club.slash(club.players[0], "help")
        assert len(note(answer).splitlines()) == 4
        return answer.response.content

    assert re.search(r"</schimmel:\d+>", await helped())
    await club.auction()
    assert "**+1**" in await helped()
    await club.slash(club.owner, "cancel")
    await club.throws()
    assert "Auto-roll" in await helped()
