"""The picture at the end of an event, or of a season."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from schimmel.views.panel import Attachment
from schimmel.views.pictures.canvas import INK, MIDDLE, WIDTH, Canvas
from schimmel.views.pictures.lettering import labels, legible
from schimmel.views.theme import Ranked, Theme

_HEIGHT_PIXELS = 570
_FLOOR_Y = 530
_STEP_WIDTH_PIXELS = 280
_INNER_LINE_INSET_PIXELS = 12
_NAME_ABOVE_STEP_PIXELS = 34


@dataclass(frozen=True, slots=True)
class _Step:
    top: int
    colour: str


_STEP_OF_PLACE = {
    1: _Step(top=350, colour="#dcb350"),  # gold
    2: _Step(top=400, colour="#c5c3bd"),  # silver
    3: _Step(top=436, colour="#c48e5c"),  # bronze
}
_MIDDLES_X = (MIDDLE, 200, WIDTH - 200)


def draw(title: str, ranked: Sequence[Ranked], theme: Theme) -> Attachment | None:
    """Draw up to three. A place that is shared by more than there is room for is left out."""
    words = theme.words
    first_without_room = min((one.place for one in ranked[len(_MIDDLES_X) :]), default=math.inf)
    shown = [one for one in ranked if one.place < first_without_room]
    if not shown:
        return None
    canvas = Canvas(_HEIGHT_PIXELS, legible(title) or words("title"), theme)
    canvas.art("horse", middle=MIDDLE, top=112, width=120)
    names = theme.bare_names(ranked)[: len(shown)]
    drawn_names, legend = labels(names, words)
    described = []
    for index, one in enumerate(shown):
        _draw_step(canvas, _MIDDLES_X[index], one.place, drawn_names[index])
        described.append(f"{one.place}. {names[index]}")
    description = words("picture-podium-alt", places=", ".join(described))
    return replace(canvas.attachment("podium", description), legend=legend)


def _draw_step(canvas: Canvas, middle: int, place: int, name: str) -> None:
    step = _STEP_OF_PLACE[place]
    left = middle - _STEP_WIDTH_PIXELS // 2
    right = middle + _STEP_WIDTH_PIXELS // 2
    canvas.pen.rectangle((left, step.top, right, _FLOOR_Y), fill=step.colour, outline=INK, width=3)
    inset = _INNER_LINE_INSET_PIXELS
    inner_line = (left + inset, step.top + inset, right - inset, _FLOOR_Y - inset)
    canvas.pen.rectangle(inner_line, outline=INK)
    canvas.text(str(place), x=middle, y=(step.top + _FLOOR_Y) // 2, size=64, room=100)
    canvas.text(name, x=middle, y=step.top - _NAME_ABOVE_STEP_PIXELS, size=44, room=270)
