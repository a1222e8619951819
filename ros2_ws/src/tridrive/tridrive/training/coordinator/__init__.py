"""Trains and calibrates ScpViT."""
