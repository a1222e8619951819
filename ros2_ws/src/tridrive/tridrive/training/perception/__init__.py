"""Trains perception: its head on pictures, and its lane finder on maps."""
