"""Schimmel's languages, art, holidays and migrations. Private: see the `schimmel` package."""
