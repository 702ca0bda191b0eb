"""The dice and cards in text: application emoji once they are uploaded, and Unicode until then."""

from importlib.resources import files

from schimmel.game.pieces import FACES, Throw

_KEYCAP = "\ufe0f\u20e3"  # makes an emoji of the digit before it

UNICODE = {
    "horse": "🐴",
    "inn": "🏠",
    "hammer": "🔨",
    "bell": "🔔",
    "hammer_and_bell": "⚒️",
    "back": "🎴",
    **{f"die_{number}": f"{number}{_KEYCAP}" for number in range(1, 7)},
    "die_hammer": "🔨",
    "die_bell": "🔔",
    "die_blank": "⬜",
    "coin": "🪙",
    "gavel": "📣",
    "candle": "🕯️",
    "candle_unlit": "▫️",
    "shamash": "🔥",
}


def image(name: str) -> bytes:
    """Return the PNG file that is uploaded as this icon's emoji."""
    path = files("schimmel_data") / "art" / "emoji" / f"{name}.png"
    return path.read_bytes()


class Icons(dict[str, str]):
    """The text that draws each icon, by its name in `UNICODE`."""

    def __init__(self) -> None:
        super().__init__(UNICODE)

    def dice(self, throw: Throw) -> str:
        """Draw all eight dice, the blank ones too."""
        showing = throw.faces
        blank = self["die_blank"]
        dice = [self[f"die_{face}"] if face in showing else blank for face in FACES]
        return " ".join(dice)

    def faces(self, throw: Throw) -> str:
        """Draw only the dice that show a face, or one blank die if none does."""
        if throw.blank:
            return self["die_blank"]
        return " ".join(self[f"die_{face}"] for face in throw.faces)
