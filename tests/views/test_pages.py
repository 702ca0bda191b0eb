from dataclasses import replace

import pytest

from schimmel.game.options import Options
from schimmel.game.pieces import Card
from schimmel.game.variants import Auction
from schimmel.store.games import StoredGame
from schimmel.store.rankings import Measure, Ranking, Rung
from schimmel.store.seats import Statistics
from schimmel.store.servers import Settings
from schimmel.upkeep.privacy import Holdings
from schimmel.views import clicks
from schimmel.views.pages import guide, history, leaderboard, privacy, settings
from schimmel.views.panel import GREEN, RED
from tests.rigs.games import bidding, in_lobby, showing, throwing
from tests.rigs.reading import ENGLISH, labels_of, lines_of, text_of

FINISHED = throwing().finish().game  # its pot began at 50


def stored(game):
    return StoredGame(guild=1, channel=2, opened_at=0, secret="secret", game=game)


def with_throws(*throws):
    """The finished game with other throws, each given by its faces."""
    bits = tuple(showing(faces.split()).bits for faces in throws)
    return stored(replace(FINISHED, throws=bits))


@pytest.mark.parametrize(
    ("game", "advice"),
    [
        (None, "to open a table"),
        (in_lobby().game, "for a seat"),
        (bidding().game, "to raise"),
        (throwing().game, "On your turn"),
    ],
)
def test_help_says_what_to_do_now(game, advice):
    assert advice in guide.help_now(game, None, "1", ENGLISH, "en").text


def test_the_rules_speak_of_an_ante_only_if_there_is_one():
    assert "First, each player puts 3" in text_of(
        guide.rules(Options(ante=3), ENGLISH, clicks.ShowRules)
    )
    assert "First, each player" not in text_of(guide.rules(Options(), ENGLISH, clicks.ShowRules))


def odds(game, seat=None):
    return text_of(guide.table_odds(game, seat, ENGLISH))


def test_the_odds_value_a_lot_while_there_is_one_to_sell():
    assert "This lot is worth" in odds(bidding(auction=Auction.OPEN).game)
    play = bidding()
    assert "This lot is worth" in odds(play.game)
    assert "The next lot is worth" in odds(bidding().expire().game)
    for _ in range(4):
        play.sell(seat=0, price=1)
    assert "lot is worth" not in odds(play.expire().game)


def test_the_odds_of_a_throw_follow_the_inn():
    game = throwing().game
    assert "The next throw opens the Inn" in odds(game)
    assert "The next throw is more than the pot" in odds(replace(game, inn_open=True))


def test_only_a_player_is_told_what_their_purse_can_expect():
    assert "Your purse can expect" in odds(throwing().game, seat=0)
    assert "Your purse can expect" not in odds(throwing().game)


def test_a_leaderboard_of_one_page_has_no_pager():
    panel = leaderboard.leaderboard(Ranking([], own=None, page=1, pages=1), Measure.COINS, ENGLISH)
    assert "Nobody yet." in text_of(panel)
    assert labels_of(panel) == ["Wins", "Season"]


def test_a_leaderboard_adds_the_askers_own_place():
    first = Rung(place=1, id="1", name="Ann", score=90)
    own = Rung(place=14, id="2", name="Bo", score=5)
    panel = leaderboard.leaderboard(Ranking([first], own, page=1, pages=2), Measure.COINS, ENGLISH)
    assert lines_of(panel)[1:] == ["🥇 Ann · 90", "Your place:", "`14` Bo · 5"]
    assert [one.label for one in panel.buttons if not one.disabled] == ["Next", "Wins", "Season"]


def test_statistics_show_the_best_bargain_if_there_is_one():
    nothing = Statistics(0, 0, 0, 0, 0, 0, 0, luck=0, bargain=None)
    assert "bargain" not in text_of(history.statistics("Ann", nothing, ENGLISH))
    panel = history.statistics("Ann", replace(nothing, bargain=(2.4, Card.INN, 4)), ENGLISH)
    assert "Best bargain: 🏠 Inn for 4, worth 6" in lines_of(panel)


def test_history_has_a_replay_for_each_game_and_names_its_event():
    panel = history.history([stored(FINISHED)] * 2, [None, "Cup"], ENGLISH)
    assert labels_of(panel) == ["Replay 1", "Replay 2"]
    assert lines_of(panel)[2].endswith(f"`{FINISHED.id}`")
    assert lines_of(panel)[4].endswith("🏆 Cup")


def test_an_empty_history_says_so():
    assert "No game has been finished" in text_of(history.history([], [], ENGLISH))


def test_a_replay_tells_the_largest_throw_the_inns_opening_and_the_last():
    everything = "1 2 3 4 5 6"
    game = with_throws(everything, "1", everything, "4 5", "2", "5")
    lines = lines_of(history.replay(game, 1, ENGLISH))
    assert [line for line in lines if line.startswith("-# Throw")] == [
        "-# Throw 1 · pot 50",
        "-# Throw 4 · pot 7",
        "-# Throw 6 · pot 5",
    ]


def test_a_replays_second_page_has_a_line_for_each_lap():
    panel = history.replay(with_throws("", "3", "bell", "2 hammer"), 2, ENGLISH)
    assert panel.sections[-1].splitlines() == ["– · 3 · 🔔 → **47**", "2🔨 → **45**"]


def test_a_replay_of_a_very_long_game_is_cut_short():
    panel = history.replay(with_throws(*[""] * 400), 2, ENGLISH)
    assert panel.sections[-1].endswith("\n…")


def test_verification_is_green_for_a_sound_game_and_red_for_a_flaw():
    assert history.verification(stored(FINISHED), ENGLISH).colour == GREEN
    panel = history.verification(stored(replace(FINISHED, secret="another")), ENGLISH)
    assert panel.colour == RED
    assert "❌ The secret does not match the seal." in lines_of(panel)


def test_privacy_offers_its_buttons_only_if_something_is_stored():
    assert labels_of(privacy.privacy([], ENGLISH.words)) == []
    held = Holdings(
        guild="1",
        name="Ann",
        balance=7,
        transfers=[],
        games=[],
        events=[],
        seasons=[],
        called_in=[],
    )
    panel = privacy.privacy([held, replace(held, balance=None)], ENGLISH.words)
    assert "- Coins: 7" in lines_of(panel)
    assert labels_of(panel) == ["Send me my data", "Delete my data"]


def test_settings_offer_to_keep_local_hours_only_after_a_change_of_zone():
    def buttons(offers):
        return labels_of(
            settings.settings(Settings(), Options(), "English", ENGLISH.words, offers_rezone=offers)
        )

    assert buttons(offers=False) == []
    assert buttons(offers=True) == ["Keep their local hours"]


@pytest.mark.parametrize(
    ("played", "line"),
    [({"friendly_games": 2}, "Friendly games: 2"), ({"event_games": 2}, "Event games: 2")],
)
def test_games_without_a_stake_show_in_the_statistics_with_their_luck(played, line):
    stats = replace(Statistics(0, 0, 0, 0, 0, 0, 0, luck=0, bargain=None), **played)
    text = text_of(history.statistics("Ada", stats, ENGLISH))
    assert line in text
    assert "Luck, in coins:" in text


def test_a_reader_who_is_on_the_page_is_not_shown_twice():
    own = Rung(1, "1", "Ada", 90)
    panel = leaderboard.leaderboard(Ranking([own], own, 1, 1), Measure.COINS, ENGLISH)
    assert text_of(panel).count("Ada") == 1


def test_no_more_than_three_who_share_a_title_are_named_in_its_headline():
    firsts = [Rung(1, name, name, 0) for name in "ABCD"]
    headline = leaderboard.crowning("2027-03", firsts, ENGLISH).text.splitlines()[0]
    assert "…" in headline
    assert "D" not in headline
