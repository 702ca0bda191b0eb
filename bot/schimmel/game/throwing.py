"""Taking turns with the dice."""

from collections.abc import Iterator
from dataclasses import replace

from schimmel.game import chance
from schimmel.game.actions import Roll
from schimmel.game.payments import Result, settle
from schimmel.game.pieces import Throw
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.rulings import Position
from schimmel.game.state import Ending, Game, Phase

_RECENT = 3


def begin(game: Game, secret: str, now: float) -> Game:
    game = replace(game, phase=Phase.THROWING, limit=now + game.options.clocks.all_throws)
    return throw_out_if_deserted(fresh_clock(game, now), secret)


def fresh_clock(game: Game, now: float) -> Game:
    player, clocks = game.players[game.turn], game.options.clocks
    if not player.playing:
        seconds = clocks.played_turn
    else:
        seconds = clocks.missed_turn if player.missed else clocks.turn
    return replace(game, deadline=min(now + seconds, game.limit))


def roll(game: Game, seat: int, action: Roll, secret: str, now: float) -> Game | Refusal:
    if game.phase is not Phase.THROWING:
        return refuse(Why.NO_THROWS)
    if seat != game.turn:
        return refuse(Why.NOT_YOUR_TURN)
    # A board may lag by a few throws, but one from before this player's last turn is spent.
    if action.seen is not None and len(game.throws) - action.seen >= len(game.players):
        return refuse(Why.STALE)
    return _take_turn(game.attended_by(seat), secret, now)


def expire(game: Game, secret: str, now: float) -> Game:
    if now >= game.limit:
        return throw_out(game, secret, Ending.OUT_OF_TIME)
    if game.players[game.turn].playing:
        game = game.with_player(game.turn, missed=True, ever_missed=True)
    return _take_turn(game, secret, now)


def throw_out_if_deserted(game: Game, secret: str) -> Game:
    if any(player.playing for player in game.players):
        return game
    return throw_out(game, secret, Ending.DESERTED)


def throw_out(game: Game, secret: str, ending: Ending) -> Game:
    """Throw for everyone until the pot is empty."""
    while not game.over:
        game = _throw(game, secret)
    return replace(game, ending=ending)


def opening_position(game: Game) -> Position:
    """How things stood when the cards were turned up."""
    stake, seats = game.options.stake, len(game.players)
    purses = [stake - game.options.ante] * seats
    for sale in game.sales:
        purses[sale.buyer] -= sale.price
    return Position(game.options.rules, game.holders, tuple(purses), stake * seats - sum(purses))


def replay(game: Game) -> Iterator[tuple[Position, Result]]:
    """Each throw so far, with the position that it left."""
    position = opening_position(game)
    for number, bits in enumerate(game.throws):
        position, result = settle(position, game.thrower_of(number), Throw(bits))
        yield position, result


def _take_turn(game: Game, secret: str, now: float) -> Game:
    game = _throw(game, secret)
    return game if game.over else fresh_clock(game, now)


def _throw(game: Game, secret: str) -> Game:
    throw = chance.throw(secret, game.seating, game.sales, len(game.throws))
    position, result = settle(game.position, game.turn, throw)
    return replace(
        game.with_purses(position.purses),
        phase=Phase.THROWING if position.pot else Phase.FINISHED,
        pot=position.pot,
        inn_open=position.inn_open,
        throws=(*game.throws, throw.bits),
        recent=(*game.recent, result)[-_RECENT:],
        interrupted=False,
    )
