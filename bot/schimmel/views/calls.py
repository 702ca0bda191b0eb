"""The messages beside the board: calls to the players, and the pictures of the big moments."""

from dataclasses import dataclass
from enum import StrEnum, auto

from schimmel.game.pieces import Card
from schimmel.game.state import Game, Phase
from schimmel.views import narration
from schimmel.views.theme import Theme


class Scene(StrEnum):
    CARDS = auto()
    INN = auto()
    END = auto()


@dataclass(frozen=True, slots=True)
class Call:
    text: str
    mention: tuple[str, ...] = ()  # with nobody to call, it is sent only for its picture
    scene: Scene | None = None
    above_board: bool = False


def calls(before: Game | None, game: Game, theme: Theme) -> list[Call]:
    words = theme.words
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
            words("call-cards", players=_mentions(game)), *narration.sales(game, theme)
        )
        return [Call(text, _people(game), Scene.CARDS, above_board=True)]
    found = [
        Call(words.say("call-missed", player=f"<@{now.id}>"), (now.id,))
        for was, now in zip(before.players, game.players, strict=True)
        if now.ever_missed and not was.ever_missed
    ]
    if game.inn_open and not before.inn_open:
        keeper = theme.name(game.players[game.holders[Card.INN]])
        found.append(Call(words.say("call-inn", name=keeper), scene=Scene.INN))
    return found


def _people(game: Game) -> tuple[str, ...]:
    return tuple(player.id for player in game.players if player.playing)


def _mentions(game: Game) -> str:
    return " ".join(f"<@{user}>" for user in _people(game))
