"""The way to Discord: its limits, its faults, and the form in which it takes a message."""
