"""The towns: their files, their lanes, and paths along them."""
