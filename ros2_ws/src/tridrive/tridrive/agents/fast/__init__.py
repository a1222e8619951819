"""The fast agent: the planner on perception's scene, or VAD in plain PyTorch."""
