"""Why an event refuses something. Its words are `refusal-NAME` in the catalogues."""

from enum import StrEnum, auto


class EventRefusal(StrEnum):
    EVENT_OVER = auto()
    EVENT_FULL = auto()
    EVENT_ENTERED = auto()
    EVENT_PRESENT = auto()
    EVENT_NOT_ENTERED = auto()
    EVENT_REMOVED = auto()
    EVENT_LAST_GAME = auto()
    EVENT_UNDER_WAY = auto()
    EVENT_NOT_STARTED = auto()
    EVENT_TOO_FEW = auto()
    EVENT_SAME_DAY = auto()
    EVENT_NO_SUCH_NIGHT = auto()
    EVENT_LAST_NIGHT = auto()
    EVENT_NOT_WEEKLY = auto()
    EVENT_UNTIL_TOO_EARLY = auto()
    EVENT_ELSEWHERE = auto()
    EVENT_NO_UNDO = auto()
    EVENT_ROUNDS_PLAYED = auto()
    EVENT_STAKE_PLAYED = auto()
    EVENT_PRIZE_LIMIT = auto()
    EVENT_PRIZE_TOO_HIGH = auto()
    EVENT_WEEKLY_SERIES = auto()
    EVENT_TOO_MANY = auto()
    PARTY_TAKEN = auto()
    PARTY_NO_PRIZE = auto()
