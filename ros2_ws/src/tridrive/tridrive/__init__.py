"""Six cameras in, one checked trajectory out."""

import os

__version__ = "0.1.0"

# These are read when the libraries load, so they must be set first.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
