"""The rules and the odds, for a table's own variant."""

from schimmel.game import appraisal, odds
from schimmel.game.options import Options
from schimmel.game.pieces import LOTS, Card
from schimmel.game.state import Game, Phase
from schimmel.text.catalogue import LANGUAGES, words_for
from schimmel.views import narration
from schimmel.views.panel import Panel
from schimmel.views.theme import Theme


def help_now(game: Game | None, theme: Theme) -> str:
    """Five lines: the game, what to do now, where to read more, and how to change language."""
    words = theme.words
    if game is None:
        now = words("help-no-game")
    elif game.in_auction:
        now = words("help-auction", how=words("bid-how" if theme.reads_chat else "bid-how-no-chat"))
    else:
        now = words("help-lobby") if game.phase is Phase.LOBBY else words("help-throws")
    languages = (f"\u2068{words_for(language)('help-language')}\u2069" for language in LANGUAGES)
    return (
        f"{words.lines(words('lobby-pitch'), now, words('help-more'))}\n-# {' · '.join(languages)}"
    )


def rules(options: Options, theme: Theme) -> Panel:
    words = theme.words
    auction = words.lines(
        f"## {words('rules-title')}",
        words("rules-aim", stake=options.stake),
        words("rules-ante", ante=options.ante) if options.ante else None,
        f"### {words('rules-auction-title')}",
        f"{words(f'rules-auction-{options.auction}')} {words('rules-bidding')}",
        *(f"{theme.icons[c]} **{words(f'card-{c}')}**: {words(f'about-{c}')}" for c in Card),
    )
    throws = words.lines(
        f"### {words('rules-throws-title')}",
        words("rules-throws"),
        words(f"rules-blank-{options.rules}"),
        words("rules-end"),
    )
    footer = words.lines(f"-# {narration.terms(options, words)}", f"-# {words('rules-history')}")
    return Panel((auction, throws), footer=footer)


def table_odds(game: Game, seat: int | None, theme: Theme) -> Panel:
    words, throwing = theme.words, game.phase is Phase.THROWING
    if throwing:
        pot, gains = game.pot, odds.expected_gains(game.position, game.turn)
        above = "odds-overthrow" if game.inn_open else "odds-inn"
        lines = [
            words(above, percent=round(100 * odds.chance_above(pot), 2)),
            words("odds-end", percent=round(100 * odds.chance_exactly(pot), 2)),
            words("odds-throws", throws=round(odds.expected_throws(pot), 1)),
            "" if seat is None else words("odds-yours", gain=words.signed(gains[seat], 1)),
        ]
        assumed = words("odds-assumed-throws")
    else:
        worth_now = round(appraisal.lot_worth(game), 1)
        if game.card_of(len(game.sales)):
            lines = [words("odds-lot", worth=worth_now)]
        else:
            lines = [words("odds-next", worth=worth_now)] if len(game.sales) < LOTS else []
        assumed = words("odds-assumed-auction", pot=appraisal.likely_pot(game))
    worth = [
        f"{theme.card(c)}: {words.signed(n, 1)}" for c, n in appraisal.card_worth(game).items()
    ]
    return Panel(
        (
            words.lines(f"## {words('odds-title')}", *lines),
            words.lines(words("odds-cards"), *worth),
        ),
        footer=words.lines(
            f"-# {assumed} {words('odds-assumed', seats=max(2, len(game.players)))}"
        ),
    )
