"""The rules and the odds, for a table's own variant."""

from schimmel.game import appraisal, odds
from schimmel.game.options import MIN_SEATS, Options
from schimmel.game.pieces import LOTS, Card
from schimmel.game.state import Game, Phase
from schimmel.text.catalogue import LANGUAGES, Words, words_for
from schimmel.text.markup import dotted, isolated, small_print
from schimmel.views import narration
from schimmel.views.panel import Panel
from schimmel.views.theme import Theme


def help_now(game: Game | None, theme: Theme) -> str:
    """Say what the game is, what to do now, where to read more, and how to change language."""
    words = theme.words
    advice = words.lines(words("lobby-pitch"), _what_to_do(game, theme), words("help-more"))
    # Each is in its own language, for someone who cannot read the server's.
    switches = [isolated(words_for(language)("help-language")) for language in LANGUAGES]
    return f"{advice}\n{small_print(dotted(switches))}"


def _what_to_do(game: Game | None, theme: Theme) -> str:
    words = theme.words
    if game is None:
        return words("help-no-game")
    if game.phase is Phase.LOBBY:
        return words("help-lobby")
    if game.in_auction:
        return words("help-auction", how=narration.how_to_bid(theme))
    return words("help-throws")


def rules(options: Options, theme: Theme) -> Panel:
    words = theme.words
    aim = [f"## {words('rules-title')}", words("rules-aim", stake=options.stake)]
    if options.ante > 0:
        aim.append(words("rules-ante", ante=options.ante))
    how_cards_are_sold = words(f"rules-auction-{options.auction}")
    auction = [
        f"### {words('rules-auction-title')}",
        f"{how_cards_are_sold} {words('rules-bidding')}",
        *(_about_card(card, theme) for card in Card),
    ]
    throws = [
        f"### {words('rules-throws-title')}",
        words("rules-throws"),
        words(f"rules-blank-{options.rules}"),
        words("rules-end"),
    ]
    terms = narration.terms(options, words)
    return Panel(
        sections=(words.lines(*aim, *auction), words.lines(*throws)),
        footer=words.lines(small_print(terms), small_print(words("rules-history"))),
    )


def _about_card(card: Card, theme: Theme) -> str:
    name = theme.words(f"card-{card}")
    about = theme.words(f"about-{card}")
    return f"{theme.icons[card]} **{name}**: {about}"


def table_odds(game: Game, seat: int | None, theme: Theme) -> Panel:
    """Show the odds at a live table. `seat` is the asker's, or None for an onlooker."""
    words = theme.words
    if game.phase is Phase.THROWING:
        lines = _odds_of_throws(game, seat, words)
        assumed_for_phase = words("odds-assumed-throws")
    else:
        lines = _worth_of_lot(game, words)
        assumed_for_phase = words("odds-assumed-auction", pot=appraisal.likely_pot(game))
    assumed_always = words("odds-assumed", seats=max(MIN_SEATS, len(game.players)))
    cards = [
        f"{theme.card(card)}: {words.signed(worth, decimals=1)}"
        for card, worth in appraisal.card_worth(game).items()
    ]
    return Panel(
        sections=(
            words.lines(f"## {words('odds-title')}", *lines),
            words.lines(words("odds-cards"), *cards),
        ),
        footer=words.lines(small_print(f"{assumed_for_phase} {assumed_always}")),
    )


def _odds_of_throws(game: Game, seat: int | None, words: Words) -> list[str]:
    lines = []
    percent_above_pot = _percent(odds.chance_above(game.pot))
    if game.inn_open:
        lines.append(words("odds-overthrow", percent=percent_above_pot))
    else:
        lines.append(words("odds-inn", percent=percent_above_pot))
    lines.append(words("odds-end", percent=_percent(odds.chance_exactly(game.pot))))
    lines.append(words("odds-throws", throws=round(odds.expected_throws(game.pot), 1)))
    if seat is not None:
        gains = odds.expected_gains(game.position, game.turn)
        lines.append(words("odds-yours", gain=words.signed(gains[seat], decimals=1)))
    return lines


def _worth_of_lot(game: Game, words: Words) -> list[str]:
    lot = len(game.sales)
    if lot == LOTS:
        return []
    worth = round(appraisal.lot_worth(game), 1)
    if game.card_of(lot) is None:
        return [words("odds-next", worth=worth)]
    return [words("odds-lot", worth=worth)]


def _percent(chance: float) -> float:
    return round(100 * chance, 2)
