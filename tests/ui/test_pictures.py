import asyncio
import io
import threading

import pytest
from PIL import Image

from schimmel.ui.icons import Icons
from schimmel.ui.look import Look
from schimmel.ui.pictures import scenes
from schimmel.ui.pictures.canvas import legible
from schimmel.ui.studio import Scene, Studio
from schimmel.ui.words import LANGUAGES, words_for
from tests.rigs.games import throwing

GAME = throwing("0123456789").finish().game


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scene", Scene)
def test_each_scene_is_a_small_png_with_alt_text_that_names_a_player(scene, language):
    picture = scenes.draw(scene, GAME, Look(words_for(language), Icons()))
    assert Image.open(io.BytesIO(picture.data)).width == 960
    assert len(picture.data) < 500_000
    assert "player " in picture.description


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("Würfel 🎲", "Würfel"), ("שרה", "שרה"), ("骰子", "Player 1"), ("🎲", "Player 1")],
)
def test_a_name_that_the_font_lacks_is_not_drawn_as_boxes(name, drawn):
    assert legible(name, "Player 1") == drawn


async def test_drawing_leaves_the_loop_free_and_a_long_queue_goes_without(monkeypatch):
    go_on, studio = threading.Event(), Studio(draws=True)
    monkeypatch.setattr(scenes, "draw", lambda *_: go_on.wait(10) and "picture")
    wanted = [asyncio.create_task(studio.scene(Scene.END, GAME, None)) for _ in range(9)]
    assert await wanted[-1] is None
    go_on.set()
    assert await asyncio.gather(*wanted[:-1]) == ["picture"] * 8
    studio.close()


async def test_nothing_is_drawn_during_a_rush_of_answers(monkeypatch):
    answered, studio = asyncio.Event(), Studio(draws=True)
    monkeypatch.setattr(scenes, "draw", lambda *_: "picture")
    answers = [asyncio.create_task(answered.wait()) for _ in range(50)]
    for answer in answers:
        studio.give_way_to(answer)
    assert await studio.scene(Scene.END, GAME, None) is None
    answered.set()
    await asyncio.wait(answers)
    assert await studio.scene(Scene.END, GAME, None) == "picture"
    studio.close()
