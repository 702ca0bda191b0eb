"""Whether someone may still press a button that a restricted command gave them."""

from dataclasses import dataclass, field

from discord import Interaction, Permissions

from schimmel.runtime.clock import Clock

_LAPSES_AFTER_SECONDS = 15 * 60


@dataclass(frozen=True)
class Delegates:
    """A server's owner can let any role use a restricted command, and Discord checks that.

    It checks no button. So whoever lacks the permission may press only just after such a command.
    """

    clock: Clock
    _let_in_until: dict[tuple[int | None, int, int], float] = field(default_factory=dict)

    def note(self, interaction: Interaction, needed: Permissions) -> None:
        """Take note that Discord has let the caller use a command that needs these."""
        if not needed <= interaction.permissions:
            until = self.clock.steady() + _LAPSES_AFTER_SECONDS
            self._let_in_until[interaction.guild_id, interaction.user.id, needed.value] = until

    def may_press(self, interaction: Interaction, needed: Permissions) -> bool:
        until = self._let_in_until.get((interaction.guild_id, interaction.user.id, needed.value))
        just_let_in = until is not None and self.clock.steady() < until
        return needed <= interaction.permissions or just_let_in
