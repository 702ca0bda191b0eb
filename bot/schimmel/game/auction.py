"""Selling the five cards."""

from dataclasses import replace

from schimmel.game import chance, throwing
from schimmel.game.actions import Bid, Pass, Reckoning, Shown
from schimmel.game.pieces import LOTS
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import Ending, Game, Lot, Offer, Phase, Sale
from schimmel.game.variants import Auction

BIG_RAISE = 5


def begin(game: Game, secret: str, now: float) -> Game:
    ante = game.options.ante
    game = replace(
        game.with_purses(tuple(purse - ante for purse in game.purses)),
        pot=ante * len(game.players),
        seating=chance.seating(player.id for player in game.players),
    )
    return next_lot(game, secret, now)


def next_lot(game: Game, secret: str, now: float) -> Game:
    """Put up the next card or, after the fifth, turn them all up."""
    deck = chance.shuffle(secret, game.seating)
    if len(game.sales) == LOTS:
        if game.pot == 0:
            return game.called_off(Ending.EMPTY_POT)
        return throwing.begin(replace(game, cards=deck, lot=Lot()), secret, now)
    return replace(
        game,
        phase=Phase.BIDDING,
        lot=Lot(stragglers=tuple(contenders(game)) if game.sales else ()),
        cards=deck[: len(game.sales) + 1] if game.options.auction is Auction.OPEN else (),
        deadline=now + game.options.clocks.undelivered,
    )


def show(game: Game, action: Shown, secret: str, now: float) -> Game:
    """Start a lot's clock, now that the players can see it."""
    if game.phase is not Phase.BIDDING or action.lot != len(game.sales):
        return game
    if game.lot.shown is not None:
        return game
    return sell_if_settled(_opened(game, action.at, now), secret, now)


def fresh_clock(game: Game, now: float) -> Game:
    clocks = game.options.clocks
    if game.lot.shown is None:
        return replace(game, deadline=now + clocks.undelivered)
    if game.gathering:
        return replace(game, deadline=now + clocks.gathering, limit=now + clocks.gathering)
    return replace(game, deadline=now + clocks.lot, limit=now + clocks.lot_limit)


def stop_gathering(game: Game, now: float) -> Game:
    return fresh_clock(replace(game, gathering=False), now)


def bid(game: Game, seat: int, action: Bid, secret: str, now: float) -> Game | Refusal:
    admitted = _admit(game, seat, action, now)
    if isinstance(admitted, Refusal):
        return admitted
    game, purse = admitted, game.players[seat].purse
    amount = {
        Reckoning.EXACTLY: action.amount,
        Reckoning.MORE: game.lot.price + action.amount,
        Reckoning.ALL_IN: purse,
    }[action.reckoning]
    if amount > purse:
        return refuse(Why.TOO_HIGH, most=purse)
    if action.seen is not None and game.lot.price > action.seen + BIG_RAISE:
        return refuse(Why.JUMPED, price=game.lot.price, amount=amount)
    if amount <= game.lot.price:
        return refuse(Why.TOO_LOW, least=game.lot.price + 1)
    lot = replace(
        game.lot,
        offers=(*game.lot.offers, Offer(seat, amount)),
        passed=tuple(other for other in game.lot.passed if other != seat),
    )
    deadline = min(max(game.deadline, now + game.options.clocks.after_bid), game.limit)
    return sell_if_settled(replace(game, lot=lot, deadline=deadline), secret, now)


def pass_lot(game: Game, seat: int, action: Pass, secret: str, now: float) -> Game | Refusal:
    admitted = _admit(game, seat, action, now)
    if isinstance(admitted, Refusal):
        return admitted
    if seat in game.lot.passed:
        return refuse(Why.PASSED)
    lot = replace(admitted.lot, passed=(*game.lot.passed, seat))
    return sell_if_settled(replace(admitted, lot=lot), secret, now)


def contenders(game: Game) -> list[int]:
    """The seats that the auctioneer still waits for."""
    lot = game.lot
    return [
        seat
        for seat, player in enumerate(game.players)
        if seat != lot.leader
        and seat not in lot.passed
        and not player.left
        and player.purse > lot.price
    ]


def sell_if_settled(game: Game, secret: str, now: float) -> Game:
    return game if game.lot.shown is None or contenders(game) else sell(game, secret, now)


def sell(game: Game, secret: str, now: float) -> Game:
    buyer, price = game.lot.leader, game.lot.price
    if buyer is None:
        buyer = chance.free_lot(secret, game.seating, game.sales, len(game.players))
    return replace(
        game.with_player(buyer, purse=game.players[buyer].purse - price),
        phase=Phase.SOLD,
        sales=(*game.sales, Sale(buyer, price)),
        pot=game.pot + price,
        deadline=now + game.options.clocks.gavel,
        interrupted=False,
        gathering=False,
    )


def _admit(game: Game, seat: int, action: Bid | Pass, now: float) -> Game | Refusal:
    if not game.in_auction:
        return refuse(Why.NO_AUCTION)
    if game.phase is Phase.SOLD or action.lot not in (None, len(game.sales)):
        return refuse(Why.LATE)
    if game.lot.shown is None:
        if action.lot is None:
            return refuse(Why.LATE)
        # A click on this lot's own button shows that its board has arrived.
        game = _opened(game, action.written or now, now)
    elif _meant_for_the_last_lot(game, seat, action, game.lot.shown):
        return refuse(Why.LATE)
    if seat == game.lot.leader:
        return refuse(Why.LEADING, amount=game.lot.price)
    return game.attended_by(seat)


def _meant_for_the_last_lot(game: Game, seat: int, action: Bid | Pass, shown: float) -> bool:
    """Typed words name no lot, and someone who was typing did not see the gavel fall."""
    if action.lot is not None or action.written is None:
        return False
    if seat not in game.lot.stragglers or action.written >= shown + game.options.clocks.straggling:
        return action.written < shown
    too_low_for_it = (
        isinstance(action, Bid)
        and action.reckoning is Reckoning.EXACTLY
        and action.amount < game.sales[-1].price
    )
    return action.written < shown or not too_low_for_it


def _opened(game: Game, shown: float, now: float) -> Game:
    return fresh_clock(replace(game, lot=replace(game.lot, shown=shown)), now)
