"""The stack in CARLA: our own bridge, and the server that Bench2Drive's evaluators talk to."""
