"""What the board shows while seats are being taken."""

from schimmel.game import evening, lobby
from schimmel.game.options import MIN_SEATS
from schimmel.game.pieces import Card
from schimmel.game.state import HOST_SEAT, Game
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
        f"## {theme.icons[Card.HORSE]} {_title(game, words)}",
        words("lobby-pitch") if game.opens_its_evening else None,
        stake,
    )
    players = words.lines(_names(game, theme), *_status(game, theme))
    terms = dotted(
        [narration.unusual_terms(game.options, words), words("replay-title", game=game.id)]
    )
    return Panel(
        sections=(head, players),
        buttons=_buttons(game, theme),
        footer=words.lines(small_print(terms)),
    )


def _title(game: Game, words: Words) -> str:
    games_so_far = evening.games_finished(game)
    return words("lobby-next-game", number=games_so_far + 1) if games_so_far else words("title")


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
    return dotted(_mark(game, seat) + name for seat, name in enumerate(names))


def _mark(game: Game, seat: int) -> str:
    if game.players[seat].computer:
        return "🤖"
    crown = "👑" if seat == HOST_SEAT else ""
    hourglass = "⏳" if seat in lobby.unconfirmed(game) else ""
    return crown + hourglass


def _status(game: Game, theme: Theme) -> list[str]:
    """Return the lines that say what the table waits for, and until when."""
    words = theme.words
    missing = _names_of_the_missing(game, theme)
    too_few = len(game.players) < MIN_SEATS
    lines = []
    if lobby.unconfirmed(game):
        lines.append(words("lobby-unconfirmed"))
    if missing:
        lines.append(words("lobby-missing", names=words.listed(missing)))
    elif too_few:
        lines.append(words("lobby-alone"))
    if too_few:
        lines.append(words("lobby-waiting", clock=moment(game.deadline)))
    elif lobby.is_a_rematch(game):
        lines.append(words("lobby-ready-again", clock=moment(game.deadline)))
    else:
        lines.append(words("lobby-ready", clock=moment(game.deadline)))
    return lines


def _names_of_the_missing(game: Game, theme: Theme) -> list[str]:
    """A name is known from the evening's score. Whoever has yet to play shows as a mention."""
    scores = evening.scores(game)
    known = {score.id: name for score, name in zip(scores, theme.names(scores), strict=True)}
    return [known.get(user) or mentions([user]) for user in lobby.missing(game)]


def join_button(game: Game, theme: Theme) -> Button:
    """Its label shows what a press takes."""
    words = theme.words
    stake = game.options.at_risk
    label = words("button-join-staked", stake=stake) if stake else words("button-join")
    return Button(label, clicks.Join(game.id, stake), style=Style.GREEN)


def _buttons(game: Game, theme: Theme) -> tuple[Button, ...]:
    words = theme.words
    return (
        join_button(game, theme),
        Button(words("button-start"), clicks.Start(game.id), style=Style.BLUE),
        Button(words("button-computer"), clicks.AddComputer(game.id, len(game.players))),
        Button(words("button-rules"), clicks.ShowRules()),
        Button(words("button-more"), clicks.More(game.id)),
    )
