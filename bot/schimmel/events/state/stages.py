"""The stages of an event, and which follows which."""

from enum import StrEnum, auto


class Stage(StrEnum):
    """Beside each stage is what it is for, and what happens at its deadline."""

    SIGN_UP = auto()  # Before each sitting. Check-in opens.
    CHECK_IN = auto()  # Guests say that they are here. The first round is seated.
    PLAYING = auto()  # A round. The referee has the unfinished tables played out.
    BREAK = auto()  # Between two rounds. The next is seated or, if it is paused, put off.
    PUT_OFF = auto()  # A night that could not go on waits for its organiser. It waits no longer.
    JUDGING = auto()  # The referee asks whether the leaders are still in the server. No deadline.
    FINISHED = auto()  # The podium is told. The event is settled, and its runner goes.
    CANCELLED = auto()  # The same, and with that the chance to undo it ends.


# A sitting that ends, played or not, leads to the next one's sign-up. After the last it leads to
# the judging, as does `/event finish`. `Event.at_stage` allows no other step.
FOLLOWING: dict[Stage, set[Stage]] = {
    Stage.SIGN_UP: {
        Stage.CHECK_IN,
        Stage.PUT_OFF,  # the bot was away at the start
        Stage.JUDGING,  # the same, where the last night has had its other sitting
        Stage.CANCELLED,
    },
    Stage.CHECK_IN: {
        Stage.PLAYING,
        Stage.SIGN_UP,  # it is moved, or the night is skipped
        Stage.PUT_OFF,  # too few came
        Stage.JUDGING,  # too few came, where the last night has had its other sitting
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
        Stage.PUT_OFF,  # the bot was away for long, or a pause was forgotten
        Stage.JUDGING,  # too few are left, on the last night
        Stage.CANCELLED,
    },
    Stage.PUT_OFF: {
        Stage.SIGN_UP,  # the organiser has named a time, or the next night is due
        Stage.JUDGING,  # it ends with the games that it has had
        Stage.CANCELLED,
    },
    Stage.JUDGING: {Stage.FINISHED},
    Stage.FINISHED: set(),
    Stage.CANCELLED: {  # by Undo
        Stage.SIGN_UP,
        Stage.CHECK_IN,
        Stage.PUT_OFF,
    },
}
