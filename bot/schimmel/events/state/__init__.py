"""What an event is. All of it is stored as JSON, so a new field needs a default."""
