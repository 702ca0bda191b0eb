"""What an event's one live message shows, from sign-up to the final standings."""

from schimmel.events.holidays import Holiday, presets
from schimmel.events.rules.standings import standings
from schimmel.events.state.event import Event
from schimmel.events.state.roster import Entrant
from schimmel.events.state.stages import Stage
from schimmel.text.markup import (
    END_ISOLATE,
    LEFT_TO_RIGHT_ISOLATE,
    as_written,
    dotted,
    moment,
    place,
    plain,
    small_print,
    starts_with_emoji,
)
from schimmel.views import clicks, schedule, standings_rows
from schimmel.views.panel import BLUE, GOLD, GREY, Button, Panel, Style
from schimmel.views.theme import Theme

_MOST_ROWS = 3
_MOST_NAMES = 10  # of those who signed up last
_MOST_LINKS_IN_A_COLUMN = 4
_CANDLES = 8


def scoreboard(event: Event, theme: Theme) -> Panel:
    words = theme.words
    holiday = presets().get(event.plan.holiday or "")
    sections = (
        words.lines(*_title(event, holiday, theme), *_stage(event, theme)),
        words.lines(*_leaders(event, theme)),
        words.lines(*_who_and_where(event, theme), *_small_print(event, theme)),
    )
    return Panel(sections, buttons=_buttons(event, theme), colour=_colour(event, holiday))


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


def end_of_the_wait(event: Event, theme: Theme) -> str:
    """Say when an event that is put off ends with the games that it has had, if it will."""
    deadline = event.progress.deadline
    if event.stage is not Stage.PUT_OFF or not (event.last_sitting and event.progress.tables):
        return ""
    assert deadline is not None, "every wait has an end"
    return theme.words("event-wait-ends", date=moment(deadline, "F"))


def how_it_scores(event: Event, theme: Theme) -> list[str]:
    lines = [theme.words("event-scoring")]
    if event.plan.series:
        lines.append(theme.words("event-best-nights", count=event.plan.counted_nights))
    return lines


def prizes(event: Event, theme: Theme) -> list[str]:
    words = theme.words
    plan = event.plan
    lines = []
    coins = [
        f"{place(number)} {words('number', number=prize)}"
        for number, prize in enumerate(plan.prizes, start=1)
        if prize
    ]
    if coins:
        key = "event-prize-overall" if plan.series else "event-prize"
        lines.append(words(key, prizes=dotted(coins)))
    if plan.role is not None:
        lines.append(words("event-role", role=f"<@&{plan.role}>"))
    return lines


def standings_button(event: Event, theme: Theme) -> Button:
    return Button(theme.words("button-standings"), clicks.MyPlace(event.id))


def _leaders(event: Event, theme: Theme) -> list[str]:
    """Return the top of the standings that the prizes go by, and who leads a night that is on."""
    words = theme.words
    rows = standings_rows.with_scores(standings(event), theme)[:_MOST_ROWS]
    if not rows or not event.plan.series or event.over:
        return rows
    lines = [small_print(words("event-best-nights", count=event.plan.counted_nights)), *rows]
    shows_tonight = event.rounds_running and len(event.progress.nights_played) > 1
    if shows_tonight and (tonight := standings(event, event.sitting.night)[:1]):
        (name,) = theme.names(tonight)
        lines.append(small_print(words("event-tonight", name=name, points=tonight[0].points)))
    return lines


def _asks_to_check_in(event: Event) -> bool:
    """At a party, joining is checking in, so it has only the one word."""
    return event.stage is Stage.CHECK_IN and not event.plan.party


def _colour(event: Event, holiday: Holiday | None) -> int:
    if event.stage is Stage.CANCELLED:
        return GREY
    return BLUE if holiday and holiday.candles else GOLD


def _title(event: Event, holiday: Holiday | None, theme: Theme) -> list[str]:
    plan = event.plan
    night = event.sitting.night
    title = _name_with_emoji(event, holiday)
    if plan.series and not event.over:
        nights = plan.schedule.nights[-1]
        title = dotted([title, theme.words("event-night", night=night, nights=nights)])
    lines = [f"### {title}"]
    if holiday and holiday.candles:
        lines.append(f"### {_hanukkiah(min(night, _CANDLES), theme)}")
    if plan.description and not event.rounds_running:
        lines.append(as_written(plan.description))
    elif not event.progress.rounds and not event.over:
        lines.append(theme.words("event-pitch"))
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
    return f"{LEFT_TO_RIGHT_ISOLATE}{''.join(candles)}{END_ISOLATE}"


def _stage(event: Event, theme: Theme) -> list[str]:
    words = theme.words
    progress = event.progress
    clock = moment(progress.deadline or event.start)
    match event.stage:
        case Stage.SIGN_UP:
            starts = schedule.tonights_starts(event, theme)
            return [*starts, small_print(words("event-either"))] if len(starts) > 1 else starts
        case Stage.CHECK_IN if event.plan.party:
            (opener,) = theme.names(
                one for one in event.roster.entrants if one.id == event.plan.host
            )
            return [words("party-open", clock=clock, name=opener)]
        case Stage.CHECK_IN:
            return [words("event-check-in", clock=clock)]
        case Stage.PLAYING if not progress.current_tables:
            return [words("event-seating")]
        case Stage.PLAYING if progress.last_round_begun:
            return [words("event-last-round", clock=clock)]
        case Stage.PLAYING:
            number = progress.round_number
            rounds = event.plan.rounds + 1
            return [words("event-round", round=number, rounds=rounds, clock=clock)]
        case Stage.BREAK if progress.paused:
            return [words("event-paused")]
        case Stage.BREAK:
            return [words("event-break", clock=clock)]
        case Stage.PUT_OFF:
            return [words("event-put-off"), end_of_the_wait(event, theme)]
        case Stage.JUDGING | Stage.FINISHED | Stage.CANCELLED:
            return [how_it_ended(event, theme)]


def _who_and_where(event: Event, theme: Theme) -> list[str]:
    if event.stage is Stage.PLAYING:
        return _tables(event, theme)
    if event.stage in (Stage.SIGN_UP, Stage.CHECK_IN, Stage.PUT_OFF):
        return _guests(event, theme)
    return []


def _tables(event: Event, theme: Theme) -> list[str]:
    links = []
    for table in sorted(event.progress.current_tables, key=lambda table: table.thread):
        links.append(f"{'✅' if table.scored else '🎲'}<#{table.thread}>")
    lines = links if len(links) <= _MOST_LINKS_IN_A_COLUMN else [" ".join(links)]
    waiting = {user for players in event.progress.waiting for user in players}
    if waiting:
        people = [one for one in event.roster.entrants if one.id in waiting]
        lines += [theme.words("event-waiting", count=len(people)), _names(people, theme)]
    return lines


def _guests(event: Event, theme: Theme) -> list[str]:
    """Count them, and name them while there are no standings."""
    words = theme.words
    if _asks_to_check_in(event):
        people = event.present
        count = words("event-checked-in", count=len(people), entered=len(event.expected))
    else:
        people = event.roster.signed_up
        count = words("event-signed-up", count=len(people))
    return [count, _names(people, theme)] if people and not event.progress.tables else [count]


def _names(people: list[Entrant], theme: Theme) -> str:
    names = ", ".join(plain(name) for name in theme.bare_names(people[-_MOST_NAMES:]))
    earlier = "…" if len(people) > _MOST_NAMES else ""
    return f"-# {earlier}{names}"


def _buttons(event: Event, theme: Theme) -> tuple[Button, ...]:
    words = theme.words
    if event.play_has_ended:
        return (standings_button(event, theme),) if event.progress.tables else ()
    buttons = []
    if event.awaited or event.seats_latecomers:
        buttons += [enter_button(event, theme), withdraw_button(event, theme)]
    if not event.plan.party:
        buttons.append(schedule.button(event, theme))
    if event.progress.tables:
        buttons.append(standings_button(event, theme))
    buttons.append(Button(words("button-rules"), clicks.EventRules(event.id)))
    if event.plan.party:
        if event.stage is not Stage.PLAYING:
            start = clicks.StartParty(event.id)
            buttons.append(Button(words("button-start"), start, emoji="▶️", style=Style.BLUE))
        buttons.append(Button(words("button-cancel"), clicks.CancelParty(event.id)))
    return tuple(buttons)


def _small_print(event: Event, theme: Theme) -> list[str]:
    if event.over:
        return []
    lines = prizes(event, theme)
    if event.plan.weekly and not event.rounds_running:
        lines.append(schedule.how_it_repeats(event.schedule, theme))
    return [small_print(line) for line in lines]
