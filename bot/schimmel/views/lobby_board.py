"""What the board shows while seats are being taken."""

from schimmel.game import lobby
from schimmel.game.options import MIN_SEATS
from schimmel.game.pieces import Card
from schimmel.game.state import HOST_SEAT, Game
from schimmel.game.variants import Auction
from schimmel.text.catalogue import Words
from schimmel.text.markup import dotted, mentions, moment, small_print
from schimmel.views import clicks, narration
from schimmel.views.panel import Button, Panel, Style
from schimmel.views.theme import Theme


def lobby_board(game: Game, theme: Theme) -> Panel:
    words = theme.words
    if game.options.friendly:
        stake = words("lobby-friendly")
    else:
        stake = words("lobby-staked", stake=game.options.stake)
    head = words.lines(
        _holiday_banner(theme),
        f"## {theme.icons[Card.HORSE]} {words('title')}",
        words("lobby-pitch") if game.evening is None else None,
        stake,
    )
    players = words.lines(_names(game, theme), *_status(game, words))
    terms = dotted(
        [narration.unusual_terms(game.options, words), words("lobby-terms", game=game.id)]
    )
    return Panel(
        sections=(head, players),
        buttons=_buttons(game, words),
        footer=words.lines(small_print(terms)),
    )


def _holiday_banner(theme: Theme) -> str | None:
    if theme.festival is None:
        return None
    words = theme.words
    holiday = theme.festival.holiday
    name = words(f"holiday-{holiday.id}")
    banner = words("festive-banner", holiday=name, night=theme.festival.night)
    return small_print(f"{holiday.emoji} {banner}")


def _names(game: Game, theme: Theme) -> str:
    names = theme.names(game.players)
    marked = [_mark(game, seat) + name for seat, name in enumerate(names)]
    scores = narration.evening_scores(game, theme.words)
    if not scores:
        return dotted(marked)
    rows = zip(marked, game.players, strict=True)
    lines = [dotted([name, scores.get(player.id, "")]) for name, player in rows]
    return "\n".join([*lines, small_print(theme.words("evening-score"))])


def _mark(game: Game, seat: int) -> str:
    if seat in lobby.unconfirmed(game):
        return "⏳"
    if seat == HOST_SEAT:
        return "👑"
    if game.players[seat].computer:
        return "🤖"
    return ""


def _status(game: Game, words: Words) -> list[str]:
    """Return the lines that say what the table waits for, and until when."""
    missing = lobby.missing(game)
    too_few = len(game.players) < MIN_SEATS
    lines = []
    if lobby.unconfirmed(game):
        lines.append(words("lobby-unconfirmed"))
    if missing:
        lines.append(words("lobby-missing", players=mentions(missing)))
    elif too_few:
        lines.append(words("lobby-alone"))
    if too_few:
        lines.append(words("lobby-waiting", clock=moment(game.deadline)))
    elif lobby.is_a_rematch(game):
        lines.append(words("lobby-ready-again", clock=moment(game.deadline)))
    else:
        lines.append(words("lobby-ready", clock=moment(game.deadline)))
    return lines


def _buttons(game: Game, words: Words) -> tuple[Button, ...]:
    seats = len(game.players)
    # A row holds five buttons, so Remove computer takes the place of Rules.
    if any(player.computer for player in game.players):
        last = Button(words("button-no-computer"), clicks.RemoveComputer(game.id, seats))
    else:
        last = Button(words("button-rules"), clicks.ShowRules())
    return (
        Button(words("button-join"), clicks.Join(game.id, game.options.at_risk), style=Style.GREEN),
        Button(words("button-start"), clicks.Start(game.id), style=Style.BLUE),
        Button(words("button-computer"), clicks.AddComputer(game.id, seats)),
        Button(words("button-leave"), clicks.Leave(game.id)),
        last,
        *_terms_buttons(game, words),
        Button(words("button-call-me"), clicks.CallMe(), emoji="🔔"),
    )


def _terms_buttons(game: Game, words: Words) -> list[Button]:
    options = game.options
    other = Auction.OPEN if options.auction is Auction.BLIND else Auction.BLIND
    buttons = [Button(words(f"button-auction-{other}"), clicks.SetAuction(game.id, other))]
    if options.friendly and not any(player.computer for player in game.players):
        label = words("button-stake", stake=options.stake)
        buttons.append(Button(label, clicks.SetStake(game.id, options.stake)))
    return buttons
