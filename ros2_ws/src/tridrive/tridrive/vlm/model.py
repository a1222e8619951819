"""SmolVLM through transformers, with a LoRA adapter and greedy decoding under a regular expression."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np
import torch
from llguidance import LLMatcher, LLTokenizer
from llguidance.hf import from_tokenizer
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from torch import Tensor
from transformers import AutoModelForImageTextToText, AutoTokenizer, DynamicCache

from tridrive.core.camera import Picture, road_ahead
from tridrive.core.errors import InputError
from tridrive.core.settings import VlmSettings
from tridrive.core.weights import read_card, weights_path
from tridrive.runtime.checkpoints import load_tensors
from tridrive.runtime.devices import device_of
from tridrive.runtime.hub import model_folder, quiet_transformers

PICTURE_SIDE = 256
LORA_RANK = 8
_LORA_TARGETS = r".*(text_model.*_proj|connector.*\.proj)"
# SmolVLM's chat template around one picture that is not split into tiles.
_BEFORE_PICTURE = "<|im_start|>User:<fake_token_around_image><global-img>"
_AFTER_PICTURE = "<fake_token_around_image>"
_AFTER_PROMPT = "<end_of_utterance>\nAssistant:"


class Vlm:
    def __init__(self, settings: VlmSettings) -> None:
        """The base model, with an adapter that does nothing yet."""
        quiet_transformers()
        folder = model_folder(settings.model)
        self.settings, self.device = settings, device_of(settings)
        self._tokenizer: Any = AutoTokenizer.from_pretrained(folder)
        self._base: Any = AutoModelForImageTextToText.from_pretrained(folder, dtype=getattr(torch, settings.precision))
        if self._base.config.model_type not in ("idefics3", "smolvlm"):
            raise InputError(f"model '{settings.model}' is a {self._base.config.model_type}; only SmolVLM is supported")
        lora = LoraConfig(r=LORA_RANK, lora_alpha=2 * LORA_RANK, target_modules=_LORA_TARGETS)
        self.network: Any = get_peft_model(self._base, lora).to(self.device).eval()

    @classmethod
    def trained(cls, box: str, settings: VlmSettings) -> Vlm:
        path = weights_path(box, settings.adapter)
        read_card(path, box)
        vlm = cls(settings)
        try:
            vlm.load_adapter(load_tensors(path))
        except (RuntimeError, KeyError) as error:
            raise InputError(f"{path}: this adapter was not trained for '{settings.model}'") from error
        vlm.network.merge_and_unload()  # decoding is then as fast as the base model's
        return vlm

    def adapter(self) -> dict[str, Tensor]:
        return dict(get_peft_model_state_dict(self.network, save_embedding_layers=False))

    def load_adapter(self, tensors: dict[str, Tensor]) -> None:
        if tensors.keys() != self.adapter().keys():
            raise KeyError("the adapter's layers differ from the model's")
        set_peft_model_state_dict(self.network, tensors)

    def see(self, front: Picture) -> Tensor:
        """The frozen vision tower's features for the road ahead."""
        pixels = torch.tensor(road_ahead(front, PICTURE_SIDE), device=self.device).permute(2, 0, 1)[None] / 127.5 - 1
        return self._base.model.vision_model(pixel_values=pixels.to(self._base.dtype)).last_hidden_state[0]

    def tokens(self, text: str) -> list[int]:
        """Text stays text, even where it spells a control token."""
        return list(self._tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True))

    def embed(self, tokens: list[int]) -> Tensor:
        return self._base.get_input_embeddings()(torch.tensor(tokens, device=self.device, dtype=torch.long))

    def embed_prompt(self, features: Tensor, prompt: str) -> Tensor:
        before, between, after = (
            self._tokenizer.encode(text, add_special_tokens=False)
            for text in (_BEFORE_PICTURE, _AFTER_PICTURE, _AFTER_PROMPT)
        )
        picture = self._base.model.connector(features[None].to(self.device, self._base.dtype))[0]
        return torch.cat([self.embed(before), picture, self.embed(between + self.tokens(prompt) + after)])

    def read(self, embeddings: Tensor, cache: DynamicCache | None = None) -> Tensor:
        """The last hidden states."""
        # By position: transformers renamed the cache's argument within the versions that we support.
        output = self._base.model.text_model(None, None, None, cache, embeddings, use_cache=cache is not None)
        return output.last_hidden_state

    def logits(self, hidden: Tensor, among: Tensor | None = None) -> Tensor:
        """Scoring only the tokens that a grammar allows skips a fifth of the model."""
        weight = self._base.lm_head.weight
        return hidden @ (weight if among is None else weight[among]).T

    @cached_property
    def grammar_tokenizer(self) -> LLTokenizer:
        return from_tokenizer(self._tokenizer, slices=[])

    def begin(self, features: Tensor, prompt: str) -> Reply:
        return Reply(self, self.embed_prompt(features, prompt))


class Reply:
    """One answer in the making, which tool results can interrupt."""

    def __init__(self, vlm: Vlm, prompt: Tensor) -> None:
        self._vlm, self._unread, self._cache = vlm, [prompt], DynamicCache()

    def insert(self, text: str) -> None:
        self._unread.append(self._vlm.embed(self._vlm.tokens(text)))

    def generate(self, pattern: str) -> str:
        """The pattern must be finite, and must show where it ends."""
        tokenizer = self._vlm.grammar_tokenizer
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
