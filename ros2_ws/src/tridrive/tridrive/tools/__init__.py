"""Detectors that the deep agent can call."""
