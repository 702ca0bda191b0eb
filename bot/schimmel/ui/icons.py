"""The dice and cards in text: application emoji once they are uploaded, and Unicode until then."""

import hashlib
import logging
from importlib.resources import files

import discord

from schimmel.game.pieces import FACES, Throw
from schimmel.ui.limits import Limits
from schimmel.ui.outlet import DISCORD_FAULTS

log = logging.getLogger(__name__)

_UNICODE = {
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
        self._icons = dict(_UNICODE)

    def __getitem__(self, name: str) -> str:
        return self._icons[name]

    def dice(self, throw: Throw) -> str:
        showing = throw.faces
        return " ".join(self[f"die_{face if face in showing else 'blank'}"] for face in FACES)

    def faces(self, throw: Throw) -> str:
        return "".join(self[f"die_{face}"] for face in throw.faces or ["blank"])

    async def install(self, client: discord.Client, limits: Limits, upload: bool) -> bool:
        """Use the emoji that the application has, and upload the rest. Return if all are in."""
        try:
            await limits.turn()
            owned = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
            for name in _UNICODE:
                # The hash in the name makes changed art a new emoji.
                art = image(name)
                label = f"{name}_{hashlib.sha256(art).hexdigest()[:4]}"
                if label not in owned:
                    if not upload:
                        return False
                    await limits.turn()
                    owned[label] = await client.create_application_emoji(name=label, image=art)
                self._icons[name] = str(owned[label])
        except DISCORD_FAULTS as error:
            log.warning("Could not upload the dice and cards, so Unicode stands in: %s", error)
            return False
        return True
