"""Draws the world with Panda3D's software renderer: no GPU, display or system package."""
