"""Recorded drives: nuScenes, bags and training clips."""
