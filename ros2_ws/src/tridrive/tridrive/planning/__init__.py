"""A trajectory from the scene, the route and a cruising speed."""
