"""The picture at the end of an event, or of a season."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from schimmel.views.panel import Attachment
from schimmel.views.pictures.canvas import INK, MIDDLE, WIDTH, Canvas
from schimmel.views.pictures.lettering import labels, legible
from schimmel.views.theme import Named, Theme

_HEIGHT_PIXELS = 570
_FLOOR_Y = 530
_STEP_WIDTH_PIXELS = 280
_INNER_LINE_INSET_PIXELS = 12
_NAME_ABOVE_STEP_PIXELS = 34


@dataclass(frozen=True, slots=True)
class _Step:
    middle: int
    top: int
    colour: str


_STEPS = (
    _Step(middle=MIDDLE, top=350, colour="#dcb350"),  # gold
    _Step(middle=200, top=400, colour="#c5c3bd"),  # silver
    _Step(middle=WIDTH - 200, top=436, colour="#c48e5c"),  # bronze
)


def draw(title: str, ranked: Sequence[Named], theme: Theme) -> Attachment:
    """Draw the first three of `ranked`, or as many as there are."""
    words = theme.words
    canvas = Canvas(_HEIGHT_PIXELS, legible(title) or words("title"), theme)
    canvas.art("horse", middle=MIDDLE, top=112, width=120)
    names = theme.bare_names(ranked)[: len(_STEPS)]
    drawn_names, legend = labels(names, words)
    described = []
    for index, name in enumerate(names):
        place = index + 1
        _draw_step(canvas, _STEPS[index], place, drawn_names[index])
        described.append(f"{place}. {name}")
    description = words("picture-podium-alt", places=", ".join(described))
    return replace(canvas.attachment("podium", description), legend=legend)


def _draw_step(canvas: Canvas, step: _Step, place: int, name: str) -> None:
    left = step.middle - _STEP_WIDTH_PIXELS // 2
    right = step.middle + _STEP_WIDTH_PIXELS // 2
    canvas.pen.rectangle((left, step.top, right, _FLOOR_Y), fill=step.colour, outline=INK, width=3)
    inset = _INNER_LINE_INSET_PIXELS
    inner_line = (left + inset, step.top + inset, right - inset, _FLOOR_Y - inset)
    canvas.pen.rectangle(inner_line, outline=INK)
    canvas.text(str(place), x=step.middle, y=(step.top + _FLOOR_Y) // 2, size=64, room=100)
    canvas.text(name, x=step.middle, y=step.top - _NAME_ABOVE_STEP_PIXELS, size=44, room=270)
