"""What the bot reports about itself. `schimmel.cli.metrics` listens, if the port is on."""


class Telemetry:
    """Ignores every report. A subclass records them."""

    def answered(self, what: str, seconds: float) -> None:
        """Report how long a command or a click took to handle."""

    def failed(self) -> None:
        """Report an exception that is a bug."""

    def answer_lost(self) -> None:
        """Report that Discord did not take the answer to a command or a click."""
