"""The dice and cards in text: application emoji once they are uploaded, and Unicode until then."""

from importlib.resources import files

from schimmel.game.pieces import FACES, Throw

UNICODE = {
    "horse": "🐴",
    "inn": "🏠",
    "hammer": "🔨",
    "bell": "🔔",
    "hammer_and_bell": "⚒️",
    "back": "🎴",
    **{f"die_{number}": f"{number}\ufe0f\u20e3" for number in range(1, 7)},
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
    return (files("schimmel_data") / "art" / "emoji" / f"{name}.png").read_bytes()


class Icons:
    def __init__(self) -> None:
        self._icons = dict(UNICODE)

    def __getitem__(self, name: str) -> str:
        return self._icons[name]

    def __setitem__(self, name: str, emoji: str) -> None:
        self._icons[name] = emoji

    def dice(self, throw: Throw) -> str:
        showing = throw.faces
        return " ".join(self[f"die_{face if face in showing else 'blank'}"] for face in FACES)

    def faces(self, throw: Throw) -> str:
        return "".join(self[f"die_{face}"] for face in throw.faces or ["blank"])
