"""The doctor's findings, a line each."""

from collections.abc import Iterator
from contextlib import contextmanager

from schimmel.runtime.errors import OperatorError


class Report:
    def __init__(self) -> None:
        self.faults = 0

    def ok(self, text: str) -> None:
        print(f"ok     {text}")

    def note(self, text: str) -> None:
        print(f"note   {text}")

    def fault(self, text: str) -> None:
        self.faults += 1
        print(f"FAULT  {text}")

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Report an `OperatorError` as a fault, and go on after the block."""
        try:
            yield
        except OperatorError as error:
            self.fault(str(error))
