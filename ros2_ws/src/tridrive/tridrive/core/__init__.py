"""Records, geometry, errors and settings. Nothing here imports a heavy library."""
