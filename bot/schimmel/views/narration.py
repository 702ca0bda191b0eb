"""A game's terms and moves, put into phrases."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from babel.dates import format_date

from schimmel.game import evening, review
from schimmel.game.options import Options
from schimmel.game.payments import Result
from schimmel.game.pieces import Card, Throw
from schimmel.game.rulings import Verdict
from schimmel.game.state import Game
from schimmel.text.catalogue import Words
from schimmel.text.markup import dotted, place
from schimmel.views.theme import Theme

_MOST_EVENING_ROWS = 12


def terms(options: Options, words: Words) -> str:
    """List all of a table's terms."""
    choices = (options.rules, options.auction, options.pace)
    stake = words("terms-stake", stake=options.stake)
    return dotted([stake, *_ante_and_choices(options.ante, choices, words)])


def unusual_terms(options: Options, words: Words) -> str:
    """List the terms that differ from the defaults, without the stake."""
    default = Options()
    usual = (default.rules, default.auction, default.pace)
    choices = (options.rules, options.auction, options.pace)
    unusual = [choice for choice in choices if choice not in usual]
    return dotted(_ante_and_choices(options.ante, unusual, words))


def _ante_and_choices(ante: int, choices: Sequence[str], words: Words) -> list[str]:
    parts = []
    if ante > 0:
        parts.append(words("terms-ante", ante=ante))
    parts.extend(words(f"terms-{choice}") for choice in choices)
    return parts


def how_to_bid(theme: Theme) -> str:
    """Say how to bid without the buttons."""
    if theme.reads_chat:
        return theme.words("bid-how")
    return theme.words("bid-how-no-chat")


def sales(game: Game, theme: Theme) -> list[str]:
    """Say who got each card, and for how much. All the cards must be up."""
    names = theme.names(game.players)
    return [
        theme.words("card-bought", card=theme.card(card), name=names[sale.buyer], price=sale.price)
        for card, sale in zip(game.cards, game.sales, strict=True)
    ]


def winners(game: Game, theme: Theme) -> str:
    names = theme.names(game.players)
    winning = [names[seat] for seat in game.winners]
    kind = "purse-chips" if game.options.friendly else "purse-coins"
    purse = theme.words(kind, amount=max(game.purses))
    return theme.words("winners", names=", ".join(winning), count=len(winning), purse=purse)


def how_it_was_won(game: Game, theme: Theme) -> str | None:
    """Say where most of the winner's gain came from. A shared win gets no such line."""
    words = theme.words
    match review.how_it_was_won(game):
        case review.ByCard(card=card, price=price, takings=takings, rest=rest):
            how = words("won-by-card", card=words(f"card-{card}"), price=price, takings=takings)
            return f"{how} {words('won-rest', rest=words.signed(rest))}" if rest else how
        case review.ByThrows(takings=takings, paid=0):
            return words("won-by-thrift", takings=takings)
        case review.ByThrows(takings=takings, paid=paid):
            return words("won-by-throws", takings=takings, paid=paid)
        case _:
            return None


def season_news(game: Game, theme: Theme) -> list[str]:
    """Say what each of a game's winners has gained in the month's ranking."""
    season = game.season
    if season is None:
        return []
    month = month_name(season.month, theme.words, with_its_year=False)
    return [
        theme.words(
            "season-gain",
            month=month,
            name=theme.name(game, seat),
            gain=season.gains[seat],
            points=season.points[seat] or 0,
        )
        for seat in game.winners
        if season.gains[seat]
    ]


def month_name(month: str, words: Words, *, with_its_year: bool = True) -> str:
    pattern = "LLLL y" if with_its_year else "LLLL"
    return format_date(date.fromisoformat(f"{month}-01"), pattern, locale=words.locale)


def leader_tonight(game: Game, theme: Theme) -> str | None:
    """Say who leads the evening and why, once it has had two games."""
    words = theme.words
    scores = evening.scores(game)
    if evening.games_finished(game) < 2 or not scores:
        return None
    names = theme.names(scores)
    best = scores[0]
    wins = words("evening-won", wins=best.wins)
    leaders = evening.places(scores).count(1)
    if leaders > 1:
        return words("evening-shared", names=words.listed(names[:leaders]), wins=wins)
    level = [score for score in scores if score.wins == best.wins]
    if len(level) == 1:
        return words("evening-leads", name=names[0], wins=wins)
    key = "evening-on-coins" if best.coins > level[1].coins else "evening-on-chips"
    return words(key, name=names[0], names=words.listed(names[: len(level)]), wins=wins)


def evening_rows(game: Game, theme: Theme) -> list[str]:
    """Return a line for each of the evening's players. Coins and house chips are kept apart."""
    words = theme.words
    scores = evening.scores(game)
    has_chips = any(score.chips for score in scores)
    has_coins = any(score.coins for score in scores)
    lines = []
    for number, name, score in zip(
        evening.places(scores), theme.names(scores), scores, strict=True
    ):
        coins = words("evening-coins", coins=words.signed(score.coins)) if has_coins else ""
        chips = words("evening-chips", chips=words.signed(score.chips)) if has_chips else ""
        wins = words("evening-won", wins=score.wins)
        lines.append(dotted([f"{place(number)} {name}", wins, coins, chips]))
    return lines[:_MOST_EVENING_ROWS]


def throw(game: Game, result: Result, theme: Theme) -> str:
    """Say what was thrown, and who pays whom for it."""
    words = theme.words
    names = theme.names(game.players)
    thrower = names[result.thrower]
    if result.verdict is Verdict.TAKES and result.throw.card is None:
        return words("throw-takes", name=thrower, sum=result.throw.sum)
    sentences = [_what_was_thrown(result, thrower, words)]
    if result.opened_inn:
        sentences.append(words("throw-opens-inn"))
    sentences.extend(_Payments(result, game.holders, names, words).sentences())
    return " ".join(sentences)


def with_faces(game: Game, result: Result, theme: Theme) -> str:
    """Say the same as `throw`, after the icons of the faces that show."""
    return f"{theme.icons.faces(result.throw)} {throw(game, result, theme)}"


def _what_was_thrown(result: Result, thrower: str, words: Words) -> str:
    shown = _what_shows(result.throw, words)
    if result.verdict is Verdict.OVER:
        return words("throw-over", name=thrower, shown=shown, pot=result.pot)
    if result.verdict is Verdict.EXACT:
        return words("throw-exact", name=thrower, shown=shown)
    return words("throw-plain", name=thrower, shown=shown)


def _what_shows(dice: Throw, words: Words) -> str:
    if dice.blank:
        return words("shown-blank")
    if dice.card is None:
        return f"**{dice.sum}**"
    symbols = words(f"symbol-{dice.card}")
    if dice.sum == 0:
        return words("shown-symbols", symbols=symbols)
    return words("shown-both", sum=dice.sum, symbols=symbols)


@dataclass(slots=True)
class _Payments:
    """Says who pays whom for one throw."""

    result: Result
    holders: dict[Card, int]  # each card's seat
    names: Sequence[str]  # by seat
    words: Words

    def sentences(self) -> list[str]:
        result = self.result
        # The holder of the card whose symbol shows, or else the thrower.
        actor = self._name(result.actor, holding=result.throw.card)
        collecting_card = Card.INN if result.inn_was_open else Card.HORSE
        match result.verdict:
            case Verdict.TAKES | Verdict.EXACT:
                return [self.words("pay-takes", name=actor, amount=result.paid[-1])]
            case Verdict.OVER:
                return [self._last_payment(actor, to=Card.INN)]
            case Verdict.FINE:
                return [self._last_payment(actor, to=collecting_card)]
            case Verdict.COLLECTS:
                return [self._everyone_pays(sum(result.paid), to=collecting_card)]
            case Verdict.HORSE_PAYS:
                return [self._horse_pays_inn()]
            case Verdict.HORSE_COLLECTS_AND_PAYS:
                collected = sum(result.paid[:-1])  # the last payment is the Horse's own
                return [self._everyone_pays(collected, to=collecting_card), self._horse_pays_inn()]

    def _everyone_pays(self, collected: int, *, to: Card) -> str:
        payee = self._name(self.holders[to], holding=to)
        return self.words("pay-everyone", payee=payee, amount=collected)

    def _horse_pays_inn(self) -> str:
        payer = self._name(self.holders[Card.HORSE], holding=Card.HORSE)
        return self._last_payment(payer, to=Card.INN)

    def _last_payment(self, payer: str, *, to: Card) -> str:
        words = self.words
        due = self.result.due[-1]
        paid = self.result.paid[-1]
        if due.payer == due.payee:
            return words("pay-self", name=payer, card=words(f"card-{to}"))
        payee = self._name(due.payee, holding=to)
        if paid < due.amount:
            return words("pay-short", payer=payer, payee=payee, due=due.amount, amount=paid)
        return words("pay-pays", payer=payer, payee=payee, amount=paid)

    def _name(self, seat: int, *, holding: Card | None) -> str:
        """Name a player, with the card for which they pay or are paid: "Ann (Inn)"."""
        if holding is None:
            return self.names[seat]
        return self.words("holder", name=self.names[seat], card=self.words(f"card-{holding}"))
