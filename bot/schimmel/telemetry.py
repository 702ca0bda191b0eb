"""What the bot reports about itself. `schimmel.cli.metrics` listens, if the port is on."""


class Telemetry:
    def answered(self, what: str, seconds: float) -> None:
        """A command or a click was handled in this time."""

    def failed(self) -> None:
        """Something raised that should not have."""

    def answer_lost(self) -> None:
        """Discord did not take the answer to a command or a click."""
