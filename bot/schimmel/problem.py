"""Faults that an operator can mend."""


class Problem(Exception):
    """Its message is one line that names the cause and the next step. It gets no traceback."""


class PassingProblem(Problem):
    """One that may go away by itself, so a supervisor should try again."""
