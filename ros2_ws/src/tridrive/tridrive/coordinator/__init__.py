"""Rates each frame and chooses the agent."""
