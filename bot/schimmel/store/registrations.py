"""What the slash commands were when they were last registered."""

from sqlite3 import Connection


def digest(db: Connection, application: int) -> str | None:
    select = "SELECT digest FROM registrations WHERE application = ?"
    return next((found for (found,) in db.execute(select, (application,))), None)


def save(db: Connection, application: int, digest: str) -> None:
    db.execute("REPLACE INTO registrations VALUES (?, ?)", (application, digest))
