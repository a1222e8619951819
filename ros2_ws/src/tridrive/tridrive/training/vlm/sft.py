"""Supervised fine-tuning: the cross-entropy of what the model should write."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from tridrive.training.loop import Job, Losses
from tridrive.training.vlm.course import Course, saved_at


def sft_loss(log_probabilities: Sequence[Tensor]) -> Tensor:
    return -torch.cat(list(log_probabilities)).mean()


def train(job: Job) -> dict[str, float]:
    """The deep agent starts by default from the smart one in the output folder."""
    start = job.init or (saved_at(job.out, "smart", job.profile) if job.agent == "deep" else None)
    course = Course(job.agent, job, start)
    student = course.student

    def losses(batch: int) -> Losses:
        def of_batch(rng: np.random.Generator) -> dict[str, Tensor]:
            episodes = [student.taught(course.questions.draw(rng)) for _ in range(batch)]
            return {"tokens": sft_loss(student.log_probabilities(episodes))}

        return of_batch

    return course.run("sft", job.profile.training.sft, losses)
