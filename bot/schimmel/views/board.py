"""What the board shows in each phase. For four players it fits two thirds of a phone's screen."""

from dataclasses import replace

from schimmel.game import appraisal, auction, engine, lobby
from schimmel.game.options import MIN_SEATS
from schimmel.game.pieces import LOTS, Card
from schimmel.game.state import Game, Phase
from schimmel.text.markup import mentions, moment, place
from schimmel.views import clicks, narration
from schimmel.views.panel import BLUE, GOLD, GREEN, GREY, RED, Button, Panel, Ping, Style
from schimmel.views.theme import Theme


def board(game: Game, theme: Theme, now: float) -> Panel:
    match game.phase:
        case Phase.LOBBY:
            panel = _lobby(game, theme)
        case Phase.BIDDING | Phase.SOLD:
            panel = _auction(game, theme, now)
        case Phase.THROWING:
            panel = _throws(game, theme, now)
        case Phase.FINISHED:
            panel = _finished(game, theme)
        case Phase.CANCELLED:
            return _cancelled(game, theme)
    return replace(panel, colour=BLUE) if theme.festival else panel


def ping(game: Game) -> Ping | None:
    if game.phase is Phase.LOBBY and (missing := lobby.missing(game)):
        return Ping(-1, missing)
    if game.phase is Phase.THROWING and game.reminded:
        return Ping(len(game.throws), (game.players[game.turn].id,))
    return None


def gavel_warnings(game: Game) -> tuple[float, ...]:
    """When the auctioneer says "going once" and "going twice"."""
    if game.phase is not Phase.BIDDING or game.lot.shown is None or game.gathering:
        return ()
    beat = 0.3 * game.options.clocks.after_bid
    return game.deadline - 2 * beat, game.deadline - beat


def _lobby(game: Game, theme: Theme) -> Panel:
    words, seats, unconfirmed = theme.words, len(game.players), lobby.unconfirmed(game)
    head = words.lines(
        _banner(theme),
        f"## {theme.icons[Card.HORSE]} {words('title')}",
        narration.evening_score(game, theme) or words("lobby-pitch"),
        words("lobby-friendly")
        if game.options.friendly
        else words("lobby-staked", stake=game.options.stake),
    )
    marks = [
        "⏳" if seat in unconfirmed else "👑" if seat == 0 else "🤖" if player.computer else ""
        for seat, player in enumerate(game.players)
    ]
    clock, missing = moment(game.deadline), lobby.missing(game)
    players = words.lines(
        " · ".join(map("".join, zip(marks, theme.names(game.players), strict=True))),
        words("lobby-unconfirmed") if unconfirmed else None,
        words("lobby-missing", players=mentions(missing)) if missing else None,
        words("lobby-alone") if seats < MIN_SEATS and not missing else None,
        words("lobby-waiting", clock=clock)
        if seats < MIN_SEATS
        else words("lobby-ready", clock=clock),
    )
    remove = Button(words("button-no-computer"), clicks.RemoveComputer(game.id, seats))
    buttons = (
        Button(words("button-join"), clicks.Join(game.id, game.options.at_risk), None, Style.GREEN),
        Button(words("button-start"), clicks.Start(game.id), None, Style.BLUE),
        Button(words("button-computer"), clicks.AddComputer(game.id, seats)),
        Button(words("button-leave"), clicks.Leave(game.id)),
        remove if "🤖" in marks else _rules(theme),
    )
    terms = (narration.terms(game.options, words, unusual=True), words("lobby-terms", game=game.id))
    return Panel((head, players), buttons, words.lines(f"-# {' · '.join(filter(None, terms))}"))


def _banner(theme: Theme) -> str | None:
    if theme.festival is None:
        return None
    holiday, words = theme.festival.holiday, theme.words
    name = holiday.name.get(words.language, holiday.name["en"])
    return f"-# {holiday.emoji} {words('festive-banner', holiday=name, night=theme.festival.night)}"


def _auction(game: Game, theme: Theme, now: float) -> Panel:
    words, sold = theme.words, game.phase is Phase.SOLD
    lot = len(game.sales) - sold
    card = game.card_of(lot)
    title = f"## {theme.icons[card or 'back']} {words('lot-title', lot=lot + 1, lots=LOTS)}"
    head = words.lines(title, *(_sold(game, theme) if sold else _bidding(game, theme, now)))
    buttons = (
        *(
            Button(f"+{step}", clicks.Raise(game.id, lot, game.lot.price, step), None, style, sold)
            for step, style in ((1, Style.GREEN), (auction.BIG_RAISE, Style.BLUE))
        ),
        Button(words("button-pass"), clicks.Pass(game.id, lot), disabled=sold),
        _rules(theme),
        Button(words("button-odds"), clicks.ShowOdds()),
    )
    how = words("bid-how") if theme.reads_chat else words("bid-how-no-chat")
    return Panel((head, _seats(game, theme)), buttons, _footer(game, theme, how, now))


def _bidding(game: Game, theme: Theme, now: float) -> list[str | None]:
    words, lot, clocks = theme.words, game.lot, game.options.clocks
    card, worth = game.card_of(len(game.sales)), max(0, round(appraisal.lot_worth(game)))
    what = f"**{words(f'card-{card}')}**" if card else words("lot-blind")
    # Until the lot is shown its clock has not started, so this is when it will end.
    coming = clocks.gathering if game.gathering else clocks.lot
    clock = moment(game.deadline if lot.shown is not None else now + coming)
    if game.gathering:
        names = zip(theme.names(game.players), game.players, strict=True)
        absent = ", ".join(name for name, player in names if not player.arrived)
        call = words("call-gathering", names=absent, clock=clock)
    else:
        warnings = sum(now >= when for when in gavel_warnings(game))
        call = words(("call-open", "call-once", "call-twice")[warnings], clock=clock)
    standing, quip = words("lot-no-bid"), None
    if lot.leader is not None:
        standing = words("lot-leader", name=theme.name(game, lot.leader), amount=lot.price)
        if character := game.players[lot.leader].character:
            quip = f"-# 💬 {words(f'talk-{character}-{(len(game.sales) + lot.price) % 3 + 1}')}"
    return [
        f"-# {words('lot-worth', card=what, worth=worth)}",
        f"### {standing}",
        f"⚠️ {words('bid-again')}" if game.interrupted else quip,
        f"{theme.icons['gavel']} {call}",
    ]


def _sold(game: Game, theme: Theme) -> list[str | None]:
    words, sale = theme.words, game.sales[-1]
    name = theme.name(game, sale.buyer)
    gavel = (
        words("lot-sold", name=name, price=sale.price)
        if sale.price
        else words("lot-free", name=name)
    )
    coming = words("lot-last") if len(game.sales) == LOTS else words("lot-next")
    return [f"### {gavel}", f"{theme.icons['gavel']} {coming}"]


def _throws(game: Game, theme: Theme, now: float) -> Panel:
    words, player = theme.words, game.players[game.turn]
    name = mentions([player.id]) if game.reminded else theme.name(game, game.turn)
    clock = f" · {moment(game.deadline)}" if player.throws_by_hand else ""
    head = words.lines(
        f"## {theme.icons['coin']} {words('pot-title', pot=game.pot)}",
        f"🎲 {words('turn', name=name)}{clock}",
    )
    hint = words("inn-open", pot=game.pot) if game.inn_open else words("inn-closed")
    buttons = (
        Button(words("button-roll"), clicks.Roll(game.id, len(game.throws)), "🎲", Style.GREEN),
        Button(words("button-auto-roll"), clicks.AutoRoll(game.id), "⏩"),
        _rules(theme),
    )
    sections = (head, _last_throw(game, theme), _seats(game, theme))
    footer = _footer(game, theme, hint, now)
    return Panel(sections, buttons, footer, RED if game.inn_open else GREEN)


def _last_throw(game: Game, theme: Theme) -> str:
    if not game.recent:
        return theme.words.say("throws-begin")
    result = game.recent[-1]
    return theme.words.lines(theme.icons.dice(result.throw), narration.throw(game, result, theme))


def _finished(game: Game, theme: Theme) -> Panel:
    words = theme.words
    head = words.lines(
        f"### 🏆 {narration.winners(game, theme)}",
        f"-# {words(f'ending-{game.ending}')}" if game.ending else None,
        f"-# {narration.with_faces(game, game.recent[-1], theme)}",
    )
    rows = [
        f"{place(1 + sum(other > purse for other in game.purses))} {theme.name(game, seat)}"
        f" · {theme.coins(purse)} ({words.signed(purse - game.options.stake)})"
        for seat, purse in sorted(enumerate(game.purses), key=lambda row: -row[1])
    ]
    table = words.lines(*rows, f"-# {narration.deciding_lot(game, theme)}")
    coins = words("end-friendly") if game.options.friendly else words("end-paid")
    score = words.lines(narration.evening_score(game, theme))
    footer = words.lines(f"-# {coins} {words('end-verify', game=game.id)}")
    return Panel((head, table, score), _again(game, theme), footer, GOLD)


def _cancelled(game: Game, theme: Theme) -> Panel:
    words = theme.words
    head = words.lines(
        f"## {words('cancelled-title')}",
        words(f"cancelled-{game.ending}"),
        None if game.options.friendly else words("cancelled-refund"),
    )
    return Panel((head,), _again(game, theme), colour=GREY)


def _again(game: Game, theme: Theme) -> tuple[Button, ...]:
    again = Button(theme.words("button-again"), clicks.PlayAgain(game.id), "🔁", Style.BLUE)
    return () if game.refereed else (again,)


def _rules(theme: Theme) -> Button:
    return Button(theme.words("button-rules"), clicks.ShowRules())


def _seats(game: Game, theme: Theme) -> str:
    words, rows = theme.words, []
    for seat, (player, name) in enumerate(
        zip(game.players, theme.names(game.players), strict=True)
    ):
        cards = [game.card_of(lot) for lot, sale in enumerate(game.sales) if sale.buyer == seat]
        parts = [name, theme.coins(player.purse), "".join(theme.icons[c or "back"] for c in cards)]
        if player.left:
            parts.append(words("seat-left"))
        elif player.auto_roll:
            parts.append(words("seat-auto-roll"))
        elif game.phase is Phase.BIDDING and seat in game.lot.passed:
            parts.append(words("seat-passed"))
        rows.append(" · ".join(filter(None, parts)))
    return words.lines(*rows)


def _footer(game: Game, theme: Theme, hint: str, now: float) -> str:
    words, needed = theme.words, len(engine.cancel_voters(game))
    if asking := sum(player.wants_cancel(now) for player in game.players):
        return words.say("cancel-votes", count=asking, needed=needed)
    return words.lines(f"-# {hint}")
