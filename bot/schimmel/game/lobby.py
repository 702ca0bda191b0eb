"""Taking seats."""

from collections.abc import Iterable
from dataclasses import replace

from schimmel.game import auction, chance
from schimmel.game.actions import AddComputer, Join, Start
from schimmel.game.options import MAX_SEATS, MIN_SEATS, Options
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import Character, Ending, Game, Phase, Player


def open_lobby(options: Options, host: str, name: str, secret: str, now: float) -> Game:
    players = (Player(host, name, options.stake),)
    deadline = now + options.clocks.lobby
    return Game(options, chance.commitment(secret), players, Phase.LOBBY, deadline, now)


def open_refereed(
    options: Options, people: Iterable[tuple[str, str]], secret: str, now: float
) -> Game:
    """A tournament table, which starts with everyone in their seat."""
    players = tuple(Player(user, name, options.stake) for user, name in people)
    game = Game(options, chance.commitment(secret), players, Phase.LOBBY, now, now, refereed=True)
    return auction.begin(game, secret, now)


def join(game: Game, action: Join) -> Game | Refusal:
    if game.seat_of(action.by) is not None:
        return refuse(Why.SEATED)
    return _seat(game, Player(action.by, action.name, game.options.stake))


def add_computer(game: Game, action: AddComputer) -> Game | Refusal:
    if game.seat_of(action.by) != 0:
        return refuse(Why.NOT_HOST)
    if action.seats not in (None, len(game.players)):
        return refuse(Why.STALE)
    number = sum(player.computer for player in game.players)
    character = list(Character)[number % len(Character)]
    computer = Player(f"cpu:{number + 1}", character.value, game.options.stake, character)
    return _seat(replace(game, options=replace(game.options, friendly=True)), computer)


def start(game: Game, action: Start, secret: str, now: float) -> Game | Refusal:
    if game.seat_of(action.by) != 0:
        return refuse(Why.NOT_HOST)
    if len(game.players) < MIN_SEATS:
        return refuse(Why.TOO_FEW)
    return auction.begin(game, secret, now)


def leave(game: Game, seat: int) -> Game:
    rest = [player for other, player in enumerate(game.players) if other != seat]
    host = next((player for player in rest if not player.computer), None)
    if host is None:
        return game.called_off(Ending.CALLED_OFF)
    return replace(game, players=(host, *(player for player in rest if player is not host)))


def expire(game: Game, secret: str, now: float) -> Game:
    if len(game.players) < MIN_SEATS:
        return game.called_off(Ending.LAPSED)
    return auction.begin(game, secret, now)


def _seat(game: Game, player: Player) -> Game | Refusal:
    if len(game.players) >= MAX_SEATS:
        return refuse(Why.FULL, most=MAX_SEATS)
    return replace(game, players=(*game.players, player))
