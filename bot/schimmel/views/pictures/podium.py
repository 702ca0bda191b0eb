"""The picture at the end of an event."""

from dataclasses import replace

from schimmel.events.standings import Standing
from schimmel.views.panel import Attachment
from schimmel.views.pictures.canvas import INK, WIDTH, Canvas, labels, legible
from schimmel.views.theme import Theme

# Each step's middle, top and colour, from first place to third.
_STEPS = ((WIDTH // 2, 350, "#dcb350"), (200, 400, "#c5c3bd"), (WIDTH - 200, 436, "#c48e5c"))
_FLOOR = 530


def draw(title: str, ranked: list[Standing], theme: Theme) -> Attachment:
    words = theme.words
    canvas = Canvas(570, legible(title) or words("title"), theme)
    canvas.art("horse", WIDTH // 2, 112, 120)
    described, bare = [], theme.bare_names(ranked)[: len(_STEPS)]
    names, legend = labels(bare, words)
    for number, (name, (x, top, colour)) in enumerate(zip(names, _STEPS, strict=False), 1):
        canvas.pen.rectangle((x - 140, top, x + 140, _FLOOR), colour, INK, 3)
        canvas.pen.rectangle((x - 128, top + 12, x + 128, _FLOOR - 12), outline=INK)
        canvas.text(x, (top + _FLOOR) // 2, str(number), 64, 100)
        canvas.text(x, top - 34, name, 44, 270)
        described.append(f"{number}. {bare[number - 1]}")
    alt = words("picture-podium-alt", places=", ".join(described))
    return replace(canvas.attachment("podium", alt), legend=legend)
