"""Runs games: one writer a table, deadlines and recovery. Knows no Discord."""
