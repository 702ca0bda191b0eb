"""The pages of a finished game's replay."""

from schimmel.game import throwing
from schimmel.game.payments import Result
from schimmel.game.pieces import Card, Throw
from schimmel.game.state import Game
from schimmel.text.markup import dotted, small_print
from schimmel.views import narration
from schimmel.views.theme import Theme

_MOST_THROWS = 350  # what fits a message
_SYMBOLS = {Card.HAMMER: "🔨", Card.BELL: "🔔", Card.HAMMER_AND_BELL: "🔨🔔"}


def story(game: Game, theme: Theme) -> tuple[str, ...]:
    """Return three sections: who won, the turning points, and the auction."""
    words = theme.words
    results = [result for _, result in throwing.replay(game)]
    turning_points = []
    for index in _turning_points(results):
        result = results[index]
        turning_points.append(small_print(words("replay-throw", number=index + 1, pot=result.pot)))
        turning_points.append(narration.with_faces(game, result, theme))
    terms = small_print(narration.terms(game.options, words))
    return (
        words.lines(f"🏆 {narration.winners(game, theme)}", narration.how_it_was_won(game, theme)),
        words.lines(*turning_points),
        words.lines(*narration.sales(game, theme), terms),
    )


def _turning_points(results: list[Result]) -> list[int]:
    """Return the indexes of the throw that paid most, the one that opened the Inn, and the last."""
    indexes = range(len(results))
    paid_most = max(indexes, key=lambda index: sum(results[index].paid))
    opened_inn = [index for index in indexes if results[index].opened_inn]
    return sorted({paid_most, *opened_inn, indexes[-1]})


def every_throw(game: Game, theme: Theme) -> tuple[str, ...]:
    """Return two sections: the order of the throwers, and a line for each lap of the table."""
    words = theme.words
    seats = len(game.players)
    throwers = [theme.name(game, game.thrower_of(number)) for number in range(seats)]
    order = words("replay-order", names=", ".join(throwers))

    steps = list(throwing.replay(game))
    lines = []
    for first in range(0, min(len(steps), _MOST_THROWS), seats):
        lap = steps[first : first + seats]
        throws = dotted(_in_short(result.throw) for _, result in lap)
        position_after_lap, _ = lap[-1]
        lines.append(f"{throws} → **{position_after_lap.pot}**")
    if len(steps) > _MOST_THROWS:
        lines.append("…")
    return words.lines(small_print(order)), "\n".join(lines)


def _in_short(throw: Throw) -> str:
    if throw.blank:
        return "–"
    if throw.card is None:
        return str(throw.sum)
    if throw.sum == 0:
        return _SYMBOLS[throw.card]
    return f"{throw.sum}{_SYMBOLS[throw.card]}"
