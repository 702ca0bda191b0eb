"""Why a move did not count, and the bid that would."""

from schimmel.game.actions import Action, Bid, Reckoning
from schimmel.game.pieces import LOTS
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import Game, Phase
from schimmel.text.catalogue import Value
from schimmel.views import clicks
from schimmel.views.panel import Button, Notice, Style
from schimmel.views.theme import Theme


def refused(refusal: Refusal, user: str, move: Action | None, game: Game, theme: Theme) -> Notice:
    words, values = theme.words, dict[str, Value](refusal.details)
    if "seat" in values:
        values["name"] = theme.name(game, refusal.details["seat"])
    text = words(f"refusal-{refusal.why}", **values)
    if refusal.why is Why.SHORT and not game.options.friendly:
        text = f"{text} {words('ask-for-friendly')}"
    if (amount := _would_count(refusal, user, move, game)) is None:
        return Notice(text)
    lot, late = len(game.sales), refusal.why is Why.LATE
    label = words("button-bid-on", amount=amount, lot=lot + 1) if late else None
    click = clicks.Bid(game.id, lot, amount)
    return Notice(
        text, (Button(label or words("button-bid", amount=amount), click, None, Style.GREEN),)
    )


def _would_count(refusal: Refusal, user: str, move: Action | None, game: Game) -> int | None:
    """The nearest to what they asked for, on the lot that is open or about to be."""
    seat = game.seat_of(user)
    if seat is None or not game.in_auction or len(game.sales) == LOTS:
        return None
    bidding, purse = game.phase is Phase.BIDDING, game.players[seat].purse
    least = game.lot.price + 1 if bidding else 1
    match refusal.why, move:
        case Why.JUMPED | Why.UNSURE, _:
            wanted = refusal.details["amount"]
        case Why.TOO_HIGH, _:
            wanted = purse
        case Why.LATE, Bid(amount=amount, reckoning=Reckoning.EXACTLY):
            wanted = amount
        case (Why.TOO_LOW | Why.NOT_WHOLE, _) | (Why.LATE, Bid()):
            wanted = least
        case _:
            return None
    leading = bidding and seat == game.lot.leader
    return None if leading or least > purse else min(max(wanted, least), purse)
