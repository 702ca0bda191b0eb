"""The messages beside the board: calls to the players, and the pictures of the big moments."""

from dataclasses import dataclass
from enum import StrEnum, auto

from schimmel.game import lobby
from schimmel.game.pieces import Card
from schimmel.game.state import Game, Phase
from schimmel.text.catalogue import Words
from schimmel.text.markup import mentions, small_print
from schimmel.views import narration
from schimmel.views.panel import Notice
from schimmel.views.theme import Theme


class Scene(StrEnum):
    """A moment of a game that has a picture."""

    CARDS = auto()
    INN = auto()
    END = auto()


@dataclass(frozen=True, slots=True)
class Call:
    notice: Notice | None  # what is sent when there is no picture
    scene: Scene | None = None
    caption: str = ""  # what is sent with the picture


def is_a_big_moment(before: Game | None, game: Game) -> bool:
    """Return whether this change may have a call. Most have none, and this tells that quickly."""
    return before is None or before.phase is not game.phase or before.inn_open != game.inn_open


def calls(before: Game | None, game: Game, theme: Theme) -> list[Call]:
    """Return what to post now that `before` has become `game`. A new table has no `before`."""
    words = theme.words
    if game.phase is Phase.FINISHED:
        return [Call(notice=None, scene=Scene.END, caption=words.say("call-end"))]

    not_started_before = before is None or before.phase is Phase.LOBBY
    if game.in_auction and not_started_before:
        return [Call(_auction_begins(game, words))]

    if game.phase is not Phase.THROWING or before is None:
        return []
    if before.in_auction:
        sales = Notice(words.lines(words("call-cards"), *narration.sales(game, theme)))
        return [Call(notice=sales, scene=Scene.CARDS, caption=words.say("call-cards"))]
    if game.inn_open and not before.inn_open:
        keeper = theme.name(game, game.holders[Card.INN])
        return [Call(notice=None, scene=Scene.INN, caption=words.say("call-inn", name=keeper))]
    return []


def _auction_begins(game: Game, words: Words) -> Notice:
    users = _users_to_call(game)
    call = words("call-auction", players=mentions(users)).strip()
    seal = small_print(words("seal", seal=game.commitment))
    return Notice(words.lines(call, seal), mention=users)


def _users_to_call(game: Game) -> tuple[str, ...]:
    if lobby.all_back(game):  # they have all just pressed Play again
        return ()
    people = game.people  # not those whose data is erased
    return tuple(player.id for player in game.players if player.playing and player.id in people)
