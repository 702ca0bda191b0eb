"""How one server's messages look: its language, its icons and any holiday."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from schimmel.events.holidays import Festival
from schimmel.game.pieces import Card
from schimmel.game.state import COMPUTER_PREFIX, ERASED_PREFIX, Character, Game
from schimmel.text.catalogue import Words
from schimmel.text.markup import plain
from schimmel.text.names import distinct
from schimmel.views.icons import Icons

_REMEMBERED_NAME_LISTS = 1024  # each live board asks for its own on every move


class Named(Protocol):
    """Anyone in a list: a player, a score, a rung or a standing."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


class Ranked(Named, Protocol):
    @property
    def place(self) -> int: ...


@dataclass(frozen=True, slots=True)
class Theme:
    words: Words
    icons: Icons
    festival: Festival | None = None
    reads_chat: bool = True  # whether Discord lets the bot read messages that do not mention it

    def bare_names(self, people: Iterable[Named]) -> tuple[str, ...]:
        """Return their names without markup, with none blank and no two alike."""
        return self._names_of(people).bare

    def names(self, people: Iterable[Named]) -> tuple[str, ...]:
        """Return the same names as `bare_names`, in bold and safe to send."""
        return self._names_of(people).bold

    def name(self, game: Game, seat: int) -> str:
        """Return one of the players' `names`."""
        return self.names(game.players)[seat]

    def card(self, card: Card) -> str:
        """Write a card's icon and its name."""
        name = self.words(f"card-{card}")
        return f"{self.icons[card]} {name}"

    def coins(self, amount: int) -> str:
        """Write a coin's icon and the amount."""
        return f"{self.icons['coin']} {amount}"

    def _names_of(self, people: Iterable[Named]) -> "_Names":
        ids_and_names = [(person.id, person.name) for person in people]
        return _work_out_names(tuple(ids_and_names), self.words)


@dataclass(frozen=True, slots=True)
class _Names:
    bare: tuple[str, ...]
    bold: tuple[str, ...]


@lru_cache(maxsize=_REMEMBERED_NAME_LISTS)
def _work_out_names(ids_and_names: tuple[tuple[str, str], ...], words: Words) -> _Names:
    shown = [_shown_name(user, stored_name, words) for user, stored_name in ids_and_names]
    bare = distinct(shown, numbered=lambda number: words("nameless", number=number))
    bold = [f"**{plain(name)}**" for name in bare]
    return _Names(bare=tuple(bare), bold=tuple(bold))


def _shown_name(user: str, stored_name: str, words: Words) -> str:
    if user.startswith(COMPUTER_PREFIX):
        return words(f"character-{Character(stored_name)}")
    if user.startswith(ERASED_PREFIX):
        return words("former-player")
    return stored_name
