import hmac
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from schimmel.game import chance, lobby, proof, review
from schimmel.game.actions import (
    AddComputer,
    Bid,
    Cancel,
    Close,
    Join,
    Leave,
    Pass,
    Resume,
    Roll,
    Start,
    SwitchAutoRoll,
)
from schimmel.game.options import Options, PartialOptions, choose
from schimmel.game.pieces import Card
from schimmel.game.refusal import Why, refuse
from schimmel.game.state import Ending, Phase
from schimmel.game.throwing import replay
from schimmel.game.variants import Auction, Rules
from schimmel.tables.hall import new_secret
from tests.rigs.games import Play, bidding, in_lobby, throwing


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    seed=st.integers(0, 10**9),
    seats=st.integers(2, 10),
    stake=st.integers(10, 100),
    ante=st.integers(0, 5),
    rules=st.sampled_from(Rules),
    auction=st.sampled_from(Auction),
)
def test_every_game_conserves_coins_and_ends(seed, seats, stake, **options):
    rng, users = Random(seed), [str(n) for n in range(seats)]
    play = bidding(users, str(seed), stake=stake, **options)
    for _ in range(3000):
        user = rng.choice(users)
        if rng.random() < 0.3:
            play.expire() if play.game.lot.shown is not None or play.game.cards[4:] else play.show()
        else:
            moves = [Bid(user, rng.randint(-2, stake)), Pass(user), Roll(user), Leave(user)]
            play.attempt(rng.choices(moves, [30, 10, 30, 1])[0])
        assert sum(play.game.purses) + play.game.pot == seats * stake
        assert min(*play.game.purses, play.game.pot) >= 0
        if play.game.over:
            break
    assert play.game.secret == str(seed)
    if play.game.phase is Phase.FINISHED:
        assert proof.verify(proof.record(play.game, 1, 2)) is None


def test_the_lobby_seats_each_person_once_and_ten_at_most():
    assert in_lobby().attempt(Join("2", "again", agreed=50)).why is Why.SEATED
    assert in_lobby("0123456789").attempt(Join("10", "late", agreed=50)).why is Why.FULL
    assert bidding().attempt(Join("4", "late", agreed=50)).why is Why.STARTED


def test_only_the_host_starts_and_the_next_person_inherits_the_table():
    play = in_lobby("1").do(AddComputer("1"), Join("2", "two", agreed=50))
    assert play.attempt(Start("2")).why is Why.NOT_HOST
    assert play.do(Leave("1"), Start("2")).game.phase is Phase.BIDDING


def test_a_lobby_starts_or_lapses_by_itself():
    assert in_lobby("12").expire().game.phase is Phase.BIDDING
    assert in_lobby("1").expire().game.ending is Ending.LAPSED


def test_a_double_click_adds_one_computer_and_makes_the_table_friendly():
    play = in_lobby("1").do(AddComputer("1", seats=1))
    assert play.attempt(AddComputer("1", seats=1)).why is Why.STALE
    assert (play.game.players[1].id, play.game.options.friendly) == ("cpu:1", True)


def test_cancelling_takes_everyone_still_playing_or_a_moderator_who_is_not_seated():
    play = throwing(friendly=True).do(Cancel("1", moderator=True), Leave("3"))
    assert not play.game.over
    assert play.attempt(Cancel("9")).why is Why.NOT_SEATED
    assert play.do(Cancel("2")).game.purses == (50, 50, 50)
    assert throwing().do(Cancel("9", moderator=True)).game.phase is Phase.CANCELLED
    assert in_lobby().attempt(Cancel("2")).why is Why.NOT_HOST


def test_with_stakes_it_takes_those_who_left_too():
    play = throwing("12").do(Leave("1"))
    assert play.attempt(Cancel("2")) == refuse(Why.SOMEONE_LEFT, seat=0)
    assert play.do(Cancel("1"), Cancel("2")).game.phase is Phase.CANCELLED


@pytest.mark.parametrize("seed", range(30))
def test_with_everyone_on_auto_roll_the_longest_game_takes_twenty_seconds(seed):
    play = throwing("0123456789", str(seed), price=50, stake=100, ante=50)
    by_hand = replace(play).finish().game
    start, seen = play.do(*map(SwitchAutoRoll, "0123456789")).now, []
    while not play.game.over:
        seen.append(play.expire().game.recent[-1])
    assert (play.game.purses, play.now - start <= 20) == (by_hand.purses, True)
    assert any(result.opened_inn for result in seen) == by_hand.inn_open


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("seed", range(10))
def test_what_the_cards_took_is_all_that_their_holder_got_but_for_plain_throws(rules, seed):
    play = bidding("12", str(seed), rules=rules)
    for _ in range(5):
        play.sell(0, 4)
    game = play.finish().game
    own = sum(
        paid
        for _, result in replay(game)
        for payment, paid in zip(result.due, result.paid, strict=True)
        if not result.throw.card and payment.payer is None and payment.payee == 0
    )
    assert sum(review.takings(game)[card] for card in Card) + own == game.purses[0] - 30


def test_a_secret_is_32_bytes_so_that_its_seal_is_never_its_key():
    secret = new_secret()
    assert len(bytes.fromhex(secret)) == 32
    as_key = hmac.digest(bytes.fromhex(chance.commitment(secret)), b"q", "sha256")
    assert as_key != hmac.digest(secret.encode(), b"q", "sha256")


def test_a_roll_button_counts_once_even_when_the_turn_comes_round():
    play = throwing("12")
    first = play.game.players[play.game.turn].id
    play.do(Roll(first, seen=0))
    assert play.attempt(Roll(first, seen=0)).why is Why.NOT_YOUR_TURN
    assert play.roll().attempt(Roll(first, seen=0)).why is Why.STALE
    assert len(play.do(Roll(first, seen=1)).game.throws) == 3


def test_the_bot_throws_the_rest_after_ten_minutes_not_counting_gaps():
    play = throwing()
    play.now += 5000
    assert not play.do(Resume()).expire().game.over
    play.now += 600
    assert play.roll().expire().game.over
    assert play.game.ending is Ending.OUT_OF_TIME


def test_losing_the_channel_changes_no_result_once_the_cards_are_up():
    assert bidding().sell(0, 9).do(Close(Ending.CHANNEL_LOST)).game.purses == (50, 50, 50)
    assert throwing().do(Close(Ending.CHANNEL_LOST)).game.purses == throwing().finish().game.purses


def test_a_tournament_table_always_plays_to_a_result():
    game = lobby.open_refereed(Options(ante=1), [("1", "a"), ("2", "b")], "secret", 0)
    play = Play(game, "secret")
    assert play.attempt(Cancel("9", moderator=True)).why is Why.REFEREED
    assert play.do(Close(Ending.CHANNEL_LOST)).game.phase is Phase.FINISHED


@pytest.mark.parametrize(
    ("wishes", "usual", "chosen"),
    [
        (PartialOptions(), PartialOptions(), Options()),
        (
            PartialOptions(rules=Rules.VICTORIAN),
            PartialOptions(),
            Options(50, "victorian", "open", 12),
        ),
        (
            PartialOptions(20, Rules.VICTORIAN),
            PartialOptions(),
            Options(20, "victorian", "open", 5),
        ),
        (
            PartialOptions(None, Rules.VICTORIAN, Auction.BLIND, 0),
            PartialOptions(),
            Options(50, "victorian"),
        ),
        (
            PartialOptions(10, friendly=False),
            PartialOptions(80, ante=30, friendly=True),
            Options(10, ante=5),
        ),
        (PartialOptions(ante=26), PartialOptions(), refuse(Why.BAD_ANTE, most=25)),
        (PartialOptions(0), PartialOptions(), refuse(Why.BAD_STAKE, least=10, most=100)),
    ],
)
def test_options_come_from_the_host_then_the_server_then_the_rules(wishes, usual, chosen):
    assert choose(wishes, usual) == chosen
