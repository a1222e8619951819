"""VAD at a size that two cores can train and run."""
