"""tridrive weights"""

from __future__ import annotations

from argparse import Namespace

from tridrive.core.files import make_folder, yaml_text
from tridrive.core.profiles import load_profile
from tridrive.core.settings import COMPACT, Profile
from tridrive.core.weights import card_of, hub_file, weight_files
from tridrive.memory.encoder import Encoder
from tridrive.memory.store import ExperienceStore
from tridrive.runtime.graphs import uses_onnx
from tridrive.runtime.hub import ADAPTER_WEIGHTS, OPEN_CLIP, is_yolo, model_folder
from tridrive.sim.maps.towns import fetch_towns
from tridrive.stack.perceiving import build_perceiver
from tridrive.tools.toolbox import Toolbox
from tridrive.vlm.backends import uses_eight_bits
from tridrive.vlm.compact.model import Vlm


def run(arguments: Namespace) -> None:
    profile = load_profile(arguments.profile, arguments.set)
    if arguments.action == "show":
        cards = {
            box: ExperienceStore(path).card if box == "memory" else card_of(box, path)
            for box, path in weight_files(profile).items()
        }
        print(yaml_text(cards), end="")
        return
    if arguments.action == "export":
        from tridrive.agents.fast.export import export

        make_folder(arguments.out.parent)
        print(f"Wrote {arguments.out}. Its plans are within {export(profile, arguments.out):.1e} m of torch's.")
        return
    print(f"The {_fetch(profile)} pretrained models and the towns are ready; tridrive now runs offline.")


def _fetch(profile: Profile) -> int:
    in_process = [settings for settings in (profile.smart, profile.deep) if not settings.server]
    detectors = list(filter(None, (profile.tools.detector, profile.tools.open_detector)))
    models = {*(settings.model for settings in in_process), profile.memory.encoder, *detectors}
    if path := weight_files(profile).get("perception"):
        models.add(card_of("perception", path)["encoder"])
    for model in sorted(models):
        (hub_file if is_yolo(model) else model_folder)(model)
    for settings in in_process:
        if settings.format != COMPACT and settings.lora:
            model_folder(settings.lora, ADAPTER_WEIGHTS)
    if profile.sim.towns is None:
        fetch_towns()
    _make_graphs(profile)
    return len(models)


def _make_graphs(profile: Profile) -> None:
    """They are kept, so that no run has to spend the time or the memory."""
    if uses_onnx(profile.perception):
        build_perceiver(profile)
    if uses_onnx(profile.memory) and not profile.memory.encoder.startswith(OPEN_CLIP):
        Encoder(profile.memory)
    if uses_onnx(profile.tools):
        Toolbox.load(profile.tools).load_all()
    for box, settings in (("smart", profile.smart), ("deep", profile.deep)):
        if box in weight_files(profile) and uses_eight_bits(settings):
            Vlm.trained(box, settings)
