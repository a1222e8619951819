"""Clips in the layout of Bench2Drive's dataset: ours, and the real ones."""
