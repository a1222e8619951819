"""Pictures from one to six calibrated cameras to a scene."""
