"""A sheet of framed paper to draw on. It brings its own ground, so it suits any theme."""

import io
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

import fontpkg
from bidi import get_display
from PIL import Image, ImageDraw, ImageFont

from schimmel.text.catalogue import Words
from schimmel.text.markup import plain, tidy
from schimmel.views.panel import Attachment
from schimmel.views.theme import Theme

WIDTH = 960
_NAME_ROOM = 170  # under a card
PAPER, INK, FADED, GOLD, RED, BLUE = (
    "#f4ead2",
    "#2b1d14",
    "#d9caa6",
    "#b8892e",
    "#9c2f24",
    "#27478f",
)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the one that every Pillow has. `text` orders the letters for it.
    path = fontpkg.path("Frank Ruhl Libre")
    font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([700])
    return font


@lru_cache(maxsize=512)
def _has_letter(letter: str) -> bool:
    font = _font(16)
    return letter == " " or bytes(font.getmask(letter)) != bytes(font.getmask("\uffff"))


def legible(name: str) -> str | None:
    """The name in plain letters and without emoji. None if the font lacks any of its letters."""
    name = unicodedata.normalize("NFKC", tidy(name).replace("\ufe0f", ""))
    lost = (letter for letter in name if not _has_letter(letter))
    if any(unicodedata.category(letter)[0] in "LMN" for letter in lost):
        return None
    return " ".join("".join(filter(_has_letter, name)).split()) or None


def labels(names: Sequence[str], words: Words) -> tuple[list[str], str]:
    """What to draw for each person, and a legend for those who are drawn as a number."""
    drawn = [legible(name) for name in names]
    found, legend = [], []
    for number, (name, label) in enumerate(zip(names, drawn, strict=True), 1):
        if label is None or drawn.count(label) > 1 or _font(18).getlength(label) > _NAME_ROOM:
            label = words("picture-mark", number=number)
            legend.append(f"{label} = {plain(name)}")
        found.append(label)
    return found, words.lines(f"-# {' · '.join(legend)}") if legend else ""


@cache
def _art(name: str, width: int) -> Image.Image:
    with (files("schimmel_data") / "art" / f"{name}.png").open("rb") as file:
        art = Image.open(file).convert("RGBA")
    return art.resize((width, art.height * width // art.width), Image.Resampling.LANCZOS)


class Canvas:
    def __init__(self, height: int, title: str, theme: Theme) -> None:
        self.image = Image.new("RGB", (WIDTH, height), PAPER)
        self.pen = ImageDraw.Draw(self.image)
        self._right_to_left = theme.words.right_to_left
        trim = BLUE if theme.festival else RED
        self.pen.rectangle((0, 0, WIDTH - 1, height - 1), outline=trim, width=10)
        self.pen.rectangle((17, 17, WIDTH - 18, height - 18), outline=GOLD, width=2)
        for x in (17, WIDTH - 18):
            for y in (17, height - 18):
                self.pen.regular_polygon((x, y, 11), 4, rotation=45, fill=GOLD)
        self.text(WIDTH // 2, 68, title, 52, WIDTH - 100, trim)

    def across(self, x: int) -> int:
        """`x` from the side where reading starts."""
        return WIDTH - x if self._right_to_left else x

    def art(self, name: str, x: int, top: int, width: int) -> None:
        art = _art(name, width)
        self.image.paste(art, (x - width // 2, top), art)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: int,
        room: int,
        colour: str = INK,
        anchor: str = "mm",
    ) -> None:
        """One line, made smaller and then shorter until it fits `room`."""
        smallest = size // 2
        while size > smallest and _font(size).getlength(text) > room:
            size -= 2
        while len(text) > 2 and _font(size).getlength(text) > room:
            text = f"{text[:-2]}…"
        self.pen.text((x, y), str(get_display(text)), colour, _font(size), anchor)

    def attachment(self, name: str, description: str) -> Attachment:
        data = io.BytesIO()
        self.image.save(data, "PNG", compress_level=3)
        return Attachment(f"{name}.png", data.getvalue(), description)
