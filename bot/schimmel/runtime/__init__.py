"""What any layer with I/O may use: time, background work and its retries. It knows no game."""
