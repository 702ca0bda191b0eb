"""The one way in which a command or a button changes an event's dates: order, and ask or answer."""

from dataclasses import dataclass, replace

from schimmel.events import orders
from schimmel.events.rules import rescheduling
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.runner import Runner
from schimmel.events.state.event import Event
from schimmel.events.state.schedule import Slot
from schimmel.events.state.stages import Stage
from schimmel.game.refusal import Refusal
from schimmel.runtime.zone_names import zone_named
from schimmel.text import times
from schimmel.views import clicks
from schimmel.views.clicks import DateStep
from schimmel.views.pages import planning as answers
from schimmel.views.panel import Button, Notice
from schimmel.views.theme import Theme
from schimmel_cogs.shared.cog import Declined, unless_refused


@dataclass(frozen=True)
class Dates:
    """One event's dates, as one organiser changes them. Each method returns their answer."""

    runner: Runner
    server_zone: str | None
    theme: Theme

    async def take(self, step: DateStep, night: int | None = None) -> Notice:
        asked = answers.offer(self.runner.event, step, night or 0)
        return self._tested(await self._outcome(self._order_of(asked), asked))

    async def move(self, typed: str, night: int | None, asker: times.Asker) -> Notice:
        event = self.runner.event
        typed_zone = times.zone_in(typed, asker)
        slot = event.schedule.slot_in(typed_zone)
        asker = about_to_move(asker, event, night, slot)
        asked = answers.offer(event, DateStep.MOVE, night or 0, times.read_time(typed, asker), slot)
        answer = await self._outcome(orders.Move(asked.start, night, slot, typed_zone), asked)
        if (other_start := times.second_reading(typed, asker)) is not None:
            click = answers.offer(self.runner.event, DateStep.MOVE, night or 0, other_start, slot)
            other = answers.other_reading(click, typed_zone or self._zone, self.theme)
            answer = replace(answer, buttons=(other, *answer.buttons))
        return self._tested(answer)

    async def press(self, click: clicks.ChangeDates) -> Notice:
        if self.runner.event.play_has_ended:
            raise Declined("refusal-event_out_of_date")
        return self._tested(await self._outcome(self.order_for(click), click))

    def confirm(self, other_start: float | None, warning: str = "") -> Notice:
        """Say how a new event's time was read, and offer what else it could have meant."""
        event = self.runner.event
        answer = answers.planned(event, self.server_zone, self.theme, warning)
        if other_start is None:
            return answer
        click = answers.offer(event, DateStep.ANEW, start=other_start)
        other = answers.other_reading(click, self._zone, self.theme)
        return self._tested(replace(answer, buttons=(other,)))

    def order_for(self, click: clicks.ChangeDates) -> orders.Offered:
        return orders.Offered(self._order_of(click), click.version, click.agreed)

    @property
    def _zone(self) -> str | None:
        return self.runner.event.schedule.zone_for_a_bare_hour(self.server_zone)

    async def _outcome(self, order: orders.Order, asked: clicks.ChangeDates) -> Notice:
        before, result = await self.runner.give_and_compare(order)
        match result:
            case Refusal(why=EventRefusal.EVENT_NEEDS_A_YES):
                event = self.runner.event
                yes = answers.offer(event, asked.step, asked.night, asked.start, asked.slot)
                after = self.runner.preview(replace(self.order_for(yes), agreed=True))
                return answers.question(event, unless_refused(after), yes, self.theme)
            case Refusal(why=EventRefusal.EVENT_LEFT_OUT):
                return answers.left_out_already(before, asked.night, self.theme)
            case _:
                return self._answer(asked.step, before, unless_refused(result))

    def _answer(self, step: DateStep, before: Event, after: Event) -> Notice:
        if step is DateStep.FINISH or after.stage is Stage.JUDGING:
            return answers.finished(before, after, self.theme)
        if step is DateStep.START:
            return answers.started(before, after, self.theme)
        if step is DateStep.SKIP:
            return answers.skipped(before, after, self.theme)
        return answers.moved(before, after, self.server_zone, self.theme)

    def _tested(self, answer: Notice) -> Notice:
        """Leave out each button that the rules would refuse now."""
        return replace(answer, buttons=tuple(filter(self._would_work, answer.buttons)))

    def _would_work(self, button: Button) -> bool:
        order: orders.Order
        match button.click:
            case clicks.ChangeDates() as click:
                order = replace(self.order_for(click), agreed=True)
            case clicks.UndoDates(change=change):
                order = orders.UndoDates(change)
            case clicks.BringBack(night=night):
                order = orders.BringBack(night)
            case _:
                return True
        return not isinstance(self.runner.preview(order), Refusal)

    def _order_of(self, asked: clicks.ChangeDates) -> orders.AboutDates:
        match asked.step:
            case DateStep.START:
                return orders.StartNow()
            case DateStep.FINISH:
                return orders.Finish()
            case DateStep.MOVE:
                return orders.Move(asked.start, asked.night or None, asked.slot)
            case DateStep.SKIP:
                return orders.Skip(asked.night or None)
            case DateStep.SAME_HOUR:
                return orders.KeepThisHour(self._zone)
            case DateStep.SHIFT:
                return orders.ShiftAll(self._zone)
            case DateStep.ANEW:
                return orders.PlanAnew(asked.start)


def about_to_move(
    asker: times.Asker, event: Event, night: int | None, slot: Slot = Slot.FIRST
) -> times.Asker:
    """Have an hour alone keep its night's evening, and any zone that the event was typed with."""
    sitting = rescheduling.open_nights(event, asker.now, slot).get(night or event.sitting.night)
    zone = zone_named(event.schedule.zone) if event.schedule.zone_was_typed else asker.zone
    return replace(asker, zone=zone, planned=sitting.start if sitting else None)
