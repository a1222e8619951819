"""Still pictures with their truth, far more varied than the test track, for teaching perception."""
