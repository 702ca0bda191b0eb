"""What the board shows in each phase. For four players it fits two thirds of a phone's screen."""

from collections.abc import Sequence
from dataclasses import replace

from schimmel.game import appraisal, auction, cancelling, gathering, odds
from schimmel.game.pieces import LOTS, Card
from schimmel.game.state import Game, Phase
from schimmel.text.catalogue import Words
from schimmel.text.markup import dotted, moment, small_print
from schimmel.views import clicks, narration, result_board
from schimmel.views.lobby_board import lobby_board
from schimmel.views.panel import BLUE, GREEN, RED, Button, Panel, Style
from schimmel.views.theme import Theme

_WARNING_SHARE = 0.3  # each of the two warnings takes this much of the clock that follows a bid
_BY_FAR = 1.5  # times as good
_QUIPS_A_CHARACTER = 3  # the catalogues number them from 1


def board(game: Game, theme: Theme, now: float) -> Panel:
    match game.phase:
        case Phase.LOBBY:
            panel = lobby_board(game, theme)
        case Phase.BIDDING | Phase.SOLD:
            panel = _auction(game, theme, now)
        case Phase.THROWING:
            panel = _throws(game, theme, now)
        case Phase.FINISHED:
            panel = result_board.finished(game, theme)
        case Phase.CANCELLED:
            return result_board.cancelled(game, theme)  # with no holiday colour
    if theme.festival:
        return replace(panel, colour=BLUE)
    return panel


def gavel_warnings(game: Game) -> tuple[float, ...]:
    """Return when the auctioneer says "going once" and "going twice", if a lot's clock runs."""
    if game.phase is not Phase.BIDDING or game.lot.shown is None or game.gathering:
        return ()
    warning_seconds = _WARNING_SHARE * game.options.clocks.after_bid
    going_once = game.deadline - 2 * warning_seconds
    going_twice = game.deadline - warning_seconds
    return going_once, going_twice


# The auction


def _auction(game: Game, theme: Theme, now: float) -> Panel:
    words = theme.words
    names = theme.names(game.players)
    if game.phase is Phase.SOLD:
        lot = len(game.sales) - 1
        lines = _sold_lines(game, names, theme)
    else:
        lot = len(game.sales)
        lines = _bidding_lines(game, names, theme, now)
    title = words("lot-title", lot=lot + 1, lots=LOTS)
    card = game.card_of(lot)
    what = words("lot-face-down") if card is None else words(f"card-{card}")
    head = words.lines(f"### {_lot_icon(game, lot, theme)} {dotted([title, what])}", *lines)
    return Panel(
        sections=(head, _seats(game, names, theme)),
        buttons=_auction_buttons(game, lot, words),
        footer=_footer(game, narration.how_to_bid(theme), words, now),
    )


def _auction_buttons(game: Game, lot: int, words: Words) -> tuple[Button, ...]:
    sold = game.phase is Phase.SOLD

    def raise_button(step: int, style: Style) -> Button:
        click = clicks.Raise(game.id, lot=lot, seen=game.lot.price, step=step)
        return Button(f"+{step}", click, style=style, disabled=sold)

    return (
        raise_button(1, Style.GREEN),
        raise_button(auction.BIG_RAISE, Style.BLUE),
        Button(words("button-pass"), clicks.Pass(game.id, lot), disabled=sold),
        _rules_button(words),
    )


def _bidding_lines(game: Game, names: Sequence[str], theme: Theme, now: float) -> list[str | None]:
    words = theme.words
    if game.lot.leader is None:
        standing_bid = words("lot-no-bid")
    else:
        standing_bid = words("lot-leader", name=names[game.lot.leader], amount=game.lot.price)
    return [
        _about_the_lot(game, words),
        f"### {standing_bid}",
        _aside(game, words),
        f"{theme.icons['gavel']} {_auctioneer(game, names, words, now)}",
    ]


def _about_the_lot(game: Game, words: Words) -> str:
    """Say what it is worth. The first face down says why, and one face up what it does."""
    card = game.card_of(len(game.sales))
    worth = max(0, round(appraisal.lot_worth(game)))
    if card is not None:
        return f"{words(f'about-{card}')} {words('lot-worth', worth=worth)}"
    if not game.sales and _inn_is_best_by_far(game):
        return words("lot-first", worth=worth)
    return words("lot-worth", worth=worth)


def _inn_is_best_by_far(game: Game) -> bool:
    """At a crowded Victorian table, the Horse is about as good."""
    worth = appraisal.card_worth(game)
    return all(worth[Card.INN] > _BY_FAR * worth[card] for card in Card if card is not Card.INN)


def _aside(game: Game, words: Words) -> str | None:
    """Return a warning that bids may have been missed, or else a leading computer's quip."""
    if game.interrupted:
        return f"⚠️ {words('bid-again')}"
    if game.lot.leader is None:
        return None
    character = game.players[game.lot.leader].character
    if character is None:
        return None
    # The state chooses the quip, so that the same state always draws the same board.
    number = (len(game.sales) + game.lot.price) % _QUIPS_A_CHARACTER + 1
    quip = words(f"talk-{character}-{number}")
    return small_print(f"💬 {quip}")


def _auctioneer(game: Game, names: Sequence[str], words: Words, now: float) -> str:
    """Return what the auctioneer says, with the countdown."""
    clock = moment(_countdown_end(game, now))
    if game.gathering:
        return _waiting_for(game, names, words, clock)
    warnings_given = [when for when in gavel_warnings(game) if when <= now]
    match len(warnings_given):
        case 0:
            return words("call-open", clock=clock)
        case 1:
            return words("call-once", clock=clock)
        case _:
            return words("call-twice", clock=clock)


def _waiting_for(game: Game, names: Sequence[str], words: Words, clock: str) -> str:
    absent = [names[seat] for seat in gathering.awaited(game)]
    return words("call-gathering", names=", ".join(absent), clock=clock)


def _countdown_end(game: Game, now: float) -> float:
    if game.lot.shown is not None:
        return game.deadline
    # The lot's clock starts only once this board is shown, which will be about now.
    return now + auction.seconds_for_a_new_lot(game)


def _sold_lines(game: Game, names: Sequence[str], theme: Theme) -> list[str | None]:
    words = theme.words
    sale = game.sales[-1]
    if sale.price == 0:
        outcome = words("lot-free", name=names[sale.buyer])
    else:
        outcome = words("lot-sold", name=names[sale.buyer], price=sale.price)
    coming = words("lot-last") if len(game.sales) == LOTS else words("lot-next")
    if game.gathering:
        coming = _waiting_for(game, names, words, moment(game.deadline))
    return [f"### {outcome}", f"{theme.icons['gavel']} {coming}"]


# The throws


def _throws(game: Game, theme: Theme, now: float) -> Panel:
    words = theme.words
    names = theme.names(game.players)
    head = words.lines(
        f"## {theme.icons['coin']} {words('pot-title', pot=game.pot)}",
        _whose_turn(game, names, words),
    )
    can_end = game.pot <= odds.HIGHEST_SUM
    hint = words("hint-small-pot", pot=game.pot) if can_end else words("hint-large-pot")
    roll = clicks.Roll(game.id, len(game.throws))
    return Panel(
        sections=(head, _last_throw(game, theme), _seats(game, names, theme)),
        buttons=(
            Button(words("button-roll"), roll, emoji="🎲", style=Style.GREEN),
            Button(words("button-auto-roll"), clicks.AutoRoll(game.id), emoji="⏩"),
            _rules_button(words),
        ),
        footer=_footer(game, hint, words, now),
        colour=RED if game.inn_open else GREEN,
    )


def _whose_turn(game: Game, names: Sequence[str], words: Words) -> str:
    if game.gathering:
        return _waiting_for(game, names, words, moment(game.deadline))
    seat = game.turn
    thrower = game.players[seat]
    if thrower.throws_by_hand:
        return f"🎲 {words('turn-by-hand', name=names[seat], clock=moment(game.deadline))}"
    return f"🎲 {words('turn', name=names[seat])}"


def _last_throw(game: Game, theme: Theme) -> str:
    if not game.recent:
        return theme.words.say("throws-begin")
    *earlier, result = game.recent
    return theme.words.lines(
        *(small_print(narration.throw(game, one, theme)) for one in earlier),
        theme.icons.dice(result.throw),
        narration.throw(game, result, theme),
    )


# Parts of several phases


def _rules_button(words: Words) -> Button:
    return Button(words("button-rules"), clicks.ShowRules())


def _lot_icon(game: Game, lot: int, theme: Theme) -> str:
    """Return the icon of a lot's card, or of a card's back while it is face down."""
    return theme.icons[game.card_of(lot) or "back"]


def _seats(game: Game, names: Sequence[str], theme: Theme) -> str:
    """Return a line for each player, with their purse and their cards."""
    cards_by_seat = [""] * len(game.players)
    for lot, sale in enumerate(game.sales):
        cards_by_seat[sale.buyer] += _lot_icon(game, lot, theme)
    lines = []
    for seat, player in enumerate(game.players):
        status = _seat_status(game, seat, theme.words)
        lines.append(dotted([names[seat], theme.coins(player.purse), cards_by_seat[seat], status]))
    return theme.words.lines(*lines)


def _seat_status(game: Game, seat: int, words: Words) -> str:
    player = game.players[seat]
    if player.left:
        return words("seat-left")
    if player.auto_roll:
        return words("seat-auto-roll")
    if seat in game.lot.passed and game.phase is Phase.BIDDING:
        return words("seat-passed")
    return ""


def _footer(game: Game, hint: str, words: Words, now: float) -> str:
    """Return the votes to call the game off while there are any, and otherwise the hint."""
    asking = [player for player in game.players if player.wants_cancel(now)]
    if asking:
        voters = cancelling.voters(game)
        return words.say("cancel-votes", count=len(asking), needed=len(voters))
    return words.lines(small_print(hint))
