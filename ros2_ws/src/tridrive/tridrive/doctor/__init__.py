"""Finds what would stop a run, before it starts."""
