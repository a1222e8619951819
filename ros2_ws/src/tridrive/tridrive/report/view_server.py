"""Serves Rerun's page under a policy that keeps the browser on loopback. By itself it would call other hosts."""

from __future__ import annotations

from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from shutil import copyfileobj
from threading import Thread
from urllib.parse import quote

LOOPBACK = "127.0.0.1"
POLICY = f"default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob: http://{LOOPBACK}:*"


def serve_page(port: int, rerun_port: int, data_address: str) -> str:
    """For as long as the process lives. Returns its address."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path == "/":
                self.send_response(HTTPStatus.FOUND)
                self.send_header("Location", f"/?url={quote(data_address, safe='')}&analytics=off&hide_welcome_screen")
                self.end_headers()
                return
            with closing(HTTPConnection(LOOPBACK, rerun_port)) as rerun, suppress(ConnectionError):
                rerun.request("GET", self.path)
                self.send_response((answer := rerun.getresponse()).status)
                self.send_header("Content-Security-Policy", POLICY)
                for name, value in answer.getheaders():
                    if name.lower().startswith(("content-", "rerun-")):
                        self.send_header(name, value)
                self.end_headers()
                copyfileobj(answer, self.wfile)

        def log_message(self, *_: object) -> None:
            pass

    server = ThreadingHTTPServer((LOOPBACK, port), Handler)
    Thread(target=server.serve_forever, daemon=True).start()
    return f"http://{LOOPBACK}:{server.server_port}/"
