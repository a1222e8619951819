"""The run folder and the terminal's view of a run."""
