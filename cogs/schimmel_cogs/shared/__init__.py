"""What several cogs use. None of it is a command."""
