"""`config.yaml`: everything needed to repeat a run. It also loads as a profile."""

from __future__ import annotations

import platform
from collections.abc import Mapping
from importlib.metadata import PackageNotFoundError, version

import yaml

from tridrive import __version__
from tridrive.coordinator.rating import gates_of
from tridrive.core.files import sha256_of
from tridrive.core.profiles import PROVENANCE_KEY
from tridrive.core.settings import Profile
from tridrive.core.weights import SIMULATOR_DOMAIN, card_of, weight_files

_LIBRARIES = ("torch", "transformers", "timm", "numpy", "carla", "panda3d")


def _version(library: str) -> str | None:
    try:
        return version(library)
    except PackageNotFoundError:
        return None


def config_text(profile: Profile, facts: Mapping[str, object]) -> str:
    versions = {
        "tridrive": __version__,
        "python": platform.python_version(),
        **{name: _version(name) for name in _LIBRARIES},
    }
    hashes = {box: sha256_of(path) for box, path in weight_files(profile).items()}
    run = {**facts, "versions": versions, "weights_sha256": hashes}
    if "coordinator" in hashes:
        run["entropy_threshold"] = gates_of(profile.coordinator).entropy
    return yaml.safe_dump({**profile.model_dump(mode="json"), PROVENANCE_KEY: run}, sort_keys=False)


def domain_warnings(profile: Profile, origin: str) -> list[str]:
    domains = {
        box: card_of(box, path).get("domain", "") for box, path in weight_files(profile).items() if box != "memory"
    }
    simulated = origin == SIMULATOR_DOMAIN
    strangers = [
        box for box, domain in domains.items() if (origin not in domain if simulated else domain == SIMULATOR_DOMAIN)
    ]
    if not strangers:
        return []
    training = f"not trained in the {origin}" if simulated else "trained in simulation only"
    return [
        f"These weights ({', '.join(strangers)}) were {training}. "
        f"On pictures from {origin or 'real cameras'} their plans are not to be trusted."
    ]


def what_to_trust(profile: Profile, origin: str) -> list[str]:
    """Where weights are outside their domain, what remains of use."""
    if origin == SIMULATOR_DOMAIN or not domain_warnings(profile, origin):
        return []
    levels = "the levels, " * (profile.coordinator.kind == "factors")
    return [
        f"Trust {levels}the tools' findings and the times, since those models learnt from real pictures. Do not trust "
        "the trajectories, decisions or reasoning of the weights named above, until you have trained them on yours."
    ]
