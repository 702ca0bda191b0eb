"""The picture at the end of a game: a line chart of every purse."""

from PIL import Image, ImageDraw

from schimmel.game import throwing
from schimmel.game.state import Game
from schimmel.views.panel import Attachment
from schimmel.views.pictures.canvas import FADED, GOLD, LEFT_END, PAPER, RIGHT_END, WIDTH, Canvas
from schimmel.views.theme import Theme

_HEIGHT_PIXELS = 600
# The edges of the plot, which is the part with the lines.
_LEFT_X = 96
_RIGHT_X = 660
_TOP_Y = 140
_BOTTOM_Y = 520
_OVERHANG_PIXELS = 4  # of a thick line that runs along an edge
_OVERSAMPLING = 2  # Pillow's lines are jagged, so they are drawn this much larger and then reduced

_GRID_UNIT_COINS = 25  # the grid's step is a multiple of this
_MOST_GRID_STEPS = 5
_AUCTION_SHARE = 1 / 8  # of the plot's width

# The chart's moments are 0 for the stakes, 1 for the cards coming up, and then one for each throw.
_CARDS_UP_MOMENT = 1
_FIRST_THROW_MOMENT = 2

_WINNER_LINE_PIXELS = 6
_OTHER_LINE_PIXELS = 4
_GRID_LINE_PIXELS = 2
_KEY_HEIGHT_PIXELS = 400
_TALLEST_KEY_ROW_PIXELS = 56

_SEAT_COLOURS = (
    "#9c2f24",  # red
    "#27478f",  # blue
    "#2f6b45",  # green
    "#b26a00",  # orange
    "#6d3a8c",  # purple
    "#0f7c86",  # teal
    "#c2477f",  # pink
    "#5c4326",  # brown
    "#66701a",  # olive
    "#4f5560",  # slate
)


def draw(game: Game, names: list[str], theme: Theme) -> Attachment:
    words = theme.words
    steps = list(throwing.replay(game))
    stakes = (game.options.stake,) * len(names)
    purses_by_moment = [stakes, throwing.opening_position(game).purses]
    purses_by_moment.extend(position.purses for position, _ in steps)

    canvas = Canvas(_HEIGHT_PIXELS, words("picture-end"), theme)
    plot = _Plot(canvas, purses_by_moment)
    plot.draw_grid()
    # One label is below the plot and one above it, so that they never run into each other.
    plot.mark(_CARDS_UP_MOMENT, words("picture-cards-mark"), label_y=_BOTTOM_Y + 28)
    for moment, (_, result) in enumerate(steps, start=_FIRST_THROW_MOMENT):
        if result.opened_inn:
            plot.mark(moment, words("picture-inn-mark"), label_y=_TOP_Y - 24)

    fullest_first = sorted(range(len(names)), key=lambda seat: game.purses[seat], reverse=True)
    for seat in reversed(fullest_first):  # so that the winner's line lies on top
        width = _WINNER_LINE_PIXELS if seat in game.winners else _OTHER_LINE_PIXELS
        plot.draw_purse(seat, width=width)
    plot.finish()
    _draw_key(canvas, game, names, fullest_first)

    purses = ", ".join(f"{names[seat]} {game.purses[seat]}" for seat in fullest_first)
    return canvas.attachment("purses", words("picture-end-alt", purses=purses))


def _draw_key(canvas: Canvas, game: Game, names: list[str], seats: list[int]) -> None:
    """List the final purses beside the plot, with each name in the colour of its line."""
    row_height = min(_TALLEST_KEY_ROW_PIXELS, _KEY_HEIGHT_PIXELS // len(seats))
    for row, seat in enumerate(seats):
        y = _TOP_Y + 10 + row * row_height
        purse = str(game.purses[seat])
        name = names[seat]
        colour = _SEAT_COLOURS[seat]
        canvas.text(purse, x=_RIGHT_X + 78, y=y, size=34, room=70, anchor=RIGHT_END)
        canvas.text(name, x=_RIGHT_X + 90, y=y, size=34, room=182, colour=colour, anchor=LEFT_END)


class _Plot:
    """Writes labels on the canvas at once, and keeps lines on a larger sheet until `finish`."""

    def __init__(self, canvas: Canvas, purses_by_moment: list[tuple[int, ...]]) -> None:
        self._canvas = canvas
        self._purses_by_moment = purses_by_moment
        self._last_moment = len(purses_by_moment) - 1

        fullest = max(max(purses) for purses in purses_by_moment)
        units_a_step = fullest // (_GRID_UNIT_COINS * _MOST_GRID_STEPS) + 1
        self._step_coins = _GRID_UNIT_COINS * units_a_step
        self._ceiling_coins = self._step_coins * (fullest // self._step_coins + 1)

        size = (WIDTH * _OVERSAMPLING, _HEIGHT_PIXELS * _OVERSAMPLING)
        self._sheet = Image.new("RGB", size, PAPER)
        self._pen = ImageDraw.Draw(self._sheet)

    def draw_grid(self) -> None:
        for coins in range(0, self._ceiling_coins + 1, self._step_coins):
            y = self._y_of(coins)
            self._draw_line([(_LEFT_X, y), (_RIGHT_X, y)], FADED, _GRID_LINE_PIXELS)
            self._canvas.text(str(coins), x=_LEFT_X - 12, y=y, size=26, room=66, anchor=RIGHT_END)

    def mark(self, moment: int, label: str, *, label_y: int) -> None:
        """Draw an upright line at that moment, with its label."""
        x = self._x_of(moment)
        self._draw_line([(x, _BOTTOM_Y), (x, _TOP_Y)], GOLD, _GRID_LINE_PIXELS)
        self._canvas.text(label, x=x, y=label_y, size=26, room=240)

    def draw_purse(self, seat: int, *, width: int) -> None:
        points = [
            (self._x_of(moment), self._y_of(purses[seat]))
            for moment, purses in enumerate(self._purses_by_moment)
        ]
        self._draw_line(points, _SEAT_COLOURS[seat], width)

    def finish(self) -> None:
        """Copy the lines to the canvas."""
        box = (
            _LEFT_X - _OVERHANG_PIXELS,
            _TOP_Y - _OVERHANG_PIXELS,
            _RIGHT_X + _OVERHANG_PIXELS,
            _BOTTOM_Y + _OVERHANG_PIXELS,
        )
        lines = self._sheet.reduce(_OVERSAMPLING).crop(box)
        self._canvas.image.paste(lines, box)

    def _x_of(self, moment: int) -> float:
        if moment < _CARDS_UP_MOMENT:
            return _LEFT_X
        throws_so_far = moment - _CARDS_UP_MOMENT
        all_throws = self._last_moment - _CARDS_UP_MOMENT
        share = _AUCTION_SHARE + (1 - _AUCTION_SHARE) * throws_so_far / all_throws
        return _LEFT_X + (_RIGHT_X - _LEFT_X) * share

    def _y_of(self, coins: int) -> float:
        return _BOTTOM_Y - (_BOTTOM_Y - _TOP_Y) * coins / self._ceiling_coins

    def _draw_line(self, points: list[tuple[float, float]], colour: str, width: int) -> None:
        enlarged = [(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in points]
        self._pen.line(enlarged, fill=colour, width=width * _OVERSAMPLING, joint="curve")
