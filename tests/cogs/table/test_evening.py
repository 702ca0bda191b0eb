"""Friends come and go, and look away."""

from schimmel.game.state import Phase
from tests.rigs.club import note, text
from tests.rigs.onlooker import said


async def one_game(club, players=None):
    await club.throws(players)
    await club.finish(players)


def seated(club):
    return [player.name for player in club.game().players]


async def test_someone_who_is_dealt_in_is_called_and_waited_for_and_their_join_takes_the_stake(
    club,
):
    first, second, late = club.players
    await club.throws([first, second])
    assert "no seat" in note(await club.slash(late, "roll"))
    assert "I will call you" in note(await club.press(late, "Deal me in"))
    await club.finish()
    await club.press(first, "Play again")
    (call,) = said(club, "Another game?")
    assert sorted(call.ping_user_ids) == [second.id, late.id]
    await club.press(second, "Join")
    await club.wait(30)
    assert (club.game().phase, club.wallets([late])) == (Phase.LOBBY, [None])
    await club.press(late, "Join")
    await club.wait(4)
    assert (club.game().phase, club.wallets([late])) == (Phase.BIDDING, [200])


async def test_deal_me_in_is_offered_by_schimmel_too_and_in_a_lobby_it_offers_join(club):
    first, second, late = club.players
    await club.throws([first, second])
    await club.slash(late, "schimmel")
    await club.finish()
    await club.press(first, "Play again")
    await club.press(late, "Deal me in")
    await club.press(late, "Join for 50")
    assert seated(club) == ["first", "third"]


async def test_someone_who_was_dealt_in_can_take_that_back(club):
    first, second, late = club.players
    await club.auction([first, second])
    await club.slash(late, "pass")
    await club.press(late, "Deal me in")
    assert "Nobody will wait" in note(await club.slash(late, "leave"))
    assert club.game().dealt_in == ()


async def test_someone_who_declines_is_not_waited_for(club):
    first, second, third = club.players
    await one_game(club)
    await club.press(first, "Play again")
    await club.press(second, "Join")
    await club.press(third, "Not this time")
    assert not said(club, "Another game?")
    await club.wait(4)
    assert club.game().phase is Phase.BIDDING


async def test_a_rematch_starts_by_itself_within_45_s_or_when_anyone_seated_presses_start(club):
    first, second, third = club.players
    await one_game(club)
    await club.press(first, "Play again")
    await club.wait(20)
    await club.press(second, "Join")
    assert "Only the host" in note(await club.press(third, "Start"))
    await club.wait(25)
    assert (club.game().phase, seated(club)) == (Phase.BIDDING, ["first", "second"])

    for lot in range(5):
        await club.sell([first, second][lot % 2], 5, [first, second])
    await club.finish()
    await club.press(first, "Play again")
    await club.press(third, "Join")
    await club.press(third, "Start")
    assert club.game().phase is Phase.BIDDING


async def test_schimmel_right_after_a_game_keeps_the_score_and_waits_for_its_host(club):
    first, second, third = club.players
    await one_game(club)
    await club.slash(second, "schimmel", auction="open")
    await club.press(first, "Join")
    await club.press(third, "Join")
    await club.wait(60)
    rows = [row for row in club.board().splitlines() if " · 🏆" in row]
    assert [name in row for name, row in zip(("second", "first", "third"), rows, strict=True)] == [
        True
    ] * 3
    assert "Only the host" in note(await club.press(first, "Start"))


async def test_schimmel_by_a_stranger_or_much_later_begins_a_new_evening(club):
    await one_game(club)
    await club.slash(club.owner, "schimmel")
    assert club.game().evening is None
    await club.slash(club.owner, "cancel")
    await one_game(club)
    await club.wait(16 * 60)
    await club.slash(club.players[0], "schimmel")
    assert club.game().evening is None


async def test_someone_who_looks_away_is_mentioned_and_then_waited_for_only_5_s_until_they_move(
    club,
):
    first, second, away = club.players
    await club.auction()
    await club.say(first, "3")
    await club.say(second, "pass")
    await club.wait(10)
    (call,) = said(club, "Bid, or pass")
    assert call.ping_user_ids == [away.id]
    await club.wait(12)
    await club.say(first, "3")
    await club.say(second, "pass")
    await club.wait(5)
    assert len(club.game().sales) == 2

    await club.wait(2)
    await club.say(away, "1")
    assert not said(club, "Bid, or pass")
    await club.say(first, "2")
    await club.say(second, "pass")
    await club.wait(19)
    assert len(club.game().sales) == 2


async def test_when_all_are_away_the_board_counts_down_the_short_clock(club):
    await club.auction()
    await club.wait(22)
    assert f"<t:{club.game().deadline:.0f}:R>" in club.board()
    assert club.game().deadline == club.bot.clock.now() + 5


async def test_the_host_turns_the_cards_up_and_down_with_a_tap(club):
    first, second, _ = club.players
    await club.lobby()
    assert "Only the host" in note(await club.press(second, "Cards face up"))
    await club.press(first, "Cards face up")
    assert "open auction" in club.board()
    await club.press(first, "Cards face down")
    assert "open auction" not in club.board()


async def test_after_a_computer_the_host_gets_the_stake_back_and_each_player_accepts_it(club):
    first, second, _ = club.players
    await club.lobby([first, second])
    await club.press(first, "Add computer")
    assert club.find_button(club.channel, "Stake 50 coins") is None
    await club.press(first, "Remove computer")
    await club.press(first, "Stake 50 coins")
    assert club.wallets([first, second]) == [200, 250]
    await club.press(second, "Join")
    assert club.wallets([first, second]) == [200, 200]


async def test_my_throw_can_still_be_read_while_the_computers_throw(club):
    first = club.players[0]
    await club.lobby([first])
    for _ in range(3):
        await club.press(first, "Add computer")
    await club.press(first, "Start")
    while club.game().phase is not Phase.THROWING or club.game().turn != 0:
        await club.wait(1)
    await club.press(first, "Roll")
    (mine,) = [line for line in club.board().splitlines() if line.startswith("first throws")]
    await club.wait(4.6)
    assert club.game().turn == 0
    assert f"-# {mine}" in club.board()
    await club.press(first, "Roll")
    assert "-# first throws" not in club.board()


async def test_a_word_in_chat_gets_the_button_and_takes_no_stake(club):
    first, second, _ = club.players
    await club.say(second, "join")
    await club.lobby([first])
    await club.say(first, "join")
    assert not said(club, "press the button")
    await club.say(second, "Join!")
    assert (len(said(club, "press the button")), club.wallets([second])) == (1, [None])
    await club.press(second, "Join for 50")
    await club.wait(20)
    assert (seated(club), said(club, "press the button")) == (["first", "second"], [])


async def test_again_gets_a_hint_only_while_the_result_is_fresh_and_not_in_a_flood(club):
    await one_game(club)
    for _ in range(5):
        await club.say(club.players[0], "again lol")
    assert len(said(club, "For another game")) == 2
    await club.wait(601)
    await club.say(club.players[0], "again")
    assert not said(club, "For another game")


async def test_help_is_given_to_whoever_asks_the_bot_by_name(club):
    await club.say(club.owner, "help")
    assert club.chat() == []
    await club.say(club.owner, f"<@{club.bot.user.id}> help")
    assert "Type /schimmel" in text(club.chat()[-1])


async def test_someone_whose_bid_was_too_low_has_not_looked_away(club):
    first, second, slow = club.players
    await club.auction()
    await club.say(first, "3")
    await club.say(second, "pass")
    await club.say(slow, "3")
    await club.wait(22)
    assert not said(club, "Bid, or pass")
    assert not club.game().players[2].away
