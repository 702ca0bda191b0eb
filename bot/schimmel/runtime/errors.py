"""Faults that are no bug: an operator can mend them, or they pass."""


class OperatorError(Exception):
    """Its message is one line that names the cause and the next step. It gets no traceback."""


class TemporaryError(OperatorError):
    """One that may go away by itself, so a supervisor should try again."""


class TryLater(Exception):
    """Discord or the disk is failing for now. A `retries.Chore` that meets this runs again."""

    patience_seconds: float | None = None  # for this fault, in the place of the chore's

    def __init__(self, reason: str = "", *, wait_seconds: float = 0) -> None:
        """The `reason` is logged. `wait_seconds` is the least wait before the next try."""
        super().__init__(reason)
        self.wait_seconds = wait_seconds


class Denied(TryLater):
    """The bot lacks a permission. A channel is often locked for a moment, so that may pass."""

    patience_seconds = 5 * 60
