"""Selling the five cards."""

from dataclasses import replace

from schimmel.game import chance, gathering, throwing
from schimmel.game.actions import Bid, Pass, Reckoning, Shown
from schimmel.game.pieces import LOTS, Card
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import Ending, Game, Lot, Offer, Phase, Sale
from schimmel.game.variants import Auction

BIG_RAISE = 5  # coins: the larger of a board's two raises
_LARGEST_UNSEEN_JUMP = 7  # coins: after a larger one, whoever presses a raise is asked first


def begin(game: Game, secret: str, now: float) -> Game:
    """Take the antes, fix the seating, and put up the first lot."""
    ante = game.options.ante
    game = replace(
        game.with_purses(tuple(purse - ante for purse in game.purses)),
        pot=ante * len(game.players),
        limit=0,
        seating=chance.seating(player.id for player in game.players),
    )
    return next_lot(game, secret, now)


def next_lot(game: Game, secret: str, now: float) -> Game:
    """Put up the next card or, after the fifth, turn them all up and begin the throws."""
    deck = chance.shuffle(secret, game.seating)
    if len(game.sales) == LOTS:
        if game.pot == 0:
            return game.called_off(Ending.EMPTY_POT)
        return throwing.begin(replace(game, cards=deck, lot=Lot()), secret, now)
    stragglers: tuple[int, ...] = ()
    if game.sales:
        stragglers = tuple(contenders(game))
    face_up: tuple[Card, ...] = ()
    if game.options.auction is Auction.OPEN:
        face_up = deck[: len(game.sales) + 1]
    return replace(
        game,
        phase=Phase.BIDDING,
        lot=Lot(stragglers=stragglers),
        cards=face_up,
        deadline=now + game.options.clocks.undelivered,
    )


def show(game: Game, action: Shown, secret: str, now: float) -> Game:
    """Start a lot's clock, now that the players can see it. A stale receipt changes nothing."""
    if game.phase is not Phase.BIDDING or action.lot != len(game.sales):
        return game
    if game.lot.shown is not None:
        return game
    game = _open_lot(game, shown_at=action.at, now=now)
    return sell_if_settled(game, secret, now)


def fresh_clock(game: Game, now: float) -> Game:
    """Restart the wait that the lot is in: for its board, for the players, or for bids."""
    clocks = game.options.clocks
    if game.lot.shown is None:
        return replace(game, deadline=now + clocks.undelivered)
    if game.gathering:
        return gathering.fresh_clock(game, now)
    return replace(game, deadline=now + clocks.lot, limit=now + clocks.lot_limit)


def bid(game: Game, seat: int, action: Bid, secret: str, now: float) -> Game | Refusal:
    """Take a bid, leave the others time to answer, and sell the lot if nobody can."""
    if game.phase is Phase.SOLD and action.lot == len(game.sales) < LOTS:
        game = next_lot(game, secret, now)  # a late bidder has been offered a button for that one
    admitted = _admit(game, seat, action, now)
    if isinstance(admitted, Refusal):
        return admitted
    game = admitted
    purse = game.players[seat].purse
    price = game.lot.price
    amount = _amount_of(action, price=price, purse=purse)
    if amount > purse:
        return refuse(Why.TOO_HIGH, most=purse)
    # Whoever pressed a raise did not agree to a price far above the one that they saw.
    if action.seen is not None and price > action.seen + _LARGEST_UNSEEN_JUMP:
        return refuse(Why.JUMPED, price=price, amount=amount)
    if amount <= price:
        return refuse(Why.TOO_LOW, least=price + 1)
    lot = replace(
        game.lot,
        offers=(*game.lot.offers, Offer(seat=seat, amount=amount)),
        passed=tuple(other for other in game.lot.passed if other != seat),
    )
    clocks = game.options.clocks
    extended = min(max(game.deadline, now + clocks.after_bid), game.limit)
    game = replace(game, lot=lot, deadline=max(extended, now + clocks.last_word))
    return sell_if_settled(game, secret, now)


def pass_lot(game: Game, seat: int, action: Pass, secret: str, now: float) -> Game | Refusal:
    """Stop waiting for this seat, and sell the lot if it was the last contender."""
    admitted = _admit(game, seat, action, now)
    if isinstance(admitted, Refusal):
        return admitted
    game = admitted
    if seat in game.lot.passed:
        return refuse(Why.PASSED)
    lot = replace(game.lot, passed=(*game.lot.passed, seat))
    return sell_if_settled(replace(game, lot=lot), secret, now)


def contenders(game: Game) -> list[int]:
    """Return the seats that the auctioneer still waits for."""
    leader = game.lot.leader
    price = game.lot.price
    seats = []
    for seat, player in enumerate(game.players):
        if seat == leader or seat in game.lot.passed or player.left:
            continue
        if player.purse > price:
            seats.append(seat)
    return seats


def sell_if_settled(game: Game, secret: str, now: float) -> Game:
    """Sell a lot that has no contender left. Cut its clock short if all those left are away."""
    if game.lot.shown is None:
        return game
    if not contenders(game):
        return sell(game, secret, now)
    if _waits_only_for_those_away(game):
        return replace(game, deadline=min(game.deadline, now + game.options.clocks.away))
    return game


def seconds_for_a_new_lot(game: Game) -> float:
    """Return how long this lot's clock will be, when its board has shown."""
    if game.gathering:
        return gathering.wait_seconds(game)
    clocks = game.options.clocks
    return clocks.away if _waits_only_for_those_away(game) else clocks.lot


def silent(game: Game) -> list[int]:
    """Return the seats of the people who could have bid or passed on this lot, and have not."""
    have_bid = {offer.seat for offer in game.lot.offers}.union(game.lot.tried)
    return [
        seat for seat in contenders(game) if game.players[seat].playing and seat not in have_bid
    ]


def note_try(game: Game, seat: int) -> Game:
    if game.phase is not Phase.BIDDING or seat not in silent(game):
        return game
    lot = replace(game.lot, tried=(*game.lot.tried, seat))
    return replace(game.with_player(seat, replace(game.players[seat], away=False)), lot=lot)


def noting_who_is_away(game: Game) -> Game:
    """Mark those who have let this lot's whole clock run out in silence."""
    for seat in silent(game):
        game = game.with_player(seat, replace(game.players[seat], away=True))
    return game


def reminder_due(game: Game) -> float | None:
    """Return when those who are silent are to be mentioned: halfway through the first lot."""
    if game.sales or game.reminded or game.gathering or game.lot.shown is None or not silent(game):
        return None
    clocks = game.options.clocks
    opened_at = game.limit - clocks.lot_limit
    return opened_at + clocks.lot / 2


def remind(game: Game) -> Game:
    return game if reminder_due(game) is None else replace(game, reminded=True)


def sell(game: Game, secret: str, now: float) -> Game:
    """Sell the lot to the leader. If nobody has bid, give it away."""
    buyer = game.lot.leader
    price = game.lot.price
    if buyer is None:
        buyer = chance.free_lot(secret, game.seating, game.sales, len(game.players))
    return replace(
        game.with_player(
            buyer, replace(game.players[buyer], purse=game.players[buyer].purse - price)
        ),
        phase=Phase.SOLD,
        sales=(*game.sales, Sale(buyer=buyer, price=price)),
        pot=game.pot + price,
        deadline=game.deadline if game.gathering else now + game.options.clocks.gavel,
        interrupted=False,
        reminded=False,
    )


def _waits_only_for_those_away(game: Game) -> bool:
    return not game.gathering and all(game.players[seat].away for seat in contenders(game))


def _amount_of(action: Bid, *, price: int, purse: int) -> int:
    match action.reckoning:
        case Reckoning.EXACTLY:
            return action.amount
        case Reckoning.MORE:
            return price + action.amount
        case Reckoning.ALL_IN:
            return purse


def _admit(game: Game, seat: int, action: Bid | Pass, now: float) -> Game | Refusal:
    """Check that this seat may speak on the current lot. Return the game with them present."""
    if not game.in_auction:
        return refuse(Why.NO_AUCTION)
    if game.phase is Phase.SOLD:
        return refuse(Why.LATE)
    if action.lot is not None and action.lot != len(game.sales):
        return refuse(Why.LATE)
    if game.lot.shown is None:
        if action.lot is None:
            return refuse(Why.LATE)
        # A click on this lot's own button shows that its board has arrived.
        game = _open_lot(game, shown_at=action.written or now, now=now)
    elif _meant_for_the_last_lot(game, seat, action, game.lot.shown):
        return refuse(Why.LATE)
    if seat == game.lot.leader:
        return refuse(Why.LEADING, amount=game.lot.price)
    return game.attended_by(seat)


def _meant_for_the_last_lot(game: Game, seat: int, action: Bid | Pass, shown_at: float) -> bool:
    """Guess whether typed words, which name no lot, were an answer to the lot before this one."""
    if action.lot is not None or action.written is None:
        return False
    if action.written < shown_at:
        return True
    # Someone who was still in the bidding may have been typing, and not seen the gavel fall.
    just_after = action.written < shown_at + game.options.clocks.straggling
    if seat in game.lot.stragglers and just_after:
        return not _too_low_for_the_last_lot(game, action)
    return False


def _too_low_for_the_last_lot(game: Game, action: Bid | Pass) -> bool:
    if isinstance(action, Bid) and action.reckoning is Reckoning.EXACTLY:
        return action.amount < game.sales[-1].price
    return False


def _open_lot(game: Game, *, shown_at: float, now: float) -> Game:
    lot = replace(game.lot, shown=shown_at)
    return fresh_clock(replace(game, lot=lot), now)
