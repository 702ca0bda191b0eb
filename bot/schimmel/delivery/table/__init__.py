"""What a table shows in its channel: the board, and the messages beside it."""
