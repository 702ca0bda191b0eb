"""Schimmel's art, as SVG: tinted woodcuts, in the manner of a 19th-century parlour game.

Each figure is drawn in a box of 100 by 100, and is then set on a card, a die or an emoji.
"""

INK, PAPER, IVORY = "#2b1d14", "#f7edd3", "#fffaf0"
GOLD, BRASS, RED, BLUE, GREEN = "#e0b143", "#a9761f", "#a3342a", "#2f4f86", "#3d6b4c"
WOOD, STEEL, GLOW, PLUM = "#a96a36", "#8d99a3", "#ffd866", "#63395f"


def shape(d: str, fill: str = "none", width: float = 2, stroke: str = INK) -> str:
    return f'<path d="{d}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>'


def disc(x: float, y: float, r: float, fill: str, width: float = 2, stroke: str = INK) -> str:
    size = f'cx="{x}" cy="{y}" r="{r}"'
    return f'<circle {size} fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>'


def box(
    x: float, y: float, w: float, h: float, r: float, fill: str, width: float = 2, stroke: str = INK
) -> str:
    size = f'x="{x}" y="{y}" width="{w}" height="{h}" rx="{r}"'
    return f'<rect {size} fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>'


def placed(figure: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """With its middle at x, y."""
    moves = f"translate({x} {y}) rotate({turn}) scale({scale}) translate(-50 -50)"
    return f'<g transform="{moves}">{figure}</g>'


def svg(width: int, height: int, *parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' stroke-linejoin="round" stroke-linecap="round">{"".join(parts)}</svg>'
    )


HORSE = "".join(
    [
        shape(
            "M46 13C60 6 72 12 76 19L72 20C82 24 87 31 88 39L84 38C92 46 94 54 93 62L89 59"
            "C95 69 96 78 93 87L89 82L88 94H70L58 30Z",
            "#d8d2c4",
        ),
        shape("M58 16Q68 16 72 20M68 26Q79 29 84 38M75 43Q85 49 89 59M80 64Q88 71 89 82", width=1),
        shape(
            "M42 17L41 3C46 6 49 11 50 16C72 22 84 54 82 94H30C30 78 45 68 48 53"
            "C44 56 39 57 35 57C30 59 28 63 24 67C20 70 14 69 11 66C7 64 5 59 8 54"
            "C15 44 22 32 29 24C32 20 37 17 42 17Z",
            IVORY,
        ),
        shape("M35 20L32 7C37 10 40 14 41 18Z", IVORY),
        shape("M42 17C34 17 27 23 25 31C31 28 33 27 35 24C36 27 42 23 42 17Z", "#d8d2c4", 1.4),
        shape("M48 53C53 48 54 42 52 36M12 65L20 61", width=1.5),
        shape(
            "M52 62Q50 70 44 77M56 66Q54 74 49 81M60 71Q58 78 54 85M72 74V88M76 70V88", width=0.8
        ),
        shape("M15 45L29 59M22 52L47 30L49 18", width=3, stroke=RED),
        shape("M27 58C36 78 58 70 77 54", width=2, stroke=RED),
        disc(23, 52, 2.8, GOLD, 1),
        disc(47, 30, 3.2, GOLD, 1),
        shape("M29 34Q33 29 38 32Q34 37 29 34Z", INK, 1),
        shape("M11 57Q13 53 15 56", width=1.8),
        box(25, 91, 68, 6, 3, GOLD),
    ]
)

BELL = "".join(
    [
        disc(50, 12, 7, "none", 7),
        disc(50, 12, 7, "none", 3, GOLD),
        disc(50, 87, 8, BRASS),
        shape("M12 80C24 70 26 58 27 42C28 26 37 18 50 18S72 26 73 42C74 58 76 70 88 80Z", GOLD),
        shape("M62 24C69 34 66 60 76 76H84C75 66 73 56 72 42C71 33 68 27 62 24Z", BRASS, 0),
        shape("M28 38Q50 32 72 38M27 44Q50 38 73 44M23 65Q50 58 77 65", width=1.3),
        shape("M38 27Q35 30 34 33M34 48Q34 54 32 59", width=3, stroke=IVORY),
        shape("M10 81Q9 76 16 75Q50 68 84 75Q91 76 90 81Q50 89 10 81Z", GOLD),
    ]
)

HAMMER = "".join(
    [
        shape("M45 6H55L54 50L57 92Q50 99 43 92L46 50Z", WOOD),
        shape("M49 42V62M52 68V88M47 74V86", width=0.8),
        shape("M20 12H34L37 10H60C72 11 81 18 86 31C77 26 70 27 60 36H37L34 34H20Z", STEEL),
        box(15, 9, 9, 28, 2, "#c5ced4"),
        shape("M39 15H59Q68 16 73 20", width=2.5, stroke=IVORY),
        shape("M40 31L44 26M46 31L50 26M52 31L56 26M35 13V33", width=0.9),
    ]
)

GAVEL = "".join(
    [
        box(48, 84, 48, 11, 4, WOOD, 3),
        placed(
            shape("M46 38H54L56 100Q50 107 44 100Z", WOOD, 3)
            + box(24, 12, 52, 26, 4, WOOD, 3)
            + box(18, 8, 12, 34, 4, GOLD, 3)
            + box(70, 8, 12, 34, 4, GOLD, 3),
            50,
            46,
            0.88,
            55,
        ),
    ]
)

HAMMER_AND_BELL = placed(HAMMER, 62, 42, 0.88, 32) + placed(BELL, 38, 62, 0.72, -8)


def inn(lit: bool) -> str:
    glass = GLOW if lit else BLUE
    windows = [(22, 47), (44, 47), (66, 47), (21, 73), (67, 73)]
    return "".join(
        [
            box(64, 9, 9, 20, 0, RED),
            shape("M68 5Q72 0 78 3T90 1", width=2.5, stroke=IVORY) if lit else "",
            box(16, 40, 68, 26, 0, IVORY),
            box(16, 66, 68, 28, 0, "#d9c39a"),
            shape("M39 41V66M61 41V66M16 66H84M16 62H84", width=2.2, stroke="#6b4222"),
            shape("M7 43L26 15H74L93 43Z", RED),
            shape("M21 23H79M16 30H84M12 37H88", width=0.8),
            shape("M40 36V27L50 19L60 27V36Z", IVORY, 1.6),
            disc(50, 29, 3.4, glass, 1.3),
            *(
                box(x, y, 12, 12, 0, glass, 1.6) + shape(f"M{x + 6} {y}v12M{x} {y + 6}h12", width=1)
                for x, y in windows
            ),
            shape("M41 94V79A9 9 0 0 1 59 79V94Z", GLOW if lit else WOOD),
            shape("M41 94V78L35 75V97Z", WOOD, 1.6) if lit else shape("M50 70V94", width=1.2),
            shape("M16 49H2M8 49V53", width=1.8),
            disc(8, 59, 6, GOLD, 1.5),
            shape("M6 56H10V62H6Z", IVORY, 0.9),
            box(9, 94, 82, 3, 1.5, GREEN, 1.5),
        ]
    )


def rosette(colour: str) -> str:
    petal = shape("M50 50Q36 26 50 4Q64 26 50 50Z", colour, 2)
    return "".join(placed(petal, 50, 50, 1, 45 * n) for n in range(8)) + disc(50, 50, 9, IVORY)


def card(figure: str, colour: str) -> str:
    corners = [(25, 25), (175, 25), (25, 255), (175, 255)]
    hatching = "".join(f"M22 {y}H178" for y in range(40, 244, 5))
    scroll = shape("M62 0Q74 -9 86 0T100 0M138 0Q126 -9 114 0T100 0", width=1.6, stroke=BRASS)
    arch = "M22 236V112A78 74 0 0 1 178 112V236Z"
    return svg(
        200,
        280,
        box(2, 2, 196, 276, 12, PAPER, 3),
        box(11, 11, 178, 258, 5, "none", 2, BRASS),
        f'<clipPath id="arch"><path d="{arch}"/></clipPath>',
        shape(arch, colour, 3),
        f'<g clip-path="url(#arch)" opacity=".22">{shape(hatching, width=1, stroke=PAPER)}</g>',
        *(placed(rosette(GOLD), x, y, 0.19) for x, y in corners),
        *(f'<g transform="translate(0 {y})">{scroll}</g>' for y in (26, 255)),
        placed(figure, 100, 152, 1.42),
    )


def back(width: int, height: int) -> str:
    lattice = "".join(
        f"M{x} 0l{height} {height}M{x} {height}l{height} -{height}"
        for x in range(-height, width, 20)
    )
    field = (11, 11, width - 22, height - 22, 5)
    return svg(
        width,
        height,
        box(2, 2, width - 4, height - 4, 12, PAPER, 3),
        f'<clipPath id="field">{box(*field, RED)}</clipPath>',
        box(*field, RED),
        f'<g clip-path="url(#field)">{shape(lattice, width=1.4, stroke=GOLD)}</g>',
        disc(width / 2, height / 2, width * 0.27, BLUE, 3, GOLD),
        placed(rosette(GOLD), width / 2, height / 2, width / 205),
    )


def tile(figure: str, colour: str) -> str:
    """A card as an emoji. At 22 pixels there is room for the figure alone."""
    return svg(100, 100, box(2, 2, 96, 96, 12, colour, 4, GOLD), placed(figure, 50, 50, 0.84))


def die(face: str, fill: str = IVORY) -> str:
    return svg(100, 100, box(4, 4, 92, 92, 18, fill, 5, "#6b5b45"), face)


def pips(count: int) -> str:
    pairs = [[(28, 28), (72, 72)], [(72, 28), (28, 72)], [(28, 50), (72, 50)]][: count // 2]
    spots = [spot for pair in pairs for spot in pair] + [(50, 50)] * (count % 2)
    return "".join(
        disc(x, y, 15 if count == 1 else 9.5, RED if count == 1 else INK, 0) for x, y in spots
    )


def candle(lit: bool, top: int = 44) -> str:
    """Side by side, their arms join into a hanukkiah."""
    flame = f"M50 {top - 30}C66 {top - 12} 62 {top - 2} 50 {top - 2}S34 {top - 12} 50 {top - 30}Z"
    wax = box(41, top, 18, 78 - top, 2, "#7fb0f0", 3, BLUE) + shape(flame, GLOW, 3, "#e07b1a")
    cup = shape("M31 72H69Q67 86 55 87V92H45V87Q33 86 31 72Z", GOLD, 3, BRASS)
    return svg(100, 100, wax if lit else "", box(-5, 90, 110, 8, 0, GOLD, 3, BRASS), cup)


_FIGURES = {
    "horse": (HORSE, BLUE),
    "inn": (inn(lit=False), GREEN),
    "hammer": (placed(HAMMER, 50, 50, 1, 24), RED),
    "bell": (BELL, PLUM),
    "hammer_and_bell": (HAMMER_AND_BELL, "#1f6672"),
}

CARDS = {name: card(*drawing) for name, drawing in _FIGURES.items()} | {
    "inn_open": card(inn(lit=True), "#1c2547"),
    "back": back(200, 280),
}


def cover() -> str:
    """The picture above a listing in Discord's event list: the five cards on a green cloth."""
    fan = zip(("hammer", "inn", "horse", "bell", "hammer_and_bell"), range(-2, 3), strict=True)
    cards = [
        placed(_inside(CARDS[name], 100, 140), 400 + 128 * step, 112 + 7 * step**2, 1.5, 6 * step)
        for name, step in sorted(fan, key=lambda one: -abs(one[1]))
    ]
    dice = [
        placed(_inside(die(pips(count)), 100, 100), x, 272, 0.46, turn)
        for count, x, turn in ((5, 44, -14), (3, 756, 18))
    ]
    return svg(800, 320, box(0, 0, 800, 320, 0, GREEN, 0), *cards, *dice)


def _inside(drawing: str, width: int, height: int) -> str:
    return drawing.replace("<svg ", f'<svg width="{width}" height="{height}" ', 1)


EMOJI = {
    **{name: tile(*drawing) for name, drawing in _FIGURES.items()},
    **{f"die_{count}": die(pips(count)) for count in range(1, 7)},
    "back": back(100, 100),
    "die_hammer": die(placed(HAMMER, 50, 51, 0.82, 35)),
    "die_bell": die(placed(BELL, 50, 50, 0.78)),
    "die_blank": die("", "#d9d0bd"),
    "coin": svg(
        100,
        100,
        disc(50, 50, 46, GOLD, 5, BRASS),
        disc(50, 50, 35, "none", 2.5, BRASS),
        shape("M38 70C22 48 32 29 50 29S78 48 62 70", width=9, stroke=BRASS),
    ),
    "gavel": svg(100, 100, GAVEL),
    "candle": candle(lit=True),
    "candle_unlit": candle(lit=False),
    "shamash": candle(lit=True, top=31),
}
