"""A game's three big moments."""

from dataclasses import replace

from schimmel.game.pieces import Card
from schimmel.game.state import Game
from schimmel.views.calls import Scene
from schimmel.views.panel import Attachment
from schimmel.views.pictures import chart
from schimmel.views.pictures.canvas import GOLD, RED, Canvas
from schimmel.views.pictures.lettering import NAME_ROOM_PIXELS, labels
from schimmel.views.theme import Theme

_FIRST_CARD_X = 124  # its middle
_CARD_SPACING_PIXELS = 178

_INN_CARD_X = 190  # its middle
_INN_TEXT_X = 620  # its middle
_INN_TEXT_ROOM_PIXELS = 580
_DIE_SPACING_PIXELS = 72


def draw(scene: Scene, game: Game, theme: Theme) -> Attachment:
    names, legend = labels(theme.bare_names(game.players), theme.words)
    match scene:
        case Scene.CARDS:
            picture = _cards_are_up(game, names, theme)
        case Scene.INN:
            picture = _inn_opens(game, names, theme)
        case Scene.END:
            picture = chart.draw(game, names, theme)
    return replace(picture, legend=legend)


def _cards_are_up(game: Game, names: list[str], theme: Theme) -> Attachment:
    """Draw the five cards in a row, each above its buyer and its price."""
    words = theme.words
    canvas = Canvas(height=520, title=words("picture-cards"), theme=theme)
    described = []
    for lot, card in enumerate(game.cards):
        sale = game.sales[lot]
        buyer = names[sale.buyer]
        card_name = words(f"card-{card}")
        middle = canvas.from_reading_side(_FIRST_CARD_X + _CARD_SPACING_PIXELS * lot)
        canvas.art(card, middle=middle, top=118, width=166)
        canvas.text(card_name, x=middle, y=376, size=26, room=174, colour=RED)
        canvas.text(buyer, x=middle, y=420, size=34, room=NAME_ROOM_PIXELS)
        price = words("picture-price", price=sale.price)
        canvas.text(price, x=middle, y=467, size=32, room=NAME_ROOM_PIXELS)
        described.append(words("card-bought", card=card_name, name=buyer, price=sale.price))
    return canvas.attachment("cards", "; ".join(described))


def _inn_opens(game: Game, names: list[str], theme: Theme) -> Attachment:
    """Draw the open Inn, beside the throw that opened it and its keeper's name."""
    words = theme.words
    keeper = names[game.holders[Card.INN]]
    throw = game.recent[-1].throw
    canvas = Canvas(height=440, title=words("picture-inn"), theme=theme)
    canvas.art("inn_open", middle=canvas.from_reading_side(_INN_CARD_X), top=112, width=210)

    middle = canvas.from_reading_side(_INN_TEXT_X)
    first_die = middle - _DIE_SPACING_PIXELS * (len(throw.faces) - 1) // 2
    for index, face in enumerate(throw.faces):
        die = first_die + _DIE_SPACING_PIXELS * index
        canvas.art(f"emoji/die_{face}", middle=die, top=130, width=66)

    room = _INN_TEXT_ROOM_PIXELS
    cause = words("picture-inn-sum", sum=throw.sum, pot=game.pot)
    canvas.text(cause, x=middle, y=236, size=38, room=room)
    _draw_divider(canvas, middle=middle, y=278, length=240)
    canvas.text(words("picture-innkeeper"), x=middle, y=316, size=32, room=room, colour=RED)
    canvas.text(keeper, x=middle, y=366, size=50, room=room)
    return canvas.attachment("inn", words("picture-inn-alt", name=keeper))


def _draw_divider(canvas: Canvas, *, middle: int, y: int, length: int) -> None:
    canvas.pen.line((middle - length // 2, y, middle + length // 2, y), fill=GOLD, width=2)
