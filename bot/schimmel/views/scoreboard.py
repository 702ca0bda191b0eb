"""What an event's one live message shows, from sign-up to the final standings."""

from collections import Counter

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
    nights = holiday.nights if holiday else event.nights[-1].number
    head = words.lines(
        f"## {holiday.emoji if holiday else '🏆'} {plain(event.name)}",
        f"## {_hanukkiah(night, theme)}" if candles else None,
        words("event-night", night=night, nights=nights) if event.series else None,
        *_state(event, theme),
    )
    body = words.lines(*rows(standings(event), theme)[:_ROWS])
    colour = GREY if event.stage is Stage.CANCELLED else BLUE if candles else GOLD
    sections = (head, _who_and_where(event, theme), body)
    return Panel(sections, _buttons(event, theme), _small_print(event, theme), colour)


def rows(ranked: list[Standing], theme: Theme) -> list[str]:
    """Each says what placed it, wherever the points alone do not."""
    words, found = theme.words, []
    level = Counter(one.points for one in ranked if one.final is None and one.can_win)
    for one, placed in zip(ranked, places(ranked, theme), strict=True):
        parts = [placed, words("event-points", points=one.points)]
        if not one.can_win:
            parts.append(words("event-gone") if one.gone else words("event-never-moved"))
        elif one.final is not None:
            parts.insert(1, words("event-final-purse", purse=one.final))
        elif level[one.points] > 1:
            parts.append(words("event-chips", chips=words.signed(one.chips)))
        found.append(" · ".join(parts))
    return found


def places(ranked: list[Standing], theme: Theme) -> list[str]:
    return [f"{place(number)} {name}" for number, name in enumerate(theme.names(ranked), 1)]


def own_place(event: Event, user: str, theme: Theme) -> str:
    words, ranked = theme.words, standings(event)
    mine = (row for one, row in zip(ranked, rows(ranked, theme), strict=True) if one.id == user)
    thread = next((match.thread for match in event.unscored if user in match.players), None)
    return words.lines(
        next(mine, words("event-no-score")),
        words("event-your-table", table=f"<#{thread}>") if thread else None,
    )


def enter_button(event: Event, theme: Theme) -> Button:
    checking_in = event.stage is Stage.CHECK_IN and not event.party
    label = theme.words("button-check-in") if checking_in else theme.words("button-join")
    return Button(label, clicks.Enter(event.id), "🎟️", Style.GREEN)


def withdraw_button(event: Event, theme: Theme) -> Button:
    return Button(theme.words("button-withdraw"), clicks.Withdraw(event.id))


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
        case Stage.CHECK_IN if event.party:
            return [words("party-open", clock=clock)]
        case Stage.CHECK_IN:
            return [words("event-check-in", clock=clock)]
        case Stage.PLAYING if not event.this_round:
            return [words("event-seating")]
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
        case Stage.FINISHED | Stage.JUDGING:
            return [words("event-finished")]
        case Stage.CANCELLED:
            return [words("event-cancelled") if event.cancelled_in else words("event-not-played")]


def _who_and_where(event: Event, theme: Theme) -> str:
    words = theme.words
    if event.stage is Stage.PLAYING:
        matches = sorted(event.this_round, key=lambda match: match.thread)
        return words.lines(" ".join(f"{'✅' if m.purses else '🎲'}<#{m.thread}>" for m in matches))
    if event.stage not in (Stage.SIGN_UP, Stage.CHECK_IN, Stage.PUT_OFF):
        return ""
    checking_in = event.stage is Stage.CHECK_IN and not event.party
    people = event.present if checking_in else event.signed_up
    names = ", ".join(map(plain, theme.bare_names(people[-_NAMES:])))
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
    hosts = (
        Button(words("button-start"), clicks.StartParty(event.id), "▶️", Style.BLUE),
        Button(words("button-cancel"), clicks.CancelParty(event.id)),
    )[event.stage is Stage.PLAYING :]
    guests = (enter_button(event, theme), *mine, withdraw_button(event, theme))
    return (*guests, *hosts) if event.party else guests


def _small_print(event: Event, theme: Theme) -> str:
    words = theme.words
    final = not event.series and any(match.round > event.rounds for match in event.matches)
    prizes = [f"{place(n)} {words('number', number=p)}" for n, p in enumerate(event.prizes, 1) if p]
    lines = [
        not event.matches
        and not event.over
        and words("event-plan", rounds=event.rounds, minutes=event.length),
        not event.matches and narration.terms(event.options, words),
        event.matches and not final and words("event-scoring"),
        final and words("event-final-decides"),
        event.weekly and not event.over and words("event-weekly"),
        event.series and words("event-best-nights", count=event.counted_nights),
        any(event.prizes) and words("event-prize", prizes=" · ".join(prizes)),
        event.role and words("event-role", role=f"<@&{event.role}>"),
    ]
    return words.lines(*(f"-# {line}" for line in lines if line))
