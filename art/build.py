"""Render the drawings into the PNG files that the bot ships."""

import io
from pathlib import Path

import resvg_py
from PIL import Image

from art.drawings import CARDS, EMOJI, cover

FOLDER = Path(__file__).parents[1] / "data" / "schimmel_data" / "art"

SETS = ((FOLDER, CARDS, 400), (FOLDER / "emoji", EMOJI, 128), (FOLDER, {"cover": cover()}, 800))

for folder, drawings, width in SETS:
    folder.mkdir(parents=True, exist_ok=True)
    for name, drawing in drawings.items():
        rendered = bytes(resvg_py.svg_to_bytes(svg_string=drawing, width=width))
        Image.open(io.BytesIO(rendered)).save(folder / f"{name}.png", optimize=True)
    print(f"{len(drawings)} pictures in {folder}")
