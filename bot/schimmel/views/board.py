"""What the board shows in each phase."""

from dataclasses import replace

from schimmel.game.options import MAX_SEATS, MIN_SEATS
from schimmel.game.pieces import LOTS, Card
from schimmel.game.state import Game, Phase
from schimmel.text.markup import moment, place, signed
from schimmel.views import clicks, narration
from schimmel.views.panel import BLUE, GOLD, GREEN, GREY, RED, Button, Panel, Style
from schimmel.views.theme import Theme

_JUMP = 5


def board(game: Game, theme: Theme, now: float) -> Panel:
    match game.phase:
        case Phase.LOBBY:
            panel = _lobby(game, theme)
        case Phase.BIDDING | Phase.SOLD:
            panel = _auction(game, theme, now)
        case Phase.THROWING:
            panel = _throws(game, theme)
        case Phase.FINISHED:
            panel = _finished(game, theme)
        case Phase.CANCELLED:
            return _cancelled(game, theme)
    if theme.festival is None:
        return panel
    holiday, words = theme.festival.holiday, theme.words
    name = holiday.name.get(words.language, holiday.name["en"])
    banner = words("festive-banner", holiday=name, night=theme.festival.night)
    first = f"{words.lines(f'-# {holiday.emoji} {banner}')}\n{panel.sections[0]}"
    return replace(panel, sections=(first, *panel.sections[1:]), colour=BLUE)


def gavel_warnings(game: Game) -> tuple[float, ...]:
    """When the auctioneer says "going once" and "going twice"."""
    if game.phase is not Phase.BIDDING or game.lot.shown is None:
        return ()
    beat = 0.3 * game.options.clocks.after_bid
    return game.deadline - 2 * beat, game.deadline - beat


def _lobby(game: Game, theme: Theme) -> Panel:
    words, seats = theme.words, len(game.players)
    head = words.lines(
        f"## {theme.icons[Card.HORSE]} {words('title')}",
        words("lobby-pitch"),
        words("lobby-friendly")
        if game.options.friendly
        else words("lobby-staked", stake=game.options.stake),
        f"-# {narration.terms(game.options, words)}",
    )
    host, clock = theme.name(game.players[0]), moment(game.deadline)
    players = words.lines(
        words("lobby-seats", count=seats, most=MAX_SEATS),
        *(
            f"{'👑' if seat == 0 else '🤖' if player.computer else '🪑'} {theme.name(player)}"
            for seat, player in enumerate(game.players)
        ),
        words("lobby-waiting", clock=clock)
        if seats < MIN_SEATS
        else words("lobby-ready", host=host, clock=clock),
    )
    buttons = (
        Button(words("button-join"), clicks.Join(game.id), "🪑", Style.GREEN),
        Button(words("button-start"), clicks.Start(game.id), "▶️", Style.BLUE),
        Button(words("button-computer"), clicks.AddComputer(game.id, seats), "🤖"),
        Button(words("button-leave"), clicks.Leave(game.id)),
        Button(words("button-rules"), clicks.ShowRules()),
    )
    return Panel((head, players), buttons, words.lines(f"-# {words('seal', seal=game.commitment)}"))


def _auction(game: Game, theme: Theme, now: float) -> Panel:
    words, sold = theme.words, game.phase is Phase.SOLD
    lot = len(game.sales) - sold
    card = game.card_of(lot)
    title = f"## {theme.icons[card or 'back']} {words('lot-title', lot=lot + 1, lots=LOTS)}"
    about = f"**{words(f'card-{card}')}**: {words(f'about-{card}')}" if card else words("lot-blind")
    head = words.lines(title, f"-# {about}", *(_sold if sold else _bidding)(game, theme, now))
    bids = [game.lot.price + step for step in (1, _JUMP)]
    buttons = (
        *(
            Button(
                words("button-bid", amount=bid), clicks.Bid(game.id, lot, bid), None, style, sold
            )
            for bid, style in zip(bids, (Style.GREEN, Style.BLUE), strict=True)
        ),
        Button(words("button-pass"), clicks.Pass(game.id, lot), disabled=sold),
    )
    purses = words.lines(*_seats(game, theme), words("pot-line", pot=theme.coins(game.pot)))
    how = words("bid-how") if theme.reads_chat else words("bid-how-no-chat")
    return Panel((head, purses), buttons, _footer(game, theme, how))


def _bidding(game: Game, theme: Theme, now: float) -> list[str | None]:
    words, lot, gavel = theme.words, game.lot, theme.icons["gavel"]
    call = ("call-open", "call-once", "call-twice")[
        sum(now >= when for when in gavel_warnings(game))
    ]
    # Until the lot is shown its clock has not started, so this is when it will end.
    ends = game.deadline if lot.shown is not None else now + game.options.clocks.lot
    clock = f"{gavel} {words(call, clock=moment(ends))}"
    again = f"⚠️ {words('bid-again')}" if game.interrupted else None
    if lot.leader is None:
        return [f"### {words('lot-no-bid')}", clock, again]
    leader = game.players[lot.leader]
    quip = (len(game.sales) + lot.price) % 3 + 1
    return [
        f"### {words('lot-leader', name=theme.name(leader), amount=lot.price)}",
        f"-# 💬 {words(f'talk-{leader.character}-{quip}')}" if leader.character else None,
        clock,
        again,
    ]


def _sold(game: Game, theme: Theme, now: float) -> list[str | None]:
    words, sale = theme.words, game.sales[-1]
    name = theme.name(game.players[sale.buyer])
    gavel = (
        words("lot-sold", name=name, price=sale.price)
        if sale.price
        else words("lot-free", name=name)
    )
    coming = words("lot-last") if len(game.sales) == LOTS else words("lot-next")
    return [f"### {gavel}", f"{theme.icons['gavel']} {coming}"]


def _throws(game: Game, theme: Theme) -> Panel:
    words, player = theme.words, game.players[game.turn]
    name = theme.name(player)
    head = words.lines(
        f"## {theme.icons['coin']} {words('pot-title', pot=game.pot)}",
        f"### {words('turn', name=name)}",
        words("turn-clock", clock=moment(game.deadline)) if player.playing else None,
    )
    hint = words("inn-open", pot=game.pot) if game.inn_open else words("inn-closed")
    roll = Button(words("button-roll"), clicks.Roll(game.id, len(game.throws)), "🎲", Style.GREEN)
    return Panel(
        (head, _recent(game, theme, 3), words.lines(*_seats(game, theme))),
        (roll, Button(words("button-rules"), clicks.ShowRules())),
        _footer(game, theme, hint),
        RED if game.inn_open else GREEN,
    )


def _recent(game: Game, theme: Theme, count: int) -> str:
    if not game.recent:
        return theme.words.say("throws-begin")
    latest, *earlier = game.recent[::-1][:count]
    return theme.words.lines(
        f"### {theme.icons.dice(latest.throw)}",
        narration.throw(game, latest, theme),
        *(f"-# {narration.with_faces(game, result, theme)}" for result in earlier),
    )


def _finished(game: Game, theme: Theme) -> Panel:
    words = theme.words
    head = words.lines(
        f"## 🏆 {narration.winners(game, theme)}",
        words(f"ending-{game.ending}") if game.ending else None,
    )
    rows = [
        f"{place(1 + sum(other > player.purse for other in game.purses))} {theme.name(player)}"
        f" · {theme.coins(player.purse)} ({signed(player.purse - game.options.stake)})"
        for player in sorted(game.players, key=lambda player: -player.purse)
    ]
    if game.refereed:
        coins = words("end-event")
    else:
        coins = words("end-friendly") if game.options.friendly else words("end-paid")
    sections = (head, _recent(game, theme, 1), words.lines(*rows, f"-# {coins}"))
    return Panel(sections, _again(game, theme), _unsealed(game, theme), GOLD)


def _cancelled(game: Game, theme: Theme) -> Panel:
    words = theme.words
    head = words.lines(
        f"## {words('cancelled-title')}",
        words(f"cancelled-{game.ending}"),
        None if game.options.friendly else words("cancelled-refund"),
    )
    return Panel((head,), _again(game, theme), _unsealed(game, theme), GREY)


def _again(game: Game, theme: Theme) -> tuple[Button, ...]:
    again = Button(theme.words("button-again"), clicks.PlayAgain(game.id), "🔁", Style.BLUE)
    return () if game.refereed else (again,)


def _unsealed(game: Game, theme: Theme) -> str:
    return theme.words.lines(
        f"-# {theme.words('unsealed', game=game.id, secret=game.secret or '')}"
    )


def _seats(game: Game, theme: Theme) -> list[str]:
    words, rows = theme.words, []
    for seat, player in enumerate(game.players):
        cards = [game.card_of(lot) for lot, sale in enumerate(game.sales) if sale.buyer == seat]
        parts = [theme.name(player), theme.coins(player.purse)]
        if cards:
            parts.append(" ".join(theme.card(c) if c else theme.icons["back"] for c in cards))
        if player.left:
            parts.append(words("seat-left"))
        elif game.phase is Phase.BIDDING and seat in game.lot.passed:
            parts.append(words("seat-passed"))
        marker = "🎲 " if game.phase is Phase.THROWING and seat == game.turn else ""
        rows.append(marker + " · ".join(parts))
    return rows


def _footer(game: Game, theme: Theme, hint: str) -> str:
    words = theme.words
    asking = sum(player.wants_cancel and player.playing for player in game.players)
    chips = words("end-event") if game.refereed else words("house-chips")
    playing = sum(player.playing for player in game.players)
    return words.lines(
        f"-# {hint}",
        f"-# {words('cancel-votes', count=asking, needed=playing)}" if asking else None,
        f"-# {chips}" if game.options.friendly else None,
    )
