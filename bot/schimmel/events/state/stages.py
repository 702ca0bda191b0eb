"""The stages of an event, and which follows which."""

from enum import StrEnum, auto


class Stage(StrEnum):
    SIGN_UP = auto()  # before each night
    CHECK_IN = auto()  # guests say that they are here
    PLAYING = auto()  # a round, or the final
    BREAK = auto()  # between two rounds
    PUT_OFF = auto()  # a night could not go on, and waits for its organiser
    JUDGING = auto()  # the bot looks whether the leaders are still in the server
    FINISHED = auto()
    CANCELLED = auto()


# A night that ends, played or not, leads to the next night's sign-up. After the last it leads to
# the judging. `Event.at_stage` allows no step that is not here.
FOLLOWING: dict[Stage, set[Stage]] = {
    Stage.SIGN_UP: {
        Stage.CHECK_IN,
        Stage.PUT_OFF,  # the bot was away at the start
        Stage.JUDGING,  # the same, on the last night of a series
        Stage.CANCELLED,
    },
    Stage.CHECK_IN: {
        Stage.PLAYING,
        Stage.SIGN_UP,  # it is moved, or the night is skipped
        Stage.PUT_OFF,  # too few came
        Stage.JUDGING,  # too few came, to an event that has results
        Stage.CANCELLED,
    },
    Stage.PLAYING: {
        Stage.BREAK,
        Stage.SIGN_UP,  # the night is over, and another follows
        Stage.PUT_OFF,  # nobody moved, there is no thread, or the bot was away for long
        Stage.JUDGING,  # the last night is over
        Stage.CANCELLED,
    },
    Stage.BREAK: {
        Stage.PLAYING,
        Stage.SIGN_UP,  # too few are left, and another night follows
        Stage.PUT_OFF,  # the bot was away for long
        Stage.JUDGING,  # too few are left, on the last night
        Stage.CANCELLED,
    },
    Stage.PUT_OFF: {
        Stage.SIGN_UP,  # the organiser has named a time, or the next night is due
        Stage.CANCELLED,
    },
    Stage.JUDGING: {Stage.FINISHED},
    Stage.FINISHED: set(),
    Stage.CANCELLED: {  # by Undo
        Stage.SIGN_UP,
        Stage.CHECK_IN,
        Stage.PUT_OFF,
        Stage.JUDGING,
    },
}
