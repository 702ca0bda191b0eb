import asyncio
import threading

from schimmel.delivery.picture_queue import PictureQueue
from schimmel.views.calls import Scene
from schimmel.views.pictures import scenes
from tests.rigs.games import throwing

GAME = throwing("0123456789").finish().game


async def test_drawing_leaves_the_loop_free_and_a_long_queue_goes_without(monkeypatch):
    go_on, queue = threading.Event(), PictureQueue(draws=True)

    def draw_when_told(*_):
        assert go_on.wait(10)
        return "picture"

    monkeypatch.setattr(scenes, "draw", draw_when_told)
    wanted = [asyncio.create_task(queue.scene(Scene.END, GAME, None)) for _ in range(9)]
    assert await wanted[-1] is None
    go_on.set()
    assert await asyncio.gather(*wanted[:-1]) == ["picture"] * 8
    queue.close()


async def test_nothing_is_drawn_during_a_rush_of_answers(monkeypatch):
    answered, queue = asyncio.Event(), PictureQueue(draws=True)
    monkeypatch.setattr(scenes, "draw", lambda *_: "picture")
    answers = [asyncio.create_task(answered.wait()) for _ in range(50)]
    for answer in answers:
        queue.give_way_to(answer)
    assert await queue.scene(Scene.END, GAME, None) is None
    answered.set()
    await asyncio.wait(answers)
    assert await queue.scene(Scene.END, GAME, None) == "picture"
    queue.close()


async def test_a_bot_without_art_draws_nothing(monkeypatch):
    queue = PictureQueue(draws=False)
    monkeypatch.setattr(scenes, "draw", lambda *_: "picture")
    assert await queue.scene(Scene.END, GAME, None) is None
    queue.close()


async def test_of_nine_pictures_at_once_the_last_is_dropped_and_a_later_one_is_drawn(monkeypatch):
    queue = PictureQueue(draws=True)
    monkeypatch.setattr(scenes, "draw", lambda *_: "picture")
    pictures = await asyncio.gather(*(queue.scene(Scene.END, GAME, None) for _ in range(9)))
    assert pictures == ["picture"] * 8 + [None]
    assert await queue.scene(Scene.END, GAME, None) == "picture"
    queue.close()
