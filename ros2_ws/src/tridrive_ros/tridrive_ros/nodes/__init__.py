"""One node a file. Each has a `main`."""
