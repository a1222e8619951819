"""Trains the fast agent, in any size."""
