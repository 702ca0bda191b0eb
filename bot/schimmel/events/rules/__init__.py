"""How an event changes: pure functions, with no I/O and no clock. Start at `engine`."""
