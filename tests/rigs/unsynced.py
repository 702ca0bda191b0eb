from schimmel.store.database import Database


class UnsyncedDatabase(Database):
    """It never waits for the disk. Only a power cut could tell it from the real one."""

    write = Database.write_unsynced
