"""The answers to commands that only show something."""
