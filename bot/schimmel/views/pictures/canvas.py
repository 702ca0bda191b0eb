"""A sheet of framed paper to draw on. It brings its own ground, so it suits any theme.

Every position and size in this package is in pixels, and `y` counts down from the top.
"""

import io
from functools import cache
from importlib.resources import files

from bidi import get_display
from PIL import Image, ImageDraw

from schimmel.views.panel import Attachment
from schimmel.views.pictures.lettering import fits, font
from schimmel.views.theme import Theme

WIDTH = 960
MIDDLE = WIDTH // 2

PAPER = "#f4ead2"
INK = "#2b1d14"
FADED = "#d9caa6"
GOLD = "#b8892e"
RED = "#9c2f24"
BLUE = "#27478f"

# Pillow's names for the point of a text that `x` and `y` give.
_CENTRE = "mm"
LEFT_END = "lm"
RIGHT_END = "rm"

_GOLD_LINE_INSET_PIXELS = 17
_CORNER_RADIUS_PIXELS = 11
_SHRINK_STEP_PIXELS = 2
_PNG_COMPRESSION_LEVEL = 3  # of 9: speed matters more than size


class Canvas:
    def __init__(self, height: int, title: str, theme: Theme) -> None:
        self.image = Image.new("RGB", (WIDTH, height), PAPER)
        self.pen = ImageDraw.Draw(self.image)
        self._right_to_left = theme.words.right_to_left
        trim = BLUE if theme.festival else RED
        self._draw_frame(trim)
        self.text(title, x=MIDDLE, y=68, size=52, room=WIDTH - 100, colour=trim)

    def from_reading_side(self, distance: int) -> int:
        """Return the `x` that lies this far from the side where the language starts a line."""
        if self._right_to_left:
            return WIDTH - distance
        return distance

    def art(self, name: str, *, middle: int, top: int, width: int) -> None:
        """Paste a drawing from schimmel_data/art, scaled to `width`."""
        art = _scaled_art(name, width)
        self.image.paste(art, (middle - width // 2, top), mask=art)

    def text(
        self,
        text: str,
        *,
        x: float,
        y: float,
        size: int,
        room: int,
        colour: str = INK,
        anchor: str = _CENTRE,
    ) -> None:
        """Write one line, made smaller and then shorter until it is no wider than `room`."""
        smallest = size // 2
        while size > smallest and not fits(text, size=size, room=room):
            size -= _SHRINK_STEP_PIXELS
        while len(text) > 2 and not fits(text, size=size, room=room):
            text = f"{text[:-2]}…"  # one letter fewer, since the dots take a place too
        left_to_right = str(get_display(text))
        self.pen.text((x, y), left_to_right, fill=colour, font=font(size), anchor=anchor)

    def attachment(self, name: str, description: str) -> Attachment:
        """Return the picture as the file `name`.png, with `description` as its alt text."""
        file = io.BytesIO()
        self.image.save(file, "PNG", compress_level=_PNG_COMPRESSION_LEVEL)
        return Attachment(name=f"{name}.png", data=file.getvalue(), description=description)

    def _draw_frame(self, trim: str) -> None:
        """Draw a band at the edge, and inside it a gold line with a diamond at each corner."""
        last_x = WIDTH - 1
        last_y = self.image.height - 1
        self.pen.rectangle((0, 0, last_x, last_y), outline=trim, width=10)
        inset = _GOLD_LINE_INSET_PIXELS
        self.pen.rectangle((inset, inset, last_x - inset, last_y - inset), outline=GOLD, width=2)
        for x in (inset, last_x - inset):
            for y in (inset, last_y - inset):
                circle = (x, y, _CORNER_RADIUS_PIXELS)
                self.pen.regular_polygon(circle, n_sides=4, rotation=45, fill=GOLD)


@cache
def _scaled_art(name: str, width: int) -> Image.Image:
    path = files("schimmel_data") / "art" / f"{name}.png"
    with path.open("rb") as file:
        art = Image.open(file).convert("RGBA")
    height = art.height * width // art.width
    return art.resize((width, height), Image.Resampling.LANCZOS)
