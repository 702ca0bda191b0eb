"""When an event is played: its sittings, and the rule by which they were laid out."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, time
from enum import IntEnum, StrEnum, auto
from typing import Self


class Slot(IntEnum):
    FIRST = 1  # at the event's own hour
    SECOND = 2  # at that of `also_at`, which may be earlier


class Status(StrEnum):
    """What has become of a sitting. The words for those that are left out are `left-out-NAME`."""

    PLANNED = auto()  # until its last game has ended
    PLAYED = auto()
    SHABBAT = auto()
    SKIPPED = auto()  # by the organiser
    TOO_FEW = auto()
    UNPLAYED = auto()  # for any other reason, such as an outage


@dataclass(frozen=True, slots=True)
class Sitting:
    """One check-in and its rounds. A night has one or two."""

    night: int  # its number, which for a weekly night counts the weeks from this one
    start: float
    slot: Slot = Slot.FIRST
    status: Status = Status.PLANNED

    @property
    def planned(self) -> bool:
        return self.status is Status.PLANNED

    @property
    def past(self) -> bool:
        """Whether its turn has come and gone."""
        return self.status in (Status.PLAYED, Status.TOO_FEW, Status.UNPLAYED)

    @property
    def left_out(self) -> bool:
        return self.status not in (Status.PLANNED, Status.PLAYED)


@dataclass(frozen=True, slots=True)
class AlsoAt:
    """With a zone it is on the same evening there. Without one, it follows the first sitting."""

    hour: time
    zone: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Schedule:
    sittings: tuple[Sitting, ...] = ()  # in the order of play, with those that are left out

    # The rule. `events.timetable` reads it.
    usual_start: float  # of night 1, had it not been moved
    zone: str = "UTC"  # in which the hours were meant
    zone_was_typed: bool = False  # or else it was the server's, which may have been a slip
    also_at: AlsoAt | None = None
    skip_friday: bool = False
    saturday: time | None = None
    weekly: bool = False
    until: date | None = None  # a weekly night's last evening

    @property
    def planned(self) -> list[Sitting]:
        return [sitting for sitting in self.sittings if sitting.planned]

    @property
    def past(self) -> list[Sitting]:
        return [sitting for sitting in self.sittings if sitting.past]

    @property
    def nights(self) -> list[int]:
        return _nights_of(self.sittings)

    @property
    def nights_first_planned(self) -> list[int]:
        return _nights_of(one for one in self.sittings if one.status is not Status.SHABBAT)

    @property
    def nights_not_left_out(self) -> list[int]:
        return _nights_of(one for one in self.sittings if not one.left_out)

    def of_night(self, night: int) -> list[Sitting]:
        return [sitting for sitting in self.sittings if sitting.night == night]

    def is_over(self, night: int) -> bool:
        return all(sitting.past for sitting in self.of_night(night))

    def zone_of(self, slot: Slot) -> str:
        if slot is Slot.SECOND and self.also_at is not None:
            return self.also_at.zone or self.zone
        return self.zone

    def slot_in(self, zone: str | None) -> Slot:
        """Return the sitting that a time in this zone is meant for."""
        is_the_seconds = zone == self.zone_of(Slot.SECOND) != self.zone
        return Slot.SECOND if is_the_seconds else Slot.FIRST

    def zone_for_a_bare_hour(self, server_zone: str | None) -> str | None:
        return self.zone if self.zone_was_typed else server_zone

    def with_night(self, night: int, sittings: Iterable[Sitting]) -> Self:
        """Return it with these sittings in the place of that night's."""
        others = [sitting for sitting in self.sittings if sitting.night != night]
        in_order = sorted([*others, *sittings], key=lambda one: (one.night, one.start))
        return replace(self, sittings=tuple(in_order))

    def with_sitting(self, old: Sitting, new: Sitting) -> Self:
        return replace(self, sittings=tuple(new if one == old else one for one in self.sittings))


def _nights_of(sittings: Iterable[Sitting]) -> list[int]:
    return sorted({sitting.night for sitting in sittings})
