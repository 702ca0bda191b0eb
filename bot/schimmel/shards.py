"""Which servers a process serves."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Shards:
    count: int = 1
    mine: range = range(1)

    def of(self, guild: int) -> int:
        return (guild >> 22) % self.count

    def owns(self, guild: int) -> bool:
        return self.of(guild) in self.mine

    @property
    def share(self) -> float:
        return len(self.mine) / self.count
