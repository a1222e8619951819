"""Collects data and trains the shipped weights."""
