"""The rules of the game: pure functions, with no I/O and no clock."""
