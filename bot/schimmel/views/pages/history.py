"""Rankings, statistics and past games."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from schimmel.game import proof, throwing
from schimmel.store.games import StoredGame
from schimmel.store.rankings import Measure, Ranking, Rung
from schimmel.store.seats import Statistics
from schimmel.text.markup import moment, place, plain, signed
from schimmel.views import clicks, narration
from schimmel.views.panel import GREEN, RED, Button, Panel
from schimmel.views.theme import Theme

RECENT_GAMES = 5
_THROWS_A_PAGE = 6


def leaderboard(ranking: Ranking, measure: Measure, theme: Theme) -> Panel:
    words = theme.words

    def row(rung: Rung) -> str:
        return f"{place(rung.place)} **{plain(rung.name)}** · {rung.score}"

    rows = [row(rung) for rung in ranking.rungs] or [words("leaderboard-empty")]
    own = words.lines(words("leaderboard-own"), row(ranking.own)) if ranking.own else ""
    return Panel(
        (words.lines(f"## {words(f'leaderboard-{measure}')}", *rows), own),
        _pager(partial(clicks.Ranks, measure), ranking.page, ranking.pages, theme),
    )


def statistics(name: str, stats: Statistics, theme: Theme) -> Panel:
    words = theme.words
    lines = [
        f"## {plain(name)}",
        words("stats-staked", games=stats.games, wins=stats.wins),
        words("stats-profit", profit=signed(stats.profit)),
        words("stats-friendly", games=stats.friendly_games, wins=stats.friendly_wins),
        words("stats-luck", luck=signed(stats.luck, 1)),
    ]
    if stats.bargain:
        gain, card, price = stats.bargain
        worth = round(gain + price, 1)
        lines.append(words("stats-bargain", card=theme.card(card), price=price, worth=worth))
    return Panel((words.lines(*lines),), footer=words.lines(f"-# {words('stats-luck-note')}"))


def history(recent: list[StoredGame], theme: Theme) -> Panel:
    words = theme.words
    rows = [
        f"**{number}** · {narration.winners(stored.game, theme)}\n"
        f"-# {moment(stored.opened_at, 'f')} · `{stored.game.id}`"
        for number, stored in enumerate(recent, 1)
    ]
    buttons = tuple(
        Button(words("button-replay", number=number), clicks.Replay(stored.game.id, 1))
        for number, stored in enumerate(recent, 1)
    )
    text = words.lines(f"## {words('history-title')}", *rows or [words("history-empty")])
    return Panel((text,), buttons)


def replay(stored: StoredGame, page: int, theme: Theme) -> Panel:
    """The auction on the first page, and then the throws."""
    game, words = stored.game, theme.words
    pages = 1 + -(-len(game.throws) // _THROWS_A_PAGE)
    page = min(max(1, page), pages)
    if page == 1:
        rows = [f"-# {narration.terms(game.options, words)}", *narration.sales(game, theme)]
    else:
        first = (page - 2) * _THROWS_A_PAGE
        steps = islice(enumerate(throwing.replay(game), 1), first, first + _THROWS_A_PAGE)
        rows = [
            f"-# {words('replay-throw', number=number, pot=result.pot)}\n"
            f"{narration.with_faces(game, result, theme)}"
            for number, (_, result) in steps
        ]
    head = words.lines(f"## {words('replay-title', game=game.id)}", *rows)
    end = words.lines(narration.winners(game, theme)) if page == pages else ""
    return Panel((head, end), _pager(partial(clicks.Replay, game.id), page, pages, theme))


def verification(stored: StoredGame, theme: Theme) -> Panel:
    game, words = stored.game, theme.words
    finding = proof.verify(proof.record(game, stored.guild, stored.channel))
    if finding:
        verdict = f"❌ {words(f'flaw-{finding.flaw}', number=finding.number)}"
    else:
        verdict = f"✅ {words('verify-sound', throws=len(game.throws))}"
    keys = words.say("verify-keys", seal=game.commitment, secret=game.secret or "")
    return Panel(
        (words.lines(f"## {words('replay-title', game=game.id)}", verdict), keys),
        footer=words.lines(f"-# {words('verify-limits')}"),
        colour=RED if finding else GREEN,
    )


def _pager(
    click: Callable[[int], clicks.Click], page: int, pages: int, theme: Theme
) -> tuple[Button, ...]:
    if pages == 1:
        return ()
    words = theme.words
    return (
        Button(words("button-back"), click(page - 1), disabled=page == 1),
        Button(words("button-page", page=page, pages=pages), click(page), disabled=True),
        Button(words("button-next"), click(page + 1), disabled=page == pages),
    )
