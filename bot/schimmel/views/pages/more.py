"""What else can be done in a lobby: by anyone, by those with a seat, and by its host."""

from schimmel.game.options import Pace
from schimmel.game.state import HOST_SEAT, Game, Phase
from schimmel.game.variants import Auction
from schimmel.text.catalogue import Words
from schimmel.text.markup import small_print
from schimmel.views import clicks, narration
from schimmel.views.panel import Button, Menu, Panel
from schimmel.views.theme import Theme

_USUAL_STAKES = (10, 20, 50, 100)


def page(game: Game, reader: str, theme: Theme) -> Panel:
    words = theme.words
    seat = game.seat_of(reader) if game.phase is Phase.LOBBY else None
    has_computers = any(player.computer for player in game.players)
    lines = [words("more-terms", terms=narration.terms(game.options, words))]
    buttons = []
    menus = []
    if seat == HOST_SEAT:
        lines = [words("more-host"), small_print(words("more-other-terms"))]
        stakes = [] if has_computers else [_stakes(game, words)]  # they have no wallets
        menus = [_cards(game, words), *stakes, _paces(game, words)]
        if has_computers:
            click = clicks.RemoveComputer(game.id, len(game.players))
            buttons.append(Button(words("button-no-computer"), click))
    if seat is not None:
        buttons.append(Button(words("button-leave"), clicks.Leave(game.id)))
    buttons.append(Button(words("button-call-me"), clicks.CallMe(), emoji="🔔"))
    footer = words.lines(small_print(words("more-call-me")))
    return Panel((words.lines(*lines),), tuple(buttons), footer, menus=tuple(menus))


def _cards(game: Game, words: Words) -> Menu:
    choices = tuple(
        Button(words(f"button-auction-{auction}"), clicks.SetAuction(game.id, auction))
        for auction in Auction
    )
    return Menu(choices, chosen=clicks.SetAuction(game.id, game.options.auction))


def _stakes(game: Game, words: Words) -> Menu:
    options = game.options
    friendly = Button(words("button-for-chips"), clicks.SetFriendly(game.id))
    staked = [
        Button(words("button-stake", stake=stake), clicks.SetStake(game.id, stake))
        for stake in sorted({*_USUAL_STAKES, options.stake})
    ]
    chosen = friendly.click if options.friendly else clicks.SetStake(game.id, options.stake)
    return Menu((friendly, *staked), chosen)


def _paces(game: Game, words: Words) -> Menu:
    choices = tuple(
        Button(words(f"button-pace-{pace}"), clicks.SetPace(game.id, pace)) for pace in Pace
    )
    return Menu(choices, chosen=clicks.SetPace(game.id, game.options.pace))
