"""Tournaments and holiday series, on top of tables. Knows no Discord."""
