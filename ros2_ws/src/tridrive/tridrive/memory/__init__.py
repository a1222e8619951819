"""Past experiences, retrieved by how the road ahead looks."""
