"""The embedded simulator and its expert."""
