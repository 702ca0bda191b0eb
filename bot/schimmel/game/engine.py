"""The one door to the rules: a game and an action give a new game, or a refusal."""

from dataclasses import replace

from schimmel.game import actions as do
from schimmel.game import auction, cancelling, evening, gathering, lobby, throwing
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import HOST_SEAT, Ending, Game, Phase


def apply(game: Game, secret: str, action: do.Action, now: float) -> Game | Refusal:
    """Return the game after an action, or a refusal. If nothing changes, return `game` itself."""
    if game.over:
        return refuse(Why.OVER)
    after = _dispatch(game, secret, action, now)
    if isinstance(after, Refusal) or after is game:
        return after
    if after.over:
        return replace(after, moved_at=now, secret=secret, gathering=False)
    if after.gathering and not gathering.awaited(after):
        after = _stop_gathering(after, now)
    if isinstance(action, do.DealIn | do.Tried):  # no move, so it must not put off a computer's
        return after
    return replace(after, moved_at=now)


def awaited(game: Game) -> list[int]:
    """Return the seats of the people whose move the table waits for."""
    if game.gathering:
        return gathering.awaited(game)
    match game.phase:
        case Phase.LOBBY:
            return [HOST_SEAT]
        case Phase.BIDDING:
            return [seat for seat in auction.contenders(game) if game.players[seat].playing]
        case Phase.THROWING if game.players[game.turn].throws_by_hand:
            return [game.turn]
        case _:
            return []


def reminder_due(game: Game) -> float | None:
    """Return when those who have not moved are to be reminded, if they are."""
    return auction.reminder_due(game) if game.in_auction else throwing.reminder_due(game)


def _stop_gathering(game: Game, now: float) -> Game:
    """Wait no longer for a tournament table's players, and start the usual clock."""
    return _fresh_clock(replace(game, gathering=False), now)


def _dispatch(game: Game, secret: str, action: do.Action, now: float) -> Game | Refusal:
    if isinstance(action, do.LobbyAction):
        return _in_the_lobby(game, secret, action, now)
    match action:
        case do.DealIn():
            return evening.deal_in(game, action.by)
        case do.Cancel():
            return cancelling.cancel(game, action, now)
        case do.Bar():
            return _bar(game, action, secret, now)
        case do.Rename():
            return evening.rename(game, action.user, action.name)
        case do.Erase():
            return _erase(game, secret, action.user, now)
        case do.Shown():
            return auction.show(game, action, secret, now)
        case do.ShownLate():
            return _shown_late(game, action, now)
        case do.Reminded():
            return throwing.reminded(game, action, now)
        case do.Called():
            return lobby.wait_for_those_called(game, now)
        case do.Remind():
            return auction.remind(game) if game.in_auction else throwing.remind(game, now)
        case do.Tick():
            return _tick(game, secret, now)
        case do.Resume():
            return _resume(game, action, now)
        case do.Close():
            return _close(game, secret, action.ending, now)
        case _:
            return _from_a_seat(game, secret, action, now)


def _in_the_lobby(game: Game, secret: str, action: do.LobbyAction, now: float) -> Game | Refusal:
    if game.phase is not Phase.LOBBY:
        return refuse(Why.STALE if isinstance(action, do.LeaveLobby) else Why.STARTED)
    if isinstance(action, do.LeaveLobby):
        return _from_a_seat(game, secret, do.Leave(action.by), now)
    if isinstance(action, do.Join):
        return lobby.join(game, action, now)
    if isinstance(action, do.AskForFriendly):
        return lobby.ask_for_friendly(game, action, now)
    return lobby.as_host(game, action, secret, now)


def _from_a_seat(game: Game, secret: str, action: do.SeatedAction, now: float) -> Game | Refusal:
    seat = game.seat_of(action.by)
    if seat is None and isinstance(action, do.Leave):
        return lobby.decline(game, action.by, now)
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
        case do.Tried():
            return auction.note_try(game, seat)
        case do.Arrive():
            return game.with_player(seat, replace(game.players[seat], arrived=True))


def _tick(game: Game, secret: str, now: float) -> Game:
    """Do what happens when the deadline passes. A tick that comes early changes nothing."""
    if now < game.deadline:
        return game
    if game.phase is Phase.BIDDING and game.lot.shown is None:
        return _close(game, secret, Ending.CHANNEL_LOST, now)
    if game.gathering:
        return _stop_gathering(game, now)
    match game.phase:
        case Phase.LOBBY:
            return lobby.expire(game, secret, now)
        case Phase.BIDDING:
            return auction.sell(auction.noting_who_is_away(game), secret, now)
        case Phase.SOLD:
            return auction.next_lot(game, secret, now)
        case _:
            return throwing.expire(game, secret, now)


def _shown_late(game: Game, action: do.ShownLate, now: float) -> Game:
    if game.phase is Phase.THROWING:
        return throwing.shown_late(game, action, now)
    deadline = now + game.options.clocks.after_bid
    if not awaited(game) or deadline <= game.deadline:
        return game
    return replace(game, deadline=deadline, limit=max(game.limit, deadline))


def _resume(game: Game, action: do.Resume, now: float) -> Game:
    """Restart the clock after an outage, and note whether typed bids may have been lost."""
    if action.brief_seconds is not None:
        seconds = action.brief_seconds
        return replace(game, deadline=game.deadline + seconds, limit=game.limit + seconds)
    if game.refereed and action.away_seconds > gathering.LONG_ABSENCE_SECONDS:
        game = gathering.recall(game)
    interrupted = False
    if game.in_auction:
        interrupted = game.interrupted or action.missed_messages
    return replace(_fresh_clock(game, now), interrupted=interrupted)


def _fresh_clock(game: Game, now: float) -> Game:
    match game.phase:
        case Phase.LOBBY:
            return lobby.after_an_outage(game, now)
        case Phase.BIDDING:
            return auction.fresh_clock(game, now)
        case _ if game.gathering:
            return gathering.fresh_clock(game, now)
        case Phase.SOLD:
            return replace(game, deadline=now + game.options.clocks.gavel)
        case _:
            # The gap does not count against the time allowed for the throws.
            limit = game.limit + now - game.moved_at
            return throwing.fresh_clock(replace(game, limit=limit), now)


def _close(game: Game, secret: str, ending: Ending, now: float) -> Game:
    """End the game at once: give the stakes back, or play it out without its players.

    Once the cards are up it is played out, so that nobody escapes a loss. So is a tournament
    table, which needs a result. Only calling it off gives their stakes back.
    """
    needs_a_result = game.refereed or game.phase is Phase.THROWING
    if ending is Ending.CALLED_OFF or not needs_a_result:
        return game.called_off(ending)
    while game.in_auction:
        if game.phase is Phase.BIDDING:
            game = auction.sell(game, secret, now)
        else:
            game = auction.next_lot(game, secret, now)
    return throwing.throw_out(game, secret, ending)


def _erase(game: Game, secret: str, user: str, now: float) -> Game:
    """End a game that seats this person. From any other they just go, as if they had declined."""
    if game.seat_of(user) is not None:
        return _close(game, secret, Ending.ERASURE, now)
    declined = lobby.decline(game, user, now)
    return evening.forget(game if isinstance(declined, Refusal) else declined, user)


def _leave(game: Game, seat: int, secret: str, now: float) -> Game | Refusal:
    """Free a seat in the lobby. Later the player keeps it, but is no longer waited for."""
    if game.phase is Phase.LOBBY:
        return lobby.leave(game, seat, now)
    if game.players[seat].left:
        return refuse(Why.LEFT)
    game = game.with_player(seat, replace(game.players[seat], left=True))
    if game.phase is Phase.BIDDING:
        return auction.sell_if_settled(game, secret, now)
    if game.phase is Phase.THROWING:
        if seat == game.turn:
            game = throwing.fresh_clock(game, now)
        return throwing.throw_out_if_deserted(game, secret)
    return game


def _bar(game: Game, action: do.Bar, secret: str, now: float) -> Game | Refusal:
    """Make a player leave with no way back, or let them play again."""
    seat = game.seat_of(action.user)
    if seat is None:
        return refuse(Why.NOT_SEATED)
    # With `left` cleared, barring works the same on someone who has left already.
    game = game.with_player(seat, replace(game.players[seat], barred=action.barred, left=False))
    if action.barred:
        return _leave(game, seat, secret, now)
    return game
