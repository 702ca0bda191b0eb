"""What an event's one live message shows, from sign-up to the final standings."""

from babel.dates import format_date, get_day_names

from schimmel.events.holidays import Holiday, presets
from schimmel.events.rules import lifecycle, local_times
from schimmel.events.state.event import Event
from schimmel.events.state.roster import Entrant
from schimmel.events.state.stages import Stage
from schimmel.text.markup import moment, place, plain, starts_with_emoji
from schimmel.views import clicks, narration, standings_rows
from schimmel.views.panel import BLUE, GOLD, GREY, Button, Panel, Style
from schimmel.views.theme import Theme

_MOST_ROWS = 10
_TONIGHTS_ROWS = 7  # the finalists, the cut, and two who are close
_SERIES_ROWS = 3  # beside tonight's
_MOST_NAMES = 12  # of those who signed up last
_CANDLES = 8

_LEFT_TO_RIGHT = "\u2066"
_END_OF_DIRECTION = "\u2069"


def scoreboard(event: Event, theme: Theme) -> Panel:
    holiday = presets().get(event.plan.holiday or "")
    sections = (
        theme.words.lines(*_title(event, holiday, theme), *_stage(event, theme)),
        _who_and_where(event, theme),
        *_leaders(event, theme),
    )
    return Panel(
        sections,
        buttons=_buttons(event, theme),
        footer=_small_print(event, theme),
        colour=_colour(event, holiday),
    )


def enter_button(event: Event, theme: Theme) -> Button:
    words = theme.words
    label = words("button-check-in") if _asks_to_check_in(event) else words("button-join")
    return Button(label, clicks.Enter(event.id), emoji="🎟️", style=Style.GREEN)


def withdraw_button(event: Event, theme: Theme) -> Button:
    return Button(theme.words("button-withdraw"), clicks.Withdraw(event.id))


def how_it_ended(event: Event, theme: Theme) -> str:
    if event.stage is not Stage.CANCELLED:
        return theme.words("event-finished")
    if event.progress.cancelled_in is None:
        return theme.words("event-not-played")
    return theme.words("event-cancelled")


def how_it_repeats(event: Event, theme: Theme) -> str:
    """Say when a weekly night is, and until when."""
    words = theme.words
    usual = local_times.local(event, event.plan.usual_start or event.start)
    weekday = get_day_names("wide", locale=words.locale)[usual.weekday()]
    hour = f"{usual:%H:%M} {event.plan.zone}"
    if event.plan.until is None:
        return words("event-weekly", weekday=weekday, hour=hour)
    until = format_date(event.plan.until, "long", locale=words.locale)
    return words("event-weekly-until", weekday=weekday, hour=hour, until=until)


def standings_button(event: Event, theme: Theme) -> Button:
    return Button(theme.words("button-standings"), clicks.MyPlace(event.id))


def _leaders(event: Event, theme: Theme) -> list[str]:
    """Return the top of the standings. While a series plays, tonight's come first."""
    words = theme.words
    overall = [line.text for line in standings_rows.of_event(event, theme)]
    night = event.progress.night
    played = event.progress.nights_played
    if not event.plan.series or not event.rounds_running or night not in played:
        return [words.lines(*overall[:_MOST_ROWS])]
    tonight = [line.text for line in standings_rows.of_night(event, night, theme)]
    sections = [words.lines(f"**{words('event-tonight')}**", *tonight[:_TONIGHTS_ROWS])]
    if len(played) > 1:
        sections.append(words.lines(f"**{words('event-all-nights')}**", *overall[:_SERIES_ROWS]))
    return sections


def _asks_to_check_in(event: Event) -> bool:
    """At a party, joining is checking in, so it has only the one word."""
    return event.stage is Stage.CHECK_IN and not event.plan.party


def _colour(event: Event, holiday: Holiday | None) -> int:
    if event.stage is Stage.CANCELLED:
        return GREY
    return BLUE if holiday and holiday.candles else GOLD


def _title(event: Event, holiday: Holiday | None, theme: Theme) -> list[str]:
    plan = event.plan
    night = event.night.number
    lines = [f"## {_name_with_emoji(event, holiday)}"]
    if holiday and holiday.candles:
        lines.append(f"## {_hanukkiah(night, theme)}")
    if plan.series and not event.over:
        lines.append(theme.words("event-night", night=night, nights=plan.nights[-1].number))
    if plan.description and not event.rounds_running:
        lines.append(plain(plan.description))
    if not event.progress.rounds and not event.over:
        lines.append(theme.words("lobby-pitch"))
    return lines


def _name_with_emoji(event: Event, holiday: Holiday | None) -> str:
    """Put the trophy or the holiday's emoji first, unless the name has one of its own."""
    plan = event.plan
    if plan.emoji is None and starts_with_emoji(plan.name):
        return plain(plan.name)
    usual = holiday.emoji if holiday else "🏆"
    return f"{plan.emoji or usual} {plain(plan.name)}"


def _hanukkiah(night: int, theme: Theme) -> str:
    """Return the candles. They are set from the right, and stay so in every language."""
    icons = theme.icons
    candles = [icons["candle_unlit"]] * (_CANDLES - night) + [icons["candle"]] * night
    candles.insert(_CANDLES // 2, icons["shamash"])
    return f"{_LEFT_TO_RIGHT}{''.join(candles)}{_END_OF_DIRECTION}"


def _stage(event: Event, theme: Theme) -> list[str]:
    words = theme.words
    progress = event.progress
    clock = moment(progress.deadline or event.start)
    match event.stage:
        case Stage.SIGN_UP:
            return [
                words("event-starts", date=moment(event.start, "F"), clock=moment(event.start)),
                words("event-sign-up", minutes=lifecycle.CHECK_IN_SECONDS // 60),
            ]
        case Stage.CHECK_IN if event.plan.party:
            return [words("party-open", clock=clock)]
        case Stage.CHECK_IN:
            return [words("event-check-in", clock=clock)]
        case Stage.PLAYING if not progress.current_tables:
            return [words("event-seating")]
        case Stage.PLAYING if progress.final_begun:
            return [words("event-final", clock=clock)]
        case Stage.PLAYING:
            number = progress.round_number
            return [words("event-round", round=number, rounds=event.plan.rounds, clock=clock)]
        case Stage.BREAK if progress.paused:
            return [words("event-paused")]
        case Stage.BREAK:
            return [words("event-break", clock=clock)]
        case Stage.PUT_OFF:
            return [words("event-put-off")]
        case Stage.JUDGING | Stage.FINISHED | Stage.CANCELLED:
            return [how_it_ended(event, theme)]


def _who_and_where(event: Event, theme: Theme) -> str:
    if event.stage is Stage.PLAYING:
        return _tables(event, theme)
    if event.stage in (Stage.SIGN_UP, Stage.CHECK_IN, Stage.PUT_OFF):
        return _guests(event, theme)
    return ""


def _tables(event: Event, theme: Theme) -> str:
    words = theme.words
    links = []
    for table in sorted(event.progress.current_tables, key=lambda table: table.thread):
        mark = "🏆" if table.players == event.progress.round_of(table).finalists else "🎲"
        if table.scored:
            mark = "✅"
        links.append(f"{mark}<#{table.thread}>")
    lines = [" ".join(links)]
    waiting = {user for players in event.progress.waiting for user in players}
    if waiting:
        people = [one for one in event.roster.entrants if one.id in waiting]
        lines += [words("event-waiting", count=len(people)), _names(people, theme)]
    return words.lines(*lines)


def _guests(event: Event, theme: Theme) -> str:
    words = theme.words
    signed_up = event.roster.signed_up
    if _asks_to_check_in(event):
        people = event.present
        count = words("event-checked-in", count=len(people), entered=len(signed_up))
    else:
        people = signed_up
        count = words("event-signed-up", count=len(people))
    if not people:
        return words.lines(count)
    return words.lines(count, _names(people, theme))


def _names(people: list[Entrant], theme: Theme) -> str:
    names = ", ".join(plain(name) for name in theme.bare_names(people[-_MOST_NAMES:]))
    earlier = "…" if len(people) > _MOST_NAMES else ""
    return f"-# {earlier}{names}"


def _buttons(event: Event, theme: Theme) -> tuple[Button, ...]:
    words = theme.words
    if event.over:
        return (standings_button(event, theme),) if event.progress.tables else ()
    buttons = [enter_button(event, theme), withdraw_button(event, theme)]
    if event.progress.tables:
        buttons.append(standings_button(event, theme))
    if not event.rounds_running:  # then each table has its own
        buttons.append(Button(words("button-rules"), clicks.EventRules(event.id)))
    if event.plan.party:
        if event.stage is not Stage.PLAYING:
            start = clicks.StartParty(event.id)
            buttons.append(Button(words("button-start"), start, emoji="▶️", style=Style.BLUE))
        buttons.append(Button(words("button-cancel"), clicks.CancelParty(event.id)))
    return tuple(buttons)


def _small_print(event: Event, theme: Theme) -> str:
    words = theme.words
    plan = event.plan
    lines = _how_it_is_played(event, theme)
    if plan.weekly and not event.over:
        lines.append(how_it_repeats(event, theme))
    if plan.series:
        lines.append(words("event-best-nights", count=plan.counted_nights))
    prizes = [
        f"{place(number)} {words('number', number=prize)}"
        for number, prize in enumerate(plan.prizes, start=1)
        if prize
    ]
    if prizes:
        lines.append(words("event-prize", prizes=" · ".join(prizes)))
    if plan.role is not None:
        lines.append(words("event-role", role=f"<@&{plan.role}>"))
    return words.lines(*(f"-# {line}" for line in lines))


def _how_it_is_played(event: Event, theme: Theme) -> list[str]:
    """Return the format and the terms before the first game, and the scoring from then on."""
    words = theme.words
    plan = event.plan
    if not event.progress.tables:
        terms = narration.terms(plan.options, words)
        if event.over:
            return [terms]
        return [words("event-plan", rounds=plan.rounds, minutes=plan.night_minutes), terms]
    if event.progress.rounds[-1].purses_decide:
        return [words("event-final-decides")]
    return [words("event-scoring")]
