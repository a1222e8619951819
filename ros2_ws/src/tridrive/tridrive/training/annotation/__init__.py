"""Writes what a VLM should say about each frame."""
