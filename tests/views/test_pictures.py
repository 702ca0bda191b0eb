import io

import pytest
from PIL import Image

from schimmel.text.catalogue import LANGUAGES, words_for
from schimmel.views.calls import Scene
from schimmel.views.icons import Icons
from schimmel.views.pictures import scenes
from schimmel.views.pictures.canvas import labels, legible
from schimmel.views.theme import Theme
from tests.rigs.games import throwing

GAME = throwing("0123456789").finish().game


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scene", Scene)
def test_each_scene_is_a_small_png_with_alt_text_that_names_a_player(scene, language):
    picture = scenes.draw(scene, GAME, Theme(words_for(language), Icons()))
    assert Image.open(io.BytesIO(picture.data)).width == 960
    assert len(picture.data) < 500_000
    assert "player " in picture.description


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        *[("Würfel 🎲", "Würfel"), ("שרה", "שרה"), ("𝓐nna", "Anna"), ("Rene\u0301", "René")],
        *[(name, None) for name in ("Nguyễn", "Борис", "美咲", "ليلى", "Ann 美", "🎲")],
    ],
)
def test_a_name_is_drawn_whole_or_not_at_all(name, drawn):
    assert legible(name) == drawn


def test_a_name_too_long_for_its_place_or_alike_once_drawn_gets_a_mark():
    drawn, legend = labels(["Ann", "W" * 32, "Bo 🎲", "Bo 🐴"], words_for("en"))
    assert drawn == ["Ann", "No. 2", "No. 3", "No. 4"]
    assert "W" * 32 in legend
