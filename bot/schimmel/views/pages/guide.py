"""The rules and the odds, for a table's own variant."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from schimmel.events.state.event import Event
from schimmel.events.state.stages import Stage
from schimmel.game import appraisal, odds
from schimmel.game.options import MAX_SEATS, Options
from schimmel.game.pieces import LOTS, Card
from schimmel.game.state import Game, Phase
from schimmel.text.catalogue import LANGUAGES, Words, words_for
from schimmel.text.markup import moment, plain, small_print
from schimmel.views import clicks, narration, schedule, scoreboard
from schimmel.views.panel import Button, Notice, Panel
from schimmel.views.refusals import way_in
from schimmel.views.theme import Theme


def help_now(
    game: Game | None, event: Event | None, reader: str, theme: Theme, servers_language: str
) -> Notice:
    """Say what the game is, what to do now, which event is next, and where to read more."""
    words = theme.words
    lines = [words("lobby-pitch"), _what_to_do(game, reader, theme)]
    buttons = [] if game is None else list(way_in(game, reader, theme))
    if event is not None:
        lines.append(_next_event(event, theme))
        buttons += [schedule.button(event, theme), scoreboard.standings_button(event, theme)]
    lines.append(words("help-more"))
    if words.language != servers_language:
        lines.append(small_print(words("help-language")))
    buttons.append(Button(words("button-call-me"), clicks.CallMe(), emoji="🔔"))
    return Notice(words.lines(*lines), (*buttons, *_other_languages(clicks.ShowHelp, words)))


def event_rules(event: Event, theme: Theme) -> Panel:
    """Say how the event is played and scored, and then how a game goes."""
    words = theme.words
    plan = event.plan
    about = words.lines(
        f"## {plain(plan.name)}",
        words("event-plan", rounds=plan.rounds + 1, minutes=plan.sitting_minutes),
        words("event-two-sittings") if plan.schedule.also_at else None,
        *scoreboard.how_it_scores(event, theme),
    )
    page = rules(plan.options, theme, partial(clicks.EventRules, event.id))
    return replace(page, sections=(about, *page.sections))


def _next_event(event: Event, theme: Theme) -> str:
    name = plain(event.plan.name)
    channel = f"<#{event.plan.channel}>"
    if event.stage is Stage.SIGN_UP:
        return theme.words("help-event", event=name, channel=channel, date=moment(event.start, "F"))
    return theme.words("help-event-now", event=name, channel=channel)


def _other_languages(click: Callable[[str], clicks.Click], words: Words) -> tuple[Button, ...]:
    """Each is named in its own language, for someone who cannot read this one."""
    others = [language for language in LANGUAGES if language != words.language]
    return tuple(Button(words_for(one)("language"), click(one)) for one in others)


def _what_to_do(game: Game | None, reader: str, theme: Theme) -> str:
    words = theme.words
    if game is None:
        return words("help-no-game")
    if game.phase is Phase.LOBBY:
        return words("help-lobby")
    if game.seat_of(reader) is None:
        if way_in(game, reader, theme):
            return words("hint-deal-in")
        return words("help-watching") if game.refereed else words("refusal-full", most=MAX_SEATS)
    if game.in_auction:
        return words("help-auction", how=narration.how_to_bid(theme))
    return words("help-throws")


def rules(options: Options, theme: Theme, in_language: Callable[[str], clicks.Click]) -> Panel:
    """`in_language` makes the click that asks for the same page in another language."""
    words = theme.words
    aim = [f"## {words('rules-title')}", words("rules-aim", stake=options.stake)]
    if options.ante > 0:
        aim.append(words("rules-ante", ante=options.ante))
    how_cards_are_sold = words(f"rules-auction-{options.auction}")
    auction = [
        f"### {words('rules-auction-title')}",
        f"{how_cards_are_sold} {words('rules-bidding')}",
        *(_about_card(card, theme) for card in Card),
    ]
    throws = [
        f"### {words('rules-throws-title')}",
        words("rules-throws"),
        words(f"rules-blank-{options.rules}"),
        words("rules-end"),
    ]
    terms = narration.terms(options, words)
    return Panel(
        sections=(words.lines(*aim, *auction), words.lines(*throws)),
        buttons=_other_languages(in_language, words),
        footer=words.lines(small_print(terms), small_print(words("rules-history"))),
    )


def table_rules(game: Game, theme: Theme) -> Panel:
    page = rules(game.options, theme, clicks.ShowRules)
    odds_button = Button(theme.words("button-odds"), clicks.ShowOdds())
    return replace(page, buttons=(odds_button, *page.buttons))


def _about_card(card: Card, theme: Theme) -> str:
    name = theme.words(f"card-{card}")
    about = theme.words(f"about-{card}")
    return f"{theme.icons[card]} **{name}**: {about}"


def table_odds(game: Game, seat: int | None, theme: Theme) -> Panel:
    """Show the odds at a live table. `seat` is the asker's, or None for an onlooker."""
    words = theme.words
    if game.phase is Phase.THROWING:
        lines = _odds_of_throws(game, seat, words)
        assumed = words("odds-assumed-throws")
    else:
        lines = _worth_of_lot(game, words)
        assumed = words("odds-assumed-auction", pot=appraisal.likely_pot(game))
    cards = [
        f"{theme.card(card)}: {words.signed(worth)}"
        for card, worth in appraisal.card_worth(game).items()
    ]
    return Panel(
        sections=(
            words.lines(f"## {words('odds-title')}", *lines),
            words.lines(words("odds-cards"), *cards),
        ),
        footer=words.lines(small_print(assumed)),
    )


def _odds_of_throws(game: Game, seat: int | None, words: Words) -> list[str]:
    lines = []
    percent_above_pot = _percent(odds.chance_above(game.pot))
    if game.inn_open:
        lines.append(words("odds-overthrow", percent=percent_above_pot))
    else:
        lines.append(words("odds-inn", percent=percent_above_pot))
    lines.append(words("odds-end", percent=_percent(odds.chance_exactly(game.pot))))
    lines.append(words("odds-throws", throws=round(odds.expected_throws(game.pot), 1)))
    if seat is not None:
        lines.append(words("odds-yours", gain=words.signed(appraisal.expected_gain(game, seat))))
    return lines


def _worth_of_lot(game: Game, words: Words) -> list[str]:
    lot = len(game.sales)
    if lot == LOTS:
        return []
    worth = max(0, round(appraisal.lot_worth(game)))
    if game.phase is Phase.BIDDING:
        return [words("odds-lot", worth=worth)]
    return [words("odds-next", worth=worth)]


def _percent(chance: float) -> float:
    return round(100 * chance, 2)
