"""What the board shows at the end: of a game, or of one that came to nothing."""

from schimmel.game.state import Game
from schimmel.text.catalogue import Words
from schimmel.text.markup import place, small_print
from schimmel.views import clicks, narration
from schimmel.views.panel import GREY, Button, Panel, Style
from schimmel.views.theme import Theme


def finished(game: Game, theme: Theme) -> Panel:
    words = theme.words
    head = [f"### 🏆 {narration.winners(game, theme)}"]
    if game.ending:
        head.append(small_print(words(f"ending-{game.ending}")))
    head.append(small_print(narration.with_faces(game, game.recent[-1], theme)))
    rows = _final_purses(game, theme)
    notes = [small_print(line) for line in _beyond_this_game(game, theme) if line]
    return Panel(
        sections=(words.lines(*head), words.lines(*rows), words.lines(*notes)),
        buttons=(
            *play_again(game, words),
            Button(words("button-details"), clicks.Details(game.id)),
        ),
    )


def cancelled(game: Game, theme: Theme) -> Panel:
    words = theme.words
    lines = [f"## {words('cancelled-title')}", words(f"cancelled-{game.ending}")]
    if not game.options.friendly:
        lines.append(words("cancelled-refund"))
    if leader := narration.leader_tonight(game, theme):
        lines.append(small_print(leader))
    return Panel(sections=(words.lines(*lines),), buttons=play_again(game, words), colour=GREY)


def play_again(game: Game, words: Words) -> tuple[Button, ...]:
    if game.refereed:  # the event decides who plays next
        return ()
    if game.options.friendly:
        label = words("button-again")
    else:  # a press takes the stake, so the button has to show it
        label = words("button-again-staked", stake=game.options.stake)
    return (Button(label, clicks.PlayAgain(game.id), emoji="🔁", style=Style.BLUE),)


def _final_purses(game: Game, theme: Theme) -> list[str]:
    """Return a line for each player, the fullest purse first. Equal purses share a place."""
    names = theme.names(game.players)
    purses = game.purses
    lines = []
    for seat in sorted(range(len(purses)), key=lambda seat: purses[seat], reverse=True):
        purse = purses[seat]
        fuller = [other for other in purses if other > purse]
        gain = theme.words.signed(purse - game.options.stake)
        lines.append(f"{place(len(fuller) + 1)} {names[seat]} · {theme.coins(purse)} ({gain})")
    return lines


def _beyond_this_game(game: Game, theme: Theme) -> list[str | None]:
    if game.refereed:
        return [theme.words("event-purse-counts")]
    return [narration.leader_tonight(game, theme), *narration.season_news(game, theme)]
