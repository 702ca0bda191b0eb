"""How one server's messages look: its language, its icons and any holiday."""

from dataclasses import dataclass

from schimmel.events.holidays import Festival
from schimmel.game.pieces import Card
from schimmel.game.state import Player
from schimmel.text.catalogue import Words
from schimmel.text.markup import plain
from schimmel.views.icons import Icons


@dataclass(frozen=True, slots=True)
class Theme:
    words: Words
    icons: Icons
    festival: Festival | None = None
    reads_chat: bool = True

    def bare_name(self, player: Player) -> str:
        if player.character:
            number = int(player.id.partition(":")[2])
            again = f" {(number + 3) // 4}" if number > 4 else ""
            return self.words(f"character-{player.character}") + again
        return player.name or self.words("former-player")

    def name(self, player: Player) -> str:
        return f"**{plain(self.bare_name(player))}**"

    def card(self, card: Card) -> str:
        return f"{self.icons[card]} {self.words(f'card-{card}')}"

    def coins(self, amount: int) -> str:
        return f"{self.icons['coin']} {amount}"
