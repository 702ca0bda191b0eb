"""The one door to the rules: a game and an action give a new game, or a refusal."""

from dataclasses import replace

from schimmel.game import actions as do
from schimmel.game import auction, lobby, throwing
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import Ending, Game, Phase


def apply(game: Game, secret: str, action: do.Action, now: float) -> Game | Refusal:
    """Return `game` itself when the action changes nothing."""
    if game.over:
        return refuse(Why.OVER)
    after = _dispatch(game, secret, action, now)
    if isinstance(after, Refusal) or after is game:
        return after
    return replace(after, moved_at=now, secret=secret if after.over else None)


def _dispatch(game: Game, secret: str, action: do.Action, now: float) -> Game | Refusal:
    match action:
        case do.Join() | do.AddComputer() | do.Start() if game.phase is not Phase.LOBBY:
            return refuse(Why.STARTED)
        case do.Join():
            return lobby.join(game, action)
        case do.AddComputer():
            return lobby.add_computer(game, action)
        case do.Start():
            return lobby.start(game, action, secret, now)
        case do.Cancel():
            return _cancel(game, action)
        case do.Shown():
            return auction.show(game, action, secret, now)
        case do.Tick():
            return _expire(game, secret, now) if now >= game.deadline else game
        case do.Resume():
            interrupted = game.interrupted or action.missed_messages
            return replace(_resume(game, now), interrupted=interrupted and game.in_auction)
        case do.Close():
            return _close(game, secret, action.ending, now)
        case _:
            return _from_a_seat(game, secret, action, now)


def _from_a_seat(game: Game, secret: str, action: do.SeatedAction, now: float) -> Game | Refusal:
    seat = game.seat_of(action.by)
    if seat is None:
        return refuse(Why.NOT_SEATED)
    match action:
        case do.Bid():
            return auction.bid(game, seat, action, secret, now)
        case do.Pass():
            return auction.pass_lot(game, seat, action, secret, now)
        case do.Roll():
            return throwing.roll(game, seat, action, secret, now)
        case do.Leave():
            return _leave(game, seat, secret, now)
        case do.Attend():
            return _attend(game, seat, now)


def _expire(game: Game, secret: str, now: float) -> Game:
    match game.phase:
        case Phase.LOBBY:
            return lobby.expire(game, secret, now)
        case Phase.BIDDING if game.lot.shown is None:
            return _close(game, secret, Ending.CHANNEL_LOST, now)
        case Phase.BIDDING:
            return auction.sell(game, secret, now)
        case Phase.SOLD:
            return auction.next_lot(game, secret, now)
        case _:
            return throwing.expire(game, secret, now)


def _resume(game: Game, now: float) -> Game:
    match game.phase:
        case Phase.LOBBY:
            return replace(game, deadline=now + game.options.clocks.lobby)
        case Phase.BIDDING:
            return auction.fresh_clock(game, now)
        case Phase.SOLD:
            return replace(game, deadline=now + game.options.clocks.gavel)
        case _:
            # The gap does not count against the time allowed for the throws.
            limit = game.limit + max(0, now - game.moved_at)
            return throwing.fresh_clock(replace(game, limit=limit), now)


def _close(game: Game, secret: str, ending: Ending, now: float) -> Game:
    """Before the cards are up the stakes go back. After that, nobody escapes a loss."""
    if ending is Ending.CALLED_OFF or not (game.refereed or game.phase is Phase.THROWING):
        return game.called_off(ending)
    while game.in_auction:
        step = auction.sell if game.phase is Phase.BIDDING else auction.next_lot
        game = step(game, secret, now)
    return throwing.throw_out(game, secret, ending)


def _leave(game: Game, seat: int, secret: str, now: float) -> Game | Refusal:
    if game.phase is Phase.LOBBY:
        return lobby.leave(game, seat)
    if game.players[seat].left:
        return refuse(Why.LEFT)
    game = game.with_player(seat, left=True)
    if game.phase is Phase.BIDDING:
        return auction.sell_if_settled(game, secret, now)
    if game.phase is Phase.THROWING:
        game = throwing.fresh_clock(game, now) if seat == game.turn else game
        return throwing.throw_out_if_deserted(game, secret)
    return game


def _attend(game: Game, seat: int, now: float) -> Game:
    player = game.players[seat]
    if player.acted and not player.missed:
        return game
    game = game.with_player(seat, acted=True, missed=False)
    hurried = player.missed and game.phase is Phase.THROWING and seat == game.turn
    return throwing.fresh_clock(game, now) if hurried else game


def _cancel(game: Game, action: do.Cancel) -> Game | Refusal:
    if game.refereed:
        return refuse(Why.REFEREED)
    seat = game.seat_of(action.by)
    if seat is None:
        return game.called_off(Ending.CALLED_OFF) if action.moderator else refuse(Why.NOT_SEATED)
    if game.phase is Phase.LOBBY:
        return game.called_off(Ending.CALLED_OFF) if seat == 0 else refuse(Why.NOT_HOST)
    if game.players[seat].left:
        return refuse(Why.LEFT)
    asked = game.with_player(seat, wants_cancel=True)
    if all(player.wants_cancel for player in asked.players if player.playing):
        return asked.called_off(Ending.CALLED_OFF)
    return refuse(Why.ASKED) if game.players[seat].wants_cancel else asked
