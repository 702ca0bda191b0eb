"""Taking turns with the dice."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from schimmel.game import chance
from schimmel.game.actions import Reminded, Roll, ShownLate
from schimmel.game.payments import Result, settle
from schimmel.game.pieces import Throw
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.rulings import Position
from schimmel.game.state import Ending, Game, Phase

# Of the throws that remain. With this, even the longest game takes about a dozen steps.
_RUSH_SHARE = 0.4


def begin(game: Game, secret: str, now: float) -> Game:
    """Start the first turn, and the time allowed for all the throws."""
    game = replace(game, phase=Phase.THROWING, limit=now + game.options.clocks.all_throws)
    return throw_out_if_deserted(fresh_clock(game, now), secret)


def fresh_clock(game: Game, now: float) -> Game:
    """Restart the turn's clock, which is short if the bot throws for this player."""
    if game.gathering:
        return game  # the wait for the players goes on
    clocks = game.options.clocks
    by_hand = game.players[game.turn].throws_by_hand
    seconds = clocks.turn if by_hand else clocks.played_turn
    return replace(game, deadline=min(now + seconds, game.limit), reminded=False)


def reminder_due(game: Game) -> float | None:
    """Return when the thrower is to be reminded, or None if this turn has no reminder to come."""
    if game.phase is not Phase.THROWING or game.reminded or game.gathering:
        return None
    if game.deadline >= game.limit or not game.players[game.turn].throws_by_hand:
        return None
    return game.deadline - game.options.clocks.turn / 2


def remind(game: Game, now: float) -> Game:
    """Mark the thrower as reminded, which has delivery call them."""
    if reminder_due(game) is None:
        return game
    return _leave_half_a_turn(replace(game, reminded=True), now)


def reminded(game: Game, action: Reminded, now: float) -> Game:
    """Leave the thrower half a turn from when the reminder reached the channel."""
    if game.reminded and action.throw == len(game.throws):
        return _leave_half_a_turn(game, now)
    return game


def shown_late(game: Game, action: ShownLate, now: float) -> Game:
    """Restart a turn whose board came late, or leave half of it if its reminder has gone out.

    The wait does not count against the time allowed for the throws.
    """
    if action.throw != len(game.throws) or not game.players[game.turn].throws_by_hand:
        return game
    game = replace(game, limit=game.limit + now - game.moved_at)
    return _leave_half_a_turn(game, now) if game.reminded else fresh_clock(game, now)


def switch_auto_roll(game: Game, seat: int, now: float) -> Game | Refusal:
    if game.phase is not Phase.THROWING:
        return refuse(Why.NO_THROWS)
    was_on = game.players[seat].auto_roll
    game = game.attended_by(seat)
    game = game.with_player(seat, replace(game.players[seat], auto_roll=not was_on))
    if seat == game.turn:
        return fresh_clock(game, now)
    return game


def roll(game: Game, seat: int, action: Roll, secret: str, now: float) -> Game | Refusal:
    """Throw for this seat if it is their turn, and switch their auto-roll off."""
    if game.phase is not Phase.THROWING:
        return refuse(Why.NO_THROWS)
    by_hand = game.attended_by(seat)
    if game.players[seat].auto_roll:
        by_hand = by_hand.with_player(seat, replace(by_hand.players[seat], auto_roll=False))
    if seat != game.turn:
        # On auto-roll a turn is too short to catch, so Roll ends it at any time.
        if game.players[seat].auto_roll:
            return by_hand
        return refuse(Why.NOT_YOUR_TURN, seat=game.turn)
    # A board may lag by a few throws, but one from before this player's last turn is spent.
    if action.seen is not None and len(game.throws) - action.seen >= len(game.players):
        return refuse(Why.STALE)
    return _take_turn(by_hand, secret, now)


def expire(game: Game, secret: str, now: float) -> Game:
    """Throw for a player whose time is up. A person who missed their turn goes on auto-roll."""
    if now >= game.limit:
        return throw_out(game, secret, Ending.OUT_OF_TIME)
    if not any(player.throws_by_hand for player in game.players):
        return _rush(game, secret, now)
    if game.players[game.turn].playing:
        game = game.with_player(game.turn, replace(game.players[game.turn], auto_roll=True))
    return _take_turn(game, secret, now)


def throw_out_if_deserted(game: Game, secret: str) -> Game:
    if any(player.playing for player in game.players):
        return game
    return throw_out(game, secret, Ending.DESERTED)


def throw_out(game: Game, secret: str, ending: Ending) -> Game:
    """Throw for everyone until the pot is empty, and note why."""
    return replace(_throw_to_the_end(game, secret), ending=ending)


def opening_position(game: Game) -> Position:
    """Return how things stood when the cards were turned up."""
    stake = game.options.stake
    seats = len(game.players)
    purses = [stake - game.options.ante] * seats
    for sale in game.sales:
        purses[sale.buyer] -= sale.price
    pot = stake * seats - sum(purses)
    return Position(game.options.rules, game.holders, purses=tuple(purses), pot=pot)


def replay(game: Game) -> Iterator[tuple[Position, Result]]:
    """Yield, for each throw so far, the position that it left and its result."""
    position = opening_position(game)
    for number, bits in enumerate(game.throws):
        position, result = settle(position, game.thrower_of(number), Throw(bits))
        yield position, result


def _leave_half_a_turn(game: Game, now: float) -> Game:
    """Put the deadline off, if less than half of a turn's time is left."""
    deadline = min(now + game.options.clocks.turn / 2, game.limit)
    if deadline > game.deadline:
        return replace(game, deadline=deadline)
    return game


def _rush(game: Game, secret: str, now: float) -> Game:
    """Make several throws in one step: fewer towards the end, and none past the Inn's opening."""
    remaining = len(_throw_to_the_end(game, secret).throws) - len(game.throws)
    for _ in range(ceil(remaining * _RUSH_SHARE)):
        game = _take_turn(game, secret, now)
        if game.recent[-1].opened_inn:
            break
    return game


def _take_turn(game: Game, secret: str, now: float) -> Game:
    """Make the next throw, and start the next player's clock."""
    game = _throw(game, secret)
    if game.over:
        return game
    return fresh_clock(game, now)


def _throw_to_the_end(game: Game, secret: str) -> Game:
    while not game.over:
        game = _throw(game, secret)
    return game


def _throw(game: Game, secret: str) -> Game:
    throw = chance.throw(secret, game.seating, game.sales, len(game.throws))
    position, result = settle(game.position, game.turn, throw)
    return replace(
        game,
        players=game.players_with_purses(position.purses),
        phase=Phase.FINISHED if position.pot == 0 else Phase.THROWING,
        pot=position.pot,
        inn_open=position.inn_open,
        throws=(*game.throws, throw.bits),
        recent=(*_still_to_be_read(game), result),
        interrupted=False,
    )


def _still_to_be_read(game: Game) -> tuple[Result, ...]:
    """Return the last throw by hand, if the next is the bot's, which would cover it at once."""
    if game.players[game.turn].throws_by_hand:
        return ()
    return tuple(one for one in game.recent[:1] if game.players[one.thrower].throws_by_hand)
