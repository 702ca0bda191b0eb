import re
from dataclasses import replace

import pytest

from schimmel.game.payments import settle
from schimmel.game.pieces import Card, Throw
from schimmel.game.rulings import Position
from schimmel.game.state import Sale
from schimmel.text.catalogue import LANGUAGES, words_for
from schimmel.views import narration
from schimmel.views.icons import Icons
from schimmel.views.theme import Theme
from tests.rigs.games import showing, throwing

SALES = tuple(Sale(buyer, 1) for buyer in (0, 1, 2, 1, 2))
GAME = replace(throwing("ABC").game, cards=tuple(Card), sales=SALES)


def told(throw, thrower=2, rules="classic", inn_open=False, language="en"):
    """With 3 in the pot. A has the Horse, B the Inn and the Bell, and C the rest and 4 coins."""
    _, result = settle(Position(rules, GAME.holders, (9, 9, 4), 3, inn_open), thrower, throw)
    sentence = narration.throw(GAME, result, Theme(words_for(language), Icons()))
    return re.sub(r"\*\*|[\u2068\u2069]|player ", "", sentence)


@pytest.mark.parametrize(
    ("faces", "table", "sentence"),
    [
        ("2", {}, "C throws 2 and takes it from the pot."),
        ("2 bell", {}, "C throws 2 with the bell. B (Bell) takes 2 from the pot."),
        ("1 2", {}, "C throws 3: exactly the pot! C takes 3 from the pot."),
        ("5", {}, "more than the 3 in the pot. The Inn opens! C pays 2 to B (Inn)."),
        ("5 6", {"inn_open": True}, "pot. C owes 8 to B (Inn), but can pay only 4."),
        ("5 bell", {}, "B (Bell) would pay their own Inn, so nothing moves."),
        ("hammer", {"thrower": 1}, "no number. C (Hammer) pays 1 to A (White Horse)."),
        ("", {"thrower": 0}, "Everyone else owes 1 to A (White Horse), who collects 2."),
        ("", {"rules": "victorian"}, "who collects 2. A (White Horse) pays 1 to B (Inn)."),
    ],
)
def test_a_throw_is_explained(faces, table, sentence):
    assert told(showing(faces.split()), **table).endswith(sentence)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", ["classic", "victorian"])
@pytest.mark.parametrize("inn_open", [False, True])
def test_every_throw_has_a_sentence_with_its_sum(language, rules, inn_open):
    for throw in map(Throw, range(256)):
        assert str(throw.sum or "C") in told(throw, 2, rules, inn_open, language)


def test_the_sentence_says_which_dice_show():
    assert told(showing([])).startswith("C throws all blanks.")
    assert told(showing(["bell"])).startswith("C throws the bell and no number.")


def test_fines_go_to_the_inn_once_it_is_open():
    assert told(showing([]), inn_open=True).endswith("C pays 1 to B (Inn).")
