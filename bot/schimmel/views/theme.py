"""How one server's messages look: its language, its icons and any holiday."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from schimmel.events.holidays import Festival
from schimmel.game.pieces import Card
from schimmel.game.state import Character, Game
from schimmel.text.catalogue import Words
from schimmel.text.markup import plain
from schimmel.text.names import distinct
from schimmel.views.icons import Icons


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Theme:
    words: Words
    icons: Icons
    festival: Festival | None = None
    reads_chat: bool = True

    def bare_names(self, people: Iterable[Named]) -> tuple[str, ...]:
        """No two alike, and none blank."""
        return _names(self.words, tuple((one.id, one.name) for one in people))[0]

    def names(self, people: Iterable[Named]) -> tuple[str, ...]:
        """The same in bold, and safe to send."""
        return _names(self.words, tuple((one.id, one.name) for one in people))[1]

    def name(self, game: Game, seat: int) -> str:
        return self.names(game.players)[seat]

    def card(self, card: Card) -> str:
        return f"{self.icons[card]} {self.words(f'card-{card}')}"

    def coins(self, amount: int) -> str:
        return f"{self.icons['coin']} {amount}"


@lru_cache(maxsize=1024)
def _names(words: Words, people: tuple[tuple[str, str], ...]) -> tuple[tuple[str, ...], ...]:
    def called(id: str, name: str) -> str:
        if id.startswith("cpu:"):
            return words(f"character-{Character(name)}")
        return words("former-player") if id.startswith("erased:") else name

    names = distinct((called(*one) for one in people), lambda n: words("nameless", number=n))
    return tuple(names), tuple(f"**{plain(name)}**" for name in names)
