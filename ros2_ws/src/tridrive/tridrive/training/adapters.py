"""Supervised LoRA training of the smart and the deep agent, on cached vision features."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from tridrive.agents.deep import script as deep
from tridrive.agents.smart import script as smart
from tridrive.core.camera import FRONT
from tridrive.core.weights import FILE_NAMES, read_card, weights_path
from tridrive.data.clips.reader import Sample
from tridrive.memory.search import Search
from tridrive.memory.store import ExperienceStore
from tridrive.runtime.checkpoints import load_tensors, save_weights
from tridrive.training import lessons
from tridrive.training.cache import cached
from tridrive.training.loop import Job, optimise
from tridrive.training.memory import drive_of, embeddings_of
from tridrive.vlm.model import PICTURE_SIDE, TrainableVlm, Vlm
from tridrive.vlm.wording import parse_manoeuvre, state_text

BATCH = 4
LEARNING_RATE = 1e-3
IGNORED = -100


@dataclass(frozen=True)
class Part:
    text: str
    pattern: str | None
    """The grammar under which the model writes it. None for a tool's result, which carries no loss."""


Script = Callable[[int, np.random.Generator], tuple[str, list[Part]]]
"""The prompt and the right reply for a sample's index."""


def train_smart(job: Job) -> dict[str, float]:
    def script_for(samples: Sequence[Sample]) -> Script:
        def script(index: int, _: np.random.Generator) -> tuple[str, list[Part]]:
            label = samples[index].label
            answer = smart.answer_text(label.situation, label.decision, lessons.trajectory_of(label))
            return state_text(label.speed_mps, lessons.route_of(label)), [Part(answer, smart.ANSWER)]

        return script

    vlm = TrainableVlm(job.profile.smart)
    if job.init:
        vlm.load_adapter(load_tensors(job.init))
    return _train("smart", job, vlm, script_for)


def train_deep(job: Job) -> dict[str, float]:
    """Starts by default from the smart adapter in the output folder, and recalls from the memory there."""
    store = ExperienceStore(weights_path("memory", str(job.out / FILE_NAMES["memory"])))
    store.require_encoder(job.profile.memory.encoder)
    search = Search(store)
    start = job.init or weights_path("smart", str(job.out / FILE_NAMES["smart"]))
    read_card(start, "deep" if job.init else "smart")

    def script_for(samples: Sequence[Sample]) -> Script:
        keys = embeddings_of(job, samples)

        def script(index: int, rng: np.random.Generator) -> tuple[str, list[Part]]:
            label = samples[index].label
            past = [
                match.experience for match in search(keys[index], job.profile.memory.top_k, drive_of(samples[index]))
            ]
            return deep.prompt_text(label.speed_mps, lessons.route_of(label), past), [
                Part(deep.call_text(lessons.tool_for(label)), deep.CALL),
                Part(deep.result_text(lessons.imagined_result(label, rng)), None),
                Part(deep.stages_text(label.situation, label.decision, lessons.trajectory_of(label)), deep.STAGES),
            ]

        return script

    vlm = TrainableVlm(job.profile.deep)
    vlm.load_adapter(load_tensors(start))
    return _train("deep", job, vlm, script_for)


def _train(box: str, job: Job, vlm: TrainableVlm, script_for: Callable[[Sequence[Sample]], Script]) -> dict[str, float]:
    samples = lessons.balanced(job.dataset.train, job.pictures)
    features, script = _vision_features(job, vlm, samples), script_for(samples)

    def losses(rng: np.random.Generator) -> dict[str, Tensor]:
        rows = [
            _sequence(vlm, features[index], *script(index, rng)) for index in rng.integers(len(samples), size=BATCH)
        ]
        # Padding on the right needs no mask in a causal model.
        hidden = vlm.read(pad_sequence([inputs for inputs, _ in rows], batch_first=True))
        wanted = pad_sequence([tokens for _, tokens in rows], batch_first=True, padding_value=IGNORED).to(vlm.device)
        return {"tokens": functional.cross_entropy(vlm.logits(hidden[wanted != IGNORED]), wanted[wanted != IGNORED])}

    optimise(box, job, vlm.network, LEARNING_RATE, losses)
    held = lessons.balanced(job.dataset.validation, min(lessons.VALIDATION_PICTURES, job.pictures // 8 + 1))
    figures = _validate(vlm, held, _vision_features(job, vlm, held), script_for(held))
    adapter = {name: tensor.half() for name, tensor in vlm.adapter().items()}
    save_weights(
        job.out / FILE_NAMES[box],
        box,
        adapter,
        job.card(base_model=vlm.settings.model, pictures=len(samples), figures=figures),
    )
    return figures


@torch.no_grad()
def _vision_features(job: Job, vlm: Vlm, samples: Sequence[Sample]) -> Tensor:
    what = f"vision features {vlm.settings.model} {PICTURE_SIDE}"
    return torch.from_numpy(
        cached(job.dataset, what, samples, lambda sample: vlm.see(sample.picture(FRONT)).half().cpu().numpy())
    )


def _sequence(vlm: Vlm, features: Tensor, prompt: str, parts: Sequence[Part]) -> tuple[Tensor, Tensor]:
    """Input embeddings, and the token that should follow each."""
    head = vlm.embed_prompt(features, prompt)
    tokens, wanted = [], [IGNORED] * (len(head) - 1)
    for part in parts:
        own = vlm.tokens(part.text)
        tokens += own
        wanted += own if part.pattern else [IGNORED] * len(own)
    return torch.cat([head, vlm.embed(tokens[:-1])]), torch.tensor(wanted)


@torch.inference_mode()
def _validate(vlm: Vlm, samples: Sequence[Sample], features: Tensor, script: Script) -> dict[str, float]:
    rng, rows = np.random.default_rng(0), []
    for index, sample in enumerate(samples):
        prompt, parts = script(index, rng)
        reply, answer = vlm.begin(features[index], prompt), ""
        for part in parts:
            if part.pattern is None:
                # The imagined result is the right tool's; after a wrong call it would give the answer away.
                reply.insert(part.text if answer == parts[0].text else deep.result_text(lessons.NOTHING_FOUND))
            else:
                answer += reply.generate(part.pattern)
        decision, trajectory = parse_manoeuvre(answer)
        truth = sample.label.decision
        error_m = np.linalg.norm(trajectory.waypoints_m - sample.label.waypoints_m, axis=1).mean()
        rows.append((decision.speed == truth.speed, decision.path == truth.path, decision == truth, error_m))
    names = ("speed_accuracy", "path_accuracy", "joint_accuracy", "mean_l2_m")
    return {name: round(float(mean), 3) for name, mean in zip(names, np.mean(rows, axis=0), strict=True)}
