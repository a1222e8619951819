"""A video file as a recording."""
