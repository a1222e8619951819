"""The VLM planner."""
