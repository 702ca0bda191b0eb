"""Which servers a process serves."""

from dataclasses import dataclass

_TIMESTAMP_SHIFT_BITS = 22  # Discord picks a server's shard by the time in its id


@dataclass(frozen=True, slots=True)
class Shards:
    count: int = 1  # over all processes
    mine: range = range(1)  # those of this process

    def of(self, guild: int) -> int:
        """Return the shard that a server is on."""
        return (guild >> _TIMESTAMP_SHIFT_BITS) % self.count

    def owns(self, guild: int) -> bool:
        return self.of(guild) in self.mine

    @property
    def share(self) -> float:
        """This process's part of all the shards, from 0 to 1."""
        return len(self.mine) / self.count
