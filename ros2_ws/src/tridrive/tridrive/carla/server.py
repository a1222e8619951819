"""The service behind HTTP. It takes one request at a time, as the stack does."""

from __future__ import annotations

import json
import socketserver
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tridrive.carla.leaderboard import RouteRequest, TickRequest
from tridrive.carla.service import NotBegunError, Service
from tridrive.carla.vl_frames import InteractRequest
from tridrive.core.errors import InputError, TridriveError, cause_of, first_problem
from tridrive.core.settings import Profile
from tridrive.report.terminal import say
from tridrive.stack.host import Host

MAX_JSON_BYTES = 64 << 20
READY = "Serving on "
TICK_HEADER = "Tridrive-Tick"


class _RefusalError(Exception):
    def __init__(self, status: HTTPStatus, cause: str) -> None:
        super().__init__(cause)
        self.status = status


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10.0
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self._reply(HTTPStatus.METHOD_NOT_ALLOWED, {"error": "use POST"})

    def do_POST(self) -> None:
        try:
            status, content = HTTPStatus.OK, self._answer()
        except _RefusalError as error:
            status, content = error.status, {"error": str(error)}
        except ValidationError as error:
            status, content = HTTPStatus.BAD_REQUEST, {"error": first_problem(error)}
        except InputError as error:
            status = HTTPStatus.CONFLICT if isinstance(error, NotBegunError) else HTTPStatus.BAD_REQUEST
            content = {"error": str(error)}
        except Exception as error:  # noqa: BLE001 - the stack may be left in the middle of a step, so it ends the server
            self.server.fault = error
            status, content = HTTPStatus.INTERNAL_SERVER_ERROR, {"error": cause_of(error)}
        if status != HTTPStatus.OK:
            say(f"Refused a request: {content['error']}")
        self._reply(status, content)

    def _answer(self) -> dict[str, Any]:
        service = self.server.service
        actions: dict[str, Callable[[memoryview], dict[str, Any]]] = {
            "/route": lambda body: service.begin(RouteRequest.model_validate_json(bytes(body))),
            "/tick": lambda body: service.tick(TickRequest.model_validate_json(self.headers[TICK_HEADER] or ""), body),
            "/end": lambda _: service.end(),
            "/interact": lambda body: service.interact(InteractRequest.model_validate_json(bytes(body)).bubble),
        }
        body = self._body()
        if "Origin" in self.headers:  # any page that the user opens could otherwise post to their loopback
            raise _RefusalError(HTTPStatus.FORBIDDEN, "requests from web pages are refused")
        if self.path not in actions:
            raise _RefusalError(HTTPStatus.NOT_FOUND, f"the paths are {', '.join(actions)}")
        return actions[self.path](body)

    def _body(self) -> memoryview:
        length = self.headers.get("Content-Length", "")
        if not (length.isascii() and length.isdigit() and len(length) < 20):
            raise _RefusalError(HTTPStatus.LENGTH_REQUIRED, "give a Content-Length")
        if (size := int(length)) > (most := len(self.server.buffer) if self.path == "/tick" else MAX_JSON_BYTES):
            raise _RefusalError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"at most {most} bytes are taken here")
        body = memoryview(self.server.buffer)[:size]
        with suppress(OSError):
            if self.rfile.readinto(body) == size:
                return body
        raise _RefusalError(HTTPStatus.BAD_REQUEST, "the body is shorter than its Content-Length")

    def _reply(self, status: HTTPStatus, content: dict[str, Any]) -> None:
        body = json.dumps(content).encode()
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_: Any) -> None:
        """Twenty lines a second would bury the refusals."""


class Server(socketserver.TCPServer):
    allow_reuse_address = True
    timeout = 0.2
    service: Service
    fault: Exception | None = None

    def __init__(self, bind: str, port: int, profile: Profile) -> None:
        try:
            super().__init__((bind, port), _Handler)
        except (OSError, OverflowError) as error:
            raise InputError(f"cannot listen on {bind}:{port} ({error}); choose another --port or --bind") from error
        # Used again for each request: fresh memory of this size costs more than the copy into it.
        self.buffer = bytearray(
            max(MAX_JSON_BYTES, sum(4 * one.width * one.height for one in profile.rig.cameras.values()))
        )

    @property
    def address(self) -> str:
        return f"http://{self.server_address[0]!s}:{self.server_address[1]}"

    def answer_until(self, service: Service, done: Callable[[], bool] = lambda: False) -> None:
        self.service = service
        try:
            while not (done() or self.fault):
                self.handle_request()
        finally:
            service.end()
        if self.fault:
            raise TridriveError(f"the stack failed: {type(self.fault).__name__}: {self.fault}") from self.fault


def serve(
    bind: str, port: int, profile: Profile, make_host: Callable[[], Host], out: Path, pictures: Path | None
) -> None:
    """Until it is interrupted. A port that is taken is refused before any model loads."""
    with Server(bind, port, profile) as server:
        service = Service(profile, make_host(), out, pictures)
        say(f"{READY}{server.address}\nEach route gets a run folder under {out}")
        server.answer_until(service)
