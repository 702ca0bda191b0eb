"""The options of a table, which several commands take."""

from enum import StrEnum

from discord import Interaction, app_commands
from discord.app_commands import Choice, Transform

from schimmel.game.options import MAX_STAKE, MIN_STAKE, Pace
from schimmel.game.variants import Auction, Rules


class _OneOf(app_commands.Transformer):
    """discord.py would offer an enum's members by their names, in capitals."""

    def __init__(self, kind: type[StrEnum]) -> None:
        self._kind = kind

    @property
    def choices(self) -> list[Choice[str | int | float]]:
        return [Choice(name=one.value, value=one.value) for one in self._kind]

    async def transform(self, interaction: Interaction, value: str, /) -> StrEnum:
        return self._kind(value)


Stake = app_commands.Range[int, MIN_STAKE, MAX_STAKE]
RulesName = Transform[Rules, _OneOf(Rules)]
AuctionName = Transform[Auction, _OneOf(Auction)]
PaceName = Transform[Pace, _OneOf(Pace)]
