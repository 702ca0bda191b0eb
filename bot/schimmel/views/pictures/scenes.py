"""A game's three big moments."""

from dataclasses import replace

from PIL import Image, ImageDraw

from schimmel.game import throwing
from schimmel.game.pieces import Card
from schimmel.game.state import Game
from schimmel.views.calls import Scene
from schimmel.views.panel import Attachment
from schimmel.views.pictures.canvas import FADED, GOLD, INK, PAPER, RED, WIDTH, Canvas, labels
from schimmel.views.theme import Theme

_INKS = (
    *("#9c2f24", "#27478f", "#2f6b45", "#b26a00", "#6d3a8c"),
    *("#0f7c86", "#c2477f", "#5c4326", "#66701a", "#4f5560"),
)
_SMOOTH = 2


def draw(scene: Scene, game: Game, theme: Theme) -> Attachment:
    names, legend = labels(theme.bare_names(game.players), theme.words)
    picture = {Scene.CARDS: _cards, Scene.INN: _inn, Scene.END: _end}[scene](game, theme, names)
    return replace(picture, legend=legend)


def _cards(game: Game, theme: Theme, names: list[str]) -> Attachment:
    words = theme.words
    canvas, described = Canvas(520, words("picture-cards"), theme), []
    for lot, (card, sale) in enumerate(zip(game.cards, game.sales, strict=True)):
        x, title = canvas.across(124 + 178 * lot), words(f"card-{card}")
        canvas.art(card, x, 118, 166)
        canvas.text(x, 376, title, 26, 174, RED)
        canvas.text(x, 420, names[sale.buyer], 34, 170)
        canvas.art("emoji/coin", x - 24, 448, 36)
        canvas.text(x, 467, str(sale.price), 34, 80, anchor="lm")
        described.append(words("card-bought", card=title, name=names[sale.buyer], price=sale.price))
    return canvas.attachment("cards", "; ".join(described))


def _inn(game: Game, theme: Theme, names: list[str]) -> Attachment:
    words, keeper, throw = theme.words, names[game.holders[Card.INN]], game.recent[-1].throw
    canvas = Canvas(440, words("picture-inn"), theme)
    canvas.art("inn_open", canvas.across(190), 112, 210)
    x = canvas.across(620)
    for index, face in enumerate(throw.faces):
        canvas.art(f"emoji/die_{face}", x + 72 * index - 36 * (len(throw.faces) - 1), 130, 66)
    canvas.text(x, 236, words("picture-inn-sum", sum=throw.sum, pot=game.pot), 38, 580)
    canvas.pen.line((x - 120, 278, x + 120, 278), GOLD, 2)
    canvas.text(x, 316, words("picture-innkeeper"), 32, 580, RED)
    canvas.text(x, 366, keeper, 50, 580)
    return canvas.attachment("inn", words("picture-inn-alt", name=keeper))


def _end(game: Game, theme: Theme, names: list[str]) -> Attachment:
    words = theme.words
    canvas = Canvas(600, words("picture-end"), theme)
    steps = list(throwing.replay(game))
    start = (game.options.stake,) * len(names)
    history = [start, throwing.opening_position(game).purses, *(after.purses for after, _ in steps)]
    left, top, right, bottom = 96, 140, 660, 520
    step = 25 * (max(map(max, history)) // 125 + 1)
    ceiling = step * (max(map(max, history)) // step + 1)

    def point(index: int, purse: int) -> tuple[float, float]:
        # The auction takes the first eighth of the chart.
        along = index and (1 + 7 * (index - 1) / len(steps)) / 8
        return left + (right - left) * along, bottom - (bottom - top) * purse / ceiling

    # Pillow's lines are jagged, so they are drawn large and then reduced.
    sheet = Image.new("RGB", (WIDTH * _SMOOTH, 600 * _SMOOTH), PAPER)
    pen = ImageDraw.Draw(sheet)

    def line(points: list[tuple[float, float]], colour: str, width: int) -> None:
        pen.line([(x * _SMOOTH, y * _SMOOTH) for x, y in points], colour, width * _SMOOTH, "curve")

    for level in range(0, ceiling + 1, step):
        line([point(0, level), point(len(history) - 1, level)], FADED, 2)
        canvas.text(left - 12, point(0, level)[1], str(level), 26, 66, anchor="rm")
    marks = {1: words("picture-cards-mark")}
    marks |= {n: words("picture-inn-mark") for n, (_, r) in enumerate(steps, 2) if r.opened_inn}
    for (index, label), y in zip(marks.items(), (bottom + 28, top - 24), strict=False):
        line([point(index, 0), point(index, ceiling)], GOLD, 2)
        canvas.text(point(index, 0)[0], y, label, 26, 240)
    ranked = sorted(range(len(names)), key=lambda seat: -game.purses[seat])
    for seat in reversed(ranked):
        points = [point(index, purses[seat]) for index, purses in enumerate(history)]
        line(points, _INKS[seat], 6 if seat in game.winners else 4)
    plot = (left - 4, top - 4, right + 4, bottom + 4)
    canvas.image.paste(sheet.reduce(_SMOOTH).crop(plot), plot)
    for row, seat in enumerate(ranked):
        y = top + 10 + row * min(56, 400 // len(names))
        canvas.text(right + 78, y, str(game.purses[seat]), 34, 70, INK, "rm")
        canvas.text(right + 90, y, names[seat], 34, 182, _INKS[seat], "lm")
    purses = ", ".join(f"{names[seat]} {game.purses[seat]}" for seat in ranked)
    return canvas.attachment("purses", words("picture-end-alt", purses=purses))
