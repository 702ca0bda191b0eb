"""Organising an event, and coming to one."""
