from dataclasses import replace

from schimmel.game import engine, evening, lobby
from schimmel.game.actions import (
    AddComputer,
    Bid,
    Called,
    ChangeTerms,
    Close,
    DealIn,
    Join,
    Leave,
    RemoveComputer,
    Resume,
    Start,
)
from schimmel.game.options import Options, Pace, PartialOptions, changed
from schimmel.game.refusal import Why, refuse
from schimmel.game.state import Ending, Phase, Score
from schimmel.game.variants import Auction, Rules
from tests.rigs.games import Play, bidding, in_lobby, throwing

LOBBY_SECONDS = 180
ALL_BACK_SECONDS = 4


def seated(game):
    return [player.id for player in game.players]


def play_again(last, host="1"):
    game = lobby.open_lobby(last.options, host, f"player {host}", "next secret", 0)
    return Play(lobby.in_its_evening(game, last, last, 0), "next secret")


def with_stake(stake):
    return ChangeTerms("1", PartialOptions(stake=stake, friendly=False))


def test_a_host_cannot_start_alone():
    assert in_lobby("1").attempt(Start("1")).why is Why.TOO_FEW


def test_the_lobby_waits_for_its_host():
    assert engine.awaited(in_lobby().game) == [0]


def test_a_raised_stake_is_taken_from_a_guest_only_when_they_join_again():
    play = in_lobby("12").do(with_stake(80))
    assert play.game.purses == (80, 50)
    assert play.attempt(Start("1")) == refuse(Why.UNCONFIRMED, seat=1)
    assert play.do(Join("2", "player 2", agreed=80)).game.purses == (80, 80)


def test_a_lowered_stake_needs_no_consent():
    assert in_lobby("12").do(with_stake(20)).game.purses == (20, 20)


def test_a_guest_at_a_friendly_table_has_put_nothing_down():
    assert in_lobby("12", friendly=True).do(with_stake(50)).game.purses == (50, 0)


def test_friendly_terms_need_no_consent():
    play = in_lobby("12").do(ChangeTerms("1", PartialOptions(stake=80, friendly=True)))
    assert play.game.purses == (80, 80)


def test_a_table_with_a_computer_cannot_play_for_stakes():
    play = in_lobby("1").do(AddComputer("1"))
    assert play.attempt(with_stake(50)).why is Why.COMPUTERS_SEATED


def test_a_lobby_that_runs_out_starts_without_those_who_did_not_accept_the_stake():
    game = in_lobby().do(with_stake(80), Join("3", "player 3", agreed=80)).expire().game
    assert seated(game) == ["1", "3"]


def test_a_full_table_has_no_seat_for_a_computer():
    assert in_lobby("0123456789").attempt(AddComputer("0")).why is Why.FULL


def test_a_double_click_removes_only_the_last_computer():
    play = in_lobby("1").do(AddComputer("1"), AddComputer("1"), RemoveComputer("1", seats=3))
    assert play.attempt(RemoveComputer("1", seats=3)).why is Why.STALE
    assert seated(play.game) == ["1", "cpu:1"]


def test_no_computer_can_be_removed_where_there_is_none():
    assert in_lobby().attempt(RemoveComputer("1")).why is Why.STALE


def test_a_lobby_is_called_off_when_only_computers_remain():
    assert in_lobby("1").do(AddComputer("1"), Leave("1")).game.ending is Ending.CALLED_OFF


def test_leaving_frees_the_seat_and_leaves_the_clock_alone():
    play = in_lobby()
    play.now = 100
    game = play.do(Leave("2")).game
    assert seated(game) == ["1", "3"]
    assert game.deadline == LOBBY_SECONDS


def test_the_next_game_starts_soon_once_everyone_is_back():
    play = play_again(throwing().finish().game).do(Join("2", "player 2", agreed=50))
    assert lobby.missing(play.game) == ("3",)
    assert play.game.deadline == 45
    assert play.do(Join("3", "player 3", agreed=50)).game.deadline == ALL_BACK_SECONDS


def test_nobody_is_missing_from_the_first_game_of_an_evening():
    assert lobby.missing(in_lobby().game) == ()


def test_a_newcomer_does_not_put_the_start_off():
    play = play_again(throwing("12").finish().game).do(Join("2", "player 2", agreed=50))
    play.now = 3
    assert play.do(Join("9", "newcomer", agreed=50)).game.deadline == ALL_BACK_SECONDS


def test_the_lobby_waits_again_if_someone_leaves_just_before_the_start():
    play = play_again(throwing("12").finish().game).do(Join("2", "player 2", agreed=50), Leave("2"))
    assert play.game.deadline == LOBBY_SECONDS


def test_the_next_game_does_not_hurry_while_a_raised_stake_is_open():
    play = play_again(throwing().finish().game)
    play.do(Join("2", "player 2", agreed=50), with_stake(80), Join("3", "player 3", agreed=80))
    assert play.game.deadline == LOBBY_SECONDS


def test_someone_who_left_the_last_game_is_not_invited():
    last = throwing().do(Leave("3"), Close(Ending.CHANNEL_LOST)).game
    assert play_again(last).game.evening.invited == ("1", "2")


def test_someone_who_was_erased_is_not_invited():
    last = evening.erase(throwing().finish().game, "3", "erased:3")
    assert play_again(last).game.evening.invited == ("1", "2")


def test_computers_come_back_by_themselves():
    last = in_lobby("1").do(AddComputer("1"), Leave("1")).game
    game = play_again(last).game
    assert seated(game) == ["1", "cpu:1"]
    assert game.deadline == ALL_BACK_SECONDS


def finished_with(purses, game):
    return replace(game.with_purses(purses), phase=Phase.FINISHED)


def test_an_evening_adds_up_wins_and_coins_and_ranks_by_wins_first():
    first = finished_with((51, 49, 50), in_lobby().game)
    second = (
        play_again(first)
        .do(Join("2", "player 2", agreed=50), Join("3", "player 3", agreed=50))
        .game
    )
    assert evening.scores(finished_with((0, 70, 80), second)) == (
        Score("3", "player 3", wins=1, coins=30),
        Score("1", "player 1", wins=1, coins=-49),
        Score("2", "player 2", wins=0, coins=19),
    )


def test_a_game_has_no_winner_and_no_score_until_it_is_finished():
    game = bidding().game
    assert game.winners == ()
    assert evening.scores(game) == ()


def test_erasing_someone_without_a_seat_takes_them_out_of_the_evening():
    game = play_again(throwing().finish().game).game
    assert game.people == {"1", "2", "3"}
    erased = evening.erase(game, "2", "erased:2")
    assert erased.people == {"1", "3"}
    assert sorted(score.name for score in erased.evening.scores) == ["player 1", "player 3"]


def test_changing_one_option_keeps_the_others():
    options = Options(auction=Auction.OPEN, ante=7)
    quick = replace(options, pace=Pace.QUICK)
    assert changed(options, PartialOptions(pace=Pace.QUICK)) == quick
    assert changed(options, PartialOptions(rules=Rules.CLASSIC)) == options


def test_other_rules_bring_their_own_auction_and_ante():
    victorian = changed(Options(ante=7), PartialOptions(rules=Rules.VICTORIAN))
    assert victorian == Options(rules=Rules.VICTORIAN, auction=Auction.OPEN, ante=12)


def test_an_onlooker_is_dealt_in_once():
    play = bidding().do(DealIn("9"), DealIn("9"))
    assert play.game.dealt_in == ("9",)


def test_a_player_need_not_be_dealt_in():
    assert bidding().attempt(DealIn("2")) == refuse(Why.SEATED)


def test_nobody_is_dealt_in_at_a_lobby_or_a_tournament_table():
    assert in_lobby().attempt(DealIn("9")) == refuse(Why.STALE)
    table = lobby.open_refereed(Options(friendly=True), [("1", "a"), ("2", "b")], "secret", 0)
    assert Play(table, "secret").attempt(DealIn("9")) == refuse(Why.STALE)


def test_no_more_are_dealt_in_than_the_next_game_can_seat():
    play = bidding("123456789").do(DealIn("a"))
    assert play.attempt(DealIn("b")) == refuse(Why.FULL, most=10)
    assert play.do(Leave("9"), DealIn("b")).game.dealt_in == ("a", "b")


def test_a_move_from_someone_who_was_dealt_in_does_not_strike_them_off():
    play = bidding().do(DealIn("9"))
    assert play.attempt(Bid("9", 5)) == refuse(Why.NOT_SEATED)
    assert play.game.dealt_in == ("9",)


def test_declining_a_rematch_that_has_begun_does_not_touch_its_clock():
    play = (
        play_again(throwing().finish().game).do(Join("2", "player 2", agreed=50), Start("1")).show()
    )
    assert play.attempt(Leave("3")) == refuse(Why.NOT_SEATED)


def test_after_an_outage_a_rematch_with_enough_players_still_starts_by_itself():
    play = play_again(throwing().finish().game).do(Join("2", "player 2", agreed=50))
    play.now = 1000
    assert play.do(Resume()).game.deadline == 1045


def test_a_call_that_goes_out_after_the_start_does_not_touch_the_clock():
    play = bidding()
    before = play.game
    assert play.attempt(Called()) is before


def test_all_are_back_only_when_nobody_is_missing():
    play = play_again(throwing().finish().game).do(Join("2", "player 2", agreed=50))
    assert not lobby.all_back(play.game)
    assert lobby.all_back(play.do(Join("3", "player 3", agreed=50)).game)
