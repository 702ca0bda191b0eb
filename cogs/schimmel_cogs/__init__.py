"""Schimmel's Discord commands. Private: see the `schimmel` package."""
