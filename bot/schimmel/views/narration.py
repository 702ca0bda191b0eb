"""Moves, put into sentences."""

from schimmel.game import appraisal, evening
from schimmel.game.options import Options
from schimmel.game.payments import Result
from schimmel.game.pieces import Card
from schimmel.game.rulings import Payment, Verdict
from schimmel.game.state import Game
from schimmel.text.catalogue import Words
from schimmel.views.theme import Theme

_SCORES = 10


def terms(options: Options, words: Words, unusual: bool = False) -> str:
    """All of them; or, where the stake is already shown, only those that are `unusual`."""
    usual = Options()
    choices = (options.rules, options.auction, options.pace)
    left_out = (usual.rules, usual.auction, usual.pace) if unusual else ()
    parts = [
        "" if unusual else words("terms-stake", stake=options.stake),
        words("terms-ante", ante=options.ante) if options.ante else "",
        *(words(f"terms-{choice}") for choice in choices if choice not in left_out),
    ]
    return " · ".join(filter(None, parts))


def throw(game: Game, result: Result, theme: Theme) -> str:
    """What was thrown, and who pays whom for it."""
    words, thrower = theme.words, theme.name(game, result.thrower)
    if result.verdict is Verdict.TAKES and result.throw.card is None:
        return words("throw-takes", name=thrower, sum=result.throw.sum)
    shown = _shown(result, words)
    if result.verdict is Verdict.OVER:
        cause = words("throw-over", name=thrower, shown=shown, pot=result.pot)
    elif result.verdict is Verdict.EXACT:
        cause = words("throw-exact", name=thrower, shown=shown)
    else:
        cause = words("throw-plain", name=thrower, shown=shown)
    opened = [words("throw-opens-inn")] if result.opened_inn else []
    return " ".join([cause, *opened, *_effects(game, result, theme)])


def with_faces(game: Game, result: Result, theme: Theme) -> str:
    """For a list of throws, where the dice mark the start of each."""
    return f"{theme.icons.faces(result.throw)} {throw(game, result, theme)}"


def deciding_lot(game: Game, theme: Theme) -> str:
    lot, takings = appraisal.deciding_lot(game)
    sale, words = game.sales[lot], theme.words
    return words(
        "decided",
        name=theme.name(game, sale.buyer),
        card=words(f"card-{game.cards[lot]}"),
        price=sale.price,
        takings=words.signed(takings),
    )


def evening_score(game: Game, theme: Theme) -> str | None:
    """From the second game on."""
    scores, words = evening.scores(game) if game.evening else (), theme.words
    rows = [
        "\xa0".join(
            filter(None, (name, f"🏆{score.wins}" if score.wins else "", words.signed(score.coins)))
        )
        for name, score in zip(theme.names(scores), scores[:_SCORES], strict=False)
    ]
    more = " · …" if len(scores) > _SCORES else ""
    return words("evening-score", scores=" · ".join(rows) + more) if rows else None


def winners(game: Game, theme: Theme) -> str:
    names = ", ".join(theme.name(game, seat) for seat in game.winners)
    return theme.words("winners", names=names, count=len(game.winners), purse=max(game.purses))


def sales(game: Game, theme: Theme) -> list[str]:
    """Who got each card, once they are all up."""
    return [
        theme.words(
            "card-bought",
            card=theme.card(card),
            name=theme.name(game, s.buyer),
            price=s.price,
        )
        for card, s in zip(game.cards, game.sales, strict=True)
    ]


def _shown(result: Result, words: Words) -> str:
    total, card = result.throw.sum, result.throw.card
    if card is None:
        return f"**{total}**" if total else words("shown-blank")
    symbols = words(f"symbol-{card}")
    if total:
        return words("shown-both", sum=total, symbols=symbols)
    return words("shown-symbols", symbols=symbols)


def _effects(game: Game, result: Result, theme: Theme) -> list[str]:
    words, last, paid = theme.words, result.due[-1], result.paid[-1]
    collector = Card.INN if result.inn_was_open else Card.HORSE

    def holder(seat: int, card: Card | None) -> str:
        name = theme.name(game, seat)
        return words("holder", name=name, card=words(f"card-{card}")) if card else name

    def pays(payment: Payment, payer: str, card: Card) -> str:
        payee = holder(payment.payee, card)
        if payment.payer == payment.payee:
            return words("pay-self", name=payer, card=words(f"card-{card}"))
        if paid < payment.amount:
            return words("pay-short", payer=payer, payee=payee, due=payment.amount, amount=paid)
        return words("pay-pays", payer=payer, payee=payee, amount=paid)

    def everyone_pays(amount: int) -> str:
        return words(
            "pay-everyone", payee=holder(game.holders[collector], collector), amount=amount
        )

    actor, horse = holder(result.actor, result.throw.card), game.holders[Card.HORSE]
    match result.verdict:
        case Verdict.TAKES | Verdict.EXACT:
            return [words("pay-takes", name=actor, amount=paid)]
        case Verdict.OVER:
            return [pays(last, actor, Card.INN)]
        case Verdict.FINE:
            return [pays(last, actor, collector)]
        case Verdict.COLLECTS:
            return [everyone_pays(sum(result.paid))]
        case Verdict.HORSE_PAYS:
            return [pays(last, holder(horse, Card.HORSE), Card.INN)]
        case Verdict.HORSE_COLLECTS_AND_PAYS:
            stabling = pays(last, holder(horse, Card.HORSE), Card.INN)
            return [everyone_pays(sum(result.paid[:-1])), stabling]
