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
    if after.gathering and all(p.arrived or p.left for p in after.players) and not after.over:
        after = auction.stop_gathering(after, now)
    return replace(after, moved_at=now, secret=secret if after.over else None)


def awaited(game: Game) -> list[int]:
    """The seats of the people whose move the table waits for."""
    match game.phase:
        case Phase.LOBBY:
            return [0]
        case Phase.BIDDING:
            return [seat for seat in auction.contenders(game) if game.players[seat].playing]
        case Phase.THROWING if game.players[game.turn].throws_by_hand:
            return [game.turn]
        case _:
            return []


def _dispatch(game: Game, secret: str, action: do.Action, now: float) -> Game | Refusal:
    match action:
        case do.Join() | do.AddComputer() | do.RemoveComputer() | do.ChangeTerms() | do.Start():
            if game.phase is not Phase.LOBBY:
                return refuse(Why.STARTED)
            if isinstance(action, do.Join):
                return lobby.join(game, action, now)
            return lobby.as_host(game, action, secret, now)
        case do.Cancel():
            return _cancel(game, action, now)
        case do.Bar():
            return _bar(game, action, secret, now)
        case do.ShownLate():
            waits = throwing.reminder_due(game) and action.throw == len(game.throws)
            return throwing.fresh_clock(game, now) if waits else game
        case do.Remind():
            return throwing.remind(game, now)
        case do.Reminded():
            return throwing.reminded(game, action, now)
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
    if game.players[seat].barred:
        return refuse(Why.BARRED)
    match action:
        case do.Bid():
            return auction.bid(game, seat, action, secret, now)
        case do.Pass():
            return auction.pass_lot(game, seat, action, secret, now)
        case do.Roll():
            return throwing.roll(game, seat, action, secret, now)
        case do.Leave():
            return _leave(game, seat, secret, now)
        case do.SwitchAutoRoll():
            return throwing.switch_auto_roll(game, seat, now)
        case do.Arrive():
            return game.with_player(seat, arrived=True)


def _expire(game: Game, secret: str, now: float) -> Game:
    match game.phase:
        case Phase.LOBBY:
            return lobby.expire(game, secret, now)
        case Phase.BIDDING if game.lot.shown is None:
            return _close(game, secret, Ending.CHANNEL_LOST, now)
        case Phase.BIDDING if game.gathering:
            return auction.stop_gathering(game, now)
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
            limit = game.limit + now - game.moved_at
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
        return lobby.leave(game, seat, now)
    if game.players[seat].left:
        return refuse(Why.LEFT)
    game = game.with_player(seat, left=True)
    if game.phase is Phase.BIDDING:
        return auction.sell_if_settled(game, secret, now)
    if game.phase is Phase.THROWING:
        game = throwing.fresh_clock(game, now) if seat == game.turn else game
        return throwing.throw_out_if_deserted(game, secret)
    return game


def _bar(game: Game, action: do.Bar, secret: str, now: float) -> Game | Refusal:
    if (seat := game.seat_of(action.user)) is None:
        return refuse(Why.NOT_SEATED)
    game = game.with_player(seat, barred=action.barred, left=False)
    return _leave(game, seat, secret, now) if action.barred else game


def _cancel(game: Game, action: do.Cancel, now: float) -> Game | Refusal:
    if game.refereed:
        return refuse(Why.REFEREED)
    seat = game.seat_of(action.by)
    if seat is None:
        return game.called_off(Ending.CALLED_OFF) if action.moderator else refuse(Why.NOT_SEATED)
    if game.phase is Phase.LOBBY:
        return game.called_off(Ending.CALLED_OFF) if seat == 0 else refuse(Why.NOT_HOST)
    asked = game.with_player(seat, asked_to_cancel=now)
    against = [other for other in cancel_voters(game) if not asked.players[other].wants_cancel(now)]
    if not against:
        return asked.called_off(Ending.CALLED_OFF)
    if gone := [other for other in against if game.players[other].left]:
        return refuse(Why.SOMEONE_LEFT, seat=gone[0]) if game.players[seat].playing else asked
    return refuse(Why.ASKED) if game.players[seat].wants_cancel(now) else asked


def cancel_voters(game: Game) -> list[int]:
    """No stake is returned over the head of someone who left."""
    staked = not game.options.friendly
    return [seat for seat, player in enumerate(game.players) if player.playing or staked]
