"""The one way in which a command or a button changes an event's dates: order, and ask or answer."""

from dataclasses import dataclass, replace

from discord import Interaction

from schimmel.delivery.answers import reply
from schimmel.events import orders
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.runner import Runner
from schimmel.events.state.event import Event
from schimmel.events.state.stages import Stage
from schimmel.game.refusal import Refusal
from schimmel.views import clicks
from schimmel.views.clicks import DateStep
from schimmel.views.pages import planning as answers
from schimmel.views.panel import Notice
from schimmel.views.theme import Theme
from schimmel_cogs.shared.cog import Cog, Declined, guild_of, unless_refused


@dataclass(frozen=True)
class Start:
    meant: float = 0
    other_reading: float | None = None


async def change(
    cog: Cog,
    interaction: Interaction,
    runner: Runner,
    step: DateStep,
    night: int | None = None,
    start: Start | None = None,
) -> None:
    """Take the step that a command has named."""
    start = start or Start()
    zone = cog.settings.of(guild_of(interaction)).timezone
    theme = cog.theme(interaction)
    asked = answers.offer(runner.event, step, night or 0, start.meant)
    answer = await _outcome(runner, _order_of(asked, zone), asked, zone, theme)
    if start.other_reading is not None:
        click = answers.offer(runner.event, step, night or 0, start.other_reading)
        other = answers.other_reading(click, zone, theme)
        answer = replace(answer, buttons=(other, *answer.buttons))
    await reply(interaction, answer)


async def take_offer(
    cog: Cog, interaction: Interaction, runner: Runner | None, click: clicks.ChangeDates
) -> None:
    if runner is None or not runner.event.sittings_left or runner.event.over:
        raise Declined("refusal-event_out_of_date")
    zone = cog.settings.of(guild_of(interaction)).timezone
    offered = orders.Offered(_order_of(click, zone), click.version, click.agreed)
    await reply(interaction, await _outcome(runner, offered, click, zone, cog.theme(interaction)))


async def _outcome(
    runner: Runner,
    order: orders.Order,
    asked: clicks.ChangeDates,
    zone: str | None,
    theme: Theme,
) -> Notice:
    before, result = await runner.give_and_compare(order)
    match result:
        case Refusal(why=EventRefusal.EVENT_NEEDS_A_YES):
            yes = answers.offer(runner.event, asked.step, asked.night, asked.start)
            after = runner.preview(orders.Offered(_order_of(yes, zone), yes.version, agreed=True))
            return answers.question(runner.event, unless_refused(after), yes, theme)
        case Refusal(why=EventRefusal.EVENT_LEFT_OUT):
            return answers.left_out_already(before, asked.night, theme)
        case _:
            return _answer(asked.step, before, unless_refused(result), zone, theme)


def _order_of(asked: clicks.ChangeDates, zone: str | None) -> orders.AboutDates:
    match asked.step:
        case DateStep.START:
            return orders.StartNow()
        case DateStep.FINISH:
            return orders.Finish()
        case DateStep.MOVE:
            return orders.Move(asked.start, zone or "UTC", asked.night or None)
        case DateStep.SKIP:
            return orders.Skip(asked.night or None)
        case DateStep.SAME_HOUR:
            return orders.KeepThisHour()
        case DateStep.SHIFT:
            return orders.ShiftAll()
        case DateStep.ANEW:
            return orders.PlanAnew(asked.start)


def _answer(step: DateStep, before: Event, after: Event, zone: str | None, theme: Theme) -> Notice:
    if step is DateStep.FINISH or after.stage is Stage.JUDGING:
        return answers.finished(before, after, theme)
    if step is DateStep.START:
        return answers.started(before, after, theme)
    if step is DateStep.SKIP:
        return answers.skipped(before, after, theme)
    return answers.moved(before, after, zone, theme)
