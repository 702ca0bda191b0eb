"""Who has signed up, withdrawn or been removed. It outlasts a night."""

from dataclasses import dataclass

from schimmel.events.state.schedule import Slot

MAX_SIGN_UPS = 1000
MAX_CHECK_INS = 200


@dataclass(frozen=True, slots=True)
class Entrant:
    id: str
    name: str
    withdrawn: bool = False  # by their own choice; their points stand
    removed: bool = False  # by the organiser, or by deleting their data
    listing: int | None = None  # where they pressed Interested, if that is all that they have done
    missed: int = 0  # weeks in a row in which they were called, and did not answer
    slot: Slot = Slot.FIRST  # the sitting to which they are called


@dataclass(frozen=True, slots=True, kw_only=True)
class Roster:
    entrants: tuple[Entrant, ...] = ()  # in the order in which they signed up
    # Those whom the organiser removed. A hash names nobody, so it may outlast deleting one's data.
    removed_hashes: tuple[str, ...] = ()
    # Those who deleted their data. A press of Interested from before that signs nobody up.
    erased_hashes: tuple[str, ...] = ()
    empty_weeks: int = 0  # in a row, without a game

    @property
    def signed_up(self) -> list[Entrant]:
        return [one for one in self.entrants if not one.removed and not one.withdrawn]

    def entrant(self, user: str) -> Entrant | None:
        return next((one for one in self.entrants if one.id == user), None)
