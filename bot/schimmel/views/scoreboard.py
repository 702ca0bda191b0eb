"""What an event's one live message shows, from sign-up to the final standings."""

from schimmel.events import schedule
from schimmel.events.event import Event, Stage
from schimmel.events.holidays import presets
from schimmel.events.standings import Standing, standings
from schimmel.text.markup import moment, place, plain
from schimmel.views import clicks, narration
from schimmel.views.panel import BLUE, GOLD, GREY, Button, Panel, Style
from schimmel.views.theme import Theme

_ROWS, _NAMES = 10, 12


def scoreboard(event: Event, theme: Theme) -> Panel:
    words, holiday = theme.words, presets().get(event.holiday or "")
    candles = bool(holiday and holiday.candles)
    night = event.nights[event.night].number
    head = words.lines(
        f"## {holiday.emoji if holiday else '🏆'} {plain(event.name)}",
        f"## {_hanukkiah(night, theme)}" if candles else None,
        words("event-night", night=night, nights=event.nights[-1].number) if event.series else None,
        *_state(event, theme),
    )
    ranked = standings(event)
    body = words.lines(*(row(number, one, theme) for number, one in enumerate(ranked[:_ROWS], 1)))
    colour = GREY if event.stage is Stage.CANCELLED else BLUE if candles else GOLD
    sections = (head, _who_and_where(event, theme), body)
    return Panel(sections, _buttons(event, theme), _small_print(event, theme), colour)


def row(number: int, standing: Standing, theme: Theme) -> str:
    score = theme.words("event-points", points=standing.points)
    if standing.final is not None:
        score = f"{theme.words('event-final-purse', purse=standing.final)} · {score}"
    return f"{place(number)} **{plain(standing.name)}** · {score}"


def own_place(event: Event, user: str, theme: Theme) -> str:
    words = theme.words
    ranked = enumerate(standings(event), 1)
    thread = next((match.thread for match in event.unscored if user in match.players), None)
    return words.lines(
        next((row(n, one, theme) for n, one in ranked if one.id == user), words("event-no-score")),
        words("event-your-table", table=f"<#{thread}>") if thread else None,
    )


def _hanukkiah(night: int, theme: Theme) -> str:
    # Candles are set from the right. The isolate keeps that so in every language.
    candles = [theme.icons["candle" if n <= night else "candle_unlit"] for n in range(8, 0, -1)]
    return "".join(["\u2066", *candles[:4], theme.icons["shamash"], *candles[4:], "\u2069"])


def _state(event: Event, theme: Theme) -> list[str]:
    words, clock = theme.words, moment(event.deadline or event.start)
    match event.stage:
        case Stage.SIGN_UP:
            return [
                words("event-starts", date=moment(event.start, "F"), clock=moment(event.start)),
                words("event-sign-up", minutes=schedule.CHECK_IN // 60),
            ]
        case Stage.CHECK_IN:
            return [words("event-check-in", clock=clock)]
        case Stage.SEATING:
            return [words("event-seating")]
        case Stage.PLAYING if event.round > event.rounds:
            return [words("event-final", clock=clock)]
        case Stage.PLAYING:
            return [words("event-round", round=event.round, rounds=event.rounds, clock=clock)]
        case Stage.BREAK:
            return [words("event-paused") if event.paused else words("event-break", clock=clock)]
        case Stage.PUT_OFF:
            return [words("event-put-off")]
        case Stage.FINISHED:
            return [words("event-finished")]
        case Stage.CANCELLED:
            return [words("event-cancelled")]


def _who_and_where(event: Event, theme: Theme) -> str:
    words = theme.words
    if event.stage is Stage.PLAYING:
        matches = sorted(event.this_round, key=lambda match: match.thread)
        return words.lines(" ".join(f"{'✅' if m.purses else '🎲'}<#{m.thread}>" for m in matches))
    if event.over or event.under_way:
        return ""
    checking_in = event.stage is Stage.CHECK_IN
    people = event.present if checking_in else event.signed_up
    names = ", ".join(plain(person.name) for person in people[-_NAMES:])
    return words.lines(
        words("event-checked-in", count=len(people), entered=len(event.signed_up))
        if checking_in
        else words("event-signed-up", count=len(people)),
        names and f"-# {'…' if len(people) > _NAMES else ''}{names}",
    )


def _buttons(event: Event, theme: Theme) -> tuple[Button, ...]:
    words = theme.words
    mine = (Button(words("button-my-place"), clicks.MyPlace(event.id)),) if event.matches else ()
    if event.over:
        return mine
    label = words("button-check-in") if event.stage is Stage.CHECK_IN else words("button-join")
    return (
        Button(label, clicks.Enter(event.id), "🎟️", Style.GREEN),
        *mine,
        Button(words("button-withdraw"), clicks.Withdraw(event.id)),
    )


def _small_print(event: Event, theme: Theme) -> str:
    words = theme.words
    lines = [
        not event.over and words("event-plan", rounds=event.rounds, minutes=event.length),
        not event.matches and narration.terms(event.options, words),
        event.matches and words("event-scoring"),
        event.series and words("event-best-nights", count=event.counted_nights),
        event.prize and words("event-prize", prize=event.prize),
        event.role and words("event-role", role=f"<@&{event.role}>"),
    ]
    return words.lines(*(f"-# {line}" for line in lines if line))
