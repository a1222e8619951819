"""SmolVLM with one of our adapters: a small picture, and greedy decoding that skips what the grammar forces."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from llguidance import LLMatcher
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from torch import Tensor
from transformers import DynamicCache

from tridrive.core.camera import Picture, road_ahead
from tridrive.core.errors import InputError
from tridrive.core.settings import VlmSettings
from tridrive.core.weights import read_card, weights_path
from tridrive.runtime.checkpoints import load_tensors
from tridrive.vlm.base import SMOL_TYPES, Base

PICTURE_SIDE = 256
LORA_RANK = 8
_LORA_TARGETS = r".*(text_model.*_proj|connector.*\.proj)"
# SmolVLM's chat template around one picture that is not split into tiles.
_BEFORE_PICTURE = "<|im_start|>User:<fake_token_around_image><global-img>"
_AFTER_PICTURE = "<fake_token_around_image>"
_AFTER_PROMPT = "<end_of_utterance>\nAssistant:"


def _lora() -> LoraConfig:
    return LoraConfig(r=LORA_RANK, lora_alpha=2 * LORA_RANK, target_modules=_LORA_TARGETS)


class Vlm:
    def __init__(self, settings: VlmSettings, base: Base) -> None:
        if base.kind not in SMOL_TYPES:
            raise InputError(f"model '{base.name}' is a {base.kind}; the compact `format` is for SmolVLM only")
        self.settings, self.base, self.device = settings, base, base.device
        self._adapter: str | None = None
        self._model, self._tokenizer = base.model, base.tokenizer

    @classmethod
    def trained(cls, box: str, settings: VlmSettings) -> Vlm:
        path = weights_path(box, settings.adapter)
        read_card(path, box)
        vlm = cls(settings, Base.shared(settings))
        vlm._adapter = vlm.base.add_adapter(_lora(), load_tensors(path), path)
        return vlm

    def see(self, front: Picture) -> Tensor:
        """The frozen vision tower's features for the road ahead."""
        pixels = torch.tensor(road_ahead(front, PICTURE_SIDE), device=self.device).permute(2, 0, 1)[None] / 127.5 - 1
        return self._model.model.vision_model(pixel_values=pixels.to(self._model.dtype)).last_hidden_state[0]

    def tokens(self, text: str) -> list[int]:
        """Text stays text, even where it spells a control token."""
        return list(self._tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True))

    def embed(self, tokens: list[int]) -> Tensor:
        return self._model.get_input_embeddings()(torch.tensor(tokens, device=self.device, dtype=torch.long))

    def embed_prompt(self, features: Tensor, prompt: str) -> Tensor:
        before, between, after = (
            self._tokenizer.encode(text, add_special_tokens=False)
            for text in (_BEFORE_PICTURE, _AFTER_PICTURE, _AFTER_PROMPT)
        )
        picture = self._model.model.connector(features[None].to(self.device, self._model.dtype))[0]
        return torch.cat([self.embed(before), picture, self.embed(between + self.tokens(prompt) + after)])

    def read(self, embeddings: Tensor, cache: DynamicCache | None = None) -> Tensor:
        """The last hidden states."""
        # By position: transformers renamed the cache's argument within the versions that we support.
        output = self._model.model.text_model(None, None, None, cache, embeddings, use_cache=cache is not None)
        return output.last_hidden_state

    def logits(self, hidden: Tensor, among: Tensor | None = None) -> Tensor:
        """Scoring only the tokens that a grammar allows skips a fifth of the model."""
        weight = self._model.lm_head.weight
        return hidden @ (weight if among is None else weight[among]).T

    def begin(self, features: Tensor, prompt: str) -> Reply:
        """Until the next call, the shared weights answer as this agent."""
        self.base.switch_to(self._adapter)
        return Reply(self, self.embed_prompt(features, prompt))


class TrainableVlm(Vlm):
    """On a base of its own, with an adapter that does nothing yet."""

    def __init__(self, settings: VlmSettings) -> None:
        super().__init__(settings, Base(settings))
        self.network: Any = get_peft_model(self._model, _lora()).eval()

    def adapter(self) -> dict[str, Tensor]:
        return dict(get_peft_model_state_dict(self.network, save_embedding_layers=False))

    def load_adapter(self, tensors: dict[str, Tensor]) -> None:
        if tensors.keys() != self.adapter().keys():
            raise KeyError("the adapter's layers differ from the model's")
        set_peft_model_state_dict(self.network, tensors)


class Reply:
    """One answer in the making, which tool results can interrupt."""

    def __init__(self, vlm: Vlm, prompt: Tensor) -> None:
        self._vlm, self._unread, self._cache = vlm, [prompt], DynamicCache()

    def insert(self, text: str) -> None:
        self._unread.append(self._vlm.embed(self._vlm.tokens(text)))

    def generate(self, pattern: str) -> str:
        """The pattern must be finite, and must show where it ends."""
        tokenizer = self._vlm.base.grammar_tokenizer
        matcher = LLMatcher(tokenizer, LLMatcher.grammar_from_regex(pattern))
        written: list[int] = []
        while not matcher.is_stopped():
            # Tokens that the grammar forces cost no step of their own.
            tokens = matcher.compute_ff_tokens() or [self._choose(matcher)]
            matcher.consume_tokens(tokens)
            written += tokens
            self._unread.append(self._vlm.embed(tokens))
        return tokenizer.decode_str(written)

    def _choose(self, matcher: LLMatcher) -> int:
        hidden = self._vlm.read(torch.cat(self._unread)[None], self._cache)[0, -1]
        self._unread = []
        allowed = torch.from_numpy(np.flatnonzero(np.frombuffer(matcher.compute_logit_bias(), np.uint8)))
        return int(allowed[int(self._vlm.logits(hidden, allowed.to(self._vlm.device)).argmax())])
