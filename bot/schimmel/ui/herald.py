"""The messages beside the board: calls to the players, and the pictures of the big moments."""

import logging
from dataclasses import dataclass

import discord

from schimmel.game.pieces import Card
from schimmel.game.state import Game, Phase
from schimmel.tables.table import Change
from schimmel.ui import narration
from schimmel.ui.look import Look
from schimmel.ui.outlet import DISCORD_FAULTS, Outlet
from schimmel.ui.studio import Scene, Studio

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Call:
    text: str
    mention: tuple[str, ...] = ()  # with nobody to call, it is sent only for its picture
    scene: Scene | None = None
    above_board: bool = False


def calls(change: Change, look: Look) -> list[Call]:
    before, game, words = change.before, change.after, look.words
    if game.phase is Phase.FINISHED:
        return [Call(words.say("call-end"), scene=Scene.END)]
    if game.in_auction and (before is None or before.phase is Phase.LOBBY):
        seal = f"-# {words('seal', seal=game.commitment)}"
        text = words.lines(words("call-auction", players=_mentions(game)), seal)
        # The lobby's board answered a command, and a bid in reply to such a message would not
        # reach a bot that lacks the Message Content intent. So the auction gets a new one.
        return [Call(text, _people(game), above_board=before is not None)]
    if game.phase is not Phase.THROWING or before is None:
        return []
    if before.in_auction:
        text = words.lines(
            words("call-cards", players=_mentions(game)), *narration.sales(game, look)
        )
        return [Call(text, _people(game), Scene.CARDS, above_board=True)]
    found = [
        Call(words.say("call-missed", player=f"<@{now.id}>"), (now.id,))
        for was, now in zip(before.players, game.players, strict=True)
        if now.ever_missed and not was.ever_missed
    ]
    if game.inn_open and not before.inn_open:
        keeper = look.name(game.players[game.holders[Card.INN]])
        found.append(Call(words.say("call-inn", name=keeper), scene=Scene.INN))
    return found


async def announce(
    call: Call,
    game: Game,
    look: Look,
    outlet: Outlet,
    studio: Studio,
    interaction: discord.Interaction | None,
) -> None:
    """A follow-up to the move's own interaction is free of the rate limits, so it comes first."""
    picture = None
    if call.scene and outlet.may("attach_files") and (interaction or outlet.limits.spare):
        picture = await studio.scene(call.scene, game, look)
    try:
        if call.mention:
            await outlet.say(call.text, call.mention, [picture] if picture else [])
        elif picture and interaction:
            await interaction.followup.send(call.text, file=picture.file())
        elif picture:
            await outlet.say(call.text, attachments=[picture])
    except DISCORD_FAULTS as error:
        log.warning("A call was not sent (%s): %s game=%s", error, outlet, game.id)


def _people(game: Game) -> tuple[str, ...]:
    return tuple(player.id for player in game.players if player.playing)


def _mentions(game: Game) -> str:
    return " ".join(f"<@{user}>" for user in _people(game))
