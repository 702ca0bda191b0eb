"""Why a typed time was not accepted. The words for each reason are in the catalogues."""

from enum import StrEnum, auto


class Misread(StrEnum):
    TIME_UNREADABLE = auto()
    DATE_UNREADABLE = auto()
    HOUR_UNREADABLE = auto()
    TIME_ONLY_WEEKLY = auto()
    TIME_AMBIGUOUS = auto()
    TIME_NO_HOUR = auto()
    TIME_PAST = auto()
    TIME_SKIPPED = auto()  # the clocks go forward over it


class BadTime(Exception):
    def __init__(self, reason: Misread) -> None:
        self.reason = reason
