"""A conversation with a model behind an OpenAI-compatible server."""

from __future__ import annotations

import asyncio
import base64
import io
import json
import os
import re
from collections.abc import Sequence
from typing import Any

import httpx2
from PIL import Image

from tridrive.core.camera import Picture
from tridrive.core.errors import InputError
from tridrive.core.settings import VlmSettings
from tridrive.vlm.chat import MAX_TOKENS, AnswerError, Message, plain
from tridrive.vlm.patterns import as_gbnf

KEY_VARIABLE = "TRIDRIVE_API_KEY"
"""Not a setting: a profile from a stranger could otherwise have any secret sent to its server."""
MAX_RESPONSE_BYTES = 4 << 20
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class ServerChat:
    def __init__(self, settings: VlmSettings) -> None:
        self._settings, self._key = settings, os.environ.get(KEY_VARIABLE, "").strip()
        if not re.fullmatch(r"[!-~]*", self._key):
            raise InputError(f"{KEY_VARIABLE} holds a space or a character that is not ASCII")
        url = httpx2.URL(settings.server or "")
        root = url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        self._url = url.copy_with(path=f"{root}/chat/completions")

    def answer(self, messages: Sequence[Message], pattern: str) -> str:
        """On a time-out or an interrupt it hangs up, which tells the server to stop generating."""
        settings = self._settings
        body = {
            "model": settings.model,
            "messages": [{"role": message.role, "content": _content(message.parts)} for message in messages],
            "temperature": 0,
            "max_tokens": MAX_TOKENS,
            "stream": True,
            **_own_fields(settings.server_kind, pattern if settings.constrained else None),
        }
        try:
            return asyncio.run(asyncio.wait_for(self._stream(body), settings.timeout_s))
        except asyncio.TimeoutError as error:
            raise AnswerError(f"{settings.server} did not answer within {settings.timeout_s:g} s") from error
        except httpx2.HTTPError as error:
            raise AnswerError(f"{settings.server} cannot be reached ({type(error).__name__})") from error

    async def _stream(self, body: dict[str, Any]) -> str:
        headers, received = {"Authorization": f"Bearer {self._key}"} if self._key else {}, bytearray()
        async with (
            httpx2.AsyncClient(timeout=None, trust_env=self._url.host not in _LOOPBACK) as client,
            client.stream("POST", self._url, json=body, headers=headers) as response,
        ):
            async for chunk in response.aiter_bytes():
                received += chunk
                if len(received) > MAX_RESPONSE_BYTES:
                    raise AnswerError(f"{self._settings.server} sent more than {MAX_RESPONSE_BYTES >> 20} MiB")
        text = received.decode(errors="replace")
        if response.status_code in (401, 403):
            raise AnswerError(f"{self._settings.server} refused the key; set {KEY_VARIABLE}")
        if not response.is_success:
            raise AnswerError(f"{self._settings.server} answered {response.status_code}: {self._quoted(text)}")
        return self._joined(text)

    def _joined(self, text: str) -> str:
        """A server may also ignore `stream`, and send the whole answer at once."""
        events = re.findall(r"^data: ?(\{.*)$", text, re.MULTILINE) or [text]
        try:
            choices = [choice for event in events for choice in json.loads(event)["choices"][:1]]
            return "".join((one.get("delta") or one.get("message") or {}).get("content") or "" for one in choices)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise AnswerError(f"{self._settings.server} sent no chat completion: {self._quoted(events[-1])}") from error

    def _quoted(self, text: str) -> str:
        """It goes into the run folder, which people pass on."""
        return plain(text.replace(self._key, "...") if self._key else text, 200)


def _own_fields(kind: str, pattern: str | None) -> dict[str, Any]:
    """Each kind has its own words for a grammar and for not punishing repeats, and may refuse the others'."""
    penalty = {"openai": {"frequency_penalty": 0.0}, "llama.cpp": {"repeat_penalty": 1.0}}
    grammar: dict[str, dict[str, Any]] = {
        "vllm": {"structured_outputs": {"regex": pattern}},
        "sglang": {"regex": pattern},
        "llama.cpp": {"grammar": as_gbnf(pattern or "")},
    }
    return penalty.get(kind, {"repetition_penalty": 1.0}) | (grammar.get(kind, {}) if pattern else {})


def _content(parts: Sequence[str | Picture]) -> str | list[dict[str, Any]]:
    if len(parts) == 1 and isinstance(parts[0], str):
        return parts[0]
    return [
        {"type": "text", "text": part} if isinstance(part, str) else {"type": "image_url", "image_url": _inline(part)}
        for part in parts
    ]


def _inline(picture: Picture) -> dict[str, str]:
    Image.fromarray(picture).save(jpeg := io.BytesIO(), "JPEG", quality=95)
    return {"url": f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"}
