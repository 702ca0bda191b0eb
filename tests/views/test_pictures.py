import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageColor

from schimmel.store.rankings import Rung
from schimmel.text.catalogue import LANGUAGES, words_for
from schimmel.views.calls import Scene
from schimmel.views.icons import Icons
from schimmel.views.pictures import podium, scenes
from schimmel.views.pictures.canvas import FADED, PAPER, Canvas
from schimmel.views.pictures.lettering import labels, legible
from schimmel.views.theme import Theme
from tests.rigs.games import showing, throwing
from tests.rigs.reading import ENGLISH, seen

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


def test_names_that_can_all_be_drawn_need_no_legend():
    assert labels(["Ann", "Bo"], words_for("en")) == (["Ann", "Bo"], "")


def test_a_name_that_the_font_lacks_gets_a_mark():
    drawn, legend = labels(["Ann", "美咲"], words_for("en"))
    assert drawn == ["Ann", "No. 2"]
    assert seen(legend) == "-# No. 2 = 美咲"


def test_a_hebrew_picture_starts_from_the_right():
    hebrew = Theme(words_for("he"), Icons())
    assert Canvas(100, "", ENGLISH).from_reading_side(10) == 10
    assert Canvas(100, "", hebrew).from_reading_side(10) == 950


def test_a_text_too_long_for_its_room_stays_inside_it():
    canvas = Canvas(300, "", ENGLISH)
    empty = canvas.image.copy()
    canvas.text("W" * 40, x=480, y=150, size=40, room=100)
    left, _, right, _ = ImageChops.difference(canvas.image, empty).getbbox()
    assert right - left <= 100


def has_label_above_the_plot(game):
    picture = Image.open(io.BytesIO(scenes.draw(Scene.END, game, ENGLISH).data))
    strip = picture.crop((30, 104, 930, 128))
    return len(strip.getcolors(maxcolors=1000)) > 1


def test_the_chart_marks_the_inns_opening_only_if_it_opened():
    game = throwing(price=1).finish().game  # the pot is 5
    five = showing(["5"]).bits
    six = showing(["6"]).bits
    assert has_label_above_the_plot(replace(game, throws=(six, five)))
    assert not has_label_above_the_plot(replace(game, throws=(five,)))


def test_the_stakes_are_at_the_charts_left_edge():
    game = replace(throwing("12", price=1).finish().game, throws=(showing(["5"]).bits,))
    picture = Image.open(io.BytesIO(scenes.draw(Scene.END, game, ENGLISH).data))
    stake_y = 267  # 50 coins, on a scale that ends at 75
    paper_and_grid = (ImageColor.getrgb(PAPER), ImageColor.getrgb(FADED))
    assert picture.getpixel((99, stake_y)) not in paper_and_grid


def placed(*places):
    names = ("Ann", "Bo", "Cy", "Di")
    return [Rung(place, name, name, 0) for place, name in zip(places, names, strict=True)]


def test_a_podium_shows_a_shared_place_whole_or_not_at_all():
    assert podium.draw("Cup", placed(1, 1, 3, 3), ENGLISH).description.endswith("1. Ann, 1. Bo.")
    assert podium.draw("Cup", placed(1, 1, 1, 1), ENGLISH) is None


def test_a_podium_names_the_first_three():
    ranked = placed(1, 2, 3, 4)
    picture = podium.draw("Cup", ranked, ENGLISH)
    assert picture.description == "The winners’ podium: 1. Ann, 2. Bo, 3. Cy."
