"""Why a move did not count, and the bid that would."""

from schimmel.game import evening
from schimmel.game.actions import Action, Bid, Reckoning
from schimmel.game.pieces import LOTS
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import HOST_SEAT, Game, Phase
from schimmel.text.catalogue import Value
from schimmel.views import clicks
from schimmel.views.lobby_board import join_button
from schimmel.views.panel import Button, Notice, Style
from schimmel.views.theme import Theme


def refused(refusal: Refusal, user: str, move: Action | None, game: Game, theme: Theme) -> Notice:
    """Explain a refusal, with a button for the nearest move that would count, if there is one."""
    words = theme.words
    reason = _reason(refusal, game, theme)
    if refusal.why is Why.STAKE_RAISED:
        return Notice(reason, (join_button(game, theme),))
    if refusal.why in (Why.STARTED, Why.NOT_SEATED):
        return Notice(reason, way_in(game, user, theme))
    if refusal.why is Why.RAISE_UNCLEAR:
        return Notice(reason, _both_readings(refusal.details["amount"], user, game, theme))
    if refusal.why is Why.SHORT and game.phase is Phase.LOBBY and game.seat_of(user) != HOST_SEAT:
        return Notice(
            reason, (Button(words("button-ask-friendly"), clicks.AskForFriendly(game.id)),)
        )
    amount = _nearest_bid(refusal, user, move, game)
    if amount is None:
        return Notice(reason)
    lot = len(game.sales)
    if refusal.why is Why.LATE:  # this is another lot than the one that they meant
        label = words("button-bid-on", amount=amount, lot=lot + 1)
    else:
        label = words("button-bid", amount=amount)
    button = Button(label, clicks.Bid(game.id, lot=lot, amount=amount), style=Style.GREEN)
    return Notice(reason, buttons=(button,))


def way_in(game: Game, user: str, theme: Theme) -> tuple[Button, ...]:
    """Return the button by which someone without a seat can get one, now or in the next game."""
    if game.over or game.refereed or game.seat_of(user) is not None:
        return ()
    if game.phase is Phase.LOBBY:
        return (join_button(game, theme),)
    if isinstance(evening.deal_in(game, user), Refusal):  # the next game is full
        return ()
    return (Button(theme.words("button-deal-in"), clicks.DealIn(game.id), style=Style.GREEN),)


def _reason(refusal: Refusal, game: Game, theme: Theme) -> str:
    words = theme.words
    values: dict[str, Value] = dict(refusal.details)
    if "seat" in refusal.details:
        values["name"] = theme.name(game, refusal.details["seat"])
    return words(f"refusal-{refusal.why}", **values)


def _both_readings(amount: int, user: str, game: Game, theme: Theme) -> tuple[Button, ...]:
    """Return a button for a bid of this amount, and one for a raise by it, if they would count."""
    seat = game.seat_of(user)
    if seat is None or game.phase is not Phase.BIDDING or seat == game.lot.leader:
        return ()
    price = game.lot.price
    return tuple(
        Button(
            theme.words("button-bid", amount=bid),
            clicks.Bid(game.id, lot=len(game.sales), amount=bid),
            style=Style.GREEN,
        )
        for bid in sorted({amount, price + amount})
        if price < bid <= game.players[seat].purse
    )


def _nearest_bid(refusal: Refusal, user: str, move: Action | None, game: Game) -> int | None:
    """Return the valid bid nearest to their wish, on the lot that is open or about to be."""
    seat = game.seat_of(user)
    if seat is None or not game.in_auction or len(game.sales) == LOTS:
        return None
    least = 1  # between lots, `game.lot` is still the one that was sold
    if game.phase is Phase.BIDDING:
        if seat == game.lot.leader:
            return None
        least = game.lot.price + 1
    most = game.players[seat].purse
    wanted = _wanted_bid(refusal, move, least=least, most=most)
    if wanted is None or least > most:
        return None
    return min(max(wanted, least), most)


def _wanted_bid(refusal: Refusal, move: Action | None, *, least: int, most: int) -> int | None:
    """Return what they would like to bid, or None if no bid would help."""
    match refusal.why, move:
        case Why.JUMPED | Why.UNSURE, _:
            return refusal.details["amount"]
        case Why.TOO_HIGH, _:
            return most
        case Why.TOO_LOW | Why.NOT_WHOLE, _:
            return least
        case Why.LATE, Bid(amount=amount, reckoning=Reckoning.EXACTLY):
            return amount
        case Why.LATE, Bid():  # a raise or "all in" says nothing about another lot
            return least
        case _:
            return None
