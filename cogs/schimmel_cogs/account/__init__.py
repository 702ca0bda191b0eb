"""A person's coins, past games and stored data."""
