"""A vehicle's topics as observations, as they arrive. Every method is handed the time."""
