"""Builds the boxes from a profile and hosts them in one process."""
