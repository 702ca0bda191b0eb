"""Statistics and past games."""

from functools import partial

from schimmel.game import proof
from schimmel.game.state import Game
from schimmel.store.games import StoredGame
from schimmel.store.seasons import Duel
from schimmel.store.seats import Statistics
from schimmel.text.markup import dotted, moment, plain, small_print
from schimmel.views import clicks, narration
from schimmel.views.pages.pager import pager
from schimmel.views.pages.replay import every_throw, story
from schimmel.views.panel import GREEN, RED, Button, Panel
from schimmel.views.theme import Theme

RECENT_GAMES = 5  # each has a button, and a row holds five
_REPLAY_PAGES = 2


def statistics(name: str, stats: Statistics, theme: Theme, duel: Duel | None = None) -> Panel:
    """`duel` is how the reader has fared against this player."""
    words = theme.words
    lines = [f"## {plain(name)}"]
    if stats.games:
        lines.append(words("stats-staked", games=stats.games, wins=stats.wins))
        lines.append(words("stats-profit", profit=words.signed(stats.profit)))
    if stats.friendly_games:
        lines.append(words("stats-friendly", games=stats.friendly_games, wins=stats.friendly_wins))
    if stats.event_games:
        lines.append(words("stats-events", games=stats.event_games, wins=stats.event_wins))
    if stats.games or stats.friendly_games or stats.event_games:
        lines.append(words("stats-luck", luck=words.signed(stats.luck)))
    else:
        lines.append(words("stats-none"))
    if stats.bargain:
        gain, card, price = stats.bargain
        worth = round(gain + price)
        lines.append(words("stats-bargain", card=theme.card(card), price=price, worth=worth))
    if duel is not None:
        lines.append(words("stats-duel", above=duel.above, level=duel.level, below=duel.below))
    return Panel(sections=(words.lines(*lines),))


def history(recent: list[StoredGame], events: list[str | None], theme: Theme) -> Panel:
    """List finished games. For each, `events` has the name of its event, if it had one."""
    words = theme.words
    lines = [f"## {words('history-title')}"]
    buttons = []
    for number, (stored, event) in enumerate(zip(recent, events, strict=True), start=1):
        game = stored.game
        details = [moment(stored.opened_at, "f"), f"`{game.id}`"]
        if event:
            details.append(f"🏆 {plain(event)}")
        lines.append(f"**{number}** · {narration.winners(game, theme)}")
        lines.append(small_print(dotted(details)))
        label = words("button-replay", number=number)
        buttons.append(Button(label, clicks.Replay(game.id, page=1)))
    if not recent:
        lines.append(words("history-empty"))
    return Panel(sections=(words.lines(*lines),), buttons=tuple(buttons))


def details(game: Game, theme: Theme) -> Panel:
    """Show what a result leaves out: how it was won, the evening so far, and everyone's season."""
    words = theme.words
    sections = [
        words.lines(
            f"## {words('replay-title', game=game.id)}",
            narration.terms(game.options, words),
            narration.how_it_was_won(game, theme),
        )
    ]
    if not game.opens_its_evening:
        rows = narration.evening_rows(game, theme)
        sections.append(words.lines(f"**{words('details-evening')}**", *rows))
    if game.season is not None:
        month = narration.month_name(game.season.month, words)
        seats = zip(theme.names(game.players), game.season.points, game.season.gains, strict=True)
        counted = [(points, gain, name) for name, points, gain in seats if points is not None]
        rows = [
            f"{name} · {words('event-points', points=points)} ({words.signed(gain)})"
            for points, gain, name in sorted(counted, key=lambda row: row[0], reverse=True)
        ]
        title = f"**{words('leaderboard-season', month=month)}**"
        sections.append(words.lines(title, *rows, small_print(words("season-rule"))))
    buttons = (
        Button(words("button-see-replay"), clicks.Replay(game.id, page=1)),
        Button(words("button-verify"), clicks.Verify(game.id)),
    )
    return Panel(tuple(sections), buttons)


def replay(stored: StoredGame, page: int, theme: Theme) -> Panel:
    """Show the turning points and the auction on the first page, and every throw on the second."""
    game = stored.game
    words = theme.words
    page = min(max(1, page), _REPLAY_PAGES)
    title = words.lines(f"## {words('replay-title', game=game.id)}")
    sections = story(game, theme) if page == 1 else every_throw(game, theme)
    turn_to = partial(clicks.Replay, game.id)
    return Panel(
        sections=(title, *sections),
        buttons=pager(turn_to, page=page, pages=_REPLAY_PAGES, theme=theme),
    )


def verification(stored: StoredGame, theme: Theme) -> Panel:
    """Check a finished game against its secret, and show the verdict."""
    game = stored.game
    words = theme.words
    finding = proof.verify(proof.record(game, guild=stored.guild, channel=stored.channel))
    if finding:
        flaw = words(f"flaw-{finding.flaw}", number=finding.number)
        verdict = f"❌ {flaw}"
        colour = RED
    else:
        verdict = f"✅ {words('verify-sound', throws=len(game.throws))}"
        colour = GREEN
    title = f"## {words('replay-title', game=game.id)}"
    keys = words.say("verify-keys", seal=game.commitment, secret=game.secret or "")
    return Panel(
        sections=(words.lines(title, verdict), keys),
        footer=words.lines(small_print(words("verify-limits"))),
        colour=colour,
    )
