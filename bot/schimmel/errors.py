"""Faults that an operator can mend."""


class OperatorError(Exception):
    """Its message is one line that names the cause and the next step. It gets no traceback."""


class TemporaryError(OperatorError):
    """One that may go away by itself, so a supervisor should try again."""
