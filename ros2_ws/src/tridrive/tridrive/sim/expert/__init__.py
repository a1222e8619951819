"""A rule driver that sees the true world, and a baseline that sees only its lane."""
