from dataclasses import replace

import pytest

from schimmel.delivery.components import view_of
from schimmel.events.holidays import Festival, presets
from schimmel.game.payments import settle
from schimmel.game.pieces import Throw
from schimmel.text.catalogue import LANGUAGES, words_for
from schimmel.views import board
from schimmel.views.icons import Icons
from schimmel.views.theme import Theme
from tests.rigs.games import throwing


class UploadedIcons(Icons):
    def __getitem__(self, name):
        return f"<:{name}_abcd:{10**18}>"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_board_that_can_be_fits_a_message(language):
    game = throwing("0123456789", friendly=True).game
    for seat in range(10):
        game = game.with_player(
            seat, name="*" * 32, left=seat > 1, asked_to_cancel=0, auto_roll=True
        )
    _, every_die = settle(replace(game.position, pot=1, purses=(9,) * 10), 0, Throw(255))
    theme = Theme(words_for(language), UploadedIcons(), Festival(presets()["hanukkah"], 8))
    panel = board.board(replace(game, recent=(every_die,)), theme, 0)
    assert view_of(panel).content_length() <= 4000
