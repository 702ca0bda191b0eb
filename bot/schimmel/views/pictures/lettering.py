"""The pictures' font, and which names it can draw."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

import fontpkg
from PIL import ImageFont

from schimmel.text.catalogue import Words
from schimmel.text.markup import dotted, plain, small_print, tidy

NAME_ROOM_PIXELS = 170  # under a card, which is the tightest place
_SMALLEST_NAME_PIXELS = 18  # a name that would have to be smaller is drawn as a number
_BOLD_WEIGHT = 700
_PROBE_SIZE_PIXELS = 16  # any size tells whether the font has a letter
_REMEMBERED_LETTERS = 512
_NO_LETTER = "\uffff"  # no font has it, so it draws as the box for a missing letter
_EMOJI_SELECTOR = "\ufe0f"
_SPELLING_CATEGORIES = ("L", "M", "N")  # Unicode's letters, combining marks and numbers


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the one that every Pillow has. `Canvas.text` orders the letters for it.
    path = fontpkg.path("Frank Ruhl Libre")
    loaded = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    loaded.set_variation_by_axes([_BOLD_WEIGHT])
    return loaded


def fits(text: str, *, size: int, room: int) -> bool:
    return font(size).getlength(text) <= room


def legible(name: str) -> str | None:
    """Return the name in plain letters and without emoji.

    Returns None if the font lacks any of its letters, or if nothing is left.
    """
    name = tidy(name).replace(_EMOJI_SELECTOR, "")
    kept = ""
    for character in unicodedata.normalize("NFKC", name):
        if _font_has(character):
            kept += character
        elif unicodedata.category(character).startswith(_SPELLING_CATEGORIES):
            return None
    return " ".join(kept.split()) or None


def labels(names: Sequence[str], words: Words) -> tuple[list[str], str]:
    """Return what to draw for each person, and a legend for those who are drawn as a number."""
    legible_names = [legible(name) for name in names]
    drawn = []
    legend = []
    for index, label in enumerate(legible_names):
        if label is None or legible_names.count(label) > 1 or _too_long(label):
            label = words("picture-mark", number=index + 1)
            legend.append(f"{label} = {plain(names[index])}")
        drawn.append(label)
    if not legend:
        return drawn, ""
    return drawn, words.lines(small_print(dotted(legend)))


def _too_long(name: str) -> bool:
    return not fits(name, size=_SMALLEST_NAME_PIXELS, room=NAME_ROOM_PIXELS)


@lru_cache(maxsize=_REMEMBERED_LETTERS)
def _font_has(character: str) -> bool:
    probe = font(_PROBE_SIZE_PIXELS)
    return character == " " or bytes(probe.getmask(character)) != bytes(probe.getmask(_NO_LETTER))
