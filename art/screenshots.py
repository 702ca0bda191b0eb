"""Photograph the real boards in SimCord's preview, as a phone shows them.

With no argument it renews the pictures in docs/images. Given a folder, it puts every scene there,
in the languages that follow it or else in all, to be looked over.
"""

import asyncio
import io
import shutil
import sys
import tempfile
from datetime import UTC, datetime
from functools import partialmethod
from pathlib import Path
from typing import ClassVar

from PIL import Image
from playwright.async_api import BrowserType
from simcord.backend.cdn import CDN_BASE

from schimmel.views import icons
from tests.rigs.club import Club, open_club
from tests.rigs.tournament import event_of, everyone, play_round

DOCS = Path(__file__).parents[1] / "docs" / "images"
WIDTHS = {"phone": 390, "desktop": 820}
SHOWN = {
    "game": ["en-auction-phone", "he-throws-phone", "en-end-phone"],
    "moments": ["en-cards-desktop", "en-chart-desktop"],
    "event": ["en-sign-up-phone", "en-round-phone", "en-podium-phone"],
}
IN_DOCS = {shot for shots in SHOWN.values() for shot in shots}
SEED = 8  # one whose first game opens the Inn
FIRST_GAME = ("lobby", "first-lot", "auction", "first-throw", "throws", "result")
TABLE_BOARDS = (*FIRST_GAME, "again", "end")
EVENT_BOARDS = ("sign-up", "round", "between-nights", "check-in", "last-night", "standings")
TALLEST = dict.fromkeys(TABLE_BOARDS, 480) | dict.fromkeys(EVENT_BOARDS, 560)  # of a phone's 720
DESCRIPTION = "Eight nights, and a box of sufganiyot for the champion."
NAMES = {
    "en": ["latke_fan", "Dreidel", "night owl", "sufganiya"],
    "de": ["Würfelglück", "Dreidel", "Nachteule", "Krapfen"],
    "he": ["סביבון", "Dreidel 7", "ינשוף", "sufganiya"],
    "nl": ["Oliebol", "Dreidel", "nachtuil", "appelflap"],
}
CHAT = {
    "en": ["the inn again?!", "told you"],
    "de": ["schon wieder das Wirtshaus", "sag ich doch"],
    "he": ["שוב הפונדק?!", "אמרתי לך"],
    "nl": ["alweer de herberg?!", "ik zei het toch"],
}


class Camera:
    too_tall: ClassVar[list[str]] = []

    def __init__(self, club: Club, folder: Path, language: str, everything: bool) -> None:
        self.club, self.folder, self.language = club, folder, language
        self.everything = everything

    async def shoot(self, scene: str, message: object) -> None:
        club = self.club
        # SimCord does not keep uploaded images, so it is handed them again.
        assets = {
            f"{CDN_BASE}/emojis/{emoji.id}.png": ("emoji.png", icons.image(emoji.name[:-5]))
            for emoji in club.env.backend.application_emojis.values()
        }
        name = f"{self.language}-{scene}"
        if not (
            self.everything or scene in TALLEST or any(one.startswith(name) for one in IN_DOCS)
        ):
            return
        history = club.channel.history(viewer=club.owner)
        target = next((m for m in history if message and m.id == message.id), None)
        layout = "message" if message else "channel"
        async with club.env.preview(
            club.channel, viewers=[club.owner], assets=assets, layout=layout
        ) as preview:
            for device, width in WIDTHS.items():
                if device != "phone" and f"{name}-{device}" not in IN_DOCS:
                    continue
                path = self.folder / f"{self.language}-{scene}-{device}.png"
                size = (width, 1200 if message else 720)
                mode = "surface" if message else "viewport"
                await preview.screenshot(
                    path, target=target, mode=mode, viewport=size, allow_incomplete=True
                )
        with Image.open(self.folder / f"{self.language}-{scene}-phone.png") as shot:
            if shot.height > TALLEST.get(scene, shot.height):
                self.too_tall.append(f"{self.language} {scene}: {shot.height} px")

    async def board(self, scene: str) -> None:
        await self.shoot(scene, self.club.boards()[-1])

    async def phone(self, scene: str) -> None:
        """The channel, as much of it as a phone shows."""
        await self.shoot(scene, None)

    async def private(self, scene: str) -> None:
        await self.shoot(scene, self.club.messages(self.club.channel)[-1])

    async def picture(self, scene: str) -> None:
        await self.shoot(scene, [m for m in self.club.chat() if m.attachments][-1])


async def game(camera: Camera, players: list) -> None:
    club = camera.club
    await club.lobby(players)
    await camera.board("lobby")
    await club.press(club.owner, club.words("button-more"))
    await camera.private("more")
    await club.press(players[0], club.words("button-start"))
    await camera.board("first-lot")
    for buyer, price in ((1, 11), (0, 9)):
        await club.sell(players[buyer], price, players)
    await club.say(players[3], "pass")
    await club.say(players[2], "12")
    await camera.board("auction")
    await club.wait(25)
    for buyer, price in ((3, 8), (1, 13)):
        await club.sell(players[buyer], price, players)
    await camera.picture("cards")
    await club.press(club.thrower(players), club.words("button-roll"))
    await camera.board("first-throw")
    while not club.game().inn_open:
        await club.press(club.thrower(players), club.words("button-roll"))
    await camera.picture("inn")
    await camera.board("throws")
    await club.press(players[1], club.words("button-auto-roll"))
    for player, line in zip(players, CHAT[camera.language], strict=False):
        await club.say(player, line)
    await camera.phone("chat")
    await club.finish(players)
    await camera.picture("chart")
    await camera.board("result")
    await club.press(players[0], club.words("button-again"))
    await camera.board("again")
    for player in players[1:]:
        await club.press(player, club.words("button-join"))
    await club.wait(4)
    for lot in range(5):
        await club.sell(players[lot % 4], 9, players)
    await club.finish(players)
    await camera.board("end")
    await club.press(club.owner, club.words("button-details"))
    await camera.shoot("details", club.messages(club.channel)[-2])
    await club.slash(club.owner, "leaderboard", by="season")
    await camera.private("season")
    await club.slash(club.owner, "rules")
    await camera.private("rules")


async def event(camera: Camera, players: list) -> None:
    """The last two nights of Hanukkah for ten, with two sittings."""
    club = camera.club
    players = players + club.members("gelt", "candle", "menorah", "applesauce", "spinner", "oil")
    seventh_night = datetime(2026, 12, 10, 15, tzinfo=UTC).timestamp()
    await club.restart(downtime=seventh_night - club.bot.clock.now())
    await club.slash(club.owner, "settings", timezone="Israel")
    plan = {"prize": 500, "second_prize": 200, "rounds": 1, "description": DESCRIPTION}
    await club.slash(
        club.owner, "event holiday", preset="hanukkah", also_at="20:00 New York", **plan
    )
    await everyone(club, club.words("button-join"), players)
    await camera.board("sign-up")
    await club.press(club.owner, club.words("button-schedule"))
    await camera.private("schedule")
    await club.slash(club.owner, "event edit", clear="also_at")
    for night in (7, 8):
        await club.restart(downtime=event_of(club).start - 900 - club.bot.clock.now())
        await everyone(club, club.words("button-check-in"), players)
        await camera.board("check-in")
        for number in range(2):
            await club.slash(club.owner, "event start")
            if number == 1:
                await camera.board("round" if night == 7 else "last-night")
            await play_round(club, players)
        await camera.board("between-nights" if night == 7 else "standings")
    await camera.picture("podium")


async def photograph(folder: Path, everything: bool, languages: list[str] | None = None) -> None:
    for language in languages or NAMES:
        with tempfile.TemporaryDirectory() as scratch:
            async with open_club(Path(scratch, "s.db"), SEED, language, art=True) as club:
                club.env.backend.users[club.bot.user.id].name = "Schimmel"
                camera, players = (
                    Camera(club, folder, language, everything),
                    club.members(*NAMES[language]),
                )
                await game(camera, players)
                await event(camera, players)


def side_by_side(paths: list[Path]) -> bytes:
    shots = [Image.open(path).convert("RGB") for path in paths]
    size = sum(shot.width for shot in shots), max(shot.height for shot in shots)
    sheet, x, data = Image.new("RGB", size, shots[0].getpixel((1, 1))), 0, io.BytesIO()
    for shot in shots:
        sheet.paste(shot, (x, 0))
        x += shot.width
    sheet.save(data, "PNG", optimize=True)
    return data.getvalue()


def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        sys.exit("Install Chromium, so that `chromium` is on the PATH.")
    BrowserType.launch = partialmethod(BrowserType.launch, executable_path=chromium)
    if sys.argv[1:]:
        Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
        asyncio.run(photograph(Path(sys.argv[1]), everything=True, languages=sys.argv[2:]))
        return
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(photograph(Path(scratch), everything=False))
        DOCS.mkdir(exist_ok=True)
        for name, shots in SHOWN.items():
            sheet = side_by_side([Path(scratch, f"{shot}.png") for shot in shots])
            (DOCS / f"{name}.png").write_bytes(sheet)


if __name__ == "__main__":
    main()
    sys.exit(", ".join(Camera.too_tall) or 0)
