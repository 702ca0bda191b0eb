"""Taking turns with the dice."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from schimmel.game import chance
from schimmel.game.actions import Reminded, Roll
from schimmel.game.payments import Result, settle
from schimmel.game.pieces import Throw
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.rulings import Position
from schimmel.game.state import Ending, Game, Phase

_RUSH = 0.4  # of the throws that remain, so that even the longest game takes a dozen steps


def begin(game: Game, secret: str, now: float) -> Game:
    game = replace(game, phase=Phase.THROWING, limit=now + game.options.clocks.all_throws)
    return throw_out_if_deserted(fresh_clock(game, now), secret)


def fresh_clock(game: Game, now: float) -> Game:
    player, clocks = game.players[game.turn], game.options.clocks
    seconds = clocks.turn if player.throws_by_hand else clocks.played_turn
    return replace(game, deadline=min(now + seconds, game.limit), reminded=False)


def reminder_due(game: Game) -> float | None:
    if game.phase is not Phase.THROWING or game.reminded or game.deadline >= game.limit:
        return None
    by_hand = game.players[game.turn].throws_by_hand
    return game.deadline - game.options.clocks.turn / 2 if by_hand else None


def remind(game: Game, now: float) -> Game:
    return _half_a_clock(replace(game, reminded=True), now) if reminder_due(game) else game


def reminded(game: Game, action: Reminded, now: float) -> Game:
    return _half_a_clock(game, now) if game.reminded and action.throw == len(game.throws) else game


def switch_auto_roll(game: Game, seat: int, now: float) -> Game | Refusal:
    if game.phase is not Phase.THROWING:
        return refuse(Why.NO_THROWS)
    game = game.attended_by(seat).with_player(seat, auto_roll=not game.players[seat].auto_roll)
    return fresh_clock(game, now) if seat == game.turn else game


def roll(game: Game, seat: int, action: Roll, secret: str, now: float) -> Game | Refusal:
    if game.phase is not Phase.THROWING:
        return refuse(Why.NO_THROWS)
    by_hand = game.attended_by(seat).with_player(seat, auto_roll=False)
    if seat != game.turn:
        # On auto-roll a turn is too short to catch, so Roll ends it at any time.
        switches_off = game.players[seat].auto_roll
        return by_hand if switches_off else refuse(Why.NOT_YOUR_TURN, seat=game.turn)
    # A board may lag by a few throws, but one from before this player's last turn is spent.
    if action.seen is not None and len(game.throws) - action.seen >= len(game.players):
        return refuse(Why.STALE)
    return _take_turn(by_hand, secret, now)


def expire(game: Game, secret: str, now: float) -> Game:
    if now >= game.limit:
        return throw_out(game, secret, Ending.OUT_OF_TIME)
    if not any(player.throws_by_hand for player in game.players):
        return _rush(game, secret, now)
    if game.players[game.turn].playing:
        game = game.with_player(game.turn, auto_roll=True)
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


def _half_a_clock(game: Game, now: float) -> Game:
    deadline = min(now + game.options.clocks.turn / 2, game.limit)
    return replace(game, deadline=deadline) if deadline > game.deadline else game


def _rush(game: Game, secret: str, now: float) -> Game:
    """Several throws in one step. It stops for the Inn's opening, and slows towards the end."""
    remaining = len(throw_out(game, secret, Ending.DESERTED).throws) - len(game.throws)
    for _ in range(ceil(remaining * _RUSH)):
        game = _take_turn(game, secret, now)
        if game.recent[-1].opened_inn:
            break
    return game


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
        recent=(result,),
        interrupted=False,
    )
