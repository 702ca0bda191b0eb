"""Friends come and go, and look away."""

from collections import Counter

import pytest

from schimmel.cli.demo.room import components
from schimmel.game.state import Phase
from tests.rigs.club import note, open_club, text
from tests.rigs.onlooker import said

SILENT = 1 << 12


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


async def test_a_rematch_starts_45_s_after_there_are_two_or_when_anyone_seated_starts_it(club):
    first, second, third = club.players
    await one_game(club)
    await club.press(first, "Play again")
    await club.wait(170)
    await club.press(second, "Join")
    assert "Only the host" in note(await club.press(third, "Start"))
    await club.wait(44)
    assert "Waiting for third." in club.board()
    await club.wait(1)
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
    assert (" tonight" in club.board(), seated(club)[0]) == (True, "second")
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


async def test_more_gives_the_host_the_terms_and_a_guest_only_leave_and_call_me(club):
    first, second, _ = club.players
    await club.lobby()
    await club.press(second, "More")
    assert club.find_button(club.channel, "Cards face up") is None
    assert "You have left" in note(await club.press(second, "Leave"))
    await club.press(first, "More")
    for choice in ("Cards face up", "Quick pace", "Stake 20 coins"):
        await club.press(first, choice)
    assert "cards face up · quick pace" in club.board()
    assert club.wallets() == [230, 250, 230]
    await club.press(first, "Friendly: house chips")
    assert club.wallets() == [250] * 3


async def test_a_friend_who_is_short_asks_once_and_the_host_makes_it_friendly_with_a_tap(club):
    first, second, third = club.players
    await club.slash(club.owner, "coins", action="take", player=second, amount=240, reason="-")
    await club.lobby([first])
    assert "wallet has 10" in note(await club.press(second, "Join"))
    for _ in range(2):
        await club.press(second, "Ask for a friendly game")
        await club.press(third, "Join")
    (call,) = said(club, "short of coins")
    assert call.ping_user_ids == [first.id]
    assert "Only the host" in note(await club.press(second, "Make it friendly"))
    await club.press(first, "Make it friendly")
    await club.press(second, "Join")
    assert (len(seated(club)), said(club, "short of coins")) == (3, [])


async def test_a_host_cannot_keep_a_lobby_open_for_ever(club):
    await club.lobby()
    for _ in range(8):
        assert club.game().phase is Phase.LOBBY
        await club.slash(club.players[0], "schimmel", pace="relaxed")
        await club.wait(150)
    assert club.game().in_auction


async def test_the_evenings_host_has_the_crown_again_once_seated(club):
    first, second, third = club.players
    await one_game(club)
    await club.press(third, "Play again")
    (call,) = said(club, "Another game?")
    assert club.boards()[-1].flags & SILENT
    await first.click(
        next(m for m in club.channel.history() if m.id == call.id), label="Join for 50"
    )
    await club.press(second, "Join")
    assert seated(club) == ["first", "third", "second"]


@pytest.mark.parametrize("words", ["join", "can I play?", "me next"])
async def test_a_latecomer_finds_the_way_in_by_whatever_they_type(club, words):
    first, second, late = club.players
    await club.auction([first, second])
    await club.say(late, words)
    await club.press(late, "Deal me in")
    assert "call you to the next" in note(await club.slash(club.owner, "help"))
    await club.press(club.owner, "Deal me in")
    assert club.game().dealt_in == (str(late.id), str(club.owner.id))


async def test_an_evening_of_five_games_leaves_few_messages_and_names_its_winner(tmp_path):
    async with open_club(tmp_path / "test.db", art=True) as club:
        await one_game(club)
        for game in range(4):
            if game == 3:
                await club.slash(club.players[0], "schimmel", friendly=True)
            for member in club.players:
                await club.press(member, "Play again" if game < 3 else "Join")
            await club.press(club.players[0], "Start")
            for lot in range(5):
                await club.sell(club.players[lot % 3], 8)
            await club.finish()
        assert sum(one.author_id == club.bot.user.id for one in club.public()) <= 20

        played = [game for game in club.export()["games"] if game.outcome == "finished"]
        wins = Counter(game.players[seat].name for game in played for seat in game.winners)
        coins = dict(zip((one.name for one in club.players), club.wallets(), strict=True))
        winner = max(coins, key=lambda name: (wins[name], coins[name]))
        (tonight,) = [line for line in club.board().splitlines() if "Tonight" in line]
        assert (f"{winner} leads" in tonight, f"{wins[winner]} wins" in tonight) == (True, True)

        details = await club.press(club.owner, "Details")
        signed = f"{coins[winner] - 250:+}".replace("-", "−")
        row = f"🥇 {winner} · {wins[winner]} wins · coins {signed} · chips"
        assert row in text(details.response)
        assert all(part in text(details.response) for part in ("Tonight so far", "The season"))
        assert [file.filename for file in details.followups[0].attachments] == ["purses.png"]
        assert "matches the seal" in note(await club.press(club.owner, "Verify the dice"))
        assert "pot" in note(await club.press(club.owner, "Replay"))


async def test_after_a_computer_the_host_gets_the_stake_back_and_each_player_accepts_it(club):
    first, second, _ = club.players
    await club.lobby([first, second])
    await club.press(first, "Add computer")
    await club.press(first, "More")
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


def called_again(club):
    users = [user for call in said(club, "Another game?") for user in call.ping_user_ids]
    return sorted(club.env.backend.users[user].name for user in users)


async def leave_five_coins(club, member):
    amount = (club.wallets([member])[0] or 250) - 5
    await club.slash(club.owner, "coins", action="take", player=member, amount=amount, reason="-")


async def test_a_rematch_that_came_to_nothing_hands_on_its_host_and_its_invitations(club):
    first, second, third = club.players
    await one_game(club)
    await club.press(second, "Play again")
    await club.slash(second, "leave")
    await club.press(third, "Play again")
    assert called_again(club) == ["first", "second"]
    await club.press(first, "Join")
    assert seated(club) == ["first", "third"]


async def test_nobody_calls_the_others_back_twice_in_a_row(club):
    await one_game(club)
    await club.press(club.players[1], "Play again")
    await club.wait(181)
    await club.press(club.players[1], "Play again")
    assert called_again(club) == []


async def test_schimmel_keeps_the_score_after_a_rematch_is_cancelled(club):
    first = club.players[0]
    await one_game(club)
    await club.press(first, "Play again")
    await club.slash(first, "cancel")
    await club.slash(first, "schimmel", stake=20)
    assert " tonight" in club.board()


async def test_the_friendly_table_that_play_again_offers_is_a_rematch_with_the_same_host(club):
    first, second, third = club.players
    await one_game(club)
    await leave_five_coins(club, second)
    await club.press(second, "Play again")
    await club.press(second, "Open a friendly table")
    for member in (first, third):
        await club.press(member, "Join")
    await club.wait(4)
    assert (seated(club), club.game().phase) == (["first", "second", "third"], Phase.BIDDING)


async def test_play_again_brings_the_computers_back_after_the_evening_too(club):
    first = club.players[0]
    await club.play_a_computer(first)
    await club.restart(downtime=7 * 3600)
    await club.press(first, "Play again")
    assert [player.computer for player in club.game().players] == [False, True]


async def test_a_new_host_is_asked_for_a_friendly_game_anew(club):
    first, second, third = club.players
    await leave_five_coins(club, third)
    await club.lobby([first, second])
    for host in (first, second):
        await club.press(third, "Join for 50")
        await club.press(third, "Ask for a friendly game")
        assert [list(one.ping_user_ids) for one in said(club, "short of")] == [[host.id]]
        await club.wait(2)
        await club.slash(first, "leave")


async def test_a_host_who_has_yet_to_accept_the_stake_still_shows_the_crown(club):
    first = club.players[0]
    await club.lobby()
    await club.slash(first, "schimmel", stake=100)
    await club.slash(first, "leave")
    assert "👑⏳second · ⏳third" in club.board()


async def play_on(club, players):
    await club.wait(45 if club.game().phase is Phase.LOBBY else 0)
    await club.wait(2)
    while club.game().in_auction:
        for member in players:
            await club.say(member, "5" if member is players[0] else "pass")
        await club.wait(2)
    await club.finish(players)


def called(club):
    return [call.ping_user_ids for call in said(club, "Another game?")]


async def test_whoever_sits_out_a_game_is_called_to_the_next_but_holds_nobody_up_twice(club):
    first, second, third = club.players
    await one_game(club)
    both = [second.id, third.id]
    for expected, wait in ((both, 45), (both, 4), ([second.id], 4)):
        await club.press(first, "Play again")
        assert called(club) == [expected]
        await club.press(second, "Join")
        assert club.game().deadline == club.bot.clock.now() + wait
        await club.wait(wait)
        await play_on(club, [first, second])
    assert "third ·" in text((await club.press(third, "Details")).response)


@pytest.mark.parametrize("answer", ["Join", "Not this time"])
async def test_whoever_has_sat_out_a_game_can_answer_the_call_either_way(club, answer):
    first, second, third = club.players
    await one_game(club)
    await club.press(first, "Play again")
    await club.press(second, "Join")
    await play_on(club, [first, second])
    await club.press(first, "Play again")
    await club.press(third, answer)
    await club.press(second, "Not this time")
    assert (called(club), "third" in seated(club)) == ([], answer == "Join")


async def test_whoever_has_declined_is_not_called_again(club):
    first, second, third = club.players
    await one_game(club)
    await club.press(first, "Play again")
    await club.press(third, "Not this time")
    await club.press(second, "Join")
    await club.wait(4)
    await play_on(club, [first, second])
    await club.press(first, "Play again")
    assert called(club) == [[second.id]]


async def leave_with(club, member, coins):
    surplus = club.wallets([member])[0] - coins
    await club.slash(club.owner, "coins", action="take", player=member, amount=surplus, reason="x")


@pytest.mark.parametrize("by", ["Make it friendly", "Add computer"])
async def test_a_friend_who_is_short_has_a_seat_as_soon_as_the_table_is_friendly(club, by):
    first, second, third = club.players
    await one_game(club)
    await leave_with(club, third, 5)
    await club.press(first, "Play again")
    await club.press(third, "Join")
    await club.press(third, "Ask for a friendly game")
    await club.restart()
    await club.press(first, by)
    assert "third" in seated(club)
    call = said(club, "Another game?")[-1]
    labels = [part["label"] for part in components(call.components) if "label" in part]
    assert (call.ping_user_ids, labels) == ([second.id], ["Join", "Not this time"])


async def test_a_call_that_shows_an_old_stake_is_taken_away(club):
    first, *_ = club.players
    await one_game(club)
    await club.press(first, "Play again")
    await club.slash(first, "schimmel", stake=20)
    assert len(called(club)) == 1
    assert club.find_button(club.channel, "Join for 50") is None


@pytest.mark.parametrize("press", ["Join", "Play again"])
@pytest.mark.parametrize(
    ("daily", "has_had_it", "is_offered"),
    [(45, False, True), (44, False, False), (45, True, False)],
)
async def test_daily_is_offered_only_if_it_is_enough(club, press, daily, has_had_it, is_offered):
    first, _, third = club.players
    await club.slash(club.owner, "settings", daily=daily)
    await one_game(club)
    if has_had_it:
        await club.slash(third, "daily")
    await leave_with(club, third, 5)
    if press == "Join":
        await club.press(first, "Play again")
    assert ("/daily" in note(await club.press(third, press))) == is_offered
    await club.slash(third, "daily")
    await club.press(third, press)
    assert (club.game() is not None and "third" in seated(club)) == is_offered


async def test_details_has_how_the_game_was_won_and_the_best_of_the_season_first(club):
    await one_game(club)
    (winner,) = [line.split()[1] for line in club.board().splitlines() if line.startswith("🥇")]
    assert "The winner" not in club.board()
    details = text((await club.press(club.owner, "Details")).response)
    assert "The winner" in details
    assert f"January 2026\n{winner} · 2 points (+2)" in details
