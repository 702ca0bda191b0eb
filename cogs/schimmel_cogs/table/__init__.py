"""Playing a game: its lobby, its moves, and help with it."""
