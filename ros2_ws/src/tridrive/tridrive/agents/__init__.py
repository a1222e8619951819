"""The three planners, behind one protocol."""
