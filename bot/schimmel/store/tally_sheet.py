"""A temporary file that sorts a season's games by person.

A large server's month, held in memory, would take hundreds of megabytes.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import msgspec

from schimmel.store import schema


@dataclass(frozen=True, slots=True)
class Outing:
    """How one game went for one person."""

    day: str
    name: str
    won: bool
    margins: list[tuple[str, int]]  # each rival, and how many coins more they themselves had


_DECODER = msgspec.json.Decoder(Outing)


class TallySheet:
    def __init__(self) -> None:
        self._db = schema.scratch()
        self._db.execute("CREATE TABLE known (user TEXT PRIMARY KEY) WITHOUT ROWID")
        self._db.execute("CREATE TABLE outings (user TEXT, outing BLOB)")
        self._db.execute("CREATE INDEX by_person ON outings (user)")
        self._db.execute("BEGIN")  # never committed: nothing here has to last

    def close(self) -> None:
        self._db.close()

    def add_known(self, users: Iterable[str]) -> None:
        """List people whom the stored season names, whether or not a game does."""
        rows = ((user,) for user in users)
        self._db.executemany("INSERT OR IGNORE INTO known VALUES (?)", rows)

    def knows(self, user: str) -> bool:
        found = self._db.execute("SELECT 1 FROM known WHERE user = ?", (user,))
        return found.fetchone() is not None

    def add_outing(self, user: str, outing: Outing) -> None:
        self._db.execute("INSERT INTO outings VALUES (?, ?)", (user, msgspec.json.encode(outing)))

    def people(self) -> Iterator[tuple[str, list[Outing]]]:
        """Yield everyone who is known or has played, with their outings in the order added."""
        select = "SELECT outing FROM outings WHERE user = ? ORDER BY rowid"
        for (user,) in self._db.execute("SELECT user FROM known UNION SELECT user FROM outings"):
            yield user, [_DECODER.decode(one) for (one,) in self._db.execute(select, (user,))]
