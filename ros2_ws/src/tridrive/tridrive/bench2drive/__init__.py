"""Bench2Drive's routes, scoring rules and result files."""
