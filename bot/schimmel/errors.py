"""Faults that are no bug: an operator can mend them, or they pass."""


class OperatorError(Exception):
    """Its message is one line that names the cause and the next step. It gets no traceback."""


class TemporaryError(OperatorError):
    """One that may go away by itself, so a supervisor should try again."""


class TryLater(Exception):
    """Discord or the disk is failing for now. A `retries.Chore` that meets this runs again."""
