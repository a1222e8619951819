"""VAD in plain PyTorch."""
