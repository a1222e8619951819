"""A conversation with a model in this process, through its own chat template."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from llguidance import LLMatcher, LLTokenizer
from peft import LoraConfig
from PIL import Image
from torch import Tensor
from transformers import (
    AutoProcessor,
    GenerationConfig,
    Qwen2_5_VLProcessor,
    Qwen2VLImageProcessor,
    Qwen2VLVideoProcessor,
)

from tridrive.core.errors import InputError
from tridrive.core.files import read_json
from tridrive.core.settings import VlmSettings
from tridrive.runtime.checkpoints import load_tensors
from tridrive.runtime.devices import inference
from tridrive.runtime.hub import ADAPTER_WEIGHTS, model_folder
from tridrive.vlm.base import Base
from tridrive.vlm.chat import MAX_TOKENS, AnswerError, Message
from tridrive.vlm.compact.tokens import SMOL_TYPES

_LORA_KEYS = ("r", "lora_alpha", "use_rslora", "use_dora", "rank_pattern", "alpha_pattern")


class LocalChat:
    def __init__(self, settings: VlmSettings, base: Base | None = None) -> None:
        """A base that is given answers as it is, with whatever adapter is being trained in it."""
        self._settings, self.base = settings, base or Base.shared(settings)
        self._processor = _processor(self.base)
        self._adapter = None if base else settings.lora and _add_adapter(self.base, settings.lora)

    def answer(self, messages: Sequence[Message], pattern: str) -> str:
        return self.text(self.generate(self.inputs(messages), pattern))

    def text(self, tokens: Sequence[int]) -> str:
        return str(self.base.tokenizer.decode(tokens, skip_special_tokens=True))

    def generate(self, given: Any, pattern: str, *, sample: bool = False) -> list[int]:
        settings, base, started = self._settings, self.base, time.monotonic()
        # A checkpoint's own configuration may sample, or punish the repeats that a list of numbers is made of.
        config = GenerationConfig(
            do_sample=sample,
            **({"temperature": 1.0, "top_k": 0, "top_p": 1.0} if sample else {}),
            repetition_penalty=1.0,
            max_new_tokens=MAX_TOKENS,
            max_time=settings.timeout_s,
            eos_token_id=base.tokenizer.eos_token_id,
            pad_token_id=base.tokenizer.eos_token_id,
        )
        grammar = [Grammar(base.grammar_tokenizer, pattern)] if settings.constrained else []
        with inference(settings):
            base.switch_to(self._adapter)
            tokens = base.model.generate(**given, generation_config=config, logits_processor=grammar)[0]
        if tokens[-1] != base.tokenizer.eos_token_id and time.monotonic() - started > settings.timeout_s:
            raise AnswerError(f"it did not answer within {settings.timeout_s:g} s")
        return list(tokens[given["input_ids"].shape[1] :].tolist())

    def inputs(self, messages: Sequence[Message]) -> Any:
        turns = [{"role": message.role, "content": list(map(_content, message.parts))} for message in messages]
        pictures = [Image.fromarray(part) for one in messages for part in one.parts if not isinstance(part, str)]
        text = self._processor.apply_chat_template(turns, add_generation_prompt=True, tokenize=False)
        given = self._processor(text=[text], images=[pictures], return_tensors="pt")
        return given.to(self.base.device, dtype=self.base.model.dtype)


class Grammar:
    """Masks the tokens that the pattern does not allow next."""

    def __init__(self, tokenizer: LLTokenizer, pattern: str) -> None:
        self._matcher, self._begun = LLMatcher(tokenizer, LLMatcher.grammar_from_regex(pattern)), False

    def __call__(self, tokens: Tensor, scores: Tensor) -> Tensor:
        if self._begun:
            self._matcher.consume_token(int(tokens[0, -1]))
        self._begun = True
        if self._matcher.is_error() or scores.isnan().any():
            # Under a grammar, an overflow would otherwise look like a plan.
            raise AnswerError(self._matcher.get_error() or "its logits are not finite; try bfloat16 or float32")
        refused = np.frombuffer(self._matcher.compute_logit_bias(), np.uint8)[: scores.shape[1]] == 0
        return scores.masked_fill(torch.from_numpy(refused).to(scores.device), -torch.inf)


def _processor(base: Base) -> Any:
    if base.kind in SMOL_TYPES:
        # Tiles would cost thirteen pictures' time for each one.
        return AutoProcessor.from_pretrained(base.folder, do_image_splitting=False)
    # From its parts, as fine-tuned checkpoints name an image processor that transformers no longer has.
    template = Qwen2_5_VLProcessor.get_processor_dict(base.folder)[0].get("chat_template")
    pictures = Qwen2VLImageProcessor.from_pretrained(base.folder)
    return Qwen2_5_VLProcessor(
        pictures, base.tokenizer, Qwen2VLVideoProcessor(), template or base.tokenizer.chat_template
    )


def _content(part: object) -> dict[str, str]:
    return {"type": "text", "text": part} if isinstance(part, str) else {"type": "image"}


def _add_adapter(base: Base, name: str) -> str:
    folder = model_folder(name, ADAPTER_WEIGHTS)
    stored = read_json(folder / "adapter_config.json")
    if not isinstance(stored, dict) or stored.get("peft_type") != "LORA" or not (folder / ADAPTER_WEIGHTS).is_file():
        raise InputError(f"{folder}: not a LoRA adapter as peft saves it, with {ADAPTER_WEIGHTS}")
    config = LoraConfig(**{key: stored[key] for key in _LORA_KEYS if stored.get(key) is not None})
    return base.add_adapter(config, load_tensors(folder / ADAPTER_WEIGHTS), folder)
