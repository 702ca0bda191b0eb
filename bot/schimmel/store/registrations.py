"""What the slash commands were when they were last registered."""

from sqlite3 import Connection


def digest(db: Connection, application: int) -> str | None:
    """Return the digest that was saved last, or None if there is none."""
    row = db.execute(
        "SELECT digest FROM registrations WHERE application = ?", (application,)
    ).fetchone()
    return row[0] if row else None


def save(db: Connection, application: int, digest: str) -> None:
    db.execute("REPLACE INTO registrations VALUES (?, ?)", (application, digest))
