"""Closed-loop and open-loop runs."""
