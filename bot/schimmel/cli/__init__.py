"""The `schimmel` command."""
