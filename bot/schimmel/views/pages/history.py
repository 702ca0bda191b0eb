"""Rankings, statistics and past games."""

from functools import partial

from schimmel.game import proof, throwing
from schimmel.game.pieces import Card
from schimmel.game.state import Game
from schimmel.store.games import StoredGame
from schimmel.store.rankings import Measure, Ranking, Rung
from schimmel.store.seats import Statistics
from schimmel.text.markup import moment, place, plain
from schimmel.views import clicks, narration
from schimmel.views.pages.pager import pager
from schimmel.views.panel import GREEN, RED, Button, Panel
from schimmel.views.theme import Theme

RECENT_GAMES = 5
_MOST_THROWS = 350  # what fits a message
_SYMBOLS = {None: "", Card.HAMMER: "🔨", Card.BELL: "🔔", Card.HAMMER_AND_BELL: "🔨🔔"}


def leaderboard(ranking: Ranking, measure: Measure, theme: Theme) -> Panel:
    words = theme.words

    def rows(rungs: list[Rung]) -> list[str]:
        named = zip(rungs, theme.names(rungs), strict=True)
        return [f"{place(rung.place)} {name} · {rung.score}" for rung, name in named]

    listed = rows(ranking.rungs) or [words("leaderboard-empty")]
    own = words.lines(words("leaderboard-own"), *rows([ranking.own])) if ranking.own else ""
    return Panel(
        (words.lines(f"## {words(f'leaderboard-{measure}')}", *listed), own),
        pager(partial(clicks.Ranks, measure), ranking.page, ranking.pages, theme),
    )


def statistics(name: str, stats: Statistics, theme: Theme) -> Panel:
    words = theme.words
    lines = [
        f"## {plain(name)}",
        words("stats-staked", games=stats.games, wins=stats.wins),
        words("stats-profit", profit=words.signed(stats.profit)),
        words("stats-friendly", games=stats.friendly_games, wins=stats.friendly_wins),
        words("stats-events", games=stats.event_games, wins=stats.event_wins),
        words("stats-luck", luck=words.signed(stats.luck)),
    ]
    if stats.bargain:
        gain, card, price = stats.bargain
        worth = round(gain + price, 1)
        lines.append(words("stats-bargain", card=theme.card(card), price=price, worth=worth))
    return Panel((words.lines(*lines),))


def history(recent: list[StoredGame], events: list[str | None], theme: Theme) -> Panel:
    words = theme.words
    rows = [
        f"**{number}** · {narration.winners(stored.game, theme)}\n"
        f"-# {moment(stored.opened_at, 'f')} · `{stored.game.id}`"
        f"{f' · 🏆 {plain(event)}' if event else ''}"
        for number, (stored, event) in enumerate(zip(recent, events, strict=True), 1)
    ]
    buttons = tuple(
        Button(words("button-replay", number=number), clicks.Replay(stored.game.id, 1))
        for number, stored in enumerate(recent, 1)
    )
    text = words.lines(f"## {words('history-title')}", *rows or [words("history-empty")])
    return Panel((text,), buttons)


def replay(stored: StoredGame, page: int, theme: Theme) -> Panel:
    """The turning points and the auction on the first page, and every throw on the second."""
    game, words, page = stored.game, theme.words, min(max(1, page), 2)
    title = words.lines(f"## {words('replay-title', game=game.id)}")
    sections = _story(game, theme) if page == 1 else _every_throw(game, theme)
    return Panel((title, *sections), pager(partial(clicks.Replay, game.id), page, 2, theme))


def _story(game: Game, theme: Theme) -> tuple[str, ...]:
    words, results = theme.words, [result for _, result in throwing.replay(game)]
    numbers = range(len(results))
    largest = max(numbers, key=lambda number: sum(results[number].paid))
    turning = {largest, numbers[-1], *(number for number in numbers if results[number].opened_inn)}
    points = [
        f"-# {words('replay-throw', number=number + 1, pot=results[number].pot)}\n"
        f"{narration.with_faces(game, results[number], theme)}"
        for number in sorted(turning)
    ]
    return (
        words.lines(f"🏆 {narration.winners(game, theme)}", narration.deciding_lot(game, theme)),
        words.lines(*points),
        words.lines(*narration.sales(game, theme), f"-# {narration.terms(game.options, words)}"),
    )


def _every_throw(game: Game, theme: Theme) -> tuple[str, ...]:
    words, seats, steps = theme.words, len(game.players), list(throwing.replay(game))
    order = ", ".join(theme.name(game, game.thrower_of(number)) for number in range(seats))
    rows = []
    for first in range(0, min(len(steps), _MOST_THROWS), seats):
        lap = steps[first : first + seats]
        shown = (f"{r.throw.sum or ''}{_SYMBOLS[r.throw.card]}" or "–" for _, r in lap)
        rows.append(f"{' · '.join(shown)} → **{lap[-1][0].pot}**")
    more = ["…"] if len(steps) > _MOST_THROWS else []
    return words.lines(f"-# {words('replay-order', names=order)}"), "\n".join(rows + more)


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
