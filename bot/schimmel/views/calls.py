"""The messages beside the board: calls to the players, and the pictures of the big moments."""

from dataclasses import dataclass
from enum import StrEnum, auto

from schimmel.game import lobby
from schimmel.game.pieces import Card
from schimmel.game.state import Game, Phase
from schimmel.text.markup import mentions
from schimmel.views import narration
from schimmel.views.panel import Notice
from schimmel.views.theme import Theme


class Scene(StrEnum):
    CARDS = auto()
    INN = auto()
    END = auto()


@dataclass(frozen=True, slots=True)
class Call:
    notice: Notice | None  # what is sent when there is no picture
    scene: Scene | None = None
    caption: str = ""


def calls(before: Game | None, game: Game, theme: Theme) -> list[Call]:
    words = theme.words
    if game.phase is Phase.FINISHED:
        return [Call(None, Scene.END, words.say("call-end"))]
    if game.in_auction and (before is None or before.phase is Phase.LOBBY):
        # Those who have all just pressed Play again need no call.
        people = (
            ()
            if lobby.all_back(game)
            else tuple(p.id for p in game.players if p.playing and p.id in game.people)
        )
        seal = f"-# {words('seal', seal=game.commitment)}"
        text = words.lines(words("call-auction", players=mentions(people)).strip(), seal)
        return [Call(Notice(text, mention=people))]
    if game.phase is not Phase.THROWING or before is None:
        return []
    if before.in_auction:
        listed = Notice(words.lines(words("call-cards"), *narration.sales(game, theme)))
        return [Call(listed, Scene.CARDS, words.say("call-cards"))]
    if game.inn_open and not before.inn_open:
        keeper = theme.name(game, game.holders[Card.INN])
        return [Call(None, Scene.INN, words.say("call-inn", name=keeper))]
    return []
