"""SQLite. Each function takes a connection, and runs inside its caller's transaction."""
