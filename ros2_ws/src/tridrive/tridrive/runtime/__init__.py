"""What every network needs from torch and the model hub."""
