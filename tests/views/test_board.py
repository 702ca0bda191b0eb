import re
from dataclasses import replace

import pytest

from schimmel.events.holidays import Festival, presets
from schimmel.game.actions import AddComputer, Bid, ChangeTerms, Pass, Start
from schimmel.game.options import Pace, PartialOptions
from schimmel.game.payments import settle
from schimmel.game.pieces import Throw
from schimmel.game.state import Character, Ending, Evening, Score, Season
from schimmel.game.variants import Auction, Rules
from schimmel.text.catalogue import LANGUAGES, words_for
from schimmel.views import board
from schimmel.views.icons import Icons
from schimmel.views.panel import BLUE, GREEN, RED
from schimmel.views.theme import Theme
from tests.rigs.games import bidding, in_lobby, throwing, with_player
from tests.rigs.reading import ENGLISH, labels_of, lines_of, seen, text_of


class UploadedIcons(Icons):
    def __getitem__(self, name):
        return f"<:{name}_abcd:{10**18}>"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_board_that_can_be_fits_a_message(language):
    game = throwing("0123456789", friendly=True).game
    for seat in range(10):
        game = with_player(
            game, seat, name="*" * 32, left=seat > 1, asked_to_cancel=0, auto_roll=True
        )
    _, every_die = settle(replace(game.position, pot=1, purses=(9,) * 10), 0, Throw(255))
    theme = Theme(words_for(language), UploadedIcons(), Festival(presets()["hanukkah"], 8))
    panel = board.board(replace(game, recent=(every_die,)), theme, 0)
    assert sum(map(len, [*panel.sections, panel.footer])) <= 4000


HANUKKAH = replace(ENGLISH, festival=Festival(presets()["hanukkah"], 3))


def drawn(game, now=0, theme=ENGLISH):
    return board.board(game, theme, now)


def awaiting(game, *invited):
    """The same game, opened by Play again after one with these people."""
    return replace(game, evening=Evening("first", scores=(), invited=invited))


def test_a_host_alone_is_offered_a_computer():
    lines = lines_of(drawn(in_lobby("1").game))
    assert "Alone? Add a computer." in lines
    assert "If nobody joins, it closes <t:180:R>." in lines


def test_a_lobby_of_two_says_when_it_starts():
    lines = lines_of(drawn(in_lobby("12").game))
    assert "👑player 1 · player 2" in lines
    assert "Starts <t:180:R>, or when 👑 presses Start." in lines
    assert "Alone? Add a computer." not in lines


def test_a_lobby_says_whether_coins_are_at_stake():
    assert "A seat takes 50 coins." in text_of(drawn(in_lobby().game))
    assert "A friendly game with house chips." in text_of(drawn(in_lobby(friendly=True).game))


def test_a_lobby_lists_only_its_unusual_terms():
    assert drawn(in_lobby().game).footer.startswith("-# Game ")
    assert drawn(in_lobby(ante=3, pace=Pace.QUICK).game).footer.startswith(
        "-# ante 3 · quick pace · Game "
    )


def test_a_lobby_has_the_same_five_buttons_whoever_is_seated():
    others = ["Start", "Add computer", "Rules", "More"]
    assert labels_of(drawn(in_lobby().game)) == ["Join for 50", *others]
    panel = drawn(in_lobby("1").do(AddComputer("1")).game)
    assert "👑player 1 · 🤖The " in text_of(panel)
    assert labels_of(panel) == ["Join", *others]


def test_a_lobby_shows_who_has_yet_to_accept_a_higher_stake():
    lines = lines_of(drawn(in_lobby("12").do(ChangeTerms("1", PartialOptions(stake=60))).game))
    assert "👑player 1 · ⏳player 2" in lines
    assert "⏳ The stake went up. Press Join to accept it." in lines


def test_a_holiday_brings_a_banner_and_its_colour():
    panel = drawn(in_lobby().game, theme=HANUKKAH)
    assert lines_of(panel)[0].endswith("Hanukkah, night 3")
    assert panel.colour == BLUE


def test_the_first_lot_explains_its_worth_and_a_later_one_only_gives_it():
    first, later = bidding(), bidding().sell(0, 5)
    assert lines_of(drawn(first.game))[0] == "### 🎴 Lot 1 of 5 · face down"
    assert lines_of(drawn(first.game))[1].count("one of the five is the Inn") == 1
    assert re.fullmatch(r"Worth about \d+\.", lines_of(drawn(later.game))[1])
    assert labels_of(drawn(first.game)) == ["+1", "+5", "Pass", "Rules"]


@pytest.mark.parametrize("users", ["12", "1234", "0123456789"])
@pytest.mark.parametrize("stake", [10, 100])
@pytest.mark.parametrize("rules", list(Rules))
def test_the_first_lot_calls_the_inn_the_best_by_far_only_where_it_is(users, stake, rules):
    game = bidding(users, stake=stake, rules=rules).game
    is_crowded_and_victorian = len(users) == 10 and rules is Rules.VICTORIAN
    assert ("best card by far" in shown(game)) is not is_crowded_and_victorian


def test_a_lot_that_is_face_up_is_named_and_says_what_it_does():
    game = bidding(auction=Auction.OPEN).game
    title, about, *_ = lines_of(drawn(game))
    assert title.endswith(ENGLISH.words(f"card-{game.cards[0]}"))
    assert about.startswith(ENGLISH.words(f"about-{game.cards[0]}"))


def test_the_hint_at_the_throws_says_only_what_can_happen_now():
    game = throwing().game
    assert drawn(replace(game, pot=22)).footer.startswith("-# You take what you throw.")
    assert drawn(replace(game, pot=21)).footer.startswith("-# Exactly 21 ends the game.")


def test_the_board_follows_the_bids_and_passes():
    play = bidding()
    assert "### Who bids first?" in lines_of(drawn(play.game))
    lines = lines_of(drawn(play.do(Bid("1", 4), Pass("2")).game))
    assert "### player 1 bids 4" in lines
    assert "player 2 · 🪙 50 · passed" in lines
    assert "player 3 · 🪙 50" in lines


def test_a_sold_lot_names_its_buyer_and_takes_no_more_bids():
    panel = drawn(bidding().do(Bid("1", 4), Pass("2"), Pass("3")).game)
    assert lines_of(panel)[:2] == ["### 🎴 Lot 1 of 5 · face down", "### Sold to player 1 for 4!"]
    assert "player 1 · 🪙 46 · 🎴" in lines_of(panel)
    assert "passed" not in text_of(panel)
    assert [button.label for button in panel.buttons if button.disabled] == ["+1", "+5", "Pass"]


def test_a_lot_without_bids_goes_free():
    assert "No bids: it goes free to" in text_of(drawn(bidding().expire().game))


@pytest.mark.parametrize(
    ("now", "call"), [(13, "The gavel falls"), (14, "Going once…"), (17, "Going twice…")]
)
def test_the_auctioneer_warns_twice(now, call):
    assert f"📣 {call} <t:20:R>" in text_of(drawn(bidding().game, now))


def test_there_are_no_warnings_unless_a_lots_clock_runs():
    assert board.gavel_warnings(in_lobby().do(Start("1")).game) == ()
    assert board.gavel_warnings(bidding().expire().game) == ()
    assert board.gavel_warnings(replace(bidding().game, gathering=True)) == ()


def test_a_lot_not_yet_shown_counts_down_from_now():
    game = in_lobby().do(Start("1")).game
    assert "The gavel falls <t:120:R>" in text_of(drawn(game, now=100))


def test_a_gathering_table_names_those_who_have_not_arrived():
    game = with_player(replace(in_lobby().do(Start("1")).game, gathering=True), 0, arrived=True)
    assert "📣 Waiting for player 2, player 3 · <t:160:R>" in lines_of(drawn(game, now=100))


def test_a_leading_computer_makes_a_quip_unless_there_is_a_warning_to_give():
    game = with_player(bidding().do(Bid("1", 3)).game, 0, character=Character.HUSSAR)
    assert "-# 💬 “Charge!”" in lines_of(drawn(game))
    interrupted = text_of(drawn(replace(game, interrupted=True)))
    assert "please bid again" in interrupted
    assert "💬" not in interrupted


def test_the_hint_says_how_bids_can_reach_the_bot():
    assert "Or type a number" in drawn(bidding().game).footer
    assert "/bid" in drawn(bidding().game, theme=replace(ENGLISH, reads_chat=False)).footer


def test_votes_to_cancel_replace_the_hint_for_a_minute():
    game = with_player(bidding().game, 0, asked_to_cancel=0)
    assert drawn(game, now=59).footer.startswith("1 of 3 want to call the game off.")
    assert "Or type a number" in drawn(game, now=60).footer


def test_only_someone_who_throws_by_hand_gets_a_countdown():
    game = throwing().game
    assert f"to throw · turn ends <t:{round(game.deadline)}:R>" in text_of(drawn(game))
    assert "<t:" not in text_of(drawn(with_player(game, game.turn, auto_roll=True)))


def test_a_seat_says_who_has_left_and_who_rolls_automatically():
    game = with_player(with_player(throwing().game, 0, left=True), 1, auto_roll=True)
    first, second, _ = drawn(game).sections[-1].splitlines()
    assert first.endswith(" · left")
    assert second.endswith(" · ⏩ auto")


def test_the_board_turns_red_when_the_inn_opens():
    game = throwing().game
    assert drawn(game).colour == GREEN
    panel = drawn(replace(game, inn_open=True))
    assert panel.colour == RED


def test_equal_purses_share_a_place_at_the_end():
    game = throwing().finish().game.with_purses((30, 60, 60))
    assert seen(drawn(game).sections[1]).splitlines()[:3] == [
        "🥇 player 2 · 🪙 60 (+10)",
        "🥇 player 3 · 🪙 60 (+10)",
        "🥉 player 1 · 🪙 30 (−20)",
    ]


def test_an_unusual_ending_is_explained():
    game = replace(throwing().finish().game, ending=Ending.DESERTED)
    assert "-# Everyone had left, so I threw the rest." in lines_of(drawn(game))


def test_a_tournament_table_has_no_play_again():
    game = throwing().finish().game
    assert labels_of(drawn(game)) == ["Play again for 50", "Details"]
    assert labels_of(drawn(replace(game, refereed=True))) == ["Details"]


def test_only_a_staked_game_speaks_of_a_refund_when_it_is_called_off():
    staked = in_lobby().game.called_off(Ending.LAPSED)
    friendly = in_lobby(friendly=True).game.called_off(Ending.LAPSED)
    assert "Every stake is back" in text_of(drawn(staked))
    assert "Every stake is back" not in text_of(drawn(friendly))


def shown(game):
    return text_of(drawn(game))


def test_between_two_lots_a_table_that_gathers_says_whom_it_waits_for():
    sold = bidding().do(Bid("1", 5)).expire().game
    assert "Waiting for player 2, player 3" in shown(replace(sold, gathering=True))


@pytest.mark.parametrize(
    ("gains", "news"),
    [
        ((0, 2, 0), ["+2 for player 2, who beat 2 people and now has 7 in all."]),
        ((0, 1, 0), ["+1 for player 2, who beat one person and now has 7 in all."]),
        ((0, 0, 0), []),
    ],
)
def test_a_result_says_what_its_winner_has_gained_in_the_season(gains, news):
    game = throwing().finish().game.with_purses((50, 70, 30))
    lines = lines_of(drawn(replace(game, season=Season("2027-03", gains, (9, 7, 0)))))
    assert [one for one in lines if "season" in one] == [f"-# March’s season: {x}" for x in news]


def test_anyone_may_start_a_rematch_and_only_the_host_a_first_game():
    game = in_lobby().game
    rematch = replace(game, evening=Evening("first", scores=(), invited=()))
    assert "when 👑 presses Start" in shown(game)
    assert "when any of you presses Start" in shown(rematch)


@pytest.mark.parametrize(
    ("wins", "coins", "chips", "line"),
    [
        (2, 0, 0, "player 1 leads with 2 wins"),
        (1, 25, 0, "player 1 and player 2 have 1 win each, and player 1 leads on coins"),
        (1, 0, 0, "player 2 and player 1 have 1 win each, and player 2 leads on coins"),
        (1, 13, 5, "player 1 and player 2 have 1 win each, and player 1 leads on chips"),
        (1, 13, 0, "player 1 and player 2 lead with 1 win each"),
    ],
)
def test_from_the_second_game_on_a_result_says_who_leads_the_evening(wins, coins, chips, line):
    evening = Evening("first", (Score("1", "player 1", wins, coins, chips),), invited=())
    first_game = throwing().finish().game.with_purses((48, 61, 41))
    lines = lines_of(drawn(replace(first_game, evening=evening)))
    assert {"🥇 player 2 · 🪙 61 (+11)", f"-# Tonight: {line}."} <= set(lines)
    assert "Tonight" not in shown(first_game)


def test_a_lobby_names_whom_it_waits_for():
    evening = Evening("first", (Score("2", "Bo"),), ("1", "2", "3"), sat_out=("4",), games=3)
    lines = lines_of(drawn(replace(in_lobby("1").game, evening=evening)))
    assert {"## 🐴 Game 4 tonight", "Waiting for Bo and <@3>."} <= set(lines)
    assert "Alone? Add a computer." not in lines


@pytest.mark.parametrize("games", [1, 2])
def test_a_lobby_that_comes_to_nothing_repeats_who_leads_the_evening(games):
    evening = Evening("first", (Score("1", "Ann", games),), invited=(), games=games)
    lobby = replace(in_lobby("1").game.called_off(Ending.LAPSED), evening=evening)
    assert ("Tonight: Ann leads with 2 wins" in shown(lobby)) == (games == 2)


def test_a_result_at_an_events_table_says_only_where_the_purse_goes():
    game = replace(throwing().finish().game, season=Season("2027-03", (2, 2, 2), (2, 2, 2)))
    at_an_event = shown(replace(game, refereed=True))
    assert ("added to tonight’s points" in at_an_event, "season" in at_an_event) == (True, False)
