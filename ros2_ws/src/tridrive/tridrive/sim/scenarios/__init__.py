"""The hazards of a route: a table of scenario types, composed of a few behaviours."""
