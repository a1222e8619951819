"""Pretrained models, from a folder or from the Hugging Face hub."""

from __future__ import annotations

from pathlib import Path

from tridrive.core.errors import InputError

# Safetensors only: the other weight formats are pickles.
_FILES = ["*.json", "*.txt", "*.jinja", "model*.safetensors"]


def model_folder(name: str) -> Path:
    """Downloads once; after that it needs no network."""
    if Path(name).is_dir():
        return Path(name)
    from huggingface_hub import snapshot_download

    problem = "it has no safetensors weights"
    for offline in (True, False):
        try:
            folder = Path(snapshot_download(name, allow_patterns=_FILES, local_files_only=offline))
        except Exception as error:  # noqa: BLE001 - the hub's errors share no base class
            problem = (str(error).strip().splitlines() or [type(error).__name__])[0]
            continue
        if any(folder.glob("model*.safetensors")):
            return folder
    raise InputError(f"model '{name}' is not a folder and could not be downloaded: {problem}")


def quiet_transformers() -> None:
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
